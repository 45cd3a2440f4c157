//! Playing and grading moves on an `AnyBoard`.

use super::searched::{grade_by, narrowing_in};
use super::{Grade, Playable, Played};
use crate::any::AnyBoard;
use crate::board::{BoardError, PlayError, Step};
use crate::dispatch::by_size;
use crate::puzzle::Move;
use crate::search::Search;
#[cfg(feature = "pushes")]
use crate::{puzzle::Push, search::SearchIn};

impl Playable for AnyBoard {
    #[inline]
    fn after(self, step: Step) -> Option<(Move, Self)> {
        let direction = step.to_move(|tile| self.move_for_tile(tile))?;
        Some((direction, self.slide(direction)?))
    }
}

impl AnyBoard {
    /// Plays a sequence of [`Move`]s or [`Step`]s, or a [`MoveText`](crate::MoveText), and returns
    /// the board that it reaches.
    ///
    /// ```
    /// use sliding_puzzle_lut::{AnyBoard, Move};
    ///
    /// let board: AnyBoard = "1 2 3/4 0 5/7 8 6".parse()?;
    /// assert_eq!(board.play([Move::Right, Move::Down])?, AnyBoard::solved(board.size()));
    /// assert_eq!(board.play([Move::Up, Move::Up]).unwrap_err().index, 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A step leaves the board, or names a tile that is not beside the blank.
    pub fn play(self, steps: impl IntoIterator<Item: Into<Step>>) -> Result<Self, PlayError> {
        Played::new(self, steps, |_, _, _| {}).into_result()
    }

    /// Grades `steps` as a solution to the standard goal. The verdict is exact, and names the first
    /// wasted move, for every board of up to nine cells and for a larger one at any distance that
    /// [`deal`](Self::deal) supports.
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
        self.grade_near(
            Self::solved(self.size),
            &mut steps.into_iter().map(Into::into),
        )
    }

    /// Grades `steps` as a solution to `goal`, with the guarantees of [`grade`](Self::grade).
    ///
    /// ```
    /// use sliding_puzzle_lut::{AnyBoard, Move, Verdict};
    ///
    /// let (board, goal): (AnyBoard, AnyBoard) = ("1 0 2/3 4 5".parse()?, "0 1 2/3 4 5".parse()?);
    /// assert_eq!(board.grade_to(goal, [Move::Left])?.verdict, Verdict::Optimal);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The goal is of another size.
    pub fn grade_to(
        self,
        goal: Self,
        steps: impl IntoIterator<Item: Into<Step>>,
    ) -> Result<Grade<Self>, BoardError> {
        Ok(self.grade_near(
            goal.check_size(self.size)?,
            &mut steps.into_iter().map(Into::into),
        ))
    }

    /// Grades `steps` as a solution to `goal`, searching for as long as the caller allows.
    ///
    /// Each search [runs while](Search::run_while) `keep_going` returns true, and the grade reports
    /// only what was proven by then. For the default effort, pass [`Search::is_worth_thinking`].
    ///
    /// ```
    /// use sliding_puzzle_lut::{AnyBoard, Search};
    ///
    /// let board = AnyBoard::deal("4x4".parse()?, 35..=35, 2027)?;
    /// let (goal, moves) = (AnyBoard::solved(board.size()), board.solution().unwrap());
    /// assert_eq!(board.grade_while(goal, moves, Search::is_worth_thinking)?.fewest, Some(35));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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

    /// Grades `steps` as [`grade_while`](Self::grade_while) does, but lends the search [a
    /// workspace](Search::with_workspace). With that memory it also looks for shorter solutions,
    /// which lower the upper bound on the distance.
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
        self.grade_by(goal, steps, keep_going, narrowing_in(workspace))
    }

    /// Grades `steps` as [`grade_while`](Self::grade_while) does, but calls `narrow` to run the search that
    /// narrows the bounds on this board's distance. The command-line program uses it to give the search
    /// more memory as it goes.
    #[doc(hidden)]
    pub fn grade_by<KeepGoing: FnMut(&Search) -> bool>(
        self,
        goal: Self,
        steps: impl IntoIterator<Item: Into<Step>>,
        keep_going: KeepGoing,
        narrow: impl FnOnce(Search, &mut KeepGoing) -> Search,
    ) -> Result<Grade<Self>, BoardError> {
        goal.check_size(self.size)?;
        Ok(match self.size.is_large() {
            true => self.grade_large(goal, steps, keep_going, narrow),
            false => self.grade_near(goal, &mut steps.into_iter().map(Into::into)),
        })
    }

    /// Grades with the effort of [`grade`](Self::grade). It is not generic, so that the code for every size is compiled
    /// once, and not again for each caller's iterator.
    fn grade_near(self, goal: Self, steps: &mut dyn Iterator<Item = Step>) -> Grade<Self> {
        by_size!(self.size, Fixed,
            whole => match Fixed::of(goal) {
                // The standard goal's tables are the quickest.
                goal if goal == Fixed::SOLVED => Fixed::of(self).grade(steps).map(Self::from),
                goal => Fixed::of(self).grade_to(goal, steps).map(Self::from),
            },
            large => self.grade_large(goal, steps, self.is_near(), narrowing_in(&mut [])),
        )
    }

    /// Grades a board of more than nine cells. It is never inlined, so that every size shares one
    /// copy, and grading a small board reserves no stack for a search.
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

#[cfg(feature = "pushes")]
impl AnyBoard {
    /// Grades `steps` as [`grade_with`](Self::grade_with) does, but counts pushes. Neighbouring moves in one
    /// direction are one push, and a [`Step::Tile`] is a tap on any tile in the blank's row or column. The
    /// workspace may be empty, and is not used for up to nine cells.
    ///
    /// ```
    /// use sliding_puzzle_lut::{AnyBoard, Search, Step};
    ///
    /// let board: AnyBoard = "0 2 3/1 5 6/4 7 8".parse()?;
    /// let (goal, taps) = (AnyBoard::solved(board.size()), [4, 8].map(Step::Tile));
    /// let grade = board.grade_in_pushes(goal, taps, &mut [], Search::is_worth_thinking)?;
    /// assert_eq!(grade.to_string(), "optimal in 2 pushes");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The goal is of another size.
    pub fn grade_in_pushes(
        self,
        goal: Self,
        steps: impl IntoIterator<Item: Into<Step>>,
        workspace: &mut [u8],
        keep_going: impl FnMut(&SearchIn<Push>) -> bool,
    ) -> Result<Grade<Self>, BoardError> {
        self.grade_in_pushes_by(goal, steps, keep_going, narrowing_in(workspace))
    }

    /// Grades `steps` in pushes, and calls `narrow` to run the search that narrows the bounds on this
    /// board's distance. The command-line program uses it to give the search more memory as it goes.
    #[doc(hidden)]
    pub fn grade_in_pushes_by<KeepGoing: FnMut(&SearchIn<Push>) -> bool>(
        self,
        goal: Self,
        steps: impl IntoIterator<Item: Into<Step>>,
        keep_going: KeepGoing,
        narrow: impl FnOnce(SearchIn<Push>, &mut KeepGoing) -> SearchIn<Push>,
    ) -> Result<Grade<Self>, BoardError> {
        let (search, mut board) = (self.search_to(goal)?.map(|it| it.in_pushes()), self);
        // Expand each tapped tile into the single moves of its push. A tile that cannot be pushed is left
        // as it is, so that the grade reports it as illegal.
        let steps = steps.into_iter().map(Into::into).flat_map(|step| {
            let tap = match step {
                Step::Tile(tile) => Push::from_moves(board.moves_for_tile(tile)).next(),
                Step::Move(_) => None,
            };
            let (step, count) = tap.map_or((step, 1), |it| (it.direction.into(), it.count));
            let steps = core::iter::repeat_n(step, count.into());
            board = board.play(steps.clone()).unwrap_or(board);
            steps
        });
        Ok(grade_by(self, goal, search, steps, keep_going, narrow))
    }
}
