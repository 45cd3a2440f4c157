//! A short sequence of moves, packed into an integer so that it needs no allocation.

use super::Move;

/// A queue of up to 64 moves, at two bits each, with the first in the lowest bits. A `u64` would be
/// too small: the hardest 2x4 board takes 36 moves.
#[derive(Clone, Copy)]
pub(crate) struct Path {
    pub(crate) bits: u128,
    pub(crate) length: u8,
}

impl Path {
    pub(crate) const EMPTY: Self = Self { bits: 0, length: 0 };

    #[inline]
    pub(crate) fn push(&mut self, direction: Move) {
        self.bits |= (direction as u128) << (2 * self.length);
        self.length += 1;
    }

    #[inline]
    pub(crate) fn pop_first(&mut self) -> Option<Move> {
        self.length = self.length.checked_sub(1)?;
        let direction = Move::from_low_bits(self.bits as u8);
        self.bits >>= 2;
        Some(direction)
    }
}
