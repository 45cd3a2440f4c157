//! Summarises cells that need not make a board, such as those of one row.

use sliding_puzzle_lut::Size;
use sliding_puzzle_lut::lexing::{CellValue, ParsedGrid};

/// The most cells that a row can have without being a flat list of 2x3 or more.
pub const SHORT_ROW: usize = 5;
/// The bit of [`Outline::tiles`] for any number that is negative or above 126.
pub const OUT_OF_RANGE: u128 = 1 << 127;

/// Which tiles some cells have, and how many of the cells are something else.
#[derive(Clone, Copy, Default)]
pub struct Outline {
    /// The number of cells, including those that cannot be read.
    pub cells: usize,
    /// The number of cells that cannot be read.
    pub words: usize,
    /// The number of cells that may spell the blank, such as a letter or `*`.
    pub stand_ins: usize,
    /// A set in which bit `n` stands for the number `n`.
    pub tiles: u128,
    /// The tiles that the letters `a` to `f` would be, as a set like `tiles`.
    pub letter_tiles: u128,
    pub highest: i32,
    /// Whether the cells stand side by side with nothing between them.
    pub is_bare: bool,
}

impl Outline {
    pub fn of(grid: &ParsedGrid) -> Self {
        Self {
            cells: grid.count,
            is_bare: grid.is_bare || grid.count == 1,
            ..Self::of_values(grid.cells().iter().map(|cell| cell.value))
        }
    }

    pub fn of_values(values: impl Iterator<Item = CellValue>) -> Self {
        let mut outline = Self::default();
        for value in values {
            outline.cells += 1;
            match value {
                CellValue::Number(number) => {
                    outline.tiles |= 1 << (number as u32).min(127);
                    outline.highest = outline.highest.max(number);
                }
                CellValue::StandIn(letter) => {
                    let tile = letter.and_then(|letter| letter.to_digit(16));
                    outline.letter_tiles |= tile.map_or(0, |tile| 1 << tile);
                    outline.stand_ins += 1;
                }
                CellValue::Word => outline.words += 1,
            }
        }
        outline
    }

    /// Returns how many of the tiles below `limit` are absent, counting the blank as tile 0.
    pub fn missing_below(&self, limit: usize) -> usize {
        let present = (self.tiles | self.letter_tiles) & ((1 << limit.min(127)) - 1);
        limit - present.count_ones() as usize
    }

    /// Returns whether these cells could be a row of some grid.
    pub fn may_be_row(&self) -> bool {
        let is_narrow = self.cells <= SHORT_ROW || (!self.is_bare && self.cells <= Size::MAX_SIDE);
        is_narrow && self.highest < 1000
    }

    /// Returns whether two or more of these cells have a tile from the set `tiles`. A typo can repeat
    /// one tile, so it takes two to show that the cells belong to another board.
    pub fn repeats(&self, tiles: u128) -> bool {
        ((self.tiles | self.letter_tiles) & tiles & !OUT_OF_RANGE).count_ones() >= 2
    }
}
