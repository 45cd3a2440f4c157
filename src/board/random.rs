//! Turns the caller's random bits into choices. The same bits must give the same choices in every
//! release, because users store seeds.

use core::num::NonZero;

use super::Moves;
use crate::puzzle::{Move, MoveSet};

/// Makes `moves` random moves from `start`, none of which undoes the one before, and returns the
/// board that they reach. `watch` is called with each move.
pub(crate) fn walk_at_random<Board: Copy>(
    start: Board,
    moves: u16,
    random: u128,
    slide: impl Fn(Board, Move) -> Option<Board>,
    mut watch: impl FnMut(Move),
) -> Board {
    /// The number of moves after which the bits are mixed afresh. These moves use at most half of
    /// the 128 bits, which keeps the bias of each choice negligible.
    const MOVES_PER_MIX: u16 = 32;
    let Digits(mixed) = Digits::new(random);
    let (mut board, mut back, mut digits) = (start, None, Digits(mixed));
    for walked in 0..moves {
        if walked % MOVES_PER_MIX == 0 {
            digits = Digits::new(mixed ^ u128::from(walked));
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

/// A source of random choices, which reads 128 bits as the digits of a mixed-radix number. A walk
/// of 40 moves uses about 70 of the bits.
pub(crate) struct Digits(pub(crate) u128);

impl Digits {
    /// Mixes the bits of a seed, so that nearby seeds such as level numbers give unrelated boards.
    /// The mixing is a bijection, so every sequence of digits still has a seed that produces it.
    pub(crate) fn new(random: u128) -> Self {
        const GOLDEN_RATIO: u128 = 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835;
        let mix = |bits: u128| (bits ^ bits >> 64).wrapping_mul(GOLDEN_RATIO);
        let mixed = mix(mix(random.wrapping_add(1)));
        Self(mixed ^ mixed >> 64)
    }

    /// Takes the next digit, and returns it as a number in `0..choices`.
    pub(crate) fn next(&mut self, choices: usize) -> usize {
        let base = NonZero::new(choices as u128).unwrap_or(NonZero::<u128>::MIN);
        let digit = self.0 % base;
        self.0 /= base;
        digit as usize
    }
}
