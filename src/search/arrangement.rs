//! The tiles of a board whose size is kept elsewhere.

use crate::puzzle::in_bounds;

/// A board's tiles and the cell of its blank. `CELLS` must be a power of two, and at least the board's
/// number of cells.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Arrangement<const CELLS: usize> {
    /// The tile in each cell, in reading order. Zeros fill the array after them.
    pub(super) tiles: [u8; CELLS],
    pub(super) blank: u8,
}

impl<const CELLS: usize> Arrangement<CELLS> {
    pub(super) const EMPTY: Self = Self {
        tiles: [0; CELLS],
        blank: 0,
    };

    /// Makes an arrangement from a board's tiles and the cell of its blank.
    pub(super) fn new((cells, blank): (&[u8], u8)) -> Self {
        let mut tiles = [0; CELLS];
        (tiles.iter_mut().zip(cells)).for_each(|(tile, &number)| *tile = number);
        Self { tiles, blank }
    }

    #[inline(always)]
    pub(super) fn tile(&self, cell: u8) -> u8 {
        self.tiles[in_bounds(cell, CELLS)]
    }

    /// Swaps the blank with the tile in the cell `target`.
    #[inline(always)]
    pub(super) fn move_blank(&mut self, target: u8) {
        // The slice's own `swap` would leave a panic path in code that is optimised for size.
        let (from, to) = (in_bounds(self.blank, CELLS), in_bounds(target, CELLS));
        (self.tiles[from], self.tiles[to]) = (self.tiles[to], self.tiles[from]);
        self.blank = target;
    }
}
