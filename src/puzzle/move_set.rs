//! A set of moves, stored as a bit mask.

use super::Move;

/// A subset of the four moves, with one bit for each in the order of [`Move::ALL`].
#[derive(Clone, Copy)]
pub(crate) struct MoveSet(pub(crate) u8);

impl MoveSet {
    /// Builds a set from one flag for each of [`Move::ALL`].
    #[inline]
    pub(crate) const fn of([up, down, left, right]: [bool; 4]) -> Self {
        Self(up as u8 | (down as u8) << 1 | (left as u8) << 2 | (right as u8) << 3)
    }

    /// Returns the legal moves of a blank at this row and column, on a board of this size.
    #[inline]
    pub(crate) const fn legal(
        (row, column): (usize, usize),
        (rows, columns): (usize, usize),
    ) -> Self {
        Self::of([row > 0, row + 1 < rows, column > 0, column + 1 < columns])
    }

    #[inline]
    pub(crate) const fn contains(self, direction: Move) -> bool {
        (self.0 >> direction as u8) & 1 != 0
    }

    /// Returns the set's first move in the order of [`Move::ALL`]. Every hint and solution breaks
    /// ties between equally good moves with this.
    #[inline]
    pub(crate) const fn first(self) -> Option<Move> {
        match self.0 {
            0 => None,
            bits => Some(Move::from_low_bits(bits.trailing_zeros() as u8)),
        }
    }

    /// Returns the set's moves that come after `direction` in [`Move::ALL`].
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
        // Nibble `n` of the constant is the number of set bits in `n`. This avoids `count_ones`,
        // for which many processors have no instruction.
        (0x4332_3221_3221_2110_u64 >> (self.0 % 16 * 4)) as usize % 16
    }
}
