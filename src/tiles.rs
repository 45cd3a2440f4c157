//! A board's tiles packed into one word, and how they slide. Shared with `build.rs`.

use crate::moves::Move;

/// The most cells whose arrangements a `u32` can number.
pub(crate) const MAX_CELLS: usize = 12;

/// One field a cell, in reading order from the low end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tiles<const ROWS: usize, const COLUMNS: usize>(pub(crate) u64);

impl<const ROWS: usize, const COLUMNS: usize> Tiles<ROWS, COLUMNS> {
    pub(crate) const CELLS: usize = ROWS * COLUMNS;
    /// Bytes where they fit, so that packing is a plain load. The top byte stays free.
    const FIELD_BITS: usize = if Self::CELLS < 8 { 8 } else { 4 };
    const FIELD_MASK: u64 = (1 << Self::FIELD_BITS) - 1;
    /// A 1 in every field.
    pub(crate) const ONES: u64 = ((1 << (Self::CELLS * Self::FIELD_BITS)) - 1) / Self::FIELD_MASK;

    /// Tiles 1, 2, 3 and so on in reading order, around a blank in the given cell.
    #[inline]
    pub(crate) const fn ordered(blank: usize) -> Self {
        let mut tiles = Self(0);
        let mut cell = 0;
        while cell < Self::CELLS {
            if cell != blank {
                tiles = tiles.with(cell, cell as u8 + (cell < blank) as u8);
            }
            cell += 1;
        }
        tiles
    }

    /// Packs without checking: a tile too wide for its field spills into the next.
    #[inline]
    pub(crate) const fn pack(rows: [[u8; COLUMNS]; ROWS]) -> Self {
        if ROWS == 2 && COLUMNS == 3 {
            // Spelled out, because firmware optimised for size would keep the loop.
            let (a, b) = (rows[0], rows[1]);
            return Self(u64::from_le_bytes([
                a[0], a[1], a[2], b[0], b[1], b[2], 0, 0,
            ]));
        }
        let mut tiles = Self(0);
        let mut cell = 0;
        while cell < Self::CELLS {
            tiles = tiles.with(cell, rows[cell / COLUMNS][cell % COLUMNS]);
            cell += 1;
        }
        tiles
    }

    #[inline]
    pub(crate) const fn unpack(self) -> [[u8; COLUMNS]; ROWS] {
        let mut rows = [[0; COLUMNS]; ROWS];
        let mut cell = 0;
        while cell < Self::CELLS {
            rows[cell / COLUMNS][cell % COLUMNS] = self.get(cell);
            cell += 1;
        }
        rows
    }

    #[inline]
    pub(crate) const fn get(self, cell: usize) -> u8 {
        ((self.0 >> (cell * Self::FIELD_BITS)) & Self::FIELD_MASK) as u8
    }

    /// Puts a tile in an empty cell, or takes it out of the cell that holds it.
    #[inline]
    pub(crate) const fn with(self, cell: usize, tile: u8) -> Self {
        Self(self.0 ^ ((tile as u64) << (cell * Self::FIELD_BITS)))
    }

    #[inline]
    pub(crate) const fn blank(self) -> usize {
        // Taking 1 from every field newly sets a field's top bit first where the field was 0.
        let top_bits = Self::ONES << (Self::FIELD_BITS - 1);
        let borrowed = self.0.wrapping_sub(Self::ONES) & !self.0 & top_bits;
        borrowed.trailing_zeros() as usize / Self::FIELD_BITS
    }

    /// The cell that a move takes the blank to.
    #[inline]
    pub(crate) const fn target(self, direction: Move) -> Option<usize> {
        // Indexing, unlike `match`, leaves no branch to mispredict along a solution.
        let (down, right) = [(-1, 0), (1, 0), (0, -1), (0, 1)][direction as usize];
        let blank = self.blank();
        let row = (blank / COLUMNS).wrapping_add_signed(down);
        let column = (blank % COLUMNS).wrapping_add_signed(right);
        if row < ROWS && column < COLUMNS {
            Some(row * COLUMNS + column)
        } else {
            None
        }
    }

    #[inline]
    pub(crate) const fn slide(self, direction: Move) -> Option<Self> {
        let Some(target) = self.target(direction) else {
            return None;
        };
        let tile = self.get(target);
        Some(self.with(target, tile).with(self.blank(), tile))
    }
}
