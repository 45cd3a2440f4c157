//! Playing and grading on a large board.

use super::{Grade, PlayError, Playable, Played, Step};
use crate::puzzle::Move;
use crate::staged::StagedBoard;
#[cfg(feature = "search")]
use crate::{search::Search, staged::SolutionPath};

impl<const ROWS: usize, const COLUMNS: usize> Playable for StagedBoard<ROWS, COLUMNS> {
    #[inline]
    fn after(self, step: Step) -> Option<(Move, Self)> {
        let direction = step.to_move(|tile| self.move_for_tile(tile))?;
        Some((direction, self.slide(direction)?))
    }
}

impl<const ROWS: usize, const COLUMNS: usize> StagedBoard<ROWS, COLUMNS> {
    /// The board after some [`Move`]s, [`Step`]s or a [`MoveText`](crate::MoveText).
    ///
    /// ```
    /// # use sliding_puzzle_lut::{Board4x4, Move};
    /// assert_eq!(Board4x4::SOLVED.play([Move::Up; 4]).unwrap_err().index, 3);
    /// ```
    ///
    /// # Errors
    ///
    /// A step leaves the board, or names a tile that is not beside the blank.
    pub fn play(self, steps: impl IntoIterator<Item: Into<Step>>) -> Result<Self, PlayError> {
        Played::new(self, steps, |_, _, _| {}).into_result()
    }

    /// How good these steps are as a solution to [`SOLVED`](Self::SOLVED). This does not search, so they
    /// are called optimal only if they meet the [lower bound](Self::distance_bounds). With the
    /// feature `search`, `grade_while` is exact.
    ///
    /// ```
    /// # use sliding_puzzle_lut::Board4x4;
    /// let board = Board4x4::shuffled(rand::random());
    /// assert!(board.grade(board.solution().unwrap()).is_solved());
    /// ```
    #[must_use]
    pub fn grade(self, steps: impl IntoIterator<Item: Into<Step>>) -> Grade<Self> {
        self.grade_to(Self::SOLVED, steps)
    }

    /// The same for any goal.
    ///
    /// ```
    /// # use sliding_puzzle_lut::{Board4x4, Move, Verdict};
    /// let goal = Board4x4::SOLVED.slide(Move::Up).unwrap();
    /// assert_eq!(Board4x4::SOLVED.grade_to(goal, [Move::Up]).verdict, Verdict::Optimal);
    /// ```
    #[must_use]
    pub fn grade_to(self, goal: Self, steps: impl IntoIterator<Item: Into<Step>>) -> Grade<Self> {
        let bounds = self
            .solution_to(goal)
            .map(|solution| solution.distance_bounds());
        Grade::new(Played::new(self, steps, |_, _, _| {}), goal, bounds, None)
    }

    /// Grades against the true distance, and finds the first wasted move. Each search that this
    /// takes runs [while](Search::run_while) `keep_going` says, and the grade tells what was proven.
    /// For the default effort, pass [`Search::is_worth_thinking`].
    ///
    /// ```
    /// use sliding_puzzle_lut::{Board4x4, Search, Verdict};
    ///
    /// let board: Board4x4 = "1 6 2 3/5 7 11 4/9 0 10 8/13 14 15 12".parse()?;
    /// let grade = board.grade_while(Board4x4::SOLVED, board.solution().unwrap(), Search::is_worth_thinking);
    /// assert_eq!((grade.verdict, grade.fewest), (Verdict::Solved, Some(9)));
    /// # Ok::<(), sliding_puzzle_lut::ParseBoardError>(())
    /// ```
    #[cfg(feature = "search")]
    #[must_use]
    pub fn grade_while(
        self,
        goal: Self,
        steps: impl IntoIterator<Item: Into<Step>>,
        keep_going: impl FnMut(&Search) -> bool,
    ) -> Grade<Self> {
        self.grade_with(goal, steps, &mut [], keep_going)
    }

    /// The same [with a workspace](Search::with_workspace), which narrows the range from above too.
    #[cfg(feature = "search")]
    #[must_use]
    pub fn grade_with(
        self,
        goal: Self,
        steps: impl IntoIterator<Item: Into<Step>>,
        workspace: &mut [u8],
        keep_going: impl FnMut(&Search) -> bool,
    ) -> Grade<Self> {
        let narrow = Search::narrowing_in(workspace);
        grade_by(self, goal, self.search_to(goal), steps, keep_going, narrow)
    }
}

/// Grades by a `search` from the board to the goal, if there is a solution. `narrow` runs that one, and
/// `keep_going` those of the boards along the way.
#[cfg(feature = "search")]
pub(super) fn grade_by<Board: Playable + PartialEq, KeepGoing: FnMut(&Search) -> bool>(
    board: Board,
    goal: Board,
    search: Option<Search>,
    steps: impl IntoIterator<Item: Into<Step>>,
    mut keep_going: KeepGoing,
    narrow: impl FnOnce(Search, &mut KeepGoing) -> Search,
) -> Grade<Board> {
    // No board is as far away as a path is long, so any later move comes after a wasted one.
    let mut path = SolutionPath::EMPTY;
    let played = Played::new(board, steps, |index, direction, _| {
        if index < SolutionPath::CAPACITY {
            path.push(direction);
        }
    });
    let Some(mut search) = search else {
        return Grade::new(played, goal, None, None);
    };
    search.offer(path.moves());
    let mut search = narrow(search, &mut keep_going);
    let bounds = search.distance_bounds();
    Grade::new(
        played,
        goal,
        Some(bounds),
        search.first_wasted(&path, keep_going),
    )
}
