//! The search at run time, which finds the true distance of a large board or a solution near it.
//!
//! A search holds the range that the distance is in. IDA* raises the lower end, and a beam search
//! lowers the upper one. To read the code, start with `handle`, which has the public type, and go on to
//! `state`, which has what a search knows.

// Each module imports only those above it in this list.

// The problem, and the heuristics that estimate its distance.
mod arrangement;
mod counter;
mod problem;
mod unit;

mod heuristic;

// The two algorithms, which take any heuristic, and the choice of one for each size.
mod beam;
mod ida_star;

mod proof;

mod algorithms;

// The search of one board.
mod state;

mod schedule;

// A game, which takes the search from board to board.
mod game;

// The public types.
mod handle;

mod workspace;

// More methods of `Search` and of the boards.
mod deal;
mod effort;
mod first_moves;
mod limits;
#[cfg(feature = "pushes")]
mod pushes;
mod shortest;

#[cfg(feature = "any-size")]
mod any_board;

pub use handle::{Search, SearchIn, SearchKind};
pub use shortest::OutOfReach;
pub use unit::Unit;
pub use workspace::BeamSearch;
