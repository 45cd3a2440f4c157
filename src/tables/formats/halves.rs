//! Half the distance of each board that can reach a goal, by its slot.
//!
//! The other half is not needed: every move takes the blank to the other colour, so the distance is
//! odd just when the blank's colour is not the goal's.

use super::{Key, packed};
use crate::puzzle::UNREACHABLE;

#[derive(Clone, Copy)]
pub(crate) struct Halves<const ROWS: usize, const COLUMNS: usize> {
    pub(crate) bytes: &'static [u8],
    /// The goal is `Tiles::ordered` with the blank in this cell.
    pub(crate) goal_blank: u8,
}

impl<const ROWS: usize, const COLUMNS: usize> Halves<ROWS, COLUMNS> {
    /// 3x3 takes at most 31 moves, but the narrow grids of eight cells take more.
    const BITS: usize = if ROWS == COLUMNS { 4 } else { 8 };

    // Inlined so that the fields of the standard goal fold into constants.
    #[inline(always)]
    pub(crate) const fn distance(self, key: Key) -> u8 {
        let blank = self.goal_blank;
        let goal_colour = (blank / COLUMNS as u8 + blank % COLUMNS as u8) % 2;
        // The goal's blank is one swap from each tile before it.
        let goal_parity = (blank + goal_colour) % 2;
        let Some(half) = packed::read(self.bytes, Self::BITS, key.slot) else {
            return UNREACHABLE;
        };
        // A mask and not a branch, which a mix of solvable and unsolvable boards would mispredict.
        let unreachable = (key.parity ^ goal_parity).wrapping_mul(UNREACHABLE);
        (2 * half + (key.colour ^ goal_colour)) | unreachable
    }

    #[cfg(not(in_library))]
    pub(crate) fn write(
        source: &mut super::Source,
        distances: &super::Distances<ROWS, COLUMNS>,
        slots: &super::Slots<'_, ROWS, COLUMNS>,
    ) -> String {
        let halves = distances
            .reached()
            .map(|(tiles, distance)| ((slots.of)(tiles), distance / 2));
        let bytes = packed::write(Self::BITS, slots.count, halves);
        source.add_bytes(&distances.name("DISTANCES"), &bytes)
    }
}
