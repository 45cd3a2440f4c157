//! A goal's symmetry for up to six cells, as tables: three loads in place of a step for each cell.
//!
//! The blank keeps its name, so there are only 120 ways to rename the tiles. Each has a table from
//! a row's code to its new code. Each reflection has a table from a rank to the new rank.

use super::row_hash::row_codes;
use super::{RowHash, get};
use crate::puzzle::Tiles;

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
    #[allow(dead_code, reason = "only sizes of more than six cells use it")]
    pub(crate) const NONE: Self = Self {
        renamings: &[],
        reflections: &[],
    };

    #[inline(always)]
    #[cfg_attr(not(in_library), allow(dead_code))]
    pub(crate) const fn get(self, rank_of_names: usize, blank: usize) -> RankSymmetry {
        match get(self.reflections, blank) {
            Some(reflection) if rank_of_names < self.renamings.len() => RankSymmetry {
                renaming: &self.renamings[rank_of_names],
                reflection,
            },
            _ => RankSymmetry::NONE,
        }
    }

    #[cfg(not(in_library))]
    pub(crate) fn write<const ROWS: usize, const COLUMNS: usize>(
        generated: &mut super::Generated,
    ) -> String {
        let boards = || (0..Tiles::<ROWS, COLUMNS>::COUNT).map(Tiles::<ROWS, COLUMNS>::from_rank);
        let renaming = |names: Tiles<ROWS, COLUMNS>| {
            let name = |digit: usize| names.get(digit % 6);
            (0..256)
                .map(|code| 36 * name(code / 36) + 6 * name(code / 6) + name(code))
                .collect()
        };
        let renamings: Vec<Vec<u8>> = boards()
            .take_while(|names| names.get(0) == 0)
            .map(renaming)
            .collect();
        let renamings = generated.add_static(
            &format!("RENAMINGS_{ROWS}X{COLUMNS}"),
            &format!("[[u8; 256]; {}]", renamings.len()),
            format_args!("{renamings:?}"),
        );
        let reflections = (0..ROWS * COLUMNS).map(|blank| {
            let reflection = crate::puzzle::Reflection::<ROWS, COLUMNS>::normalising(blank);
            let reflect = |tiles: Tiles<ROWS, COLUMNS>| {
                let place = |seen: Tiles<ROWS, COLUMNS>, cell| {
                    seen.place(reflection.of_cell(cell), tiles.get(cell))
                };
                (0..ROWS * COLUMNS).fold(Tiles::EMPTY, place).rank() as u16
            };
            let ranks: Vec<u16> = boards().map(reflect).collect();
            generated.add_numbers(
                &format!("REFLECTION_{ROWS}X{COLUMNS}_BLANK_{blank}"),
                &ranks,
            )
        });
        let reflections = reflections.collect::<Vec<_>>().join(", ");
        format!("RankSymmetries {{ renamings: {renamings}, reflections: &[{reflections}] }}")
    }
}

impl RankSymmetry {
    #[cfg_attr(not(in_library), allow(dead_code))]
    pub(crate) const NONE: Self = Self {
        renaming: &[0; 256],
        reflection: &[],
    };

    /// The rank of the board after the symmetry.
    #[inline(always)]
    #[cfg_attr(not(in_library), allow(dead_code))]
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
