//! A perfect hash of nine cells, taken three at a time.
//!
//! A board is a *split*, which says what tiles each triple holds, and an order within each triple.
//! Every triple has an entry in a table of its own. Their sum checks the board, and has the orders
//! and a code for the split. A second table gives each split a run of slots, one for each order.
//!
//! Swapping the two highest tiles of the last triple turns a board that can reach a goal into one
//! that cannot. Such twins share a *slot*, which halves every table. Their parity tells them apart.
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

/// Some bits of an entry. They are wide enough that a board's entries add up without a carry.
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

/// The orders within the triples, as one number: the slot within the split.
pub(crate) const ORDER: Field = Field { shift: 0, bits: 7 };
/// Each tile adds its own bit, and the last triple takes the full set away. As many powers of two
/// as there are cells make the full set only if they all differ, so 0 means a permutation.
pub(crate) const MISSING_TILES: Field = ORDER.followed_by(9);
/// The colour of the blank's cell, if the grid were a chessboard.
pub(crate) const COLOUR: Field = MISSING_TILES.followed_by(1);
/// The lowest bit is the parity of the swaps that sort each triple, plus the colour.
pub(crate) const PARITY: Field = COLOUR.followed_by(2);
/// In base 3, the triple that holds each numbered tile.
pub(crate) const SPLIT_CODE: Field = PARITY.followed_by(13);

/// Slots do not fit a `u16`, but fours of them do, and this product is quicker than any other.
pub(crate) const SLOT_UNIT: usize = 4;

/// Where a board is in the tables, and what its parities are.
#[derive(Clone, Copy)]
pub(crate) struct Key {
    pub(crate) slot: usize,
    /// 0 or 1. Every move changes it.
    pub(crate) colour: u8,
    /// The swaps that sort the board plus the colour, modulo 2. No move changes it.
    pub(crate) parity: u8,
}

impl Key {
    /// All ones if the board cannot reach the `Tiles::ordered` goals, or else 0. A mask saves a
    /// branch, which a mix of solvable and unsolvable boards would mispredict.
    #[inline(always)]
    pub(crate) const fn unreachable_mask(self) -> u8 {
        // Each step of the goal's blank is one more swap and one more change of colour, so in three
        // columns every ordered goal has parity 0.
        self.parity.wrapping_neg()
    }
}

#[derive(Clone, Copy)]
pub(crate) struct TripleHash<'a> {
    /// From the last triple to the first, each triple's entries by its tiles read in hexadecimal.
    pub(crate) entries: [&'a [u32]; 3],
    /// By its code, each split's first slot divided by [`SLOT_UNIT`]. That is an odd number just
    /// when the split, with its triples sorted, takes an odd number of swaps to sort.
    pub(crate) splits: &'a [u16],
}

impl TripleHash<'_> {
    /// `None` if the tiles are no board.
    #[inline(always)]
    pub(crate) const fn key<const ROWS: usize, const COLUMNS: usize>(
        self,
        tiles: Tiles<ROWS, COLUMNS>,
    ) -> Option<Key> {
        // One at a time: as a tuple, the three checks compile to more work than three branches.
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
