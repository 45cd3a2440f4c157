//! Shuffles and random walks of a `StagedBoard`, chosen by random bits that the caller supplies.

use super::StagedBoard;
use crate::board::shuffle::shuffle;
use crate::board::walk_at_random;

impl<const ROWS: usize, const COLUMNS: usize> StagedBoard<ROWS, COLUMNS> {
    /// Returns a solvable board, chosen by 128 random bits. Every board is equally likely, to
    /// within one part in 10^13.
    ///
    /// A seed below 2^64, such as a time, a date or a level number, is mixed first, so that nearby
    /// seeds give unrelated boards. A larger one is used as it is, and should be random in all its
    /// bits.
    ///
    /// ```
    /// assert!(sliding_puzzle_lut::Board4x4::shuffled(rand::random()).is_solvable());
    /// ```
    #[must_use]
    pub fn shuffled(random: u128) -> Self {
        Self::shuffled_to(Self::SOLVED, random)
    }

    /// Returns a board that can reach `goal`, chosen by `random` as in
    /// [`shuffled`](Self::shuffled).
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

    /// Returns the board after `moves` random moves from [`SOLVED`](Self::SOLVED), none of which
    /// undoes the one before. The same 128 random bits give the same board in every release.
    ///
    /// A longer walk tends to end further away, so this gives boards that are harder than `deal`
    /// can make, but easier than a shuffle. `moves` is **not the distance**, which can be lower by
    /// any even number.
    ///
    /// ```
    /// let board = sliding_puzzle_lut::Board4x4::walked(60, rand::random());
    /// assert!(*board.distance_bounds().unwrap().start() <= 60);
    /// ```
    #[must_use]
    pub fn walked(moves: u16, random: u128) -> Self {
        Self::walked_to(Self::SOLVED, moves, random)
    }

    /// Returns the board after `moves` random moves from `goal`, none of which undoes the one
    /// before. Its distance to `goal` can be less than `moves`.
    #[must_use]
    pub fn walked_to(goal: Self, moves: u16, random: u128) -> Self {
        walk_at_random(goal, moves, random, Self::slide, drop)
    }
}
