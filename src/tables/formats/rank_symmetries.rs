//! Tables that apply a goal's symmetry to a board of up to six cells. They give the rank of the
//! canonical board directly, instead of reflecting and renaming one cell at a time.
//!
//! The blank is never renamed, so there are only 120 renamings of the tiles. Each has a table from
//! a row's code to the renamed row's code. Each reflection has a table from a board's rank to the
//! reflected board's rank.

use super::get;
use super::puzzle::Tiles;
use super::row_hash::{RowHash, row_codes};

/// The tables of every renaming and every reflection of one size.
#[derive(Clone, Copy)]
pub(crate) struct RankSymmetries {
    /// The table of each renaming, indexed by the rank of `Symmetry::names_as_tiles`.
    pub(crate) renamings: &'static [[u8; 256]],
    /// The table of each reflection, indexed by the cell of the goal's blank.
    pub(crate) reflections: &'static [&'static [u16]],
}

/// The renaming and the reflection of one goal.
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

    /// Returns the rank that `tiles` have after they are renamed and reflected.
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
