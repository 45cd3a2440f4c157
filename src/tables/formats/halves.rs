//! Half the distance of each board that can reach a goal, by half its [`Inversions::number`].

use super::get;
use super::inversions::Inversions;
use crate::puzzle::UNREACHABLE;

#[derive(Clone, Copy)]
pub(crate) struct Halves<const ROWS: usize, const COLUMNS: usize> {
    pub(crate) bytes: &'static [u8],
    pub(crate) goal_blank: usize,
}

impl<const ROWS: usize, const COLUMNS: usize> Halves<ROWS, COLUMNS> {
    /// Two to a byte, low nibble first, but for eight cells: their distances pass 31.
    const PER_BYTE: usize = if ROWS * COLUMNS == 8 { 1 } else { 2 };
    const BITS: usize = 8 / Self::PER_BYTE;
    const MASK: u8 = u8::MAX >> (8 - Self::BITS);

    // Inlined so that the fields of the standard goal fold into constants.
    #[inline(always)]
    pub(crate) const fn distance(self, inversions: Inversions<ROWS, COLUMNS>) -> u8 {
        let (blank, goal) = (inversions.blank(), self.goal_blank);
        // A move is one step of the blank and one swap, so both counts share the distance's parity.
        let steps = blank / COLUMNS + blank % COLUMNS + goal / COLUMNS + goal % COLUMNS;
        let swaps = inversions.are_odd() as usize + goal;
        if steps % 2 != swaps % 2 {
            return UNREACHABLE;
        }
        let (byte, shift) = Self::locate(inversions);
        match get(self.bytes, byte) {
            Some(halves) => 2 * ((halves >> shift) & Self::MASK) + (steps % 2) as u8,
            None => UNREACHABLE,
        }
    }

    #[inline(always)]
    const fn locate(inversions: Inversions<ROWS, COLUMNS>) -> (usize, usize) {
        let slot = inversions.number() as usize / 2;
        (slot / Self::PER_BYTE, slot % Self::PER_BYTE * Self::BITS)
    }

    #[cfg(not(in_library))]
    pub(crate) fn write(
        source: &mut super::Source,
        distances: &super::Distances<ROWS, COLUMNS>,
    ) -> String {
        use crate::puzzle::Tiles;
        assert!(distances.max() / 2 <= Self::MASK);
        let mut bytes = vec![0; Tiles::<ROWS, COLUMNS>::COUNT as usize / 2 / Self::PER_BYTE];
        for (rank, distance) in distances.ranks() {
            let (byte, shift) = Self::locate(Inversions::new(Tiles::from_rank(rank).unpack()));
            bytes[byte] |= (distance / 2) << shift;
        }
        source.add_bytes(&distances.name("DISTANCES"), &bytes)
    }
}
