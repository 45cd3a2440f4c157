//! Turns the caller's random bits into choices. Every release makes the same ones.

use core::num::NonZero;

use super::Moves;
use crate::puzzle::{Move, MoveSet};

/// Gives the end of the walk. `watch` sees each move.
pub(crate) fn walk_at_random<Board: Copy>(
    start: Board,
    moves: u16,
    random: u128,
    slide: impl Fn(Board, Move) -> Option<Board>,
    mut watch: impl FnMut(Move),
) -> Board {
    /// So many choices take half of the bits at the most, which keeps them even.
    const MOVES_PER_STIR: u16 = 32;
    let Digits(stirred) = Digits::new(random);
    let (mut board, mut back, mut digits) = (start, None, Digits(stirred));
    for walked in 0..moves {
        if walked % MOVES_PER_STIR == 0 {
            digits = Digits::new(stirred ^ u128::from(walked));
        }
        let is_legal = Move::ALL.map(|it| Some(it) != back && slide(board, it).is_some());
        let mut choices = Moves(MoveSet::of(is_legal));
        if let Some(direction) = choices.nth(digits.next(choices.len())) {
            (board, back) = (
                slide(board, direction).unwrap_or(board),
                Some(direction.opposite()),
            );
            watch(direction);
        }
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
