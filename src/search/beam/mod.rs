//! Shortens a search's solution with ever wider beams, in turns with its proof.

mod node;
mod pass;

use core::fmt;
use core::ops::Deref;

use pass::Pass;

use super::effort::{FIRST_WIDTH, SLICE};
use super::ida_star::Event;
use super::patterned::Patterned;
use super::state::State;
use super::{Driven, Search};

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

    /// The bytes of workspace for each board of a beam's width. A wider beam finds shorter
    /// solutions, and takes more steps.
    pub const BYTES_PER_BOARD: usize = pass::BYTES_PER_BOARD;

    /// Lends this search some bytes, such as a `Vec<u8>` or a `&mut [u8]`, to shorten its solution in.
    /// Any length will do, even none, and what they held before makes no difference.
    pub fn with_workspace<Workspace: AsMut<[u8]>>(
        self,
        workspace: Workspace,
    ) -> BeamSearch<Workspace> {
        let (search, pass) = (self, Pass::new(0));
        let mut beam = Beam {
            search,
            pass,
            workspace,
        };
        beam.start_pass(FIRST_WIDTH);
        Search(beam)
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
}

impl<Workspace: AsMut<[u8]>> Beam<Workspace> {
    fn start_pass(&mut self, least_width: usize) {
        let has_tables = self.search.0.board.patterned().is_some();
        let (shortening, bytes) = (&mut self.search.0.shortening, self.workspace.as_mut().len());
        let widest = shortening.widest;
        let width = (WIDENING * widest)
            .max(least_width)
            .min(bytes / Search::BYTES_PER_BOARD);
        // One that is hardly wider would find the same.
        shortening.is_going_on = has_tables && width > widest + widest / 2;
        self.pass = Pass::new(width);
    }
}

impl<Workspace: AsMut<[u8]>> Driven for Beam<Workspace> {
    fn plain(search: &Search<Self>) -> &Search {
        search
    }

    fn state(&mut self) -> &mut State {
        &mut self.search.0
    }

    fn advance(&mut self) -> bool {
        let Self {
            search,
            pass,
            workspace,
        } = self;
        let has_turns = search.is_shortening() && !search.is_quick();
        let state = &mut search.0;
        let Some(Patterned {
            proof: Some(proof),
            plan,
            ..
        }) = state.board.patterned().filter(|_| has_turns)
        else {
            return state.prove();
        };
        // A shorter solution can save the proof its last length, so the two get like shares of the
        // steps. A proof that is far off gets only the lengths that cost next to nothing.
        let (to_beat, plan) = (state.best.path.length, *plan);
        let pass_steps = pass.estimate(to_beat);
        let share = if state.steps_to_prove(proof) <= PASSES_IN_SIGHT * pass_steps {
            PASSES_PER_LENGTH * pass_steps
        } else {
            pass_steps / LENGTHS_PER_PASS
        };
        if proof.estimate(1) <= share {
            return state.prove();
        }
        let event = pass.run(
            &proof.frame,
            plan,
            to_beat,
            workspace.as_mut(),
            &mut state.meter,
        );
        if matches!(event, Event::PassEnded) {
            state.shortening.widest = pass.width;
            self.start_pass(0);
        }
        self.search.0.take(event)
    }

    fn start_over(&mut self) {
        let steps_per_board = Pass::new(1).estimate(self.search.0.best.path.length);
        let width = STEPS_OF_FIRST_PASS.checked_div(steps_per_board);
        self.start_pass(width.unwrap_or(STEPS_OF_FIRST_PASS) as usize);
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
