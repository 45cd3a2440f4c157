//! Distances and solutions between any two boards.

use crate::board::BoardOf;
use crate::moves::Move;
use crate::solution::Solution;
use crate::tables::{Tables, UNSOLVABLE};

impl<const ROWS: usize, const COLUMNS: usize> BoardOf<ROWS, COLUMNS> {
    /// The fewest moves to `goal`, or `None` if there is no way. Neither board needs to be
    /// [solvable](Self::is_solvable).
    ///
    /// ```
    /// # use sliding_puzzle_lut::Board;
    /// let goal = Board::new([[0, 1, 2], [3, 4, 5]])?;
    /// assert_eq!(Board::new([[1, 4, 2], [3, 0, 5]])?.distance_to(goal), Some(2));
    /// # Ok::<(), sliding_puzzle_lut::BoardError>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn distance_to(self, goal: Self) -> Option<u8> {
        match Tables::distance_to(self.tiles(), goal.tiles()) {
            UNSOLVABLE => None,
            distance => Some(distance),
        }
    }

    /// A shortest way to `goal`, or `None` if there is none. Its first move is the hint.
    ///
    /// ```
    /// # use sliding_puzzle_lut::{Board, Move};
    /// let goal = Board::new([[0, 1, 2], [3, 4, 5]])?;
    /// let solution = Board::new([[1, 4, 2], [3, 0, 5]])?.solution_to(goal).unwrap();
    /// assert!(solution.eq([Move::Up, Move::Left]));
    /// # Ok::<(), sliding_puzzle_lut::BoardError>(())
    /// ```
    #[must_use]
    pub fn solution_to(self, goal: Self) -> Option<Solution<ROWS, COLUMNS>> {
        Some(Solution {
            tiles: self.tiles(),
            goal: goal.tiles(),
            remaining: self.distance_to(goal)?,
            next_move: |tiles, goal| {
                let distance = Tables::distance_to(tiles, goal);
                Move::ALL.into_iter().find(|&direction| {
                    let next = tiles.slide(direction);
                    next.is_some_and(|next| Tables::distance_to(next, goal) < distance)
                })
            },
        })
    }
}
