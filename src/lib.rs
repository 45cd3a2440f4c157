//! Sliding puzzles answered by lookup instead of search.
//!
//! At compile time the build script runs one breadth-first search backwards from the solved board,
//! over all 720 boards of 2x3. This crate reads the result: distances, hints, optimal solutions,
//! and boards by difficulty. It is `no_std`, allocates nothing, has no `unsafe` and sets nothing
//! up at run time.
//!
//! Sizes are rows x columns, 0 is the blank, and a [`Move`] says where the blank goes.
//!
//! # Example
//!
//! ```
//! use sliding_puzzle_lut::{Board, Move};
//!
//! let board = Board::new([[4, 1, 2], [5, 0, 3]])?;
//! assert_eq!(board.distance(), Some(5));
//! assert_eq!(board.hint(), Some(Move::Left));
//!
//! let end = board.solution().unwrap().try_fold(board, Board::slide);
//! assert_eq!(end, Some(Board::SOLVED));
//! # Ok::<(), sliding_puzzle_lut::BoardError>(())
//! ```
//!
//! # Which lookup
//!
//! [`Board`] is the faster and smaller one, works in a `const`, and leads on to the rest: see
//! [`BoardOf`] for the methods of every size. [`min_moves`] is one call into a `phf` map, for code
//! that wants -1 for an unsolvable 2x3 board. A program links only the tables that it uses.
//!
//! # Features
//!
//! None is on by default. Each only adds, but for `ptrhash`, which changes `phf` for the whole build.
//!
//! | feature | adds |
//! |---|---|
//! | `2x2`, `3x2`, `2x4`, `4x2`, `3x3` | `Board2x2` and so on, with the whole interface of [`Board`] |
//! | `any-goal` | `Goal`, with every query for any goal; `distance_to` and `solution_to` |
//! | `serde` | `Serialize` and `Deserialize` for boards, goals and moves, without `std` or `alloc` |
//! | `ptrhash` | `phf`'s other layout; needed when another crate in the build enables `phf/ptrhash` |
//! | `cli` | the `sliding-puzzle` command, with every size, `any-goal` and `serde` |

#![no_std]
#![forbid(unsafe_code)]
#![warn(missing_debug_implementations, missing_docs)]
#![cfg_attr(docsrs, feature(doc_cfg))]

// Each layer uses only those above it in this list.
mod puzzle;

mod tables;

mod board;

mod min_moves;
mod text;

#[cfg(feature = "serde")]
mod serde;

#[cfg(feature = "any-goal")]
pub use board::Goal;
pub use board::{BoardError, BoardOf, Boards, Cells, Moves, OptimalMoves, Solution, Solutions};
pub use min_moves::min_moves;
pub use puzzle::{Move, MoveNumberError};
pub use text::{
    BoardText, ParseBoardError, ParseBoardErrorKind, ParseMoveError, Token, TokenKind, Tokens,
};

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

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExamples;

#[cfg(doctest)]
#[doc = include_str!("../docs/embedded.md")]
struct EmbeddedExamples;
