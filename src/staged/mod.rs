//! Boards of more than nine cells, up to 5x5, which are solved in stages. This file validates a
//! board. The other files add its geometry, solutions and shuffles.

mod bounds;
mod cornering;
mod geometry;
mod long_path;
mod random;
mod solution;
mod walk;

pub use solution::ShortSolution;
#[cfg(feature = "any-size")]
pub(crate) use walk::{Walk, WayBack};
#[cfg(feature = "search")]
pub(crate) use {
    cornering::Cornering,
    long_path::{LongPath, SolutionPath},
};

use crate::board::BoardError;
use crate::tables::plans::{Plan, plan};

/// A board of more than nine cells, up to 5x5, that holds every tile once, with 0 for the blank.
///
/// No table could hold every such board. Instead it is solved in *stages*, each with a table that
/// brings a few tiles home, one row or column after another. So a solution is short but **not
/// always the shortest**, which is why this type has [`distance_bounds`](Self::distance_bounds) and
/// no `distance`. The feature `search` adds methods that find the true distance. No other method
/// searches.
///
/// The feature `4x4` enables 3x4, 4x3 and 4x4, and the feature `5x5` enables every size of this
/// type. A size that is not enabled fails to build.
///
/// ```
/// use sliding_puzzle_lut::Board4x4;
///
/// let mut board: Board4x4 = "5 1 2 4/9 6 3 8/13 10 7 11/0 14 15 12".parse()?;
/// assert_eq!(board.distance_bounds(), Some(9..=9));
/// while let Some(direction) = board.hint() {
///     board = board.slide(direction).unwrap();
/// }
/// assert_eq!(board, Board4x4::SOLVED);
/// # Ok::<(), sliding_puzzle_lut::ParseBoardError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct StagedBoard<const ROWS: usize, const COLUMNS: usize> {
    pub(crate) rows: [[u8; COLUMNS]; ROWS],
    /// The blank's cell, counted in reading order.
    pub(crate) blank: u8,
}

impl<const ROWS: usize, const COLUMNS: usize> StagedBoard<ROWS, COLUMNS> {
    pub(crate) const PLAN: Plan = plan(ROWS, COLUMNS).expect(
        "no stages for this size: up to nine cells use `BoardOf`, and beyond 4x4 enable the feature `5x5`",
    );

    /// The standard goal: the tiles in reading order, then the blank.
    pub const SOLVED: Self = Self::counting_from(1);

    /// The goal with the blank first, and then the tiles in reading order.
    pub const BLANK_FIRST: Self = Self::counting_from(0);

    /// Returns the board whose cells count up from `first`, and wrap round to 0 after the highest
    /// tile.
    const fn counting_from(first: usize) -> Self {
        let (mut rows, mut cell) = ([[0; COLUMNS]; ROWS], 0);
        while cell < ROWS * COLUMNS {
            rows[cell / COLUMNS][cell % COLUMNS] = ((first + cell) % (ROWS * COLUMNS)) as u8;
            cell += 1;
        }
        match Self::new(rows) {
            Ok(board) => board,
            Err(_) => unreachable!(),
        }
    }

    /// Makes a board from its rows, which must hold every tile once, with 0 for the blank.
    ///
    /// ```
    /// # use sliding_puzzle_lut::Board3x4;
    /// let rows = [[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 0]];
    /// assert_eq!(Board3x4::new(rows), Ok(Board3x4::SOLVED));
    /// ```
    ///
    /// # Errors
    ///
    /// A tile is out of range or appears twice. An unsolvable board is not an error.
    #[inline]
    pub const fn new(rows: [[u8; COLUMNS]; ROWS]) -> Result<Self, BoardError> {
        const { assert!(!Self::PLAN.is_empty()) };
        let (mut seen, mut blank, mut cell) = (0_u32, 0, 0);
        while cell < ROWS * COLUMNS {
            let tile = rows[cell / COLUMNS][cell % COLUMNS];
            seen |= 1 << if tile < 31 { tile } else { 31 };
            if tile == 0 {
                blank = cell as u8;
            }
            cell += 1;
        }
        if seen == (1 << (ROWS * COLUMNS)) - 1 {
            Ok(Self { rows, blank })
        } else {
            Err(BoardError::diagnose(rows))
        }
    }

    /// Makes a board from a flat list of any integer type, in reading order.
    ///
    /// ```
    /// # use sliding_puzzle_lut::Board4x4;
    /// assert_eq!(Board4x4::from_cells(&Vec::from_iter(0..16)), Ok(Board4x4::BLANK_FIRST));
    /// ```
    ///
    /// # Errors
    ///
    /// The list has the wrong length, or a tile is out of range or appears twice.
    pub fn from_cells<T: Copy + TryInto<i32>>(cells: &[T]) -> Result<Self, BoardError> {
        Self::new(crate::board::narrow_cells(cells)?)
    }

    /// Makes a board from nested rows of any integer type, such as a `Vec<Vec<i32>>`.
    ///
    /// ```
    /// # use sliding_puzzle_lut::Board3x4;
    /// let rows = [vec![1, 2, 3, 4], vec![5, 6, 7, 8], vec![9, 10, 11, 0]];
    /// assert_eq!(Board3x4::from_rows(&rows), Ok(Board3x4::SOLVED));
    /// ```
    ///
    /// # Errors
    ///
    /// The rows have the wrong shape, or a tile is out of range or appears twice.
    pub fn from_rows<T: Copy + TryInto<i32>>(rows: &[impl AsRef<[T]>]) -> Result<Self, BoardError> {
        Self::new(crate::board::narrow_rows(rows)?)
    }
}

/// The default board is [`SOLVED`](Self::SOLVED).
impl<const ROWS: usize, const COLUMNS: usize> Default for StagedBoard<ROWS, COLUMNS> {
    fn default() -> Self {
        Self::SOLVED
    }
}

impl<const ROWS: usize, const COLUMNS: usize> TryFrom<[[u8; COLUMNS]; ROWS]>
    for StagedBoard<ROWS, COLUMNS>
{
    type Error = BoardError;

    fn try_from(rows: [[u8; COLUMNS]; ROWS]) -> Result<Self, BoardError> {
        Self::new(rows)
    }
}

impl<T: Copy + TryInto<i32>, const ROWS: usize, const COLUMNS: usize> TryFrom<&[T]>
    for StagedBoard<ROWS, COLUMNS>
{
    type Error = BoardError;

    fn try_from(cells: &[T]) -> Result<Self, BoardError> {
        Self::from_cells(cells)
    }
}

impl<const ROWS: usize, const COLUMNS: usize> From<StagedBoard<ROWS, COLUMNS>>
    for [[u8; COLUMNS]; ROWS]
{
    fn from(board: StagedBoard<ROWS, COLUMNS>) -> Self {
        board.rows
    }
}
