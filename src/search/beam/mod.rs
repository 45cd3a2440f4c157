//! Shortens a search's solution with ever wider beams, in turns with its proof.

mod node;
mod pass;

use core::fmt;
use core::ops::Deref;

use pass::Pass;

use super::Search;
use super::ida_star::Event;
use crate::puzzle::Move;

/// A [`Search`] that closes the range from both ends, in a workspace that you lend it. It can be
/// stopped at any time, and holds the shortest solution found so far. It reads as that `Search`.
///
/// A wider beam finds shorter solutions, and takes more steps. Each board of its width takes
/// [`BYTES_PER_BOARD`](Search::BYTES_PER_BOARD), so a megabyte solves a shuffled 5x5 board in about a
/// tenth more than the fewest moves. Any length will do, even none. What the workspace held before
/// makes no difference, nor does where the search is stopped and resumed.
///
/// ```
/// use sliding_puzzle_lut::Board4x4;
///
/// let board = Board4x4::shuffled(0x1234_5678_9abc_def0_1234_5678_9abc_def0);
/// let mut workspace = [0; 100_000];
/// let mut search = board.search().unwrap().with_workspace(&mut workspace);
/// search.run(100_000);
/// assert!(search.solution().len() < board.solution().unwrap().len());
/// assert_eq!(board.play(search.solution()), Ok(Board4x4::SOLVED));
/// ```
#[derive(Clone)]
#[must_use = "a search does nothing until it is run"]
pub struct BeamSearch<Workspace> {
    search: Search,
    pass: Pass,
    workspace: Workspace,
}

/// Each pass is this much wider than the last, so all the narrower ones add a third to its steps.
const WIDENING: usize = 4;
const FIRST_WIDTH: usize = 64;

impl Search {
    /// The bytes of workspace for each board of a beam's width.
    pub const BYTES_PER_BOARD: usize = pass::BYTES_PER_BOARD;

    /// Lends this search some bytes, such as a `&mut [u8]` or a `Vec<u8>`, to shorten its solution in.
    pub fn with_workspace<Workspace: AsMut<[u8]>>(
        mut self,
        mut workspace: Workspace,
    ) -> BeamSearch<Workspace> {
        let width = FIRST_WIDTH.min(workspace.as_mut().len() / Self::BYTES_PER_BOARD);
        self.is_shortening = width > 0;
        BeamSearch {
            search: self,
            pass: Pass::new(width),
            workspace,
        }
    }

    /// Works on one end of the range until something happens. Gives whether there may be steps left.
    fn narrow_either_end(&mut self, pass: &mut Pass, workspace: &mut [u8]) -> bool {
        let Some(ida_star) = self
            .ida_star
            .as_ref()
            .filter(|_| self.is_shortening && !self.is_quick())
        else {
            return self.prove();
        };
        // A shorter solution can save the proof its last length, so the two get like shares of the
        // steps. A proof that is far off gets only the lengths that cost next to nothing.
        let pass_steps = pass.estimate(self.best.path.length);
        let is_in_sight = self.steps_to_prove(ida_star) <= 64 * pass_steps;
        let share = if is_in_sight {
            2 * pass_steps
        } else {
            pass_steps / 32
        };
        if ida_star.estimate(1) <= share {
            return self.prove();
        }
        let event = pass.run(
            &ida_star.frame,
            self.plan,
            self.best.path.length,
            workspace,
            &mut self.meter,
        );
        if matches!(event, Event::PassEnded) {
            let width = (WIDENING * pass.width).min(workspace.len() / Self::BYTES_PER_BOARD);
            // One that is hardly wider would find the same.
            self.is_shortening = width > pass.width + pass.width / 2;
            *pass = Pass::new(width);
        }
        self.take(event)
    }
}

impl<Workspace: AsMut<[u8]>> BeamSearch<Workspace> {
    /// As [`Search::run`].
    pub fn run(&mut self, steps: u64) -> Option<u16> {
        let (pass, workspace) = (&mut self.pass, self.workspace.as_mut());
        (self.search).run_by(|search| search.narrow_either_end(pass, workspace), steps)
    }

    /// As [`Search::run_while`].
    pub fn run_while(&mut self, keep_going: impl FnMut(&Search) -> bool) -> Option<u16> {
        let (pass, workspace) = (&mut self.pass, self.workspace.as_mut());
        (self.search).run_by_while(
            |search| search.narrow_either_end(pass, workspace),
            keep_going,
        )
    }

    /// As [`Search::offer`].
    pub fn offer(&mut self, moves: impl IntoIterator<Item = Move>) -> bool {
        self.search.offer(moves)
    }

    /// The search as far as it has come, and the workspace.
    pub fn into_parts(mut self) -> (Search, Workspace) {
        self.search.is_shortening = false;
        (self.search, self.workspace)
    }
}

impl<Workspace> Deref for BeamSearch<Workspace> {
    type Target = Search;

    fn deref(&self) -> &Search {
        &self.search
    }
}

impl<Workspace> fmt::Debug for BeamSearch<Workspace> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("BeamSearch").field(&self.search).finish()
    }
}
