//! The proof of a board's distance: a run of IDA* with its heuristic, and a forecast of its steps.

#[cfg(feature = "pushes")]
use super::heuristic::crossings::{self, Crossings};
#[cfg(feature = "any-size")]
use super::heuristic::linear_conflict::{self, LinearConflict};
use super::heuristic::{pattern_database::PatternHeuristic, pattern_position};
use super::ida_star::{IdaStar, MAX_DEPTH};
use super::problem::Problem;

/// A run of IDA* that can be paused.
#[derive(Clone)]
pub(super) struct Proof {
    pub(super) ida_star: IdaStar,
    pub(super) current: CurrentNode,
    /// A low estimate of the factor by which the steps grow from one iteration to the next.
    growth: u8,
    /// The most tiles that one move or push slides, each of which takes a frame of the stack.
    max_count: u8,
}

/// The heuristic of a proof, and the node that the proof has come to.
#[derive(Clone)]
pub(super) enum CurrentNode {
    Patterns(PatternHeuristic, pattern_position::Position),
    #[cfg(feature = "any-size")]
    Conflicts(LinearConflict, linear_conflict::Position),
    #[cfg(feature = "pushes")]
    Crossings(Crossings, crossings::Position),
}

impl Proof {
    #[inline(always)]
    pub(super) fn new(problem: &Problem, ida_star: IdaStar, current: CurrentNode) -> Self {
        let (metric, (rows, columns)) = (problem.metric, problem.size());
        let in_moves = if rows * columns <= 16 { 4 } else { 7 };
        Self {
            ida_star,
            current,
            growth: metric.choose(in_moves, (rows + columns) as u8 / 2 - 1),
            max_count: metric.choose(1, rows.max(columns) as u8 - 1),
        }
    }

    /// Returns whether the stack has room for the paths of the current iteration.
    pub(super) fn can_go_on(&self) -> bool {
        usize::from(self.ida_star.threshold) * usize::from(self.max_count) < MAX_DEPTH
    }

    /// Returns a low estimate of the steps of one iteration: the current one if `iterations` is 1, the next
    /// if it is 2, and so on. Returns `u64::MAX` if the stack is too small for the proof to continue.
    pub(super) fn forecast(&self, iterations: u16) -> u64 {
        let growth = u64::from(self.growth).saturating_pow(iterations.into());
        match self.can_go_on() {
            true => (self.ida_star.steps_before + 1).saturating_mul(growth),
            false => u64::MAX,
        }
    }

    /// Estimates the cost of this proof's iterations from `before`, the proof of the board one move
    /// earlier. It does so only if that move lowered the threshold, which about halves the steps of an
    /// iteration.
    pub(super) fn follow(&mut self, before: &IdaStar) {
        if self.ida_star.threshold < before.threshold {
            let steps = before.steps.checked_div(self.growth.into()).unwrap_or(0);
            self.ida_star.steps_before = before.steps_before.max(steps) / 2;
        }
    }
}
