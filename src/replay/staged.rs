//! Playing and grading moves on a `StagedBoard`.

use super::{Grade, PlayError, Playable, Played, Step};
use crate::puzzle::Move;
use crate::staged::StagedBoard;
#[cfg(feature = "search")]
use {
    super::searched::{grade_by, narrowing_in},
    crate::search::Search,
};

impl<const ROWS: usize, const COLUMNS: usize> Playable for StagedBoard<ROWS, COLUMNS> {
    #[inline]
    fn after(self, step: Step) -> Option<(Move, Self)> {
        let direction = step.to_move(|tile| self.move_for_tile(tile))?;
        Some((direction, self.slide(direction)?))
    }
}

impl<const ROWS: usize, const COLUMNS: usize> StagedBoard<ROWS, COLUMNS> {
    /// Plays a sequence of [`Move`]s or [`Step`]s, or a [`MoveText`](crate::MoveText), and returns
    /// the board that it reaches.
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

    /// Grades `steps` as a solution to [`SOLVED`](Self::SOLVED), without searching. They are called
    /// optimal only if their number equals the [lower bound](Self::distance_bounds). For an exact
    /// grade, use `grade_while`, with the feature `search`.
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

    /// Grades `steps` as a solution to `goal`, without searching. They are called optimal only if
    /// their number equals the lower bound.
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

    /// Grades `steps` as a solution to `goal`, searching for the true distance and for the first
    /// wasted move.
    ///
    /// Each search [runs while](Search::run_while) `keep_going` returns true, and the grade reports
    /// only what was proven by then. For the default effort, pass [`Search::is_worth_thinking`].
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

    /// Grades `steps` as [`grade_while`](Self::grade_while) does, but lends the search [a
    /// workspace](Search::with_workspace). With that memory it also looks for shorter solutions,
    /// which lower the upper bound on the distance.
    #[cfg(feature = "search")]
    #[must_use]
    pub fn grade_with(
        self,
        goal: Self,
        steps: impl IntoIterator<Item: Into<Step>>,
        workspace: &mut [u8],
        keep_going: impl FnMut(&Search) -> bool,
    ) -> Grade<Self> {
        let narrow = narrowing_in(workspace);
        grade_by(self, goal, self.search_to(goal), steps, keep_going, narrow)
    }
}
