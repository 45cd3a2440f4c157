//! An additive pattern database (Korf and Felner, 2002): a close lower bound for a large board.
//!
//! A *partition* puts the tiles in groups. A group's table holds, for each placing of its tiles, the
//! fewest moves *of those tiles* that bring them home. Other tiles move for free, so no move counts
//! twice and the groups add up.
//!
//! An entry is the *excess*: half of what that figure exceeds the tiles' Manhattan distance by. It
//! is capped at 3, so that it fits two bits. The figure can jump by more than one in a move, which
//! rules out the stages' way of keeping it modulo 3.

use super::packed;

pub(crate) const BITS: usize = 2;
pub(crate) const MAX_GROUPS: usize = 6;

#[derive(Clone, Copy)]
pub(crate) struct Group {
    /// The home cell of each tile.
    pub(crate) homes: &'static [u8],
    /// The key at which its table starts.
    pub(crate) first_key: u32,
}

#[derive(Clone, Copy)]
pub(crate) struct PatternDatabase {
    /// Two partitions give two bounds. A square board needs only one, and is also read transposed.
    pub(crate) partitions: &'static [&'static [Group]],
    pub(crate) excesses: &'static [u8],
}

/// What the cell of a group's `nth` tile counts for in a key. The cells are the digits of a number,
/// so a move changes it by one addition.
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
