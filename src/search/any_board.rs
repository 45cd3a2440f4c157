//! `AnyBoard`'s distance, hints, solutions and deals: from a whole table, or else from a search near the goal.

use core::ops::{RangeBounds, RangeInclusive};

use super::deal::{check, deal, max_deal_distance};
use super::problem::Problem;
use super::state::{Arrival, State};
use super::steering::Steering;
use super::{Search, SearchKind};
use crate::any::AnyBoard;
use crate::board::{BoardError, DealError, Size, Solution, reachable};
use crate::dispatch::by_size;
use crate::puzzle::Move;
use crate::staged::{LongPath, ShortSolution, SolutionPath};

impl AnyBoard {
    /// The range that the fewest moves are in, or `None` if the board is unsolvable. Its ends meet
    /// for every board of up to nine cells, and for every larger one as far as [deals](Self::deal) go.
    ///
    /// ```
    /// let board: sliding_puzzle_lut::AnyBoard = "8 6 7/2 5 4/3 0 1".parse()?;
    /// assert_eq!(board.distance_bounds(), Some(31..=31));
    /// # Ok::<(), sliding_puzzle_lut::ParseBoardError>(())
    /// ```
    #[inline(always)]
    #[must_use]
    pub fn distance_bounds(self) -> Option<RangeInclusive<u16>> {
        match self.distance {
            Some(distance) => reachable(distance).map(exactly),
            // A copy, because a board whose own address is taken cannot stay in registers.
            None => Self::find_bounds(&{ self }),
        }
    }

    fn find_bounds(&self) -> Option<RangeInclusive<u16>> {
        by_size!(self.size, Fixed,
            whole => Fixed::of(*self).distance().map(exactly),
            large => Some(self.large_answers(Self::solved(self.size))?.0),
        )
    }

    /// The same for any goal.
    ///
    /// # Errors
    ///
    /// The goal is of another size.
    pub fn distance_bounds_to(self, goal: Self) -> Result<Option<RangeInclusive<u16>>, BoardError> {
        goal.check_size(self.size)?;
        by_size!(self.size, Fixed,
            whole => Ok(Fixed::of(self).distance_to(Fixed::of(goal)).map(exactly)),
            large => Ok(self.large_answers(goal).map(|it| it.0)),
        )
    }

    /// The first move of the [`solution`](Self::solution), or `None` if the board is solved or
    /// unsolvable. Hints always end at the goal, and from any [dealt](Self::deal) board in the
    /// fewest moves.
    ///
    /// For a few large boards it [takes longer than a frame](crate#which-call-promises-what). There, use a
    /// [`search`](Self::search).
    #[inline]
    #[must_use]
    pub fn hint(self) -> Option<Move> {
        by_size!(self.size, Fixed, whole => Fixed::of(self).hint(), large => self.large_answers(Self::solved(self.size))?.1)
    }

    /// The same for any goal.
    ///
    /// # Errors
    ///
    /// The goal is of another size.
    pub fn hint_to(self, goal: Self) -> Result<Option<Move>, BoardError> {
        goal.check_size(self.size)?;
        by_size!(self.size, Fixed,
            whole => Ok(Fixed::of(self).hint_to(Fixed::of(goal))),
            large => Ok(self.large_answers(goal).and_then(|it| it.1)),
        )
    }

    /// A solution, or `None` if the board is unsolvable. It is a shortest one wherever the
    /// [bounds](Self::distance_bounds) meet, and otherwise a short one.
    #[must_use]
    pub fn solution(self) -> Option<ShortSolution> {
        by_size!(self.size, Fixed,
            whole => Fixed::of(self).solution().map(shortest),
            large => self.large_solution(Self::solved(self.size)),
        )
    }

    /// The same for any goal.
    ///
    /// # Errors
    ///
    /// The goal is of another size.
    pub fn solution_to(self, goal: Self) -> Result<Option<ShortSolution>, BoardError> {
        goal.check_size(self.size)?;
        by_size!(self.size, Fixed,
            whole => Ok(Fixed::of(self).solution_to(Fixed::of(goal)).map(shortest)),
            large => Ok(self.large_solution(goal)),
        )
    }

    /// A [`Search`] that finds good solutions at any distance and follows a game, or `None` if the
    /// board is unsolvable. Up to nine cells it looks everything up, and never needs to think.
    pub fn search(self) -> Option<Search> {
        self.search_of_same_size(Self::solved(self.size))
    }

    /// The same for any goal.
    ///
    /// # Errors
    ///
    /// The goal is of another size.
    pub fn search_to(self, goal: Self) -> Result<Option<Search>, BoardError> {
        Ok(self.search_of_same_size(goal.check_size(self.size)?))
    }

    pub(crate) fn search_of_same_size(self, goal: Self) -> Option<Search> {
        let without_patterns = || {
            let problem =
                (self.can_reach(goal) == Ok(true)).then(|| Problem::of_any(&self, &goal))?;
            let mut state = State::new(problem, &LongPath::NONE, None);
            state.best.lower_bound = 0;
            state.arrive(None, Arrival::Strayed);
            Some(Search(state))
        };
        by_size!(self.size, Fixed,
            whole => without_patterns(),
            staged => Fixed::of(self).search_to(Fixed::of(goal)),
            wide => without_patterns(),
        )
    }

    /// A board whose fewest moves are in the range, from 128 random bits. Up to nine cells each is
    /// as likely as any other. Beyond that, see [`StagedBoard::deal`](crate::StagedBoard::deal).
    ///
    /// # Errors
    ///
    /// No board is in the range, or it goes past the limit of a size with more than nine cells. That is
    /// 30 moves, or 40 for up to 16 cells within five rows and columns.
    pub fn deal(
        size: Size,
        distances: impl RangeBounds<u16>,
        random: u128,
    ) -> Result<Self, DealError> {
        Self::deal_to(Self::solved(size), distances, random)
    }

    /// The same for any goal.
    ///
    /// # Errors
    ///
    /// As for [`deal`](Self::deal).
    pub fn deal_to(
        goal: Self,
        distances: impl RangeBounds<u16>,
        random: u128,
    ) -> Result<Self, DealError> {
        let distances = (distances.start_bound(), distances.end_bound());
        by_size!(goal.size, Fixed,
            fixed => Fixed::deal_to(Fixed::of(goal), distances, random).map(Self::from),
            wide => {
                let mut problem = Problem::of_any(&goal, &goal);
                deal(&mut problem, check(&distances, Search::QUICK_MOVES)?, random);
                Ok(problem.to_any()[0])
            },
        )
    }

    /// Whether a search is still among the distances that can be dealt.
    pub(crate) fn is_near(self) -> impl Fn(&Search) -> bool + use<> {
        let limit = match self.size.is_wide() {
            true => Search::QUICK_MOVES,
            false => max_deal_distance(self.size.cells()),
        };
        move |search| *search.distance_bounds().start() <= limit
    }

    /// What `read` makes of a large board's solution, after a search near the goal.
    #[inline(always)]
    fn read_solution<T>(self, goal: Self, read: impl FnOnce(&Search) -> T) -> Option<T> {
        let mut search = self.search_of_same_size(goal);
        let search = search.as_mut()?;
        search.run_while(self.is_near());
        Some(read(search))
    }

    #[inline(never)]
    fn large_solution(self, goal: Self) -> Option<ShortSolution> {
        self.read_solution(goal, Search::solution)
    }

    /// The bounds and the hint.
    #[inline(never)]
    fn large_answers(self, goal: Self) -> Option<(RangeInclusive<u16>, Option<Move>)> {
        self.read_solution(goal, |search| (search.distance_bounds(), search.hint()))
    }
}

impl<Kind: SearchKind> Search<Kind> {
    /// The board that the moves have led to.
    #[must_use]
    pub fn board(&self) -> AnyBoard {
        self.state().problem.to_any()[0]
    }
}

impl Problem {
    /// For a size that has no pattern database: a small one, or a wide one.
    fn of_any(board: &AnyBoard, goal: &AnyBoard) -> Self {
        let columns = board.size.columns();
        let blank = |it: &AnyBoard| (it.blank().0 * columns + it.blank().1) as u8;
        let boards = [board, goal].map(|it| (it.cells(), blank(it)));
        let mut problem = Self::new(board.size.into(), boards, Steering::CONFLICTS);
        problem.solver = Self::solve_any;
        problem
    }

    /// The board and the goal.
    #[inline(always)]
    fn to_any(self) -> [AnyBoard; 2] {
        let size = Size::of(self.size().0, self.size().1);
        [&self.board, &self.goal]
            .map(|it| AnyBoard::from_checked(size, &it.tiles, self.place(it.blank)))
    }

    fn solve_any(&self, best: &mut SolutionPath) {
        let [board, goal] = self.to_any();
        by_size!(board.size, Fixed,
            whole => if let Some(moves) = Fixed::of(board).solution_to(Fixed::of(goal)) {
                best.set(&LongPath::from(moves.0));
            },
            large => board.shorten_by_peeling(&goal, best),
        );
    }
}

#[inline]
fn exactly(distance: u8) -> RangeInclusive<u16> {
    distance.into()..=distance.into()
}

fn shortest<const ROWS: usize, const COLUMNS: usize>(
    moves: Solution<ROWS, COLUMNS>,
) -> ShortSolution {
    ShortSolution::new(&LongPath::from(moves.0), moves.0.length.into())
}
