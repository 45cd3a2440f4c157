//! How much search a board is worth.

use super::proof::Proof;
use super::state::State;
use super::{Search, SearchKind};

/// The steps of one [`think`](Search::think).
pub(super) const SLICE: u64 = 175_000;
/// A staged solution says little about the distance. With no better one, the hope is that the lower
/// bound is short by no more than this part of itself.
const HOPED_FOR_PART: u16 = 16;

/// The width of a beam's first pass. That brings a solution near the fewest moves.
pub(super) const FIRST_WIDTH: usize = 64;

impl Search {
    /// The [`steps`](Self::steps) that [`think`](Self::think) gives one board in all: about a second
    /// on a desktop.
    pub const BUDGET: u64 = 30_000_000;

    /// The distance up to which a search [`is_quick`](Self::is_quick).
    pub const QUICK_MOVES: u16 = 30;
}

/// # When to stop
///
/// Each of these tests suits [`run_while`](Self::run_while) and the boards' `grade_while`.
impl<Kind: SearchKind> Search<Kind> {
    /// The default effort: whether [`think`](Self::think) would go on. That is while the search is
    /// quick, or worth the [`BUDGET`](Search::BUDGET).
    #[must_use]
    pub fn is_worth_thinking(&self) -> bool {
        self.can_go_on() && (self.is_quick() || self.is_worth(Search::BUDGET))
    }

    /// Whether the goal may be within [`QUICK_MOVES`](Search::QUICK_MOVES). With this,
    /// [`run_while`](Self::run_while) finds every such distance, and gives up soon on the others.
    #[must_use]
    pub fn is_quick(&self) -> bool {
        self.state().best.lower_bound <= Search::QUICK_MOVES
    }

    /// Whether going on looks worth a budget of so many [`steps`](Self::steps) in all. Some must be
    /// left, and either a workspace may still shorten the solution or they may finish the proof.
    #[must_use]
    pub fn is_worth(&self, budget: u64) -> bool {
        let is_in_reach = |proof: &Proof| {
            let left = budget - (self.steps() - proof.ida_star.steps);
            self.state().steps_to_hope_for(proof) <= left
        };
        let proof = self.state().proof.as_ref();
        let has_steps = self.can_go_on() && self.steps() < budget;
        has_steps && (self.is_quick() || self.is_shortening() || proof.is_some_and(is_in_reach))
    }

    /// Whether a workspace may still shorten the solution. After that, a larger one can take over
    /// where it stopped.
    #[must_use]
    pub fn is_shortening(&self) -> bool {
        self.state().shortening.is_going_on && self.can_go_on()
    }
}

impl State {
    /// A hopeful guess: the best solution may be two moves too long, and so end the proof sooner.
    pub(super) fn steps_to_prove(&self, proof: &Proof) -> u64 {
        let lengths_left = (self.best.path.length - self.best.lower_bound) / 2;
        proof.estimate(lengths_left.saturating_sub(1).max(1))
    }

    /// The same, but more hopeful still if no beam has brought the solution near the fewest moves.
    fn steps_to_hope_for(&self, proof: &Proof) -> u64 {
        let (steps, moves_left) = (
            self.steps_to_prove(proof),
            self.best.lower_bound / HOPED_FOR_PART,
        );
        match self.shortening.widest >= FIRST_WIDTH {
            true => steps,
            false => steps.min(proof.estimate((moves_left / 2).max(1))),
        }
    }
}
