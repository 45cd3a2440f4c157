//! Playing and grading on a large board.

use super::{Grade, PlayError, Playable, Played, Step};
use crate::staged::StagedBoard;

impl<const ROWS: usize, const COLUMNS: usize> Playable for StagedBoard<ROWS, COLUMNS> {
    #[inline]
    fn after(self, step: Step) -> Option<Self> {
        self.slide(step.to_move(|tile| self.move_for_tile(tile))?)
    }
}

impl<const ROWS: usize, const COLUMNS: usize> StagedBoard<ROWS, COLUMNS> {
    /// The board after some [`Move`](crate::Move)s, [`Step`]s or a [`MoveText`](crate::MoveText).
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
        Played::new(self, steps, |_, _| {}).into_result()
    }

    /// How good these steps are as a way to [`SOLVED`](Self::SOLVED). They are optimal only if they
    /// meet the [lower bound](Self::distance_bounds).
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
        Grade::new(Played::new(self, steps, |_, _| {}), goal, bounds, None)
    }
}
