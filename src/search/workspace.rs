//! `BeamSearch`: a search with memory lent to it, in which it looks for shorter solutions.

use core::marker::PhantomData;
use core::ops::Deref;

use super::beam::pass::{BYTES_PER_BOARD, Pass};
use super::game::Game;
use super::handle::{Advance, SLICE, Search, SearchIn};
use super::schedule::WORKSPACE_BYTES;
use crate::puzzle::Move;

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
pub type BeamSearch<Workspace, U = Move> = Search<Beam<Workspace, U>, U>;

/// A search, a workspace, and the pass of the beam search that is in progress there.
#[expect(missing_debug_implementations, reason = "it is private")]
pub struct Beam<Workspace, U> {
    search: SearchIn<U>,
    pass: Pass,
    workspace: Workspace,
}

impl Search {
    /// The recommended size of a workspace, in bytes: 885 KB.
    ///
    /// The passes of the beam search use this size multiplied or divided by a power of four, from 3,456
    /// bytes up. If a workspace is between two such sizes, its extra bytes are used only after a move has
    /// been played.
    pub const WORKSPACE_BYTES: usize = WORKSPACE_BYTES;

    /// The bytes of workspace needed for each board of the beam's width. A size with more than five rows or
    /// columns needs a little more, and a search in pushes about half as much again. A wider beam finds
    /// shorter solutions, and takes more steps.
    pub const BYTES_PER_BOARD: usize = BYTES_PER_BOARD;
}

/// # Lending it memory
impl<U> SearchIn<U> {
    /// Gives this search memory, such as a `Vec<u8>` or a `&mut [u8]`, in which it runs a beam search for
    /// shorter solutions. The memory may have any length, even zero, and need not be cleared.
    // Not inlined, so that its copy of the search is off the stack while the game runs.
    #[inline(never)]
    pub fn with_workspace<Workspace: AsMut<[u8]>>(
        mut self,
        mut workspace: Workspace,
    ) -> BeamSearch<Workspace, U> {
        let bytes = self.0.state.plan_pass(0, workspace.as_mut().len());
        Search(
            Beam {
                search: self,
                pass: Pass::new(bytes),
                workspace,
            },
            PhantomData,
        )
    }
}

impl<Workspace: AsMut<[u8]>, U> Advance<U> for Beam<Workspace, U> {
    fn without_workspace(search: &Search<Self, U>) -> &SearchIn<U> {
        search
    }

    fn game(&mut self) -> &mut Game {
        &mut self.search.0
    }

    fn advance(&mut self) -> bool {
        (self.search.0.state).take_turn(&mut self.pass, self.workspace.as_mut())
    }

    fn start_over(&mut self) {
        // During a game, the narrow first passes would rarely beat the solution that was carried over. So
        // after a move, start with the widest pass that fits in 90% of the steps of one `think`.
        let Game { state, tally } = &mut self.search.0;
        let steps = if tally.played > 0 { SLICE / 10 * 9 } else { 0 };
        let bytes = Pass::bytes_for(steps, state.best.path.length);
        self.pass = Pass::new(state.plan_pass(bytes, self.workspace.as_mut().len()));
    }
}

impl<Workspace, U> BeamSearch<Workspace, U> {
    /// Drops this search's workspace and lends it another, in which it goes on where it stopped.
    pub fn with_workspace<Other: AsMut<[u8]>>(self, workspace: Other) -> BeamSearch<Other, U> {
        self.into_parts().0.with_workspace(workspace)
    }

    /// Splits this into the search, which keeps its bounds and its best solution, and the workspace.
    pub fn into_parts(mut self) -> (SearchIn<U>, Workspace) {
        self.0.search.0.state.beam.has_room = false;
        (self.0.search, self.0.workspace)
    }
}

impl<Workspace: Clone, U: Clone> Clone for Beam<Workspace, U> {
    fn clone(&self) -> Self {
        let mut search = self.search.clone();
        search.0.state.beam.has_room = self.search.0.state.beam.has_room;
        Self {
            search,
            pass: self.pass.clone(),
            workspace: self.workspace.clone(),
        }
    }
}

impl<Workspace, U> Deref for BeamSearch<Workspace, U> {
    type Target = SearchIn<U>;

    fn deref(&self) -> &SearchIn<U> {
        &self.0.search
    }
}
