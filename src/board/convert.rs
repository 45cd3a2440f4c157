//! Checked conversions from the slices that callers hold.

use super::BoardOf;
use super::error::{BoardError, saturate};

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
    pub fn from_cells<T: Copy + TryInto<i32>>(cells: &[T]) -> Result<Self, BoardError> {
        if cells.len() != ROWS * COLUMNS {
            return Err(BoardError::wrong_cell_count(ROWS * COLUMNS, cells.len()));
        }
        Self::narrow(cells.chunks(COLUMNS))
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
    pub fn from_rows<T: Copy + TryInto<i32>>(rows: &[impl AsRef<[T]>]) -> Result<Self, BoardError> {
        if rows.len() != ROWS {
            let (expected, found) = (ROWS as u8, saturate(rows.len()));
            return Err(BoardError::WrongRowCount { expected, found });
        }
        Self::narrow(rows.iter().map(AsRef::as_ref))
    }

    fn narrow<'a, T: Copy + TryInto<i32> + 'a>(
        wide_rows: impl Iterator<Item = &'a [T]>,
    ) -> Result<Self, BoardError> {
        let max = (ROWS * COLUMNS - 1) as u8;
        let mut rows = [[0; COLUMNS]; ROWS];
        for ((row, cells), numbers) in (0..).zip(&mut rows).zip(wide_rows) {
            if numbers.len() != COLUMNS {
                let (expected, found) = (COLUMNS as u8, saturate(numbers.len()));
                return Err(BoardError::WrongRowLength {
                    row,
                    expected,
                    found,
                });
            }
            for ((column, cell), &number) in (0..).zip(cells).zip(numbers) {
                let tile = number
                    .try_into()
                    .or(Err(BoardError::Overflow { row, column }))?;
                let out_of_range = BoardError::OutOfRange {
                    tile,
                    row,
                    column,
                    max,
                };
                *cell = u8::try_from(tile).or(Err(out_of_range))?;
            }
        }
        Self::new(rows)
    }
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
