//! The run-time search, which finds a shortest solution of a large board, or a nearly shortest one.
//!
//! A search keeps a lower and an upper bound on the board's *distance*, the fewest moves that solve it.
//! IDA* raises the lower bound, and a run of it is called the *proof*. A beam search lowers the upper bound
//! by finding shorter solutions. Both count their work in *steps*, each about the cost of evaluating one
//! successor. Solving a board *by lookups* means solving it from the precomputed tables without searching,
//! which is fast but not optimal beyond nine cells.
//!
//! To read the code, start with `handle`, which has the public type, and go on to `state`, which has what a
//! search knows.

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

// A game in progress, which carries the search over from each board to the next.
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
