//! A run of moves, packed so that it needs no allocation.

use super::Move;

/// Two bits a move, the first lowest. The longest solution has 36 moves, too many for a `u64`.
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
