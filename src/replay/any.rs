//! Playing and grading on a board of any size.

use super::staged::grade_by;
use super::{Grade, Playable, Played};
use crate::any::AnyBoard;
use crate::board::{BoardError, PlayError, Step};
use crate::dispatch::by_size;
use crate::puzzle::Move;
use crate::search::Search;

impl Playable for AnyBoard {
    #[inline]
    fn after(self, step: Step) -> Option<(Move, Self)> {
        let direction = step.to_move(|tile| self.move_for_tile(tile))?;
        Some((direction, self.slide(direction)?))
    }
}

impl AnyBoard {
    /// The board after some [`Move`]s, [`Step`]s or a [`MoveText`](crate::MoveText).
    ///
    /// # Errors
    ///
    /// A step leaves the board, or names a tile that is not beside the blank.
    pub fn play(self, steps: impl IntoIterator<Item: Into<Step>>) -> Result<Self, PlayError> {
        Played::new(self, steps, |_, _, _| {}).into_result()
    }

    /// How good these steps are as a solution. Up to nine cells, and beyond that as far as
    /// [deals](Self::deal) go, the verdict is exact and names the first wasted move.
    ///
    /// ```
    /// use sliding_puzzle_lut::{AnyBoard, Move::*};
    ///
    /// let board: AnyBoard = "1 2 3 4/5 6 7 8/9 10 0 11".parse()?;
    /// let grade = board.grade([Left, Right, Right]);
    /// assert_eq!((grade.fewest, grade.first_wasted), (Some(1), Some(0)));
    /// # Ok::<(), sliding_puzzle_lut::ParseBoardError>(())
    /// ```
    #[must_use]
    pub fn grade(self, steps: impl IntoIterator<Item: Into<Step>>) -> Grade<Self> {
        self.grade_same_size(
            Self::solved(self.size),
            steps,
            self.is_near(),
            Search::narrowing_in(&mut []),
        )
    }

    /// The same for any goal.
    ///
    /// # Errors
    ///
    /// The goal is of another size.
    pub fn grade_to(
        self,
        goal: Self,
        steps: impl IntoIterator<Item: Into<Step>>,
    ) -> Result<Grade<Self>, BoardError> {
        self.grade_while(goal, steps, self.is_near())
    }

    /// The same at any distance. For the default effort pass [`Search::is_worth_thinking`], as with
    /// [`StagedBoard::grade_while`](crate::StagedBoard::grade_while).
    ///
    /// # Errors
    ///
    /// The goal is of another size.
    pub fn grade_while(
        self,
        goal: Self,
        steps: impl IntoIterator<Item: Into<Step>>,
        keep_going: impl FnMut(&Search) -> bool,
    ) -> Result<Grade<Self>, BoardError> {
        self.grade_with(goal, steps, &mut [], keep_going)
    }

    /// The same [with a workspace](Search::with_workspace), which narrows the range from above too.
    ///
    /// # Errors
    ///
    /// The goal is of another size.
    pub fn grade_with(
        self,
        goal: Self,
        steps: impl IntoIterator<Item: Into<Step>>,
        workspace: &mut [u8],
        keep_going: impl FnMut(&Search) -> bool,
    ) -> Result<Grade<Self>, BoardError> {
        self.grade_by(goal, steps, keep_going, Search::narrowing_in(workspace))
    }

    /// For the command, which runs this board's search itself in `narrow`, to lend it memory as it
    /// needs more.
    #[doc(hidden)]
    pub fn grade_by<KeepGoing: FnMut(&Search) -> bool>(
        self,
        goal: Self,
        steps: impl IntoIterator<Item: Into<Step>>,
        keep_going: KeepGoing,
        narrow: impl FnOnce(Search, &mut KeepGoing) -> Search,
    ) -> Result<Grade<Self>, BoardError> {
        Ok(self.grade_same_size(goal.check_size(self.size)?, steps, keep_going, narrow))
    }

    fn grade_same_size<KeepGoing: FnMut(&Search) -> bool>(
        self,
        goal: Self,
        steps: impl IntoIterator<Item: Into<Step>>,
        keep_going: KeepGoing,
        narrow: impl FnOnce(Search, &mut KeepGoing) -> Search,
    ) -> Grade<Self> {
        by_size!(self.size, Fixed,
            whole => match Fixed::of(goal) {
                // The standard goal's tables are the quickest.
                goal if goal == Fixed::SOLVED => Fixed::of(self).grade(steps).map(Self::from),
                goal => Fixed::of(self).grade_to(goal, steps).map(Self::from),
            },
            large => self.grade_large(goal, steps, keep_going, narrow),
        )
    }

    /// Out of line, so that one copy serves every size, and a small board needs no room for a search.
    #[inline(never)]
    fn grade_large<KeepGoing: FnMut(&Search) -> bool>(
        self,
        goal: Self,
        steps: impl IntoIterator<Item: Into<Step>>,
        keep_going: KeepGoing,
        narrow: impl FnOnce(Search, &mut KeepGoing) -> Search,
    ) -> Grade<Self> {
        grade_by(
            self,
            goal,
            self.search_of_same_size(goal),
            steps,
            keep_going,
            narrow,
        )
    }
}
