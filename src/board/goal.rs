//! Distances and solutions between any two boards.

use super::compass::Compass;
use super::{BoardOf, Solution, reachable};
use crate::puzzle::{Tiles, View};
use crate::tables::Tables;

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
        let (compass, tiles) = self.facing(goal);
        reachable(compass.distances.get(tiles))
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
        let (compass, tiles) = self.facing(goal);
        Some(Solution {
            tiles,
            compass,
            remaining: reachable(compass.distances.get(tiles))?,
            next_move: |compass, tiles, distance| compass.closer_moves(tiles, distance).first(),
        })
    }

    /// The way to `goal`, and this board as that goal's table sees it.
    #[inline]
    const fn facing(self, goal: Self) -> (Compass<ROWS, COLUMNS>, Tiles<ROWS, COLUMNS>) {
        let view = View::ordering(goal.tiles());
        let compass = Compass {
            distances: Tables::distances_to(view.reflection.of_cell(goal.tiles().blank())),
            reflection: view.reflection,
        };
        (compass, view.apply(self.tiles()))
    }
}
