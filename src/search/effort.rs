//! The public predicates that say whether a search should continue.

use super::handle::{Search, SearchKind};
use super::unit::Unit;
use super::{schedule, state};

impl Search {
    /// The most [`steps`](Self::steps) that [`think`](Self::think) spends on proving the distance of one
    /// board. With a workspace, it spends up to two thirds of this number more on shortening the solution.
    pub const BUDGET: u64 = schedule::PROOF_BUDGET;

    /// The distance up to which a search [`is_quick`](Self::is_quick).
    pub const QUICK_MOVES: u16 = state::QUICK_MOVES;
}

/// # When to stop
///
/// Each of these predicates can be passed to [`run_while`](Self::run_while) or to a board's `grade_while`.
impl<U: Unit, Kind: SearchKind<U>> Search<Kind, U> {
    /// Returns whether [`think`](Self::think) has more to do. This rule is the *default effort*: continue
    /// while the search [`is_quick`](Self::is_quick), and after that while the [`BUDGET`](Search::BUDGET)
    /// may be enough to prove the distance or to shorten the solution.
    #[must_use]
    pub fn is_worth_thinking(&self) -> bool {
        self.state().is_worth_thinking()
    }

    /// Returns whether the goal may be within [`QUICK_MOVES`](Search::QUICK_MOVES). With this test,
    /// [`run_while`](Self::run_while) finds every such distance, and gives up soon on the others.
    #[must_use]
    pub fn is_quick(&self) -> bool {
        self.state().is_quick()
    }

    /// Returns whether continuing looks worthwhile, given a total of `budget` [`steps`](Self::steps) for
    /// this board. That is so if some of the budget is left, and either a workspace may still shorten the
    /// solution or the remaining steps may prove the distance.
    #[must_use]
    pub fn is_worth(&self, budget: u64) -> bool {
        let (state, left) = (self.state(), budget.saturating_sub(self.steps()));
        let has_hope = state.is_quick() || state.beam.has_room || state.may_be_proven_within(left);
        state.can_go_on() && left > 0 && has_hope
    }

    /// Returns whether the search has a workspace that may still shorten the solution. Once it cannot, a
    /// larger one can go on where it stopped.
    #[must_use]
    pub fn is_shortening(&self) -> bool {
        self.state().beam.has_room && self.state().can_go_on()
    }
}
