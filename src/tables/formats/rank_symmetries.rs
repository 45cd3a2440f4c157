//! A goal's symmetry for up to six cells, as tables: three loads in place of a step for each cell.
//!
//! The blank keeps its name, so there are only 120 ways to rename the tiles. Each has a table from
//! a row's code to its new code. Each reflection has a table from a rank to the new rank.

use super::get;
use super::puzzle::Tiles;
use super::row_hash::{RowHash, row_codes};

#[derive(Clone, Copy)]
pub(crate) struct RankSymmetries {
    /// By the rank of the new names, read as a board.
    pub(crate) renamings: &'static [[u8; 256]],
    /// By the cell of the goal's blank.
    pub(crate) reflections: &'static [&'static [u16]],
}

#[derive(Clone, Copy)]
pub(crate) struct RankSymmetry {
    renaming: &'static [u8; 256],
    reflection: &'static [u16],
}

impl RankSymmetries {
    #[inline(always)]
    pub(crate) const fn get(self, rank_of_names: usize, blank: usize) -> RankSymmetry {
        match get(self.reflections, blank) {
            Some(reflection) if rank_of_names < self.renamings.len() => RankSymmetry {
                renaming: &self.renamings[rank_of_names],
                reflection,
            },
            _ => RankSymmetry::NONE,
        }
    }
}

impl RankSymmetry {
    pub(crate) const NONE: Self = Self {
        renaming: &[0; 256],
        reflection: &[],
    };

    /// The rank of the board after the symmetry.
    #[inline(always)]
    pub(crate) const fn rank<const ROWS: usize, const COLUMNS: usize>(
        self,
        hash: &RowHash,
        tiles: Tiles<ROWS, COLUMNS>,
    ) -> usize {
        let [top, bottom] = row_codes(tiles.word);
        let renamed = [self.renaming[top as usize], self.renaming[bottom as usize]];
        match get(self.reflection, hash.rank_of_codes(renamed)) {
            Some(rank) => rank as usize,
            None => usize::MAX,
        }
    }
}
