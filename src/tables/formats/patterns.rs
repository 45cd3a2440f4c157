//! An additive pattern database (Korf and Felner, 2002): the search's heuristic for boards up to
//! 5x5.
//!
//! A *partition* divides the tiles into disjoint groups. For each placement of a group's tiles, the
//! group's table gives the fewest moves *of those tiles* that bring them home. Moves of other tiles
//! are not counted, so the sum over the groups is still a lower bound.
//!
//! An entry stores the *excess*: that number of moves minus the tiles' Manhattan distance, divided
//! by two. It is capped at 3, so that it fits two bits. Storing the moves modulo 3, as the stage
//! tables do, would not work, because one move can change them by more than one.

use super::packed;

pub(crate) const BITS: usize = 2;
pub(crate) const MAX_GROUPS: usize = 6;

/// One group of tiles in a partition.
#[derive(Clone, Copy)]
pub(crate) struct Group {
    /// The home cell of each tile.
    pub(crate) homes: &'static [u8],
    /// The index in `excesses` at which this group's table starts.
    pub(crate) first_key: u32,
}

#[derive(Clone, Copy)]
pub(crate) struct PatternDatabase {
    /// The partitions, each of which gives a lower bound. A square board has only one, and gets a
    /// second bound by looking up its transpose. Other sizes have two.
    pub(crate) partitions: &'static [&'static [Group]],
    /// The tables of all the groups, one after another.
    pub(crate) excesses: &'static [u8],
}

/// Returns the place value of a group's `nth` tile in a key. A key is a number in base `cells`
/// whose digits are the tiles' cells, so a move updates it with one addition.
#[inline(always)]
pub(crate) const fn weight(cells: usize, nth: usize) -> u32 {
    (cells as u32).pow(nth as u32)
}

impl PatternDatabase {
    #[inline(always)]
    pub(crate) fn excess(self, key: u32) -> u32 {
        packed::entry(self.excesses, BITS, key as usize).into()
    }
}
