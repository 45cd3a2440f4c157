//! Reduces any goal to one of the few that have a table. Shared with `build.rs`.

use crate::tiles::Tiles;

/// A reflection of the grid. It changes no distance.
#[derive(Clone, Copy)]
pub(crate) struct Symmetry<const ROWS: usize, const COLUMNS: usize> {
    flip_rows: bool,
    flip_columns: bool,
    transpose: bool,
}

impl<const ROWS: usize, const COLUMNS: usize> Symmetry<ROWS, COLUMNS> {
    /// The reflection that takes a cell to the one that stands for its class.
    #[inline]
    pub(crate) const fn normalising(cell: usize) -> Self {
        let (row, column) = (cell / COLUMNS, cell % COLUMNS);
        let mut symmetry = Self {
            flip_rows: row < ROWS / 2,
            flip_columns: column < COLUMNS / 2,
            transpose: false,
        };
        let flipped = symmetry.apply(cell);
        symmetry.transpose = ROWS == COLUMNS && flipped / COLUMNS < flipped % COLUMNS;
        symmetry
    }

    #[inline]
    pub(crate) const fn apply(self, cell: usize) -> usize {
        let (mut row, mut column) = (cell / COLUMNS, cell % COLUMNS);
        if self.flip_rows {
            row = ROWS - 1 - row;
        }
        if self.flip_columns {
            column = COLUMNS - 1 - column;
        }
        if self.transpose {
            column * COLUMNS + row
        } else {
            row * COLUMNS + column
        }
    }
}

impl<const ROWS: usize, const COLUMNS: usize> Tiles<ROWS, COLUMNS> {
    /// Reflects and renames these tiles in the way that turns `goal` into [`Tiles::ordered`].
    #[inline]
    pub(crate) const fn relative_to(self, goal: Self) -> Self {
        let symmetry = Symmetry::<ROWS, COLUMNS>::normalising(goal.blank());
        let ordered = Self::ordered(symmetry.apply(goal.blank()));
        // Indexed by tile, not by cell.
        let mut new_names = Self(0);
        let mut cell = 0;
        while cell < Self::CELLS {
            new_names = new_names.with(goal.get(cell) as usize, ordered.get(symmetry.apply(cell)));
            cell += 1;
        }
        let mut renamed = Self(0);
        cell = 0;
        while cell < Self::CELLS {
            renamed = renamed.with(symmetry.apply(cell), new_names.get(self.get(cell) as usize));
            cell += 1;
        }
        renamed
    }
}
