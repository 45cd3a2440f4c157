//! A perfect hash of nine cells, taken three at a time.
//!
//! A *triple* is one row of three cells. A board is described by its *split*, which says what tiles
//! each triple holds, and by the order of the tiles within each triple. Each triple is looked up in
//! a table of its own. The sum of the three entries validates the board, and holds the orders and a
//! code for the split. A second table gives each split a range of slots, one for each combination
//! of orders.
//!
//! Swapping the two highest tiles of the last triple turns a board that can reach a goal into one
//! that cannot. The two boards share a *slot*, or table index, which halves every table. Their
//! parity tells them apart.
//!
//! A triple's entry is found by reading it as a hexadecimal number. For `867/254/301`:
//!
//! | triple | order | tiles, as bits | colour | parity | split code |
//! |---|--:|--:|--:|--:|--:|
//! | `0x867` | 18 x 1 | 448 | 0 | 0 | 2 x (3^7 + 3^5 + 3^6) |
//! | `0x254` | 3 x 3 | 52 | 0 | 1 | 1 x (3^1 + 3^4 + 3^3) |
//! | `0x301` | 1 | 11 - 511 | 1 | 1 | 0 |
//! | sum | 28 | 0 | 1 | 2 | 6,429 |
//!
//! - **Tiles** sum to 0 only for a permutation, which validates the board.
//! - **The split code** says in base 3 which triple holds each tile. The second table turns it into
//!   the first of that split's 108 slots: here 4 x 45,306.
//! - **The order** picks one of those slots: 181,224 + 28 = 181,252. A triple's order is the place of
//!   its lowest tile, plus 3 if sorting it takes an odd number of swaps. The last triple leaves the 3
//!   out. The three orders count 18, 3 and 1 times.
//! - **The parity** counts the swaps within each triple, and the colour. The lowest bit of 45,306 adds
//!   the swaps between triples. Here the total is even, as the goal's is.
//! - **The colour** is that of the blank's cell on a chessboard. It is the distance's lowest bit. Slot
//!   181,252 holds 15, so the distance is 2 x 15 + 1 = 31.

use super::get;
use super::puzzle::Tiles;

/// A bit field of a triple's entry. The fields are wide enough that a valid board's three entries
/// add up without a carry from one field into the next.
#[derive(Clone, Copy)]
pub(crate) struct Field {
    pub(crate) shift: u32,
    bits: u32,
}

impl Field {
    const fn followed_by(self, bits: u32) -> Self {
        let shift = self.shift + self.bits;
        Self { shift, bits }
    }

    #[inline]
    const fn of(self, sum: u32) -> u32 {
        (sum >> self.shift) & ((1 << self.bits) - 1)
    }
}

/// The field that combines the orders within the triples. It is the slot's offset within its split.
pub(crate) const ORDER: Field = Field { shift: 0, bits: 7 };
/// The field that sums to 0 only for a permutation. Each tile `t` adds `1 << t`, and the last
/// triple subtracts the set of all nine tiles. Nine powers of two add up to that set only if they
/// all differ.
pub(crate) const MISSING_TILES: Field = ORDER.followed_by(9);
/// The field for the colour of the blank's cell, if the grid were a chessboard.
pub(crate) const COLOUR: Field = MISSING_TILES.followed_by(1);
/// The field whose lowest bit is the number of swaps that sort each triple, plus the colour, modulo
/// 2.
pub(crate) const PARITY: Field = COLOUR.followed_by(2);
/// The field that identifies the split. It has a digit in base 3 for each tile but the blank, which
/// says what triple holds the tile.
pub(crate) const SPLIT_CODE: Field = PARITY.followed_by(13);

/// The unit in which the table of splits counts slots. A slot does not fit a `u16`, but a quarter
/// of it does, and multiplying by 4 is nearly free.
pub(crate) const SLOT_UNIT: usize = 4;

/// The hash of a board: its index in the tables, and the two bits that the tables leave out.
#[derive(Clone, Copy)]
pub(crate) struct Key {
    pub(crate) slot: usize,
    /// The chessboard colour of the blank's cell, 0 or 1. Every move changes it.
    pub(crate) colour: u8,
    /// The number of swaps that sort the board, plus the colour, modulo 2. No move changes it.
    pub(crate) parity: u8,
}

impl Key {
    /// Returns all ones if the board cannot reach the `Tiles::ordered` goals, or else 0. Using a
    /// mask avoids a branch, which a mix of solvable and unsolvable boards would mispredict.
    #[inline(always)]
    pub(crate) const fn unreachable_mask(self) -> u8 {
        // Moving an ordered goal's blank on by one cell adds one swap and, with three columns,
        // changes the colour. So every ordered goal has parity 0.
        self.parity.wrapping_neg()
    }
}

#[derive(Clone, Copy)]
pub(crate) struct TripleHash<'a> {
    /// The table of each triple, from the last triple to the first. Each is indexed by the triple's
    /// tiles, read as a hexadecimal number.
    pub(crate) entries: [&'a [u32]; 3],
    /// The first slot of each split divided by [`SLOT_UNIT`], indexed by the split's code. The
    /// entry is odd exactly when the split's board with each triple sorted is an odd permutation.
    pub(crate) splits: &'a [u16],
}

impl TripleHash<'_> {
    /// Hashes `tiles`, or returns `None` if they are not a valid board.
    #[inline(always)]
    pub(crate) const fn key<const ROWS: usize, const COLUMNS: usize>(
        self,
        tiles: Tiles<ROWS, COLUMNS>,
    ) -> Option<Key> {
        // The three lookups are separate statements, because matching them as a tuple compiles to
        // slower code.
        let Some(last) = get(self.entries[0], tiles.word as usize & 0xfff) else {
            return None;
        };
        let Some(middle) = get(self.entries[1], (tiles.word >> 12) as usize & 0xfff) else {
            return None;
        };
        let Some(first) = get(self.entries[2], (tiles.word >> 24) as usize) else {
            return None;
        };
        let sum = last.wrapping_add(middle).wrapping_add(first);
        if MISSING_TILES.of(sum) != 0 {
            return None;
        }
        let Some(split) = get(self.splits, SPLIT_CODE.of(sum) as usize) else {
            return None;
        };
        Some(Key {
            slot: split as usize * SLOT_UNIT + ORDER.of(sum) as usize,
            colour: COLOUR.of(sum) as u8,
            parity: (PARITY.of(sum) as u8 ^ split as u8) % 2,
        })
    }
}
