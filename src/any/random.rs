//! Boards made from the caller's random bits, without a search.

use super::{AnyBoard, WORDS};
use crate::board::shuffle::shuffle;
use crate::board::{Size, walk_at_random};
use crate::dispatch::by_size;
use crate::puzzle::MAX_CELLS;

impl AnyBoard {
    /// A solvable board from 128 random bits. A number below 2^64, such as a clock, a date or a level,
    /// will do too.
    ///
    /// Up to 25 cells, every board is as likely as any other, to within one part in 10^13. Beyond that
    /// the bits are stretched, since a 10x10 board needs 524. Then not every board can come up, but every
    /// tile is as likely in one cell as in another.
    ///
    /// ```
    /// # use sliding_puzzle_lut::{AnyBoard, Size};
    /// assert!(Size::ALL.into_iter().all(|size| AnyBoard::shuffled(size, rand::random()).is_solvable()));
    /// ```
    #[must_use]
    pub fn shuffled(size: Size, random: u128) -> Self {
        Self::shuffled_to(Self::solved(size), random)
    }

    /// The same, among the boards that can reach `goal`.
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

    /// The end of a random walk that never steps straight back. Its length is **not the distance**:
    /// see [`StagedBoard::walked`](crate::StagedBoard::walked).
    ///
    /// ```
    /// assert!(sliding_puzzle_lut::AnyBoard::walked("5x5".parse()?, 60, rand::random()).is_solvable());
    /// # Ok::<(), sliding_puzzle_lut::ParseSizeError>(())
    /// ```
    #[must_use]
    pub fn walked(size: Size, moves: u16, random: u128) -> Self {
        Self::walked_to(Self::solved(size), moves, random)
    }

    /// The same from any goal.
    #[must_use]
    pub fn walked_to(goal: Self, moves: u16, random: u128) -> Self {
        walk_at_random(goal, moves, random, Self::slide, drop)
    }
}
