//! Boards made from the caller's random bits, without a search.

use core::num::NonZero;

use super::StagedBoard;
use crate::board::{Digits, walk_at_random};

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
    pub fn shuffled_to(goal: Self, mut random: u128) -> Self {
        if random <= u64::MAX.into() {
            Digits(random) = Digits::new(random);
        }
        // A Fisher-Yates shuffle, whose choices are the digits of `random`.
        let mut board = goal;
        for last in (1..ROWS * COLUMNS).rev() {
            let choices = NonZero::<u128>::MIN.saturating_add(last as u128);
            board = board.swap(last, (random % choices) as usize);
            random /= choices;
        }
        if board.can_reach(goal) {
            return board;
        }
        // Exchanging two tiles pairs each board that cannot reach the goal with one that can.
        let first = if board.blank < 2 { 2 } else { 0 };
        board.swap(first, first + 1)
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
        walk_at_random(goal, moves, random, Self::slide)
    }
}
