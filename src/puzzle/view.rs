//! Turns any goal into one of the few that have a table.

use super::{Reflection, Tiles};

/// A reflection of the grid and a renaming of the tiles. Neither changes a distance.
#[derive(Clone, Copy)]
pub(crate) struct View<const ROWS: usize, const COLUMNS: usize> {
    pub(crate) reflection: Reflection<ROWS, COLUMNS>,
    /// In cell `t`, the new name of tile `t`.
    names: Tiles<ROWS, COLUMNS>,
}

impl<const ROWS: usize, const COLUMNS: usize> View<ROWS, COLUMNS> {
    /// The view in which `goal` is [`Tiles::ordered`], with its blank as late as it can be.
    #[inline]
    pub(crate) const fn ordering(goal: Tiles<ROWS, COLUMNS>) -> Self {
        let reflection = Reflection::normalising(goal.blank());
        let ordered = Tiles::<ROWS, COLUMNS>::ordered(reflection.of_cell(goal.blank()));
        let mut names = Tiles::EMPTY;
        let mut cell = 0;
        while cell < ROWS * COLUMNS {
            names = names.place(
                goal.get(cell) as usize,
                ordered.get(reflection.of_cell(cell)),
            );
            cell += 1;
        }
        Self { reflection, names }
    }

    #[inline]
    pub(crate) const fn apply(self, tiles: Tiles<ROWS, COLUMNS>) -> Tiles<ROWS, COLUMNS> {
        let mut seen = Tiles::EMPTY;
        let mut cell = 0;
        while cell < ROWS * COLUMNS {
            let name = self.names.get(tiles.get(cell) as usize);
            seen = seen.place(self.reflection.of_cell(cell), name);
            cell += 1;
        }
        seen
    }

    /// The tiles that [`apply`](Self::apply) turns into `seen`.
    pub(crate) fn undo(self, seen: Tiles<ROWS, COLUMNS>) -> Tiles<ROWS, COLUMNS> {
        let (mut old_names, mut tiles) = (Tiles::<ROWS, COLUMNS>::EMPTY, Tiles::EMPTY);
        for tile in 0..ROWS * COLUMNS {
            old_names = old_names.place(self.names.get(tile).into(), tile as u8);
        }
        for cell in 0..ROWS * COLUMNS {
            let name = seen.get(self.reflection.of_cell(cell));
            tiles = tiles.place(cell, old_names.get(name.into()));
        }
        tiles
    }
}
