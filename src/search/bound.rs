//! The one part of a search that differs between sizes: its lower bound on the moves that are left.

use super::problem::Problem;
use crate::puzzle::{Move, MoveSet};
use crate::staged::SolutionPath;

/// How boards slide, and how far from the goal they are at least. A direction is a move's place in
/// [`Move::ALL`].
///
/// A *detour* is a move that takes its tile further from home, and so costs two moves beyond the
/// Manhattan distance. A bound counts the detours that every solution needs.
pub(super) trait Bound {
    /// A board, with what the bound keeps up to date as it slides.
    type Position: Copy;
    /// What a move would lead to.
    type Neighbour;

    /// Where the search of this problem starts.
    fn start(&self, problem: &Problem) -> Self::Position;
    /// The Manhattan distance, and the detours that any solution needs.
    fn measure(&self, position: &Self::Position) -> (u32, u32);
    fn is_goal(&self, position: &Self::Position) -> bool;

    fn legal_moves(&self, position: &Self::Position) -> MoveSet;
    /// One step of a search.
    fn look(&self, position: &Self::Position, direction: u32) -> Self::Neighbour;
    /// The same for the neighbour that [`enter`](Self::enter) gave this memo of.
    fn recall(&self, position: &Self::Position, direction: u32, memo: u32) -> Self::Neighbour;
    /// 1 if the move is a detour, and the detours that any solution needs after it.
    fn detours(next: &Self::Neighbour) -> (u32, u32);
    /// Makes the move. Gives a *memo* of four bits, which saves work on the way back.
    fn enter(position: &mut Self::Position, next: &Self::Neighbour) -> u32;

    /// The moves by which the goal that the bound knows lies beyond the true one.
    fn overshoot(&self) -> u32 {
        0
    }

    fn orientation(&self) -> Orientation {
        Orientation::UNCHANGED
    }
}

/// How a search's moves turn into the caller's.
#[derive(Clone, Copy)]
pub(super) struct Orientation {
    /// The caller's name for each move.
    pub(super) names: [Move; 4],
    /// Whether the search runs from the goal to the board.
    pub(super) is_reversed: bool,
}

impl Orientation {
    const UNCHANGED: Self = Self {
        names: Move::ALL,
        is_reversed: false,
    };

    pub(super) fn name(self, direction: Move) -> Move {
        *self.names.get(direction as usize).unwrap_or(&direction)
    }

    /// Takes the search's path, with the caller's names, as the caller's solution.
    pub(super) fn record(self, moves: impl Iterator<Item = Move>, best: &mut SolutionPath) {
        best.length = 0;
        moves.for_each(|direction| best.push(direction));
        if self.is_reversed {
            best.reverse();
        }
    }
}
