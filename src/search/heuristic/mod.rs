//! Heuristics: lower bounds on the moves from a board to the goal, which each move updates cheaply.
//!
//! Sizes of more than nine cells, up to 5x5, have a pattern database. Larger ones use the Manhattan
//! distance with linear conflicts, which needs no table. Pushes have a heuristic of their own, at every
//! size.

#[cfg(feature = "pushes")]
pub(super) mod crossings;
pub(super) mod geometry;
#[cfg(any(feature = "any-size", feature = "pushes"))]
pub(super) mod linear_conflict;
pub(super) mod pattern_database;
pub(super) mod pattern_position;

use super::problem::Problem;
use crate::puzzle::{Metric, Move, MoveSet};

/// An admissible heuristic, with its own representation of a board, which it updates incrementally. Its
/// methods take a direction as the index of that move in [`Move::ALL`].
///
/// A *detour* is a move that takes its tile further from home, and so costs two moves beyond the
/// Manhattan distance. A heuristic counts the detours that every solution needs. For pushes, every
/// push is a detour that costs one, and the Manhattan distance counts as 0.
pub(crate) trait Heuristic {
    /// A board, with the parts of its estimate.
    type Position: Copy;
    /// What one move would change in a position.
    type Successor;
    /// What the estimates count.
    const METRIC: Metric = Metric::SingleTile;

    /// Returns the position from which the search of this problem starts.
    fn start(&self, problem: &Problem) -> Self::Position;
    /// Returns the Manhattan distance of a position, and a lower bound on the detours in any solution of
    /// it.
    fn measure(&self, position: &Self::Position) -> (u32, u32);
    fn is_goal(&self, position: &Self::Position) -> bool;

    fn legal_moves(&self, position: &Self::Position) -> MoveSet;
    /// Evaluates a legal move without making it. That is one step of a search.
    fn successor(&self, position: &Self::Position, direction: u32) -> Self::Successor;
    /// Evaluates the move back to the position before. It reads no table, because `undo_bits` has what
    /// [`apply`](Self::apply) saved on leaving that position.
    fn predecessor(&self, at: &Self::Position, direction: u32, undo_bits: u32) -> Self::Successor;
    /// Returns two numbers: 1 if the move is a detour and 0 if not, and a lower bound on the detours that
    /// are needed after it.
    fn detours(next: &Self::Successor) -> (u32, u32);
    /// Makes the move, and returns four bits for [`predecessor`](Self::predecessor).
    fn apply(position: &mut Self::Position, next: &Self::Successor) -> u32;

    /// Returns the distance between the true goal and the goal that the heuristic measures to. It must be
    /// subtracted from each estimate to keep that admissible.
    fn overshoot(&self) -> u32 {
        0
    }

    /// Returns how the heuristic has reflected, transposed or reversed the problem. By default it has not.
    fn orientation(&self) -> Orientation {
        Orientation {
            names: Move::ALL,
            is_reversed: false,
        }
    }
}

/// Translates the moves of a problem that was reflected, transposed or reversed back into the caller's.
#[derive(Clone, Copy)]
pub(crate) struct Orientation {
    /// The caller's move for each of the search's, in the order of [`Move::ALL`].
    pub(super) names: [Move; 4],
    /// Whether the search runs from the goal to the board.
    pub(super) is_reversed: bool,
}

impl Orientation {
    /// Returns the caller's move for one of the search's.
    pub(super) fn name(self, direction: Move) -> Move {
        *self.names.get(direction as usize).unwrap_or(&direction)
    }
}
