//! The public tests of whether a search should go on.

use super::handle::{Search, SearchKind};
use super::unit::Unit;
use super::{schedule, state};

impl Search {
    /// The [`steps`](Self::steps) that [`think`](Self::think) gives the proof of one board. With a
    /// workspace, it gives up to two thirds as many again to shortening the solution.
    pub const BUDGET: u64 = schedule::PROOF_BUDGET;

    /// The distance up to which a search [`is_quick`](Self::is_quick).
    pub const QUICK_MOVES: u16 = state::QUICK_MOVES;
}

/// # When to stop
///
/// Each of these tests suits [`run_while`](Self::run_while) and the boards' `grade_while`.
impl<U: Unit, Kind: SearchKind<U>> Search<Kind, U> {
    /// Returns whether [`think`](Self::think) would go on, which is the default effort. It goes on while
    /// the search is quick, and then while its [`BUDGET`](Search::BUDGET) may finish the proof or shorten
    /// the solution.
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

    /// Returns whether going on looks worth a budget of so many [`steps`](Self::steps) in all. Some must be
    /// left, and either a workspace may still shorten the solution or they may finish the proof.
    #[must_use]
    pub fn is_worth(&self, budget: u64) -> bool {
        let (state, left) = (self.state(), budget.saturating_sub(self.steps()));
        let has_hope =
            state.is_quick() || state.beam.is_going_on || state.may_be_proven_within(left);
        state.can_go_on() && left > 0 && has_hope
    }

    /// Returns whether the search has a workspace that may still shorten the solution. Once it cannot, a
    /// larger one can go on where it stopped.
    #[must_use]
    pub fn is_shortening(&self) -> bool {
        self.state().beam.is_going_on && self.state().can_go_on()
    }
}
