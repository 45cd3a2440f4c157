//! A board's tiles packed into one word, and how they slide.

use super::{Grid, MAX_WHOLE_CELLS, Move};

/// The tiles of a board of up to nine cells, with one bit field for each cell. The top byte is
/// unused, so that `BoardOf` can keep the distance there.
///
/// Up to six cells, the fields are bytes, with the first cell lowest, so packing an array is a
/// single load. Eight cells take three bits each and nine take four, with the first cell highest,
/// so the word reads as the board does: `0o12345670` in octal, or `0x123456780`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tiles<const ROWS: usize, const COLUMNS: usize> {
    pub(crate) word: u64,
}

impl<const ROWS: usize, const COLUMNS: usize> Tiles<ROWS, COLUMNS> {
    /// The number of cells, capped at nine. `Tables::EXIST` rejects a larger size with a clear
    /// message, and the cap keeps the constants here from adding overflow errors to it.
    pub(crate) const CELLS: usize = if ROWS * COLUMNS < MAX_WHOLE_CELLS {
        ROWS * COLUMNS
    } else {
        MAX_WHOLE_CELLS
    };
    const IN_BYTES: bool = Self::CELLS < 8;
    const FIELD_BITS: usize = match Self::CELLS {
        ..8 => 8,
        8 => 3,
        _ => 4,
    };
    const FIELD_MASK: u64 = (1 << Self::FIELD_BITS) - 1;
    /// A 1 in every field, so that `n * ONES` is `n` in every field.
    const ONES: u64 = ((1 << (Self::CELLS * Self::FIELD_BITS)) - 1) / Self::FIELD_MASK;

    /// A word with 0 in every cell, to be filled by [`place`](Self::place).
    pub(crate) const EMPTY: Self = Self { word: 0 };
    pub(crate) const SOLVED: Self = Self::ordered(Self::CELLS - 1);

    /// Returns tiles 1, 2, 3 and so on in reading order, with the blank in cell `blank`.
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

    /// Packs rows of bytes. Returns the tiles, and whether every number fitted its field. It does
    /// not check that they are a permutation.
    #[inline(always)]
    pub(crate) const fn pack(rows: [[u8; COLUMNS]; ROWS]) -> (Self, bool) {
        let (first, middle) = (Self::three_bytes(&rows, 0), Self::three_bytes(&rows, 3));
        let ([a, b, c, _], [d, e, f, _], [g, h, i, _]) =
            (first, middle, Self::three_bytes(&rows, 6));
        if Self::CELLS <= 8 {
            let bytes = u64::from_le_bytes([a, b, c, d, e, f, g, h]);
            let word = if Self::IN_BYTES {
                bytes
            } else {
                octal_digits(bytes)
            };
            return (
                Self { word },
                Self::IN_BYTES || bytes & 0xf8f8_f8f8_f8f8_f8f8 == 0,
            );
        }
        let (first, middle) = (u32::from_le_bytes(first), u32::from_le_bytes(middle));
        // The ninth byte is read alone. Callers copy eight bytes and then one, and a processor
        // stalls on a load that spans two fresh stores.
        let last = u16::from_le_bytes([g, h]) as u32 | ((i as u32) << 16);
        let word =
            (three_nibbles(first) << 24) | (three_nibbles(middle) << 12) | three_nibbles(last);
        (Self { word }, (first | middle | last) & 0xf0_f0f0 == 0)
    }

    /// Returns three cells, starting at `cell`, and a zero that pads them to a `u32`. Cells past
    /// the end of the board read as 0.
    #[inline(always)]
    const fn three_bytes(rows: &[[u8; COLUMNS]; ROWS], cell: usize) -> [u8; 4] {
        // Spelled out, because firmware optimised for size would keep a loop.
        [
            Self::byte(rows, cell),
            Self::byte(rows, cell + 1),
            Self::byte(rows, cell + 2),
            0,
        ]
    }

    #[inline(always)]
    const fn byte(rows: &[[u8; COLUMNS]; ROWS], cell: usize) -> u8 {
        if cell < Self::CELLS {
            rows[cell / COLUMNS][cell % COLUMNS]
        } else {
            0
        }
    }

    /// Returns the index of the field that holds `cell`. The mapping is its own inverse, so it also
    /// converts a field's index to its cell.
    #[inline]
    const fn field_of(cell: usize) -> usize {
        if Self::IN_BYTES {
            cell
        } else {
            (Self::CELLS - 1).wrapping_sub(cell)
        }
    }

    /// Returns the position of the lowest bit of a cell's field.
    #[inline]
    pub(crate) const fn shift(cell: usize) -> usize {
        Self::field_of(cell) * Self::FIELD_BITS
    }

    #[inline(always)]
    pub(crate) const fn unpack(self) -> [[u8; COLUMNS]; ROWS] {
        let mut rows = [[0; COLUMNS]; ROWS];
        let mut cell = 0;
        while cell < Self::CELLS {
            rows[cell / COLUMNS][cell % COLUMNS] = self.get(cell);
            cell += 1;
        }
        rows
    }

    /// Returns a number that sorts boards in the lexicographic order of their cells.
    #[inline]
    pub(crate) const fn sort_key(self) -> u64 {
        if Self::IN_BYTES {
            self.word.swap_bytes()
        } else {
            self.word
        }
    }

    /// Returns one cell of a board that is given as hexadecimal digits, with the first cell highest.
    #[inline(always)]
    pub(crate) const fn digit(digits: u64, cell: usize) -> u8 {
        (digits >> (4 * (Self::CELLS - 1).wrapping_sub(cell))) as u8 & 0xf
    }

    /// Returns whether a number has at most one hexadecimal digit for each cell, and each digit fits
    /// a field.
    #[inline(always)]
    pub(crate) const fn digits_fit(digits: u64) -> bool {
        digits & !const { Self { word: u64::MAX }.digits() } == 0
    }

    /// Converts hexadecimal digits to tiles. The digits must [fit](Self::digits_fit).
    #[inline(always)]
    pub(crate) const fn from_digits(digits: u64) -> Self {
        let (mut tiles, mut cell) = (Self::EMPTY, 0);
        while cell < Self::CELLS {
            tiles = tiles.place(cell, Self::digit(digits, cell));
            cell += 1;
        }
        tiles
    }

    /// Returns the tiles as hexadecimal digits, with the first cell highest.
    #[inline(always)]
    pub(crate) const fn digits(self) -> u64 {
        let (mut digits, mut cell) = (0, 0);
        while cell < Self::CELLS {
            digits = digits << 4 | (self.get(cell) & 0xf) as u64;
            cell += 1;
        }
        digits
    }

    #[inline]
    pub(crate) const fn get(self, cell: usize) -> u8 {
        ((self.word >> Self::shift(cell)) & Self::FIELD_MASK) as u8
    }

    /// Puts a tile in a cell that holds 0.
    #[inline]
    pub(crate) const fn place(self, cell: usize, tile: u8) -> Self {
        let word = self.word | ((tile as u64) << Self::shift(cell));
        Self { word }
    }

    /// Returns the blank's cell. It tests all the fields for 0 at once, without a loop.
    #[inline]
    pub(crate) const fn blank(self) -> usize {
        // Take 1 from every field. The one that held 0 wraps round, which turns its top bit on.
        let lowered = self.word.wrapping_sub(Self::ONES);
        let top_bits = Self::ONES << (Self::FIELD_BITS - 1);
        let turned_on = lowered & !self.word & top_bits;
        // The borrow can wrap higher fields too, so only the lowest such bit is reliable.
        Self::field_of(turned_on.trailing_zeros() as usize / Self::FIELD_BITS)
    }

    /// Returns the cell that a move takes the blank to, or `None` if that is off the board.
    #[inline]
    pub(crate) const fn target(self, direction: Move) -> Option<usize> {
        Grid::<ROWS, COLUMNS>::neighbour(self.blank(), direction)
    }

    /// Returns the tiles after a move, or `None` if the blank would leave the board.
    #[inline]
    pub(crate) const fn slide(self, direction: Move) -> Option<Self> {
        match self.target(direction) {
            Some(_) => Some(self.slide_legally(self.blank(), direction).0),
            None => None,
        }
    }

    /// Makes a move that is known to be legal, given the blank's cell. Returns the new tiles and
    /// the blank's new cell.
    #[inline]
    pub(crate) const fn slide_legally(self, blank: usize, direction: Move) -> (Self, usize) {
        let target = Grid::<ROWS, COLUMNS>::beside(blank, direction);
        let tile = self.get(target);
        // The tile is in both cells for a moment, and then leaves its old one.
        let word = self.place(blank, tile).word - Self::EMPTY.place(target, tile).word;
        (Self { word }, target)
    }
}

/// Turns the bytes `a, b, c`, each below 16, into `0xabc`.
#[inline]
const fn three_nibbles(bytes: u32) -> u64 {
    // The product is the sum of three shifted copies of the bytes, which put `a` at bit 28, `b` at
    // bit 24 and `c` at bit 20. The other nibbles overflow or land below bit 20, where none
    // overlap, so nothing carries into the result.
    const COPIES: u32 = (1 << 28) | (1 << 16) | (1 << 4);
    (bytes.wrapping_mul(COPIES) >> 20) as u64
}

/// Turns the bytes `a` to `h`, each below 8, into `0oabcdefgh`.
#[inline]
const fn octal_digits(bytes: u64) -> u64 {
    // Each multiplication adds a shifted copy of the word, which puts each group of digits just
    // above the next group. The first joins digits into pairs, and the second pairs into fours.
    let pairs = bytes.wrapping_mul((1 << 11) | 1) & 0x3f00_3f00_3f00_3f00;
    let fours = (pairs >> 8).wrapping_mul((1 << 22) | 1);
    (((fours >> 16) & 0xfff) << 12) | ((fours >> 48) & 0xfff)
}
