//! The first optimal move of each solvable board, in two bits, by its slot or its rank.

use super::packed;
use crate::puzzle::Move;

const BITS: usize = 2;

#[derive(Clone, Copy)]
pub(crate) struct Hints(pub(crate) &'static [u8]);

impl Hints {
    /// Two bits leave no value for "none", so this means nothing for a solved or unsolvable board.
    #[inline(always)]
    #[cfg_attr(not(in_library), allow(dead_code))]
    pub(crate) const fn get(self, slot: usize) -> Option<Move> {
        match packed::read(self.0, BITS, slot) {
            Some(bits) => Some(Move::from_low_bits(bits)),
            None => None,
        }
    }

    #[cfg(not(in_library))]
    pub(crate) fn write<const ROWS: usize, const COLUMNS: usize>(
        generated: &mut super::Generated,
        distances: &super::Distances<ROWS, COLUMNS>,
        slots: &super::Slots<'_, ROWS, COLUMNS>,
    ) -> String {
        let bytes = slots.pack(BITS, distances, |tiles, _| {
            distances.closer_moves(tiles).first().map_or(0, u8::from)
        });
        format!(
            "Hints({})",
            generated.add_bytes(&distances.name("HINTS"), &bytes)
        )
    }
}
