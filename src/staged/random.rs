//! Boards made from the caller's random bits, without a search.

use core::num::NonZero;

use super::StagedBoard;
use crate::puzzle::{Move, in_bounds};

impl<const ROWS: usize, const COLUMNS: usize> StagedBoard<ROWS, COLUMNS> {
    /// A solvable board from 128 random bits. Every one is as likely as any other, to within one
    /// part in 10^13. Fewer bits reach fewer boards: 4x4 needs 45, and 5x5 needs 84.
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

pub(crate) fn walk_at_random<Board: Copy>(
    start: Board,
    moves: u16,
    random: u128,
    slide: impl Fn(Board, Move) -> Option<Board>,
) -> Board {
    /// So many choices take half of the bits at the most, which keeps them even.
    const MOVES_PER_STIR: u16 = 32;
    let Digits(stirred) = Digits::new(random);
    let (mut board, mut back, mut digits) = (start, None, Digits(stirred));
    for walked in 0..moves {
        if walked % MOVES_PER_STIR == 0 {
            digits = Digits::new(stirred ^ u128::from(walked));
        }
        let (mut choices, mut count) = ([(board, back); 4], 0);
        for direction in Move::ALL
            .into_iter()
            .filter(|&direction| Some(direction) != back)
        {
            if let Some(next) = slide(board, direction) {
                (choices[in_bounds(count, 4)], count) =
                    ((next, Some(direction.opposite())), count + 1);
            }
        }
        (board, back) = choices[in_bounds(digits.next(count.into()) as u8, 4)];
    }
    board
}

/// Random bits, read as the digits of a number. A walk of 40 moves needs some 70 of them.
pub(crate) struct Digits(pub(crate) u128);

impl Digits {
    /// Stirs the bits, so that small numbers such as a level's give unlike boards. Each step can be
    /// undone, so every run of digits still has bits that give it.
    pub(crate) fn new(random: u128) -> Self {
        const GOLDEN_RATIO: u128 = 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835;
        let stir = |bits: u128| (bits ^ bits >> 64).wrapping_mul(GOLDEN_RATIO);
        let stirred = stir(stir(random.wrapping_add(1)));
        Self(stirred ^ stirred >> 64)
    }

    /// One of so many choices, counted from 0.
    pub(crate) fn next(&mut self, choices: usize) -> usize {
        let base = NonZero::new(choices as u128).unwrap_or(NonZero::<u128>::MIN);
        let digit = self.0 % base;
        self.0 /= base;
        digit as usize
    }
}
