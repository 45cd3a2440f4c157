//! The hint table: the first optimal move of each solvable board, in two bits. It is indexed by
//! slot for nine cells, and otherwise by rank.

use super::packed;
use super::puzzle::Move;

pub(crate) const BITS: usize = 2;

#[derive(Clone, Copy)]
pub(crate) struct Hints(pub(crate) &'static [u8]);

impl Hints {
    /// Returns the hint in `slot`. The result is meaningless for a solved or unsolvable board,
    /// because two bits leave no value for "no move".
    #[inline(always)]
    pub(crate) const fn get(self, slot: usize) -> Option<Move> {
        match packed::read(self.0, BITS, slot) {
            Some(bits) => Some(Move::from_low_bits(bits)),
            None => None,
        }
    }
}
