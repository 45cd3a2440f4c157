//! Checked conversions between a board and slices of integers.

use super::{BoardError, BoardOf};
use crate::puzzle::Tiles;
use crate::tables::Tables;

impl<const ROWS: usize, const COLUMNS: usize> BoardOf<ROWS, COLUMNS> {
    /// Makes a board from a flat list of any integer type, in reading order.
    ///
    /// ```
    /// # use sliding_puzzle_lut::Board;
    /// let cells: Vec<usize> = vec![1, 2, 3, 4, 5, 0];
    /// assert_eq!(Board::from_cells(&cells), Ok(Board::SOLVED));
    /// ```
    ///
    /// # Errors
    ///
    /// The list has the wrong length, or a tile is out of range or appears twice.
    #[inline(always)]
    pub fn from_cells<T: Copy + TryInto<i32>>(cells: &[T]) -> Result<Self, BoardError> {
        Self::try_cells(cells).ok_or_else(|| Self::fault(move || narrow_cells(cells)))
    }

    /// Makes a board from a flat list, or returns `None` without working out what is wrong with it.
    #[inline(always)]
    pub(crate) fn try_cells<T: Copy + TryInto<i32>>(cells: &[T]) -> Option<Self> {
        Self::from_numbers(split_cells(cells)?)
    }

    /// Makes a board from nested rows of any integer type, such as a `Vec<Vec<i32>>`.
    ///
    /// ```
    /// # use sliding_puzzle_lut::Board;
    /// let rows: Vec<Vec<i32>> = vec![vec![1, 2, 3], vec![4, 5, 0]];
    /// assert_eq!(Board::from_rows(&rows), Ok(Board::SOLVED));
    /// ```
    ///
    /// # Errors
    ///
    /// The rows have the wrong shape, or a tile is out of range or appears twice.
    #[inline(always)]
    pub fn from_rows<T: Copy + TryInto<i32>>(rows: &[impl AsRef<[T]>]) -> Result<Self, BoardError> {
        Self::try_rows(rows).ok_or_else(|| Self::fault(move || narrow_rows(rows)))
    }

    /// Makes a board from nested rows, or returns `None` without working out what is wrong with
    /// them.
    #[inline(always)]
    pub(crate) fn try_rows<T: Copy + TryInto<i32>>(rows: &[impl AsRef<[T]>]) -> Option<Self> {
        Self::from_numbers(fixed_rows(rows)?)
    }

    /// Returns the error for input that is known to be invalid. `narrow` converts the input to rows
    /// of bytes, and fails if its shape is wrong or a number does not fit a byte.
    #[cold]
    #[inline(never)]
    fn fault(narrow: impl FnOnce() -> Result<[[u8; COLUMNS]; ROWS], BoardError>) -> BoardError {
        narrow().map_or_else(|error| error, BoardError::diagnose)
    }

    /// Packs the numbers as they are read, and checks them all at once afterwards.
    #[inline(always)]
    fn from_numbers<T: Copy + TryInto<i32>>(rows: [&[T; COLUMNS]; ROWS]) -> Option<Self> {
        let (mut tiles, mut all_bits) = (Tiles::<ROWS, COLUMNS>::EMPTY, 0);
        for (row, numbers) in rows.into_iter().enumerate() {
            for (column, &number) in numbers.iter().enumerate() {
                let number = number.try_into().ok()? as u32;
                tiles.word |=
                    u64::from(number) << Tiles::<ROWS, COLUMNS>::shift(row * COLUMNS + column);
                all_bits |= number;
            }
        }
        if all_bits >= (ROWS * COLUMNS).next_power_of_two() as u32 {
            return None;
        }
        Some(Self::from_parts(tiles, Tables::checked_distance(tiles)?))
    }
}

/// Splits a flat list into rows, or returns `None` if it has the wrong length.
#[inline(always)]
fn split_cells<T, const ROWS: usize, const COLUMNS: usize>(
    cells: &[T],
) -> Option<[&[T; COLUMNS]; ROWS]> {
    let mut rows = [cells
        .first_chunk()
        .filter(|_| cells.len() == ROWS * COLUMNS)?; ROWS];
    for (index, row) in rows.iter_mut().enumerate() {
        *row = cells.get(index * COLUMNS..)?.first_chunk()?;
    }
    Some(rows)
}

/// Borrows nested rows as arrays, or returns `None` if they have the wrong shape.
#[inline(always)]
fn fixed_rows<T, const ROWS: usize, const COLUMNS: usize>(
    rows: &[impl AsRef<[T]>],
) -> Option<[&[T; COLUMNS]; ROWS]> {
    let rows: &[_; ROWS] = rows.try_into().ok()?;
    let mut fixed = [rows.first()?.as_ref().try_into().ok()?; ROWS];
    for (fixed, row) in fixed.iter_mut().zip(rows) {
        *fixed = row.as_ref().try_into().ok()?;
    }
    Some(fixed)
}

/// Converts a flat list to rows of bytes. It checks the length and that each number fits a byte,
/// but not that the tiles are a permutation.
pub(crate) fn narrow_cells<T: Copy + TryInto<i32>, const ROWS: usize, const COLUMNS: usize>(
    cells: &[T],
) -> Result<[[u8; COLUMNS]; ROWS], BoardError> {
    BoardError::check_cell_count(ROWS * COLUMNS, cells.len())?;
    narrow(cells.chunks(COLUMNS))
}

/// Converts nested rows to rows of bytes. It checks the shape and that each number fits a byte, but
/// not that the tiles are a permutation.
pub(crate) fn narrow_rows<T: Copy + TryInto<i32>, const ROWS: usize, const COLUMNS: usize>(
    rows: &[impl AsRef<[T]>],
) -> Result<[[u8; COLUMNS]; ROWS], BoardError> {
    BoardError::check_row_count(ROWS, rows.len())?;
    narrow(rows.iter().map(AsRef::as_ref))
}

fn narrow<'a, T: Copy + TryInto<i32> + 'a, const ROWS: usize, const COLUMNS: usize>(
    wide_rows: impl Iterator<Item = &'a [T]>,
) -> Result<[[u8; COLUMNS]; ROWS], BoardError> {
    let max = (ROWS * COLUMNS - 1) as u8;
    let mut rows = [[0; COLUMNS]; ROWS];
    for ((row, cells), numbers) in (0..).zip(&mut rows).zip(wide_rows) {
        BoardError::check_row_length(row, COLUMNS, numbers.len())?;
        for ((column, cell), &number) in (0..).zip(cells).zip(numbers) {
            *cell = BoardError::narrow_tile(number, row, column, max)?;
        }
    }
    Ok(rows)
}

impl<const ROWS: usize, const COLUMNS: usize> TryFrom<[[u8; COLUMNS]; ROWS]>
    for BoardOf<ROWS, COLUMNS>
{
    type Error = BoardError;

    fn try_from(rows: [[u8; COLUMNS]; ROWS]) -> Result<Self, BoardError> {
        Self::new(rows)
    }
}

impl<T: Copy + TryInto<i32>, const ROWS: usize, const COLUMNS: usize> TryFrom<&[T]>
    for BoardOf<ROWS, COLUMNS>
{
    type Error = BoardError;

    fn try_from(cells: &[T]) -> Result<Self, BoardError> {
        Self::from_cells(cells)
    }
}

impl<const ROWS: usize, const COLUMNS: usize> From<BoardOf<ROWS, COLUMNS>>
    for [[u8; COLUMNS]; ROWS]
{
    fn from(board: BoardOf<ROWS, COLUMNS>) -> Self {
        board.rows()
    }
}
