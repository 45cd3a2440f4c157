//! The fewest pushes, hints and shortest solutions in pushes, for boards of up to nine cells.

use super::descent::Descent;
use super::{BoardOf, Goal, Solution, reachable};
use crate::puzzle::{Path, Push, Pushes};

/// # Counting pushes
impl<const ROWS: usize, const COLUMNS: usize> BoardOf<ROWS, COLUMNS> {
    /// Returns the fewest [pushes](Push) to [`SOLVED`](Self::SOLVED), or `None` if there is no solution.
    ///
    /// ```
    /// # use sliding_puzzle_lut::Board;
    /// let board = Board::new([[0, 2, 3], [1, 4, 5]])?;
    /// assert_eq!((board.push_distance(), board.distance()), (Some(2), Some(3)));
    /// # Ok::<(), sliding_puzzle_lut::BoardError>(())
    /// ```
    #[inline(always)]
    #[must_use]
    pub const fn push_distance(self) -> Option<u8> {
        reachable(Descent::STANDARD_IN_PUSHES.distances.get(self.tiles()))
    }

    /// Returns the first push of [`push_solution`](Self::push_solution), or `None` if the board is solved or
    /// unsolvable.
    #[inline]
    #[must_use]
    pub const fn push_hint(self) -> Option<Push> {
        Descent::STANDARD_IN_PUSHES.hint(self.tiles())
    }

    /// Returns a solution with the fewest pushes, or `None` if the board is unsolvable. Ties go to the first
    /// direction in the order up, down, left, right, and then to the shortest push.
    ///
    /// ```
    /// # use sliding_puzzle_lut::Board;
    /// let board = Board::new([[0, 2, 3], [1, 4, 5]])?;
    /// assert_eq!(board.push_solution().unwrap().to_string(), "D1 R2");
    /// # Ok::<(), sliding_puzzle_lut::BoardError>(())
    /// ```
    #[must_use]
    pub fn push_solution(self) -> Option<Pushes<Solution<ROWS, COLUMNS>>> {
        let path = Descent::STANDARD_IN_PUSHES.first_path(self.tiles())?;
        Some(Push::from_moves(Solution(path)))
    }
}

/// # Counting pushes
impl<const ROWS: usize, const COLUMNS: usize> Goal<ROWS, COLUMNS> {
    /// Returns the fewest [pushes](Push) from `board` to this goal, or `None` if there is no solution.
    ///
    /// ```
    /// # use sliding_puzzle_lut::Goal;
    /// assert_eq!(Goal::<2, 3>::BLANK_FIRST.push_distance("1 2 0/3 4 5".parse()?), Some(1));
    /// # Ok::<(), sliding_puzzle_lut::ParseBoardError>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn push_distance(self, board: BoardOf<ROWS, COLUMNS>) -> Option<u8> {
        reachable(
            self.lookup
                .distance_in(self.lookup.in_pushes().0, board.tiles()),
        )
    }

    /// Returns the first push of [`push_solution`](Self::push_solution), or `None` if `board` is the goal or
    /// cannot reach it.
    #[inline]
    #[must_use]
    pub const fn push_hint(self, board: BoardOf<ROWS, COLUMNS>) -> Option<Push> {
        self.descent(self.lookup.in_pushes().0)
            .hint(self.canonical_tiles(board))
    }

    /// Returns a solution with the fewest pushes from `board` to this goal, or `None` if there is none. It
    /// breaks ties as [`BoardOf::push_solution`] does.
    #[inline]
    #[must_use]
    pub fn push_solution(
        self,
        board: BoardOf<ROWS, COLUMNS>,
    ) -> Option<Pushes<Solution<ROWS, COLUMNS>>> {
        Some(Push::from_moves(Solution(self.push_path(board)?)))
    }

    /// Returns the single moves of a solution with the fewest pushes, or `None` if there is no solution.
    #[inline]
    pub(super) fn push_path(self, board: BoardOf<ROWS, COLUMNS>) -> Option<Path> {
        self.descent(self.lookup.in_pushes().0)
            .first_path(self.canonical_tiles(board))
    }
}
