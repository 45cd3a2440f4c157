//! Reads the common spellings of a good board in one pass over the bytes.
//!
//! It gives up on any other spelling and on every error, and leaves those to the lexer, which defines
//! what a text means.

use core::mem::replace;

use super::punctuation::Delimiter;
use crate::puzzle::{MAX_STAGED_CELLS, MAX_STAGED_SIDE};

/// The bits that each tile takes. A 5x5 board then fits a `u128`, and so stays in registers.
const TILE_BITS: usize = 5;
const SHORTEST_WITH_LONG_TILES: usize = "0 1 2 3 4 5 6 7 8 9 10 11".len();

/// The tiles of a good board, in rows of one length or as a flat list.
#[derive(Clone, Copy, Debug)]
pub(super) struct PackedTiles {
    /// The tiles in reading order, with the last in the lowest bits.
    tiles: u128,
    count: u8,
    /// The number of rows, or 0 for a flat list.
    rows: u8,
    columns: u8,
}

impl PackedTiles {
    /// Reads a board whose tiles are one or two digits or `_`, with one kind of delimiter between
    /// cells and at most one other between rows. Returns `None` for any other text.
    // Inlined, the board stays in registers. A debug build would only take longer to compile.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn read(text: &str) -> Option<Self> {
        // Programs such as jq print a string in quotes.
        let ([b'"', rest @ .., b'"'] | rest) = text.as_bytes();
        let mut cursor = Cursor {
            rest,
            open: 0,
            has_long_tiles: text.len() >= SHORTEST_WITH_LONG_TILES,
        };
        cursor.delimiter()?;
        let (brackets, separator) = (cursor.open, cursor.first_separator());
        let between_cells = separator.map_or(Delimiter::Nothing, delimiter_of);
        let (mut tiles, mut seen, mut count) = (0_u128, 0_u32, 0);
        let (mut rows, mut columns, mut between_rows) = (0, 0, Delimiter::Nothing);
        loop {
            cursor.read_cells(separator, |tile| {
                tiles = tiles << TILE_BITS | u128::from(tile);
                (seen, count) = (seen | 1 << tile, count + 1);
            })?;
            let delimiter = cursor.delimiter()?;
            if cursor.rest.is_empty() {
                break;
            } else if delimiter == between_cells {
                continue;
            }
            if rows == 0 {
                (columns, between_rows) = (count, delimiter);
            }
            rows += 1;
            let ends_row =
                delimiter == between_rows && delimiter > between_cells.max(Delimiter::Quote);
            let is_even = count == rows * columns && cursor.open == brackets;
            if !ends_row || !is_even || rows == MAX_STAGED_SIDE {
                return None;
            }
        }
        // Two brackets round a single row make it a row, and no list.
        let has_shape = match rows {
            0 => !Cursor::is_nested(brackets),
            _ => columns > 1 && count == (rows + 1) * columns,
        };
        let is_board = (4..=MAX_STAGED_CELLS).contains(&count) && seen == (1 << count) - 1;
        (has_shape && is_board && cursor.open == 0).then_some(Self {
            tiles,
            count: count as u8,
            rows: if rows == 0 { 0 } else { rows as u8 + 1 },
            columns: columns as u8,
        })
    }

    #[inline]
    pub(super) const fn count(&self) -> usize {
        self.count as usize
    }

    /// Returns the tile in `cell`, counted in reading order, of a board of `count` cells.
    #[inline(always)]
    fn tile(&self, cell: usize, count: usize) -> u8 {
        (self.tiles >> (TILE_BITS * (count - 1 - cell))) as u8 % (1 << TILE_BITS)
    }

    /// Returns the rows and columns, or `None` for a flat list.
    #[inline]
    pub(super) const fn size(&self) -> Option<(usize, usize)> {
        match self.rows {
            0 => None,
            rows => Some((rows as usize, self.columns as usize)),
        }
    }

    /// Returns the tiles in rows, or `None` if the board has another size.
    #[inline(always)]
    pub(super) fn rows<const ROWS: usize, const COLUMNS: usize>(
        &self,
    ) -> Option<[[u8; COLUMNS]; ROWS]> {
        let fits =
            self.count() == ROWS * COLUMNS && self.size().is_none_or(|(rows, _)| rows == ROWS);
        let mut rows = [[0; COLUMNS]; ROWS];
        for (cell, tile) in rows.as_flattened_mut().iter_mut().enumerate() {
            *tile = self.tile(cell, ROWS * COLUMNS);
        }
        fits.then_some(rows)
    }
}

struct Cursor<'a> {
    rest: &'a [u8],
    /// The brackets that would close those that are open, a byte each, with the innermost lowest.
    open: u16,
    /// Whether a tile may have two digits.
    has_long_tiles: bool,
}

impl Cursor<'_> {
    const fn is_nested(open: u16) -> bool {
        open > 0xff
    }

    /// Returns the byte that separates the first two cells, or `None` for bare text such as `412/503`.
    #[inline(always)]
    fn first_separator(&self) -> Option<u8> {
        let separates =
            |byte| (Delimiter::Space..=Delimiter::Semicolon).contains(&delimiter_of(byte));
        match *self.rest {
            [_, byte, ..] if separates(byte) => Some(byte),
            [_, _, byte, ..] if separates(byte) => Some(byte),
            _ => None,
        }
    }

    /// Reads cells for as long as only `separator` stands between them, and calls `add` with each.
    #[inline(always)]
    fn read_cells(&mut self, separator: Option<u8>, mut add: impl FnMut(u8)) -> Option<()> {
        let mut tile = self.take_cell()?;
        let Some(separator) = separator else {
            add(tile);
            while let Some(tile) = self.take_cell() {
                add(tile);
            }
            return Some(());
        };
        loop {
            if self.has_long_tiles {
                tile = self.take_ones(tile)?;
            }
            add(tile);
            match *self.rest {
                [byte, next, ref rest @ ..] if byte == separator && tile_of(next) < NO_TILE => {
                    (tile, self.rest) = (tile_of(next), rest);
                }
                _ => return Some(()),
            }
        }
    }

    /// Returns the tile that starts with the digit `first`, and consumes its second digit if it has
    /// one. That is as likely as not, so this takes no branch.
    #[inline(always)]
    fn take_ones(&mut self, first: u8) -> Option<u8> {
        let ones = (self.rest.first()).map_or(NO_TILE, |byte| byte.wrapping_sub(b'0'));
        // No tile is as high as 30, and a padded one, such as `03`, may be two cells.
        let is_long = u8::from((ones < 10) & (first.wrapping_sub(1) < 2));
        self.rest = self.rest.get(is_long.into()..)?;
        Some(first + is_long.wrapping_mul(ones.wrapping_add(9 * first)))
    }

    #[inline(always)]
    fn take_cell(&mut self) -> Option<u8> {
        let (&byte, rest) = self.rest.split_first()?;
        (tile_of(byte) < NO_TILE).then(|| {
            self.rest = rest;
            tile_of(byte)
        })
    }

    /// Skips punctuation and returns the strongest delimiter in it, or `None` if it needs the lexer.
    #[inline(always)]
    fn delimiter(&mut self) -> Option<Delimiter> {
        let (mut strongest, mut has_mark, mut has_opened) = (Delimiter::Nothing, false, false);
        while let [byte, ref rest @ ..] = *self.rest {
            let delimiter = delimiter_of(byte);
            if delimiter == Delimiter::Nothing {
                break;
            } else if delimiter == Delimiter::Bracket && byte == self.open as u8 && !has_opened {
                self.open >>= 8;
            } else if delimiter >= Delimiter::LineEnd && Self::is_nested(self.open) {
                return None;
            } else if delimiter == Delimiter::Bracket {
                let closing = match byte {
                    b'[' => b']',
                    b'(' => b')',
                    b'{' => b'}',
                    _ => return None,
                };
                (self.open, has_opened) = (self.open << 8 | u16::from(closing), true);
            } else if (Delimiter::Comma..=Delimiter::RowMark).contains(&delimiter)
                && replace(&mut has_mark, true)
            {
                // A second mark has an empty cell before it.
                return None;
            }
            (strongest, self.rest) = (strongest.max(delimiter), rest);
        }
        Some(strongest)
    }
}

const NO_TILE: u8 = 10;

/// What each byte is as a cell, and as punctuation. A load takes no branch that could be
/// mispredicted, so a `_` in any place costs no more than a 0.
static BYTES: [(u8, Delimiter); 256] = {
    let (mut table, mut byte) = ([(NO_TILE, Delimiter::Nothing); 256], 0);
    while byte < 256 {
        match byte as u8 {
            digit @ b'0'..=b'9' => table[byte].0 = digit - b'0',
            b'_' => table[byte].0 = 0,
            b' ' => table[byte].1 = Delimiter::Space,
            b'\t' => table[byte].1 = Delimiter::Tab,
            b',' => table[byte].1 = Delimiter::Comma,
            b';' => table[byte].1 = Delimiter::Semicolon,
            b'/' | b'|' => table[byte].1 = Delimiter::RowMark,
            b'\n' | b'\r' => table[byte].1 = Delimiter::LineEnd,
            b'[' | b'(' | b'{' | b']' | b')' | b'}' => table[byte].1 = Delimiter::Bracket,
            _ => {}
        }
        byte += 1;
    }
    table
};

#[inline(always)]
fn tile_of(byte: u8) -> u8 {
    BYTES[usize::from(byte)].0
}

#[inline(always)]
fn delimiter_of(byte: u8) -> Delimiter {
    BYTES[usize::from(byte)].1
}
