//! How much search a board is worth.

use super::Search;
use super::ida_star::IdaStar;
use super::state::State;

/// The steps of one [`think`](Search::think).
pub(super) const SLICE: u64 = 175_000;
/// A staged solution says little about the distance. With no better one, the hope is that the lower
/// bound is short by no more than this part of itself.
const HOPED_FOR_PART: u16 = 16;

/// # When to stop
///
/// Each of these tests suits [`run_while`](Self::run_while) and the boards' `grade_while`.
impl Search {
    /// The [`steps`](Self::steps) that [`think`](Self::think) gives one board in all: under a second
    /// on a desktop.
    pub const BUDGET: u64 = 30_000_000;

    /// The distance up to which a search [`is_quick`](Self::is_quick).
    pub const QUICK_MOVES: u16 = 30;

    /// The default effort: whether [`think`](Self::think) would go on. That is while the search is
    /// quick, or worth the [`BUDGET`](Self::BUDGET).
    #[must_use]
    pub fn is_worth_thinking(&self) -> bool {
        self.distance().is_none() && (self.is_quick() || self.is_worth(Self::BUDGET))
    }

    /// Whether the goal may be within [`QUICK_MOVES`](Self::QUICK_MOVES). With this,
    /// [`run_while`](Self::run_while) finds every such distance, and gives up soon on the others.
    #[must_use]
    pub fn is_quick(&self) -> bool {
        self.0.best.lower_bound <= Self::QUICK_MOVES
    }

    /// Whether going on looks worth a budget of so many [`steps`](Self::steps) in all. Some must be
    /// left, and either a workspace may still shorten the solution or they may finish the proof.
    #[must_use]
    pub fn is_worth(&self, budget: u64) -> bool {
        let Some(ida_star) = self.0.ida_star.as_ref().filter(|_| self.steps() < budget) else {
            return false;
        };
        let left = budget - (self.steps() - ida_star.steps());
        self.is_quick() || self.is_shortening() || self.0.steps_to_hope_for(ida_star) <= left
    }
}

impl State {
    /// A hopeful guess: the best solution may be two moves too long, and so end the proof sooner.
    pub(super) fn steps_to_prove(&self, ida_star: &IdaStar) -> u64 {
        let lengths_left = (self.best.path.length - self.best.lower_bound) / 2;
        ida_star.estimate(lengths_left.saturating_sub(1).max(1))
    }

    /// The same, but more hopeful still if no beam has brought the solution near the fewest moves.
    fn steps_to_hope_for(&self, ida_star: &IdaStar) -> u64 {
        let (steps, moves_left) = (
            self.steps_to_prove(ida_star),
            self.best.lower_bound / HOPED_FOR_PART,
        );
        match self.is_shortened() {
            true => steps,
            false => steps.min(ida_star.estimate((moves_left / 2).max(1))),
        }
    }
}
