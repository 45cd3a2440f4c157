//! The table of all optimal moves of each solvable board, as a set in four bits. It is indexed by
//! slot for nine cells, and otherwise by rank.
//!
//! Goals that mirror each other share a table. A reflection changes which move wins the tie-break,
//! so storing only the first move would not be enough.

use super::packed;
use super::puzzle::MoveSet;

pub(crate) const BITS: usize = 4;

#[derive(Clone, Copy)]
pub(crate) struct MoveSets(pub(crate) &'static [u8]);

impl MoveSets {
    /// Returns the optimal moves in `slot`. For nine cells, a solvable and an unsolvable board
    /// share each slot, and the moves are those of the solvable one.
    #[inline(always)]
    pub(crate) const fn get(self, slot: usize) -> MoveSet {
        MoveSet(packed::entry(self.0, BITS, slot))
    }
}
