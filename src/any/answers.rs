//! The distance, hints and solutions: from a whole table, or else from a quick search.

use core::ops::RangeInclusive;

use super::AnyBoard;
use super::dispatch::Query;
use crate::board::{BoardError, BoardOf, Goal};
use crate::puzzle::Move;
use crate::search::Search;
use crate::staged::{Route, ShortSolution, StagedBoard, parity};

impl AnyBoard {
    /// Whether moves can reach the [`solved`](Self::solved) board, as they can from half of all.
    #[must_use]
    pub fn is_solvable(self) -> bool {
        self.can_reach(Self::solved(self.size)) == Ok(true)
    }

    /// Whether moves can reach `goal`.
    ///
    /// # Errors
    ///
    /// The goal is of another size.
    pub fn can_reach(self, goal: Self) -> Result<bool, BoardError> {
        let parity = |board: Self| parity(board.cells(), board.blank());
        Ok(parity(self) == parity(goal.check_size(self.size)?))
    }

    /// The range that the fewest moves are in, or `None` if the board is unsolvable. Its ends meet
    /// for every board of up to nine cells, and for every larger one within 30 moves.
    ///
    /// ```
    /// let board: sliding_puzzle_lut::AnyBoard = "8 6 7/2 5 4/3 0 1".parse()?;
    /// assert_eq!(board.distance_bounds(), Some(31..=31));
    /// # Ok::<(), sliding_puzzle_lut::ParseBoardError>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn distance_bounds(self) -> Option<RangeInclusive<u16>> {
        self.ask(None, FindBounds)
    }

    /// The same for any goal.
    ///
    /// # Errors
    ///
    /// The goal is of another size.
    #[inline]
    pub fn distance_bounds_to(self, goal: Self) -> Result<Option<RangeInclusive<u16>>, BoardError> {
        Ok(self.ask(Some(&goal.check_size(self.size)?), FindBounds))
    }

    /// The first move of the [`solution`](Self::solution), or `None` if the board is solved or
    /// unsolvable. Hints always end at the goal.
    #[inline]
    #[must_use]
    pub fn hint(self) -> Option<Move> {
        self.ask(None, FindHint)
    }

    /// The same for any goal.
    ///
    /// # Errors
    ///
    /// The goal is of another size.
    #[inline]
    pub fn hint_to(self, goal: Self) -> Result<Option<Move>, BoardError> {
        Ok(self.ask(Some(&goal.check_size(self.size)?), FindHint))
    }

    /// A solution, or `None` if the board is unsolvable. It is a shortest one wherever the
    /// [bounds](Self::distance_bounds) meet, and otherwise a short one.
    #[must_use]
    pub fn solution(self) -> Option<ShortSolution> {
        self.ask(None, Solve)
    }

    /// The same for any goal.
    ///
    /// # Errors
    ///
    /// The goal is of another size.
    #[inline]
    pub fn solution_to(self, goal: Self) -> Result<Option<ShortSolution>, BoardError> {
        Ok(self.ask(Some(&goal.check_size(self.size)?), Solve))
    }

    /// A [`Search`] for the shortest solution at any distance, or `None` if the board is
    /// unsolvable. Up to nine cells it is done from the start.
    pub fn search(self) -> Option<Search> {
        self.ask(None, StartSearch)
    }

    /// The same for any goal.
    ///
    /// # Errors
    ///
    /// The goal is of another size.
    #[inline]
    pub fn search_to(self, goal: Self) -> Result<Option<Search>, BoardError> {
        Ok(self.ask(Some(&goal.check_size(self.size)?), StartSearch))
    }
}

struct FindBounds;

impl Query for FindBounds {
    type Answer = Option<RangeInclusive<u16>>;

    #[inline]
    fn whole<const ROWS: usize, const COLUMNS: usize>(
        self,
        board: BoardOf<ROWS, COLUMNS>,
        goal: Option<BoardOf<ROWS, COLUMNS>>,
    ) -> Self::Answer {
        let distance = goal.map_or(board.distance(), |goal| board.distance_to(goal))?;
        Some(distance.into()..=distance.into())
    }

    fn staged<const ROWS: usize, const COLUMNS: usize>(
        self,
        board: StagedBoard<ROWS, COLUMNS>,
        goal: StagedBoard<ROWS, COLUMNS>,
    ) -> Self::Answer {
        Some(Solve.staged(board, goal)?.distance_bounds())
    }
}

struct FindHint;

impl Query for FindHint {
    type Answer = Option<Move>;

    #[inline]
    fn whole<const ROWS: usize, const COLUMNS: usize>(
        self,
        board: BoardOf<ROWS, COLUMNS>,
        goal: Option<BoardOf<ROWS, COLUMNS>>,
    ) -> Self::Answer {
        goal.map_or_else(|| board.hint(), |goal| Goal::new(goal).hint(board))
    }

    fn staged<const ROWS: usize, const COLUMNS: usize>(
        self,
        board: StagedBoard<ROWS, COLUMNS>,
        goal: StagedBoard<ROWS, COLUMNS>,
    ) -> Self::Answer {
        Solve.staged(board, goal)?.next()
    }
}

struct Solve;

impl Query for Solve {
    type Answer = Option<ShortSolution>;

    #[inline]
    fn whole<const ROWS: usize, const COLUMNS: usize>(
        self,
        board: BoardOf<ROWS, COLUMNS>,
        goal: Option<BoardOf<ROWS, COLUMNS>>,
    ) -> Self::Answer {
        let moves = goal.map_or_else(|| board.solution(), |goal| board.solution_to(goal))?;
        Some(ShortSolution::shortest(Route::of(moves)))
    }

    fn staged<const ROWS: usize, const COLUMNS: usize>(
        self,
        board: StagedBoard<ROWS, COLUMNS>,
        goal: StagedBoard<ROWS, COLUMNS>,
    ) -> Self::Answer {
        let mut search = board.search_to(goal)?;
        search.run_while(Search::is_quick);
        Some(search.solution())
    }
}

struct StartSearch;

impl Query for StartSearch {
    type Answer = Option<Search>;

    #[inline]
    fn whole<const ROWS: usize, const COLUMNS: usize>(
        self,
        board: BoardOf<ROWS, COLUMNS>,
        goal: Option<BoardOf<ROWS, COLUMNS>>,
    ) -> Self::Answer {
        Solve.whole(board, goal).map(Search::ending_with)
    }

    fn staged<const ROWS: usize, const COLUMNS: usize>(
        self,
        board: StagedBoard<ROWS, COLUMNS>,
        goal: StagedBoard<ROWS, COLUMNS>,
    ) -> Self::Answer {
        board.search_to(goal)
    }
}
