//! Shuffles and random walks of an `AnyBoard`, chosen by random bits that the caller supplies.

use super::{AnyBoard, WORDS};
use crate::board::shuffle::shuffle;
use crate::board::{Size, walk_at_random};
use crate::dispatch::by_size;
use crate::puzzle::MAX_CELLS;

impl AnyBoard {
    /// Returns a solvable board of `size`, chosen by 128 random bits. A seed below 2^64, such as a
    /// time, a date or a level number, works too.
    ///
    /// Up to 25 cells, every board is equally likely, to within one part in 10^13. Larger boards
    /// need more bits than that (524 for 10x10), which are derived from the seed. Then not every
    /// board can come up, but each tile is still equally likely to be in any cell.
    ///
    /// ```
    /// # use sliding_puzzle_lut::{AnyBoard, Size};
    /// assert!(Size::ALL.into_iter().all(|size| AnyBoard::shuffled(size, rand::random()).is_solvable()));
    /// ```
    #[must_use]
    pub fn shuffled(size: Size, random: u128) -> Self {
        Self::shuffled_to(Self::solved(size), random)
    }

    /// Returns a board that can reach `goal`, chosen by `random` as in
    /// [`shuffled`](Self::shuffled).
    ///
    /// ```
    /// # use sliding_puzzle_lut::AnyBoard;
    /// let spiral: AnyBoard = "1 2 3/8 0 4/7 6 5".parse()?;
    /// assert_eq!(AnyBoard::shuffled_to(spiral, rand::random()).can_reach(spiral), Ok(true));
    /// # Ok::<(), sliding_puzzle_lut::ParseBoardError>(())
    /// ```
    #[must_use]
    pub fn shuffled_to(goal: Self, random: u128) -> Self {
        by_size!(goal.size, Fixed,
            whole => Fixed::shuffled_to(Fixed::of(goal), random).into(),
            large => goal.shuffle(random),
        )
    }

    fn shuffle(mut self, random: u128) -> Self {
        let cells = &mut self.tiles[..self.size.cells().min(MAX_CELLS)];
        let (row, column) = shuffle::<WORDS>(cells, self.size.columns(), random);
        self.blank = (row as u8, column as u8);
        self
    }

    /// Returns the board after `moves` random moves from the solved board of `size`, none of which
    /// undoes the one before. Its distance can be **less than `moves`**: see
    /// [`StagedBoard::walked`](crate::StagedBoard::walked).
    ///
    /// ```
    /// assert!(sliding_puzzle_lut::AnyBoard::walked("5x5".parse()?, 60, rand::random()).is_solvable());
    /// # Ok::<(), sliding_puzzle_lut::ParseSizeError>(())
    /// ```
    #[must_use]
    pub fn walked(size: Size, moves: u16, random: u128) -> Self {
        Self::walked_to(Self::solved(size), moves, random)
    }

    /// Returns the board after `moves` random moves from `goal`, none of which undoes the one
    /// before. Its distance to `goal` can be less than `moves`.
    ///
    /// ```
    /// # use sliding_puzzle_lut::AnyBoard;
    /// let goal: AnyBoard = "0 1 2/3 4 5".parse()?;
    /// let board = AnyBoard::walked_to(goal, 3, 2026);
    /// assert_eq!(board.distance_bounds_to(goal)?, Some(3..=3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn walked_to(goal: Self, moves: u16, random: u128) -> Self {
        walk_at_random(goal, moves, random, Self::slide, drop)
    }
}
