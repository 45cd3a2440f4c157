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
//! # Where to start
//!
//! | for | use |
//! |---|---|
//! | a 2x3 board, in a hot loop, firmware or a `const` | [`Board`] |
//! | one call into a `phf` map, with -1 for an unsolvable 2x3 board | [`min_moves`] |
//! | any one size of up to nine cells | [`BoardOf`], as `Board3x3` and so on |
//! | any one larger size, up to 5x5 | [`StagedBoard`], as `Board4x4` and so on |
//! | a size that is chosen at run time, up to 10x10 | [`AnyBoard`] and [`Size`] |
//! | many queries to another goal, up to nine cells | [`Goal`] |
//! | moves and solutions | [`Move`], [`Solution`] and [`ShortSolution`] |
//! | a game's hints at any size, or the true distance of a large board | [`Search`], and [`SearchKind`] in your own functions |
//! | a game in which sliding a whole row is one move | [`Push`], [`BoardOf::push_distance`] and [`Search::in_pushes`] |
//! | reading and judging anyone's moves | [`MoveText`] and [`Grade`] |
//! | why some numbers are no board | [`BoardError`] |
//!
//! The other types are what these return. A program links only the tables that it reads.
//!
//! # Which call promises what
//!
//! Up to nine cells, every call gives the fewest moves, and a lookup takes nanoseconds. For a *large* board,
//! one of more than nine cells, you choose:
//!
//! | call | is it the fewest moves? | how long does it take? |
//! |---|---|---|
//! | [`StagedBoard::solution`] | often not | microseconds |
//! | [`AnyBoard::solution`] | yes, within 30 moves of the goal | microseconds, or rarely about 0.1 s |
//! | [`Search::think`], until it is done | nearly always within 45 moves; further off it comes near, if you lend it a *workspace* of memory | a frame for each call, and about a second in all |
//! | [`Search::run`] | yes, if it ends in the steps that you allow | as long as you allow |
//! | [`StagedBoard::shortest_solution`] | yes, or else an error | up to minutes for 4x4, and far longer for 5x5 |
//!
//! `distance_bounds` gives the range that the fewest moves are in, so it tells whether a solution is proven
//! to be the shortest. It and `hint` promise what `solution` does, and a call that ends in `_to` promises
//! the same for any goal. In a game's frame, use `think`. The times are a desktop's, and `docs/performance.md`
//! has the measurements.
//!
//! # Features
//!
//! None is on by default. Each only adds, but `ptrhash` changes `phf` for the whole build.
//!
//! | feature | adds |
//! |---|---|
//! | `2x2`, `3x2`, `2x4`, `4x2`, `3x3` | `Board2x2` and so on, with every method of [`Board`] |
//! | `4x4` | [`StagedBoard`] for 3x4, 4x3 and 4x4, with short solutions and bounds |
//! | `5x5` | the same for every large size up to 5x5 |
//! | `search` | [`Search`], shortest solutions and deals at a distance for those; enables `4x4` |
//! | `any-goal` | [`Goal`], and the calls that end in `_to` for up to nine cells |
//! | `any-size` | [`AnyBoard`], for every size up to 10x10; enables all of the above |
//! | `pushes` | [`Push`], and the calls that count pushes for the sizes that are on; enables `any-goal` |
//! | `serde` | `Serialize` and `Deserialize` for boards, goals, moves, pushes and sizes, and `Compact`; no `std` or `alloc` |
//! | `ptrhash` | nothing: it switches `phf`'s layout, and is only for builds in which another crate enables `phf/ptrhash` |
//! | `cli` | the `sliding-puzzle` command; it needs `std`, and enables `any-size`, `pushes` and `serde` |

// The page above links to types that features add.
#![cfg_attr(
    not(all(feature = "any-size", feature = "pushes")),
    allow(rustdoc::broken_intra_doc_links)
)]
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

#[cfg(feature = "any-size")]
mod dispatch;

#[cfg(feature = "any-size")]
mod any;

#[cfg(feature = "search")]
mod search;

mod replay;

mod aliases;
mod min_moves;
mod phf_key;
mod text;

#[cfg(feature = "serde")]
mod serde;

#[cfg(feature = "serde")]
pub use self::serde::Compact;
pub use aliases::*;
#[cfg(feature = "any-goal")]
pub use board::Goal;
pub use board::{
    BoardError, BoardOf, Boards, Cells, DealError, Moves, PlayError, Solution, Solutions, Step,
};
pub use min_moves::min_moves;
pub use puzzle::{Move, MoveNumberError};
#[cfg(feature = "pushes")]
pub use puzzle::{Push, Pushes};
pub use replay::{Grade, Verdict};
#[cfg(feature = "search")]
pub use search::{BeamSearch, OutOfReach, Search, SearchIn, SearchKind, Unit};
#[cfg(feature = "4x4")]
pub use staged::{ShortSolution, StagedBoard};
#[doc(hidden)]
pub use text::lexing;
pub use text::{
    BoardText, MoveText, Notation, ParseBoardError, ParseBoardErrorKind, ParseError,
    ParseMoveError, ParseMovesError, ParseMovesErrorKind,
};
#[cfg(feature = "any-size")]
pub use {
    any::AnyBoard,
    board::{ParseSizeError, Size},
};

#[cfg(all(doctest, feature = "any-size", feature = "pushes"))]
#[doc = include_str!("../README.md")]
struct ReadmeExamples;

#[cfg(all(doctest, feature = "any-size", feature = "serde"))]
#[doc = include_str!("../CHANGELOG.md")]
struct ChangelogExamples;

#[cfg(doctest)]
#[doc = include_str!("../docs/embedded.md")]
struct EmbeddedExamples;
