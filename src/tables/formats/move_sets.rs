//! Every optimal move of each solvable board, in four bits, by its slot or its rank.
//!
//! Goals that mirror each other share a table, but not a first move. So they need the whole set.

use super::packed;

const BITS: usize = 4;

#[derive(Clone, Copy)]
#[cfg_attr(not(in_library), allow(dead_code))]
pub(crate) struct MoveSets(pub(crate) &'static [u8]);

impl MoveSets {
    /// A slot has the moves of the twin that can reach the goal.
    #[cfg(in_library)]
    #[inline(always)]
    pub(crate) const fn get(self, slot: usize) -> crate::puzzle::MoveSet {
        crate::puzzle::MoveSet(match packed::read(self.0, BITS, slot) {
            Some(bits) => bits,
            None => 0,
        })
    }

    #[cfg(not(in_library))]
    pub(crate) fn write<const ROWS: usize, const COLUMNS: usize>(
        generated: &mut super::Generated,
        distances: &super::Distances<ROWS, COLUMNS>,
        slots: &super::Slots<'_, ROWS, COLUMNS>,
    ) -> String {
        let bytes = slots.pack(BITS, distances, |tiles, _| distances.closer_moves(tiles).0);
        format!(
            "MoveSets({})",
            generated.add_bytes(&distances.name("MOVE_SETS"), &bytes)
        )
    }
}
