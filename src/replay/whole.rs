//! Playing and grading moves on a board of up to nine cells, where every distance is in a table.

use super::{Grade, PlayError, Playable, Played, Step};
use crate::board::BoardOf;
#[cfg(feature = "any-goal")]
use crate::board::Goal;
use crate::puzzle::Move;

impl<const ROWS: usize, const COLUMNS: usize> Playable for BoardOf<ROWS, COLUMNS> {
    #[inline]
    fn after(self, step: Step) -> Option<(Move, Self)> {
        let direction = step.to_move(|tile| self.move_for_tile(tile))?;
        Some((direction, self.slide(direction)?))
    }
}

impl<const ROWS: usize, const COLUMNS: usize> BoardOf<ROWS, COLUMNS> {
    /// Plays a sequence of [`Move`]s or [`Step`]s, or a [`MoveText`](crate::MoveText), and returns
    /// the board that it reaches.
    ///
    /// ```
    /// # use sliding_puzzle_lut::{Board, Move};
    /// assert_eq!(Board::SOLVED.play([Move::Up, Move::Left])?.to_string(), "1 0 2/4 5 3");
    /// # Ok::<(), sliding_puzzle_lut::PlayError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A step leaves the board, or names a tile that is not beside the blank.
    pub fn play(self, steps: impl IntoIterator<Item: Into<Step>>) -> Result<Self, PlayError> {
        Played::new(self, steps, |_, _, _| {}).into_result()
    }

    /// Grades `steps` as a solution to [`SOLVED`](Self::SOLVED): whether they reach it, whether
    /// fewer moves would, and which move was the first to be wasted.
    ///
    /// ```
    /// use sliding_puzzle_lut::{Board, MoveText, Notation, Verdict};
    ///
    /// let board: Board = "1 0 3/4 2 5".parse()?;
    /// let grade = board.grade(MoveText::parse("D L R R", Notation::Blank)?);
    /// assert_eq!((grade.verdict, grade.moves, grade.fewest), (Verdict::Solved, 4, Some(2)));
    /// assert_eq!(grade.first_wasted, Some(1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn grade(self, steps: impl IntoIterator<Item: Into<Step>>) -> Grade<Self> {
        self.grade_against(Self::SOLVED, Self::distance, steps)
    }

    /// Grades `steps` as a solution to `goal`. For many boards, a [`Goal`] is quicker.
    ///
    /// ```
    /// # use sliding_puzzle_lut::{Board, Move};
    /// assert_eq!(Board::SOLVED.grade_to(Board::BLANK_FIRST, [Move::Up]).fewest, Some(15));
    /// ```
    #[cfg(feature = "any-goal")]
    #[must_use]
    pub fn grade_to(self, goal: Self, steps: impl IntoIterator<Item: Into<Step>>) -> Grade<Self> {
        Goal::new(goal).grade(self, steps)
    }

    /// Grades `steps` as a solution to `goal`, given the function that looks up a board's distance
    /// to it.
    fn grade_against(
        self,
        goal: Self,
        distance: impl Fn(Self) -> Option<u8>,
        steps: impl IntoIterator<Item: Into<Step>>,
    ) -> Grade<Self> {
        let (fewest, mut first_wasted) = (distance(self), None);
        let mut left = fewest;
        let played = Played::new(self, steps, |index, _, board| {
            if first_wasted.is_none() && fewest.is_some() {
                let before = core::mem::replace(&mut left, distance(board));
                first_wasted = (left >= before).then_some(index);
            }
        });
        let bounds = fewest.map(|fewest| fewest.into()..=fewest.into());
        Grade::new(played, goal, bounds, Some(first_wasted))
    }
}

#[cfg(feature = "any-goal")]
impl<const ROWS: usize, const COLUMNS: usize> Goal<ROWS, COLUMNS> {
    /// Grades `steps` as a solution from `board` to this goal.
    ///
    /// ```
    /// # use sliding_puzzle_lut::{Goal, Move, Verdict};
    /// let grade = Goal::<2, 3>::BLANK_FIRST.grade("1 4 2/3 0 5".parse()?, [Move::Up, Move::Left]);
    /// assert_eq!(grade.verdict, Verdict::Optimal);
    /// # Ok::<(), sliding_puzzle_lut::ParseBoardError>(())
    /// ```
    #[must_use]
    pub fn grade(
        self,
        board: BoardOf<ROWS, COLUMNS>,
        steps: impl IntoIterator<Item: Into<Step>>,
    ) -> Grade<BoardOf<ROWS, COLUMNS>> {
        board.grade_against(self.board(), |board| self.distance(board), steps)
    }
}
