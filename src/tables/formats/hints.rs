//! The first optimal move of each solvable board, in two bits, by its slot or its rank.

use super::packed;
use super::puzzle::Move;

pub(crate) const BITS: usize = 2;

#[derive(Clone, Copy)]
pub(crate) struct Hints(pub(crate) &'static [u8]);

impl Hints {
    /// Two bits leave no value for "none", so this means nothing for a solved or unsolvable board.
    #[inline(always)]
    pub(crate) const fn get(self, slot: usize) -> Option<Move> {
        match packed::read(self.0, BITS, slot) {
            Some(bits) => Some(Move::from_low_bits(bits)),
            None => None,
        }
    }
}
