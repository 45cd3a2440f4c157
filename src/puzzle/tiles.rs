//! A board's tiles packed into one word, and how they slide.

use super::{MAX_CELLS, Move};

/// One field a cell, in reading order from the low end. The top byte stays free.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tiles<const ROWS: usize, const COLUMNS: usize> {
    pub(crate) word: u64,
}

impl<const ROWS: usize, const COLUMNS: usize> Tiles<ROWS, COLUMNS> {
    pub(crate) const CELLS: usize = {
        assert!(
            ROWS >= 2 && COLUMNS >= 2 && ROWS * COLUMNS <= MAX_CELLS,
            "no such size"
        );
        ROWS * COLUMNS
    };
    /// Bytes where they fit, so that packing is a plain load.
    const FIELD_BITS: usize = if Self::CELLS < 8 { 8 } else { 4 };
    const FIELD_MASK: u64 = (1 << Self::FIELD_BITS) - 1;
    /// A 1 in every field, so that `n * ONES` is `n` in every field.
    pub(crate) const ONES: u64 = ((1 << (Self::CELLS * Self::FIELD_BITS)) - 1) / Self::FIELD_MASK;

    /// Every cell holds 0, ready for [`place`](Self::place).
    pub(crate) const EMPTY: Self = Self { word: 0 };
    pub(crate) const SOLVED: Self = Self::ordered(Self::CELLS - 1);

    /// Tiles 1, 2, 3 and so on in reading order, around a blank in the given cell.
    #[inline]
    pub(crate) const fn ordered(blank: usize) -> Self {
        let mut tiles = Self::EMPTY;
        let mut cell = 0;
        while cell < Self::CELLS {
            if cell != blank {
                tiles = tiles.place(cell, cell as u8 + (cell < blank) as u8);
            }
            cell += 1;
        }
        tiles
    }

    /// Packs without checking: a tile too wide for its field spills into the next.
    #[inline]
    pub(crate) const fn pack(rows: [[u8; COLUMNS]; ROWS]) -> Self {
        // Spelled out, because firmware optimised for size would keep a loop.
        let word = Self::field(&rows, 0)
            | Self::field(&rows, 1)
            | Self::field(&rows, 2)
            | Self::field(&rows, 3)
            | Self::field(&rows, 4)
            | Self::field(&rows, 5)
            | Self::field(&rows, 6)
            | Self::field(&rows, 7)
            | Self::field(&rows, 8);
        Self { word }
    }

    #[inline(always)]
    const fn field(rows: &[[u8; COLUMNS]; ROWS], cell: usize) -> u64 {
        if cell < Self::CELLS {
            Self::EMPTY
                .place(cell, rows[cell / COLUMNS][cell % COLUMNS])
                .word
        } else {
            0
        }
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
        ((self.word >> (cell * Self::FIELD_BITS)) & Self::FIELD_MASK) as u8
    }

    /// Puts a tile in a cell that holds 0.
    #[inline]
    pub(crate) const fn place(self, cell: usize, tile: u8) -> Self {
        let word = self.word | ((tile as u64) << (cell * Self::FIELD_BITS));
        Self { word }
    }

    /// The cell that holds 0, found in all the fields at once.
    #[inline]
    pub(crate) const fn blank(self) -> usize {
        // Take 1 from every field. The one that held 0 wraps round, which turns its top bit on.
        let lowered = self.word.wrapping_sub(Self::ONES);
        let top_bits = Self::ONES << (Self::FIELD_BITS - 1);
        let turned_on = lowered & !self.word & top_bits;
        // Its borrow can wrap the next field too, so only the lowest such bit is sure.
        turned_on.trailing_zeros() as usize / Self::FIELD_BITS
    }

    /// The cell that a move takes the blank to, or `None` at that edge.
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
        // The tile is in both cells for a moment, and then leaves its old one.
        let word = self.place(self.blank(), tile).word - Self::EMPTY.place(target, tile).word;
        Some(Self { word })
    }
}
