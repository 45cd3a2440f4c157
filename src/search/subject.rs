//! What a search needs from its board, whichever tables that size has.

use super::ida_star::{Event, Forks};
use super::meter::Meter;
use crate::puzzle::Move;
use crate::staged::ShortSolution;

/// A board, its goal and its proof.
pub(super) trait Subject {
    /// Whether the move could be made. It leaves the proof as it is.
    fn slide(&mut self, direction: Move) -> bool;

    fn is_solved(&self) -> bool;

    fn move_for_tile(&self, tile: u8) -> Option<Move>;

    /// Starts the proof of the board that a slide has led to, and improves `best` as far as lookups can.
    /// No solution shorter than `best` may start with `ruled_out`.
    fn arrive(&mut self, best: &mut ShortSolution, ruled_out: Option<Move>, arrival: Arrival);

    /// Works on the proof, and gives its lower bound too.
    fn prove(&mut self, forks: &mut Forks, meter: &mut Meter) -> (Event, u16);
}

/// Why a search has come to a board.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Arrival {
    /// Only to ask for its distance.
    Asking,
    /// The player has taken the hint.
    Hinted,
    /// A player who strays would make the way back ever longer, so the stages may offer a shorter one.
    Strayed,
}
