//! Some of the four moves, and which of them comes first.

use super::Move;

/// One bit for each move, in the order of [`Move::ALL`].
#[derive(Clone, Copy)]
pub(crate) struct MoveSet(pub(crate) u8);

impl MoveSet {
    /// Takes whether each of [`Move::ALL`] is in the set.
    #[inline]
    pub(crate) const fn of([up, down, left, right]: [bool; 4]) -> Self {
        Self(up as u8 | (down as u8) << 1 | (left as u8) << 2 | (right as u8) << 3)
    }

    /// The moves that lower `distance`, given the distance after each of [`Move::ALL`].
    #[inline]
    pub(crate) const fn closer(distance: u8, [up, down, left, right]: [u8; 4]) -> Self {
        Self::of([
            up < distance,
            down < distance,
            left < distance,
            right < distance,
        ])
    }

    #[inline]
    pub(crate) const fn contains(self, direction: Move) -> bool {
        (self.0 >> direction as u8) & 1 != 0
    }

    /// The tie-break of every hint and solution.
    #[inline]
    pub(crate) const fn first(self) -> Option<Move> {
        match self.0 {
            0 => None,
            bits => Some(Move::from_low_bits(bits.trailing_zeros() as u8)),
        }
    }

    /// The moves that come later than `direction`.
    #[inline]
    pub(crate) const fn after(self, direction: Move) -> Self {
        Self(self.0 & (0b1110 << direction as u8))
    }

    #[cfg(feature = "search")]
    #[inline]
    pub(crate) const fn without(self, direction: Option<Move>) -> Self {
        match direction {
            Some(direction) => Self(self.0 & !(1 << direction as u8)),
            None => self,
        }
    }

    #[inline]
    pub(crate) const fn len(self) -> usize {
        // Nibble `n` counts the bits of `n`. Many processors have no instruction for that.
        (0x4332_3221_3221_2110_u64 >> (self.0 % 16 * 4)) as usize % 16
    }
}
