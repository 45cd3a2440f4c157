//! `AnyBoard`'s distances, hints, solutions and deals. Up to nine cells they are looked up in a table of
//! every board. A larger board is searched for as long as it may be near the goal.

use core::ops::{RangeBounds, RangeInclusive};

use super::algorithms::Algorithms;
use super::deal::{Distances, check, deal, max_deal_distance};
use super::handle::{Search, SearchKind, start};
use super::problem::Problem;
use super::state::Arrival;
use super::unit::Unit;
use crate::any::AnyBoard;
use crate::board::{BoardError, DealError, Goal, Size, Solution, reachable};
use crate::dispatch::by_size;
use crate::puzzle::Move;
use crate::staged::{LongPath, ShortSolution, SolutionPath};

impl AnyBoard {
    /// Returns the range that the fewest moves are in, or `None` if the board is unsolvable. The range is a
    /// single number for every board of up to nine cells, and for a larger one at any distance that
    /// [`deal`](Self::deal) supports.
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
            // Pass a copy, because taking the address of `self` would keep it out of registers in the fast
            // case too.
            None => Self::find_bounds(&{ self }),
        }
    }

    fn find_bounds(&self) -> Option<RangeInclusive<u16>> {
        by_size!(self.size, Fixed,
            whole => Fixed::of(*self).distance().map(exactly),
            large => Some(self.large_answers(Self::solved(self.size))?.0),
        )
    }

    /// Returns the range that the fewest moves to `goal` are in, or `None` if there is no solution. The
    /// range is a single number in the same cases as for [`distance_bounds`](Self::distance_bounds).
    ///
    /// ```
    /// # use sliding_puzzle_lut::*;
    /// let (board, goal): (AnyBoard, AnyBoard) = ("1 4 2/3 0 5".parse()?, "0 1 2/3 4 5".parse()?);
    /// assert_eq!(board.distance_bounds_to(goal)?, Some(2..=2));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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

    /// Returns the first move of the [`solution`](Self::solution), or `None` if the board is solved or
    /// unsolvable. Hints always end at the goal, and from any [dealt](Self::deal) board in the
    /// fewest moves.
    ///
    /// For a few large boards it [takes longer than a frame](crate#which-call-promises-what). There, use a
    /// [`search`](Self::search).
    ///
    /// ```
    /// # use sliding_puzzle_lut::*;
    /// let board: AnyBoard = "1 2 3 4/5 6 7 8/9 10 0 11".parse()?;
    /// assert_eq!(board.hint(), Some(Move::Right));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn hint(self) -> Option<Move> {
        by_size!(self.size, Fixed, whole => Fixed::of(self).hint(), large => self.large_answers(Self::solved(self.size))?.1)
    }

    /// Returns the first move of [`solution_to`](Self::solution_to), or `None` if the board is at `goal` or
    /// cannot reach it.
    ///
    /// ```
    /// # use sliding_puzzle_lut::*;
    /// let (board, goal): (AnyBoard, AnyBoard) = ("1 4 2/3 0 5".parse()?, "0 1 2/3 4 5".parse()?);
    /// assert_eq!(board.hint_to(goal)?, Some(Move::Up));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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

    /// Returns a solution, or `None` if the board is unsolvable. It is a shortest one wherever the
    /// [bounds](Self::distance_bounds) meet, and otherwise a short one.
    ///
    /// ```
    /// # use sliding_puzzle_lut::*;
    /// let board = AnyBoard::shuffled("6x6".parse()?, 2026);
    /// assert_eq!(board.play(board.solution().unwrap())?, AnyBoard::solved(board.size()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn solution(self) -> Option<ShortSolution> {
        by_size!(self.size, Fixed,
            whole => Fixed::of(self).solution().map(shortest),
            large => self.large_solution(Self::solved(self.size)),
        )
    }

    /// Returns a solution to `goal`, or `None` if there is none. It is a shortest one wherever the
    /// [bounds](Self::distance_bounds_to) meet, and otherwise a short one.
    ///
    /// ```
    /// # use sliding_puzzle_lut::*;
    /// let (board, goal): (AnyBoard, AnyBoard) = ("1 4 2/3 0 5".parse()?, "0 1 2/3 4 5".parse()?);
    /// assert_eq!(board.solution_to(goal)?.unwrap().to_string(), "U L");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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

    /// Starts a [`Search`] that finds good solutions at any distance and follows a game, or returns `None` if the
    /// board is unsolvable. Up to nine cells it looks everything up, and never needs to think.
    ///
    /// ```
    /// # use sliding_puzzle_lut::*;
    /// let mut search = AnyBoard::walked("6x6".parse()?, 20, 2026).search().unwrap();
    /// while search.think() {}
    /// assert!(search.distance().is_some_and(|moves| moves <= 20));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn search(self) -> Option<Search> {
        self.search_of_same_size(Self::solved(self.size))
    }

    /// Starts a [`Search`] from this board to `goal`, or returns `None` if there is no solution.
    ///
    /// ```
    /// # use sliding_puzzle_lut::*;
    /// let (board, goal): (AnyBoard, AnyBoard) = ("1 4 2/3 0 5".parse()?, "0 1 2/3 4 5".parse()?);
    /// assert_eq!(board.search_to(goal)?.unwrap().distance(), Some(2));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The goal is of another size.
    pub fn search_to(self, goal: Self) -> Result<Option<Search>, BoardError> {
        Ok(self.search_of_same_size(goal.check_size(self.size)?))
    }

    /// Starts a search to `goal`, which must be of this board's size, or returns `None` if there is no
    /// solution.
    pub(crate) fn search_of_same_size(self, goal: Self) -> Option<Search> {
        let without_patterns = || {
            let problem =
                (self.can_reach(goal) == Ok(true)).then(|| Problem::of_any(&self, &goal))?;
            let mut search = start(&problem, Algorithms::LINEAR_CONFLICT, &LongPath::NONE, None)?;
            search.0.state.best.lower_bound = 0;
            search.0.state.arrive(None, Arrival::Strayed);
            Some(search)
        };
        by_size!(self.size, Fixed,
            whole => without_patterns(),
            staged => Fixed::of(self).search_to(Fixed::of(goal)),
            wide => without_patterns(),
        )
    }

    /// Returns a random board whose fewest moves are in `distances`, chosen by the 128 bits of `random`. Up
    /// to nine cells, all such boards are equally likely. For larger sizes, see
    /// [`StagedBoard::deal`](crate::StagedBoard::deal).
    ///
    /// ```
    /// # use sliding_puzzle_lut::*;
    /// let board = AnyBoard::deal("5x5".parse()?, 15..=15, rand::random())?;
    /// assert_eq!(board.distance_bounds(), Some(15..=15));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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

    /// Returns a board whose fewest moves to `goal` are in the range, chosen as by [`deal`](Self::deal).
    ///
    /// ```
    /// # use sliding_puzzle_lut::*;
    /// let goal: AnyBoard = "1 2 3/8 0 4/7 6 5".parse()?;
    /// let board = AnyBoard::deal_to(goal, 12..=12, rand::random())?;
    /// assert_eq!(board.distance_bounds_to(goal)?, Some(12..=12));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// No board is in the range, or it goes past the limit that [`deal`](Self::deal) gives for the size.
    pub fn deal_to(
        goal: Self,
        distances: impl RangeBounds<u16>,
        random: u128,
    ) -> Result<Self, DealError> {
        goal.deal_from_goal((distances.start_bound(), distances.end_bound()), random)
    }

    /// Deals a board with this board as its goal. It is not generic, so that the code for every size is
    /// compiled once, and not again in each caller's crate.
    fn deal_from_goal(self, distances: Distances, random: u128) -> Result<Self, DealError> {
        by_size!(self.size, Fixed,
            fixed => Fixed::deal_to(Fixed::of(self), distances, random).map(Self::from),
            wide => {
                let mut problem = Problem::of_any(&self, &self);
                let distances = check(&distances, Search::QUICK_MOVES)?;
                deal(&mut problem, Algorithms::LINEAR_CONFLICT, distances, random);
                Ok(problem.to_any()[0])
            },
        )
    }

    /// Returns a predicate for `run_while` that holds while the lower bound is at most the greatest
    /// distance that `deal` supports for this size.
    pub(crate) fn is_near(self) -> impl Fn(&Search) -> bool + use<> {
        let limit = match self.size.is_wide() {
            true => Search::QUICK_MOVES,
            false => max_deal_distance(self.size.cells()),
        };
        move |search| *search.distance_bounds().start() <= limit
    }

    /// Searches a large board while it may be near the goal, and returns what `read` takes from that search.
    #[inline(always)]
    fn search_and_read<T>(self, goal: Self, read: impl FnOnce(&Search) -> T) -> Option<T> {
        let mut search = self.search_of_same_size(goal);
        let search = search.as_mut()?;
        search.run_while(self.is_near());
        Some(read(search))
    }

    #[inline(never)]
    fn large_solution(self, goal: Self) -> Option<ShortSolution> {
        self.search_and_read(goal, Search::solution)
    }

    /// Returns the bounds and the hint of a large board.
    #[inline(never)]
    fn large_answers(self, goal: Self) -> Option<(RangeInclusive<u16>, Option<Move>)> {
        self.search_and_read(goal, |search| (search.distance_bounds(), search.hint()))
    }
}

impl<U: Unit, Kind: SearchKind<U>> Search<Kind, U> {
    /// Returns the board that the moves have led to.
    #[must_use]
    pub fn board(&self) -> AnyBoard {
        self.state().problem.to_any()[0]
    }
}

impl Problem {
    /// Makes a problem from a board and a goal of the same size. Its `solver` reads the table of every
    /// board for up to nine cells, and otherwise peels off rows and columns.
    pub(super) fn of_any(board: &AnyBoard, goal: &AnyBoard) -> Self {
        let columns = board.size.columns();
        let blank = |it: &AnyBoard| (it.blank().0 * columns + it.blank().1) as u8;
        let boards = [board, goal].map(|it| (it.cells(), blank(it)));
        let mut problem = Self::new(board.size.into(), boards);
        problem.solver = Self::solve_any;
        problem
    }

    /// Returns the board and the goal.
    #[inline(always)]
    pub(super) fn to_any(self) -> [AnyBoard; 2] {
        let size = Size::of(self.size().0, self.size().1);
        [&self.board, &self.goal]
            .map(|it| AnyBoard::from_checked(size, &it.tiles, self.place(it.blank)))
    }

    /// Solves the board by table lookups. This is the `solver` of a problem that `of_any` made.
    fn solve_any(&self, best: &mut SolutionPath) {
        let [board, goal] = self.to_any();
        by_size!(board.size, Fixed,
            whole => if let Some(path) = Goal::new(Fixed::of(goal)).path(Fixed::of(board), self.metric) {
                best.set(&LongPath::from(path));
            },
            large => board.shorten_by_peeling(&goal, best),
        );
    }
}

#[inline]
fn exactly(distance: u8) -> RangeInclusive<u16> {
    distance.into()..=distance.into()
}

/// Converts a small board's solution to a `ShortSolution` that is marked as proven to be the shortest.
fn shortest<const ROWS: usize, const COLUMNS: usize>(
    moves: Solution<ROWS, COLUMNS>,
) -> ShortSolution {
    ShortSolution::new(&LongPath::from(moves.0), moves.0.length.into())
}
