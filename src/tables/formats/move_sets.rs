//! Every optimal move of each solvable board, in four bits, by its slot or its rank.
//!
//! Goals that mirror each other share a table, but not a first move. So they need the whole set.

use super::packed;
use super::puzzle::MoveSet;

pub(crate) const BITS: usize = 4;

#[derive(Clone, Copy)]
pub(crate) struct MoveSets(pub(crate) &'static [u8]);

impl MoveSets {
    /// A slot has the moves of the twin that can reach the goal.
    #[inline(always)]
    pub(crate) const fn get(self, slot: usize) -> MoveSet {
        MoveSet(packed::entry(self.0, BITS, slot))
    }
}
