//! Type aliases for the boards of each fixed size.

use crate::board::BoardOf;
#[cfg(feature = "4x4")]
use crate::staged::StagedBoard;

/// The board of 2 rows and 3 columns. Its methods are those of [`BoardOf`].
///
/// ```
/// assert_eq!(sliding_puzzle_lut::Board::SOLVED.rows(), [[1, 2, 3], [4, 5, 0]]);
/// ```
pub type Board = BoardOf<2, 3>;

/// A second name for [`Board`], to match the other sizes.
pub type Board2x3 = Board;

/// The board of 2 rows and 2 columns.
///
/// ```
/// assert_eq!(sliding_puzzle_lut::Board2x2::SOLVED.to_string(), "1 2/3 0");
/// ```
#[cfg(feature = "2x2")]
pub type Board2x2 = BoardOf<2, 2>;

/// The board of 3 rows and 2 columns.
///
/// ```
/// assert_eq!(sliding_puzzle_lut::Board3x2::SOLVED.to_string(), "1 2/3 4/5 0");
/// ```
#[cfg(feature = "3x2")]
pub type Board3x2 = BoardOf<3, 2>;

/// The board of 2 rows and 4 columns.
///
/// ```
/// assert_eq!(sliding_puzzle_lut::Board2x4::SOLVED.to_string(), "1 2 3 4/5 6 7 0");
/// ```
#[cfg(feature = "2x4")]
pub type Board2x4 = BoardOf<2, 4>;

/// The board of 4 rows and 2 columns.
///
/// ```
/// assert_eq!(sliding_puzzle_lut::Board4x2::SOLVED.to_string(), "1 2/3 4/5 6/7 0");
/// ```
#[cfg(feature = "4x2")]
pub type Board4x2 = BoardOf<4, 2>;

/// The board of 3 rows and 3 columns: the 8-puzzle.
///
/// ```
/// let board = sliding_puzzle_lut::Board3x3::new([[8, 6, 7], [2, 5, 4], [3, 0, 1]])?;
/// assert_eq!(board.distance(), Some(31));
/// # Ok::<(), sliding_puzzle_lut::BoardError>(())
/// ```
#[cfg(feature = "3x3")]
pub type Board3x3 = BoardOf<3, 3>;

/// The board of 3 rows and 4 columns.
#[cfg(feature = "4x4")]
pub type Board3x4 = StagedBoard<3, 4>;

/// The board of 4 rows and 3 columns.
#[cfg(feature = "4x4")]
pub type Board4x3 = StagedBoard<4, 3>;

/// The board of 4 rows and 4 columns: the 15-puzzle.
#[cfg(feature = "4x4")]
pub type Board4x4 = StagedBoard<4, 4>;

/// The board of 2 rows and 5 columns.
#[cfg(feature = "5x5")]
pub type Board2x5 = StagedBoard<2, 5>;

/// The board of 5 rows and 2 columns.
#[cfg(feature = "5x5")]
pub type Board5x2 = StagedBoard<5, 2>;

/// The board of 3 rows and 5 columns.
#[cfg(feature = "5x5")]
pub type Board3x5 = StagedBoard<3, 5>;

/// The board of 5 rows and 3 columns.
#[cfg(feature = "5x5")]
pub type Board5x3 = StagedBoard<5, 3>;

/// The board of 4 rows and 5 columns.
#[cfg(feature = "5x5")]
pub type Board4x5 = StagedBoard<4, 5>;

/// The board of 5 rows and 4 columns.
#[cfg(feature = "5x5")]
pub type Board5x4 = StagedBoard<5, 4>;

/// The board of 5 rows and 5 columns: the 24-puzzle.
#[cfg(feature = "5x5")]
pub type Board5x5 = StagedBoard<5, 5>;
