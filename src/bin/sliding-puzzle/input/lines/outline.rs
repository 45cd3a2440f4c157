//! What the library's tokens say about a text that is no board by itself, such as one row.

use sliding_puzzle_lut::Size;
use sliding_puzzle_lut::TokenKind::{Bar, Cell, Close, Label, Open, Separator, StandIn, Word};

use crate::spelling::Spelling;

/// A line of up to so many cells is taken for a row. The shortest flat list after that is 2x3.
pub const SHORT_ROW: usize = 5;

#[derive(Clone, Copy, Default)]
pub struct Outline {
    /// Those that cannot be read count too.
    pub cells: usize,
    pub words: usize,
    stand_ins: usize,
    /// Bit `n` is set if a cell has the number `n`, and the last bit for any other number.
    pub tiles: u128,
    highest: i64,
    /// Whether the cells stand side by side with nothing between them.
    pub is_bare: bool,
    pub has_bar: bool,
    /// Where the cells start, after any label.
    pub label_end: usize,
    /// Brackets opened less brackets closed.
    pub left_open: isize,
    pub deepest: isize,
}

impl Outline {
    pub fn of(text: &str, spelling: &Spelling) -> Self {
        let (mut outline, tokens, mut separators) = (Self::default(), spelling.tokens(text), 0);
        let is_bare = tokens.is_bare();
        for token in tokens {
            match token.kind {
                Cell(number) => {
                    outline.tiles |= 1 << (number as u64).min(127);
                    outline.highest = outline.highest.max(number);
                }
                StandIn => outline.stand_ins += 1,
                Word => outline.words += 1,
                Separator => separators += 1,
                Label => outline.label_end = token.offset + token.text.len(),
                Bar => outline.has_bar = true,
                Open => outline.left_open += 1,
                Close => outline.left_open -= 1,
                _ => {}
            }
            let is_cell = matches!(token.kind, Cell(_) | StandIn | Word);
            outline.cells += usize::from(is_cell);
            outline.deepest = outline.deepest.max(outline.left_open);
        }
        // One separator to spare has an empty blank beside it. More are a spreadsheet's padding.
        if spelling.blank() == Some("") && separators == outline.cells && separators > 0 {
            (outline.cells, outline.tiles) = (outline.cells + 1, outline.tiles | 1);
        }
        outline.is_bare = is_bare || outline.cells == 1;
        outline
    }

    pub fn has_brackets(&self) -> bool {
        self.left_open != 0 || self.deepest != 0
    }

    /// How many different tiles are too high for a board of so many cells.
    pub fn tiles_beyond(&self, cells: usize) -> u32 {
        (self.tiles >> cells.min(127)).count_ones()
    }

    /// Whether this has the tiles of a whole board with one typo at the most, and not of a row.
    pub fn looks_flat(&self) -> bool {
        self.cells >= 4 && self.tiles_beyond(self.cells) <= 1
    }

    /// Whether this could be a row of a board with more than five columns, even if it is a board too.
    pub fn is_long_row(&self) -> bool {
        let tiles = self.tiles | u128::from(self.stand_ins + self.words > 0);
        let repeats = self.cells.saturating_sub(tiles.count_ones() as usize);
        let may_be_row = match self.cells <= Size::MAX_SIDE {
            true => repeats <= 1,
            // So a board that is too large gets one message, and not one for each row.
            false => repeats == 0 && (!self.looks_flat() || tiles & 1 == 0),
        };
        self.cells > SHORT_ROW && !self.is_bare && self.highest < 1000 && may_be_row
    }

    /// For a text that is no board. A long number is a board in a column of its own.
    pub fn may_be_row(&self) -> bool {
        (self.highest < 1000 && self.cells <= SHORT_ROW) || self.is_long_row()
    }

    /// Whether this is a long row like `above`, and goes on from rows that have these `tiles`.
    pub fn goes_on_from(&self, above: &Self, tiles: u128) -> bool {
        self.is_long_row() && self.cells == above.cells && !self.repeats(tiles)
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
