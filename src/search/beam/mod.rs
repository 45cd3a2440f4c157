//! Shortens a search's solution with ever wider beams, in turns with its proof.

mod node;
mod pass;
#[cfg(feature = "any-size")]
mod with_conflicts;
mod with_patterns;

use core::fmt;
use core::ops::Deref;

pub(super) use pass::{Pass, Task};

use super::effort::{FIRST_WIDTH, SLICE};
use super::frame::Frame;
use super::ida_star::Event;
use super::proof::Guide;
use super::state::State;
use super::{Advance, Search};

/// Each pass is this much wider than the last, so all the narrower ones add a third to its steps.
const WIDENING: usize = 4;
/// After a move, narrow passes would hardly beat the solution in hand. So the first is as wide as
/// one `think` can finish, with a tenth to spare.
const STEPS_OF_FIRST_PASS: u64 = SLICE / 10 * 9;
/// It takes some 40 milliseconds to get this wide on a shuffled 5x5 board.
const DEFAULT_WIDTH: usize = 3072;

/// The proof is *in sight* if it should take no more steps than this many passes.
const PASSES_IN_SIGHT: u64 = 64;
/// Then its next length goes first, unless that would take longer than this many passes.
const PASSES_PER_LENGTH: u64 = 2;
/// Otherwise a length goes first only if this many of them would fit in one pass.
const LENGTHS_PER_PASS: u64 = 32;

/// A [`Search`] with a [workspace](Search::with_workspace), in which it looks for shorter solutions
/// while it works on the proof. It has all the methods of `Search`, and a reference to it is also a
/// `&Search`.
///
/// ```
/// use sliding_puzzle_lut::{BeamSearch, Board4x4, Search};
///
/// let board = Board4x4::shuffled(0x1234_5678_9abc_def0_1234_5678_9abc_def0);
/// let workspace = vec![0; Search::WORKSPACE_BYTES];
/// let mut search: BeamSearch<Vec<u8>> = board.search().unwrap().with_workspace(workspace);
/// search.think();
/// assert!(search.solution().len() < board.solution().unwrap().len());
/// ```
pub type BeamSearch<Workspace> = Search<Beam<Workspace>>;

#[expect(
    missing_debug_implementations,
    reason = "users see only the `Search` around it"
)]
pub struct Beam<Workspace> {
    search: Search,
    pass: Pass,
    workspace: Workspace,
}

/// # Lending it memory
impl Search {
    /// The size of workspace to lend, unless you have a reason for another: 885 KB.
    pub const WORKSPACE_BYTES: usize = DEFAULT_WIDTH * Self::BYTES_PER_BOARD;

    /// The bytes of workspace for each board of a beam's width, or a little more beyond five rows or
    /// columns. A wider beam finds shorter solutions, and takes more steps.
    pub const BYTES_PER_BOARD: usize = pass::bytes_per_board::<Frame>();

    /// Lends this search some bytes, such as a `Vec<u8>` or a `&mut [u8]`, to shorten its solution in.
    /// Any length will do, even none, and what they held before makes no difference.
    pub fn with_workspace<Workspace: AsMut<[u8]>>(
        mut self,
        mut workspace: Workspace,
    ) -> BeamSearch<Workspace> {
        let width = self.0.start_pass(FIRST_WIDTH, workspace.as_mut());
        Search(Beam {
            search: self,
            pass: Pass::new(width),
            workspace,
        })
    }

    /// What runs a search with a workspace that is lent for just that long.
    pub(crate) fn narrowing_in<KeepGoing: FnMut(&Self) -> bool>(
        workspace: &mut [u8],
    ) -> impl FnOnce(Self, &mut KeepGoing) -> Self {
        move |search, keep_going| {
            let mut search = search.with_workspace(workspace);
            search.run_while(keep_going);
            search.into_parts().0
        }
    }

    /// Gives the next steps to the proof or to the beam. Generic code would be compiled in the caller's
    /// crate, where a debug build leaves it unoptimised, so this takes the workspace as a slice.
    fn take_turn(&mut self, pass: &mut Pass, workspace: &mut [u8]) -> bool {
        let has_turns = self.is_shortening() && !self.is_quick();
        let state = &mut self.0;
        let Some(proof) = state.proof.as_ref().filter(|_| has_turns) else {
            return state.prove();
        };
        // A shorter solution can save the proof its last length, so the two get like shares of the
        // steps. A proof that is far off gets only the lengths that cost next to nothing.
        let pass_steps = pass.estimate(state.best.path.length);
        let share = if state.steps_to_prove(proof) <= PASSES_IN_SIGHT * pass_steps {
            PASSES_PER_LENGTH * pass_steps
        } else {
            pass_steps / LENGTHS_PER_PASS
        };
        if proof.estimate(1) <= share {
            return state.prove();
        }
        let task = Task {
            problem: &state.problem,
            best: &mut state.best.path,
            meter: &mut state.meter,
        };
        let event = match &proof.guide {
            Guide::Patterns(bound, _) => pass.run(bound, task, workspace),
            #[cfg(feature = "any-size")]
            Guide::Conflicts(bound, _, code) => (code.pass)(pass, bound, task, workspace),
        };
        if event == Event::PassEnded {
            state.shortening.widest = pass.width;
            *pass = Pass::new(state.start_pass(0, workspace));
        }
        event != Event::OutOfSteps
    }
}

impl State {
    /// Gives the width of the next pass, and notes whether that is worth making.
    fn start_pass(&mut self, least_width: usize, workspace: &[u8]) -> usize {
        let most = match self.proof.as_ref().map(|proof| &proof.guide) {
            Some(Guide::Patterns(bound, _)) => pass::widest(bound, workspace),
            #[cfg(feature = "any-size")]
            Some(Guide::Conflicts(bound, ..)) => pass::widest(bound, workspace),
            None => 0,
        };
        let widest = self.shortening.widest;
        let width = (WIDENING * widest).max(least_width).min(most);
        // One that is hardly wider would find the same.
        self.shortening.is_going_on = width > widest + widest / 2;
        width
    }
}

impl<Workspace: AsMut<[u8]>> Advance for Beam<Workspace> {
    fn without_workspace(search: &Search<Self>) -> &Search {
        search
    }

    fn state(&mut self) -> &mut State {
        &mut self.search.0
    }

    fn advance(&mut self) -> bool {
        self.search
            .take_turn(&mut self.pass, self.workspace.as_mut())
    }

    fn start_over(&mut self) {
        let steps_per_board = Pass::new(1).estimate(self.search.0.best.path.length);
        let width = STEPS_OF_FIRST_PASS.checked_div(steps_per_board);
        let width = width.unwrap_or(STEPS_OF_FIRST_PASS) as usize;
        self.pass = Pass::new(self.search.0.start_pass(width, self.workspace.as_mut()));
    }
}

impl<Workspace> BeamSearch<Workspace> {
    /// The search as far as it has come, and the workspace.
    pub fn into_parts(mut self) -> (Search, Workspace) {
        self.0.search.0.shortening.is_going_on = false;
        (self.0.search, self.0.workspace)
    }
}

impl<Workspace: Clone> Clone for Beam<Workspace> {
    fn clone(&self) -> Self {
        let mut search = self.search.clone();
        search.0.shortening.is_going_on = self.search.0.shortening.is_going_on;
        Self {
            search,
            pass: self.pass.clone(),
            workspace: self.workspace.clone(),
        }
    }
}

impl<Workspace> Deref for BeamSearch<Workspace> {
    type Target = Search;

    fn deref(&self) -> &Search {
        &self.0.search
    }
}

impl<Workspace> fmt::Debug for BeamSearch<Workspace> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("BeamSearch").field(&self.0.search).finish()
    }
}
