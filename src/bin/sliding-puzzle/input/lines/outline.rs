//! The one summary of some cells that need not be a board, such as those of one row.

use sliding_puzzle_lut::Size;
use sliding_puzzle_lut::lexing::{CellValue, ParsedGrid, Run};

/// A line of up to so many cells is a row whatever is in it. The shortest flat list after that is 2x3.
pub const SHORT_ROW: usize = 5;

#[derive(Clone, Copy, Default)]
pub struct Outline {
    /// Those that cannot be read count too.
    pub cells: usize,
    pub words: usize,
    pub stand_ins: usize,
    /// Bit `n` is set if a cell has the number `n`, and the last bit for any other number.
    pub tiles: u128,
    /// The cells whose tile has come before.
    twice: usize,
    pub highest: i32,
    /// Whether the cells stand side by side with nothing between them.
    pub is_bare: bool,
}

impl Outline {
    pub fn of(grid: &ParsedGrid) -> Self {
        Self {
            cells: grid.count,
            is_bare: grid.is_bare || grid.count == 1,
            ..Self::of_cells(grid.cells())
        }
    }

    pub fn of_cells(cells: &[Run]) -> Self {
        let mut outline = Self::default();
        cells.iter().for_each(|cell| outline.add(cell.value));
        outline
    }

    pub fn add(&mut self, cell: CellValue) {
        self.cells += 1;
        match cell {
            CellValue::Number(number) => {
                let tile = 1 << (number as u32).min(127);
                self.twice += usize::from(self.tiles & tile != 0 && number < 127);
                (self.tiles, self.highest) = (self.tiles | tile, self.highest.max(number));
            }
            CellValue::StandIn(_) => self.stand_ins += 1,
            CellValue::Word => self.words += 1,
        }
    }

    /// How many different tiles are too high for a board of so many cells.
    pub fn tiles_beyond(&self, cells: usize) -> u32 {
        (self.tiles >> cells.min(127)).count_ones()
    }

    /// Whether this has the tiles of a whole board with one typo at the most, and not of a row.
    pub fn looks_flat(&self) -> bool {
        let has_low_tiles = self.highest < 127 || self.tiles.count_ones() > 2;
        self.cells >= 4 && self.tiles_beyond(self.cells) <= 1 && has_low_tiles
    }

    /// Whether this could be a row of a board with more than five columns, even if it is a board too.
    pub fn is_long_row(&self) -> bool {
        let blanks = self.stand_ins + self.words + (self.tiles & 1) as usize;
        let typos = self.twice + blanks.saturating_sub(1);
        let may_be_row = match self.cells <= Size::MAX_SIDE {
            true => typos <= 1,
            // So a board that is too large gets one message, and not one for each row.
            false => typos == 0 && (!self.looks_flat() || blanks == 0),
        };
        self.cells > SHORT_ROW && !self.is_bare && self.highest < 1000 && may_be_row
    }

    /// A long number is a board in a column of its own.
    pub fn may_be_row(&self) -> bool {
        (self.highest < 1000 && self.cells <= SHORT_ROW) || self.is_long_row()
    }

    /// Whether this and `other` could be rows of one grid, if all their letters are tiles.
    pub fn is_spelled_like(&self, other: &Self) -> bool {
        let spelling = |row: &Self| (row.cells, row.is_bare, row.words);
        spelling(self) == spelling(other)
            && self.words == 0
            && (2..=SHORT_ROW).contains(&self.cells)
    }

    /// Whether this starts another board, below rows that have the tiles `above`. One tile may come
    /// again by a typo, but hardly two.
    pub fn repeats(&self, above: u128) -> bool {
        (self.tiles & above).count_ones() >= 2
    }
}
