//! Sliding puzzles answered by lookup instead of search.
//!
//! At compile time the build script runs one breadth-first search backwards from the solved board,
//! over all 720 boards of 2x3. This crate reads the result: distances, hints, optimal solutions,
//! and boards by difficulty. It is `no_std`, allocates nothing, has no `unsafe` and sets nothing
//! up at run time.
//!
//! Features add every size up to 5x5, and any goal. [`BoardOf::grade`] judges anyone's moves.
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
//! None is on by default. Each only adds, but `ptrhash` changes `phf` for the whole build.
//!
//! | feature | adds |
//! |---|---|
//! | `2x2`, `3x2`, `2x4`, `4x2`, `3x3` | `Board2x2` and so on, with every method of [`Board`] |
//! | `4x4`, `5x5` | `Board4x4` and the other `StagedBoard`s, with short solutions and bounds |
//! | `any-goal` | `Goal`, with every query for any goal; `distance_to` and `solution_to` |
//! | `serde` | `Serialize` and `Deserialize` for boards, goals and moves, without `alloc` |
//! | `ptrhash` | `phf`'s other layout; needed when another crate enables `phf/ptrhash` |
//! | `cli` | the `sliding-puzzle` command, with every size, `any-goal` and `serde` |

#![no_std]
#![forbid(unsafe_code)]
#![warn(missing_debug_implementations, missing_docs)]
#![cfg_attr(docsrs, feature(doc_cfg))]

// Each layer uses only those above it in this list.
mod puzzle;

mod tables;

mod board;

#[cfg(feature = "4x4")]
mod staged;

#[cfg(feature = "search")]
mod search;

mod replay;

#[cfg(feature = "any-size")]
mod any;

mod aliases;
mod min_moves;
mod text;

#[cfg(feature = "serde")]
mod serde;

pub use aliases::*;
#[cfg(feature = "any-goal")]
pub use board::Goal;
pub use board::{BoardError, BoardOf, Boards, Cells, Moves, OptimalMoves, Solution, Solutions};
pub use min_moves::min_moves;
pub use puzzle::{Move, MoveNumberError};
pub use replay::{Grade, PlayError, Step, Verdict};
#[cfg(feature = "search")]
pub use search::{DealError, OutOfReach, Search};
#[cfg(feature = "4x4")]
pub use staged::{ShortSolution, StagedBoard};
pub use text::{
    BoardText, MoveText, Notation, ParseBoardError, ParseBoardErrorKind, ParseMoveError,
    ParseMovesError, ParseMovesErrorKind, Token, TokenKind, Tokens,
};
#[cfg(feature = "any-size")]
pub use {
    any::AnyBoard,
    board::{ParseSizeError, Size},
};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExamples;

#[cfg(doctest)]
#[doc = include_str!("../docs/embedded.md")]
struct EmbeddedExamples;
