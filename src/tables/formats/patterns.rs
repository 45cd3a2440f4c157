//! An additive pattern database (Korf and Felner, 2002): a close lower bound for a large board.
//!
//! The tiles are split into groups of five. A group's table holds, for each placing of its tiles,
//! the fewest moves *of those tiles* that bring them home. Other tiles move for free, so no move
//! counts twice and the groups add up.
//!
//! An entry is the *excess*: half of what that figure exceeds the tiles' Manhattan distance by. It
//! is capped at 3, so that it fits two bits. The figure can jump by more than one in a move, which
//! rules out the stages' way of keeping it modulo 3.

use super::packed;

pub(crate) const GROUP_TILES: usize = 5;
pub(crate) const CELL_BITS: usize = 4;
const PLACING_BITS: usize = GROUP_TILES * CELL_BITS;
pub(crate) const PLACINGS: usize = 1 << PLACING_BITS;

#[derive(Clone, Copy)]
pub(crate) struct PatternDatabase {
    /// The home cell of each tile, group after group.
    pub(crate) homes: &'static [u8],
    pub(crate) excesses: &'static [u8],
}

impl PatternDatabase {
    /// Gives no excess, which leaves the Manhattan distance.
    pub(crate) const NONE: Self = Self {
        homes: &[],
        excesses: &[],
    };

    /// All groups' excesses, added up. `cells` has the cell of each tile as a hexadecimal digit,
    /// the first lowest, so that a move changes it by one exclusive or.
    #[inline(always)]
    pub(crate) fn excess(self, cells: u64) -> u32 {
        self.group_excess(0, cells) + self.group_excess(1, cells) + self.group_excess(2, cells)
    }

    #[inline(always)]
    fn group_excess(self, group: usize, cells: u64) -> u32 {
        let placing = (cells >> (PLACING_BITS * group)) as usize % PLACINGS;
        let excess = packed::read(self.excesses, 2, group * PLACINGS + placing);
        excess.unwrap_or(0).into()
    }
}
