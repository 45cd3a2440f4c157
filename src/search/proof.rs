//! The proof of a board's distance by the bound that its size has, and a guess at what it will take.

use super::bound::Bound;
#[cfg(feature = "any-size")]
use super::conflicts::{self, Conflicts};
use super::frame::Frame;
use super::ida_star::{Event, Forks, IdaStar};
use super::meter::Meter;
use super::position::Position;
use super::problem::Problem;
#[cfg(feature = "any-size")]
use super::steering::ConflictCode;
use super::steering::Steering;
use crate::puzzle::Move;
use crate::staged::SolutionPath;

#[derive(Clone)]
pub(super) struct Proof {
    pub(super) ida_star: IdaStar,
    pub(super) guide: Guide,
    growth: u8,
}

/// A bound, and the board that the proof has come to.
#[derive(Clone)]
pub(super) enum Guide {
    Patterns(Frame, Position),
    #[cfg(feature = "any-size")]
    Conflicts(Conflicts, conflicts::Position, &'static ConflictCode),
}

impl Proof {
    /// No solution may be shorter than `at_least`, nor start with `ruled_out`.
    #[inline(never)]
    pub(super) fn new(problem: &Problem, at_least: u16, ruled_out: Option<Move>) -> Self {
        match problem.steering {
            Steering::Patterns(geometry) => {
                let frame = Frame::new(geometry, problem);
                let start = frame.start(problem);
                Self {
                    ida_star: IdaStar::new(&frame, &start, at_least, ruled_out),
                    guide: Guide::Patterns(frame, start),
                    growth: growth(problem),
                }
            }
            #[cfg(feature = "any-size")]
            Steering::Conflicts(code) => (code.start)(code, problem, at_least, ruled_out),
        }
    }

    #[cfg(feature = "any-size")]
    pub(super) fn by_conflicts(
        code: &'static ConflictCode,
        problem: &Problem,
        at_least: u16,
        ruled_out: Option<Move>,
    ) -> Self {
        let conflicts = Conflicts::new(problem);
        let start = conflicts.start(problem);
        let mut ida_star = IdaStar::new(&conflicts, &start, at_least, ruled_out);
        // Even the first length takes long if many tiles are far from home.
        ida_star.steps_before = (1 << (ida_star.at_least() / 10).min(32)) - 1;
        Self {
            ida_star,
            guide: Guide::Conflicts(conflicts, start, code),
            growth: growth(problem),
        }
    }

    /// A solution that it finds is a shortest one, and replaces `best`.
    pub(super) fn run(
        &mut self,
        forks: &mut Forks,
        meter: &mut Meter,
        best: &mut SolutionPath,
    ) -> Event {
        match &mut self.guide {
            Guide::Patterns(bound, at) => self.ida_star.run(bound, at, forks, meter, best),
            #[cfg(feature = "any-size")]
            Guide::Conflicts(bound, at, code) => {
                (code.prove)(&mut self.ida_star, bound, at, forks, meter, best)
            }
        }
    }

    /// A low guess at the steps of this many more lengths, counting this one whole.
    pub(super) fn estimate(&self, lengths: u16) -> u64 {
        let growth = u64::from(self.growth).saturating_pow(lengths.into());
        match self.ida_star.can_go_on() {
            true => (self.ida_star.steps_before + 1).saturating_mul(growth),
            false => u64::MAX,
        }
    }

    /// Takes over the estimate of the board before this one. A move that lowers the length by one
    /// about halves its steps.
    pub(super) fn follow(&mut self, before: &IdaStar) {
        if self.ida_star.at_least() < before.at_least() {
            let steps = before.steps.checked_div(self.growth.into()).unwrap_or(0);
            self.ida_star.steps_before = before.steps_before.max(steps) / 2;
        }
    }
}

/// Each length takes some times the steps of the one before, and more so on a larger board.
fn growth(problem: &Problem) -> u8 {
    if problem.cell_count() <= 16 { 4 } else { 7 }
}
