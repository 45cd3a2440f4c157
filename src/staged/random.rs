//! Boards made from the caller's random bits, without a search.

use super::StagedBoard;
use crate::board::shuffle::shuffle;
use crate::board::walk_at_random;

impl<const ROWS: usize, const COLUMNS: usize> StagedBoard<ROWS, COLUMNS> {
    /// A solvable board from 128 random bits. Every one is as likely as any other, to within one
    /// part in 10^13.
    ///
    /// A number below 2^64, such as a clock, a date or a level, is stirred first, so that neighbouring
    /// numbers give unlike boards. A larger one is taken as it is, and should be random in all its bits.
    ///
    /// ```
    /// assert!(sliding_puzzle_lut::Board4x4::shuffled(rand::random()).is_solvable());
    /// ```
    #[must_use]
    pub fn shuffled(random: u128) -> Self {
        Self::shuffled_to(Self::SOLVED, random)
    }

    /// Like [`shuffled`](Self::shuffled), among the boards that can reach `goal`.
    ///
    /// ```
    /// # use sliding_puzzle_lut::Board4x4;
    /// let goal = Board4x4::BLANK_FIRST;
    /// assert!(Board4x4::shuffled_to(goal, rand::random()).can_reach(goal));
    /// ```
    #[must_use]
    pub fn shuffled_to(mut goal: Self, random: u128) -> Self {
        let (row, column) = shuffle::<1>(goal.rows.as_flattened_mut(), COLUMNS, random);
        goal.blank = (row * COLUMNS + column) as u8;
        goal
    }

    /// The end of a random walk from [`SOLVED`](Self::SOLVED) that never steps straight back, from
    /// 128 random bits. The same bits give the same board in every release.
    ///
    /// A longer walk tends to end further away, so this gives difficulties between a deal's and a
    /// shuffle's. But `moves` is **not the distance**, which may be any lower number of its parity.
    ///
    /// ```
    /// let board = sliding_puzzle_lut::Board4x4::walked(60, rand::random());
    /// assert!(*board.distance_bounds().unwrap().start() <= 60);
    /// ```
    #[must_use]
    pub fn walked(moves: u16, random: u128) -> Self {
        Self::walked_to(Self::SOLVED, moves, random)
    }

    /// The same from any goal.
    #[must_use]
    pub fn walked_to(goal: Self, moves: u16, random: u128) -> Self {
        walk_at_random(goal, moves, random, Self::slide, drop)
    }
}
