//! Which moves get closer to a goal, and which of them comes first.

use super::Move;

/// One bit for each move, in the order of [`Move::ALL`].
#[derive(Clone, Copy)]
pub(crate) struct MoveSet(u8);

impl MoveSet {
    /// The moves that lower `distance`, given the distance after each of [`Move::ALL`].
    #[inline]
    pub(crate) const fn closer(distance: u8, after: [u8; 4]) -> Self {
        let (mut bits, mut index) = (0, 0);
        while index < after.len() {
            bits |= ((after[index] < distance) as u8) << index;
            index += 1;
        }
        Self(bits)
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

    #[inline]
    pub(crate) const fn len(self) -> usize {
        self.0.count_ones() as usize
    }
}
