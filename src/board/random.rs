//! Turns the caller's random bits into choices. Every release makes the same ones.

use core::num::NonZero;

use crate::puzzle::{Move, in_bounds};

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
