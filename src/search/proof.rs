//! The proof of a board that has a pattern database, and a guess at what it will take.

use super::frame::Frame;
use super::ida_star::{Bound, Event, Forks, IdaStar};
use super::meter::Meter;
use super::position::{Neighbour, Position, detours};
use crate::puzzle::{Move, MoveSet};

#[derive(Clone)]
pub(super) struct Proof {
    pub(super) frame: Frame,
    pub(super) ida_star: IdaStar<Position>,
}

impl Proof {
    /// No solution may be shorter than `at_least`, nor start with `ruled_out`.
    pub(super) fn new(frame: Frame, at_least: u16, ruled_out: Option<Move>) -> Self {
        let position = Position::new(frame.geometry, frame.start);
        // The tables' goal is a walk beyond the true one, so their bound less that walk holds.
        let manhattan =
            i32::from(position.distances(frame.geometry).sum::<u8>()) - i32::from(frame.walk());
        let length = (manhattan + 2 * detours(position.excesses) as i32).max(at_least.into());
        // Off the corner, the bound can be 0 for a board that is not the goal.
        let length = if length == 0 && frame.start != frame.goal {
            2
        } else {
            length
        };
        let ruled_out = ruled_out.and_then(|name| frame.first_move(name));
        let first_moves = frame.legal_moves(&position).without(ruled_out);
        let spare = (length - manhattan) as u32 / 2;
        let ida_star = IdaStar::new(position, length as u8, spare, first_moves);
        Self { frame, ida_star }
    }

    /// A solution is in the caller's moves.
    #[inline(never)]
    pub(super) fn run(&mut self, forks: &mut Forks, meter: &mut Meter) -> Event {
        match self.ida_star.run(&self.frame, forks, meter) {
            Event::Found(path) => Event::Found(self.frame.solution(&path)),
            other => other,
        }
    }

    /// A low guess at the steps of this many more lengths, counting this one whole.
    pub(super) fn estimate(&self, lengths: u16) -> u64 {
        (self.ida_star.steps_before + 1)
            .saturating_mul(self.growth().saturating_pow(lengths.into()))
    }

    /// Each length takes some times the steps of the one before, and more so on a larger board.
    fn growth(&self) -> u64 {
        if self.frame.geometry.count() <= 16 {
            4
        } else {
            7
        }
    }

    /// Takes over the estimate of the board before this one. A move that lowers the length by one
    /// about halves its steps.
    pub(super) fn follow(
        &mut self,
        Self {
            ida_star: before, ..
        }: &Self,
    ) {
        if self.ida_star.at_least() < before.at_least() {
            self.ida_star.steps_before = before.steps_before.max(before.steps / self.growth()) / 2;
        }
    }
}

impl Bound for Frame {
    type Position = Position;
    type Neighbour = Neighbour;

    #[inline(always)]
    fn legal_moves(&self, position: &Position) -> MoveSet {
        self.geometry.cell(position.arrangement.blank).legal_moves
    }

    #[inline(always)]
    fn look(&self, position: &Position, direction: u32) -> Neighbour {
        position.look(self.geometry, direction)
    }

    #[inline(always)]
    fn recall(&self, position: &Position, direction: u32, memo: u32) -> Neighbour {
        position.recall(self.geometry, direction, memo)
    }

    #[inline(always)]
    fn detours(next: &Neighbour) -> (u32, u32) {
        (next.detour, detours(next.excesses))
    }

    #[inline(always)]
    fn enter(position: &mut Position, next: &Neighbour) -> u32 {
        position.enter(next)
    }

    #[inline(always)]
    fn is_goal(&self, position: &Position) -> bool {
        position.arrangement == self.goal
    }
}
