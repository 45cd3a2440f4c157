//! A perfect hash of nine cells, taken three at a time. `docs/design.md` has an example.
//!
//! A board is a *deal*, which says what tiles each triple holds, and an order within each triple.
//! Every triple has an entry in a table of its own. Their sum checks the board, and has the orders
//! and a code for the deal. A second table gives each deal a run of slots, one for each order.
//!
//! Swapping the two highest tiles of the last triple turns a board that can reach a goal into one
//! that cannot. Such twins share a *slot*, which halves every table. Their parity tells them apart.

use super::get;
use crate::puzzle::Tiles;

/// Some bits of an entry. They are wide enough that a board's entries add up without a carry.
#[derive(Clone, Copy)]
struct Field {
    shift: u32,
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

/// The orders within the triples, as one number: the slot within the deal.
const ORDER: Field = Field { shift: 0, bits: 7 };
/// Each tile adds its own bit, and the last triple takes the full set away. As many powers of two
/// as there are cells make the full set only if they all differ, so 0 means a permutation.
const MISSING_TILES: Field = ORDER.followed_by(9);
/// The colour of the blank's cell, if the grid were a chessboard.
const COLOUR: Field = MISSING_TILES.followed_by(1);
/// The lowest bit is the parity of the swaps that sort each triple, plus the colour.
const PARITY: Field = COLOUR.followed_by(2);
/// In base 3, the triple that holds each numbered tile.
const DEAL_CODE: Field = PARITY.followed_by(13);

/// Slots do not fit a `u16`, but fours of them do, and this product is quicker than any other.
const SLOT_UNIT: usize = 4;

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
    #[cfg_attr(not(in_library), allow(dead_code))]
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
    /// By its code, each deal's first slot divided by [`SLOT_UNIT`]. That is an odd number just
    /// when the deal, with its triples sorted, takes an odd number of swaps to sort.
    pub(crate) deals: &'a [u16],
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
        let Some(deal) = get(self.deals, DEAL_CODE.of(sum) as usize) else {
            return None;
        };
        Some(Key {
            slot: deal as usize * SLOT_UNIT + ORDER.of(sum) as usize,
            colour: COLOUR.of(sum) as u8,
            parity: (PARITY.of(sum) as u8 ^ deal as u8) % 2,
        })
    }
}

#[cfg(not(in_library))]
pub(crate) use writer::TripleHashTables;

#[cfg(not(in_library))]
mod writer {
    use super::super::Generated;
    use super::{COLOUR, DEAL_CODE, MISSING_TILES, ORDER, PARITY, SLOT_UNIT, TripleHash};

    /// What a [`TripleHash`] reads, owned by the build script.
    pub(crate) struct TripleHashTables<const ROWS: usize, const COLUMNS: usize> {
        entries: [Vec<u32>; 3],
        deals: Vec<u16>,
    }

    impl<const ROWS: usize, const COLUMNS: usize> TripleHashTables<ROWS, COLUMNS> {
        const CELLS: usize = ROWS * COLUMNS;
        /// The slots of a deal: 3 orders of the last triple, and 6 of each other one. It is an odd
        /// number of [`SLOT_UNIT`]s.
        const ORDERS: usize = 3 * 6 * 6;

        pub(crate) fn new() -> Self {
            Self {
                entries: [0, 1, 2].map(Self::entries),
                deals: Self::deals(),
            }
        }

        pub(crate) fn hash(&self) -> TripleHash<'_> {
            TripleHash {
                entries: self.entries.each_ref().map(Vec::as_slice),
                deals: &self.deals,
            }
        }

        pub(crate) fn write(&self, generated: &mut Generated) -> String {
            let name = |table: &str| format!("{table}_{ROWS}X{COLUMNS}");
            let entries = [0, 1, 2].map(|triple| {
                generated.add_numbers(&name(&format!("TRIPLE_{triple}")), &self.entries[triple])
            });
            let deals = generated.add_numbers(&name("DEALS"), &self.deals);
            format!(
                "TripleHash {{ entries: [{}], deals: {deals} }}",
                entries.join(", ")
            )
        }

        /// Triples are counted from the end.
        fn entries(triple: usize) -> Vec<u32> {
            let highest_code = (Self::CELLS - 1) * 0x111;
            let full_set: u32 = if triple == 0 {
                (1 << Self::CELLS) - 1
            } else {
                0
            };
            let entry = |code: usize| {
                let tiles = [code >> 8, (code >> 4) & 0xf, code & 0xf];
                Self::entry(triple, &tiles).wrapping_sub(full_set << MISSING_TILES.shift)
            };
            (0..=highest_code).map(entry).collect()
        }

        fn entry(triple: usize, tiles: &[usize]) -> u32 {
            let set = tiles.iter().fold(0_usize, |set, tile| set | (1 << tile));
            if set.count_ones() as usize != tiles.len() || set >> Self::CELLS != 0 {
                // With no tiles from this triple, the others cannot make up the full set.
                return 0;
            }
            let lowest = set.trailing_zeros() as usize;
            let place_of_lowest = tiles.iter().take_while(|&&tile| tile != lowest).count();
            let swaps = inversions(tiles);
            // These two tell the orders of three tiles apart.
            let order = match triple {
                0 => place_of_lowest,
                1 => 3 * (place_of_lowest + 3 * (swaps % 2)),
                _ => 18 * (place_of_lowest + 3 * (swaps % 2)),
            };
            let blank = 3 * (2 - triple) + place_of_lowest;
            let colour = if lowest == 0 {
                (blank / COLUMNS + blank % COLUMNS) % 2
            } else {
                0
            };
            let weights = tiles.iter().map(|&tile| 3_usize.pow(tile as u32) / 3);
            let fields = [
                (MISSING_TILES, set),
                (ORDER, order),
                (COLOUR, colour),
                (PARITY, (swaps + colour) % 2),
                (DEAL_CODE, triple * weights.sum::<usize>()),
            ];
            fields
                .iter()
                .map(|&(field, value)| (value as u32) << field.shift)
                .sum()
        }

        /// Half of the deals are odd, so numbering each half in steps of 2 leaves no gap.
        fn deals() -> Vec<u16> {
            let (mut deals, mut next_number) = (Vec::new(), [0, 1]);
            // A digit for the blank as well, which the code leaves out because the others imply it.
            for digits in 0..3_usize.pow(Self::CELLS as u32) {
                let triple_of = |tile: &usize| digits / 3_usize.pow(*tile as u32) % 3;
                let held_by =
                    |triple| (0..Self::CELLS).filter(move |tile| triple_of(tile) == triple);
                if held_by(0).count() == 3 && held_by(1).count() == 3 {
                    let sorted_triples: Vec<usize> =
                        [2, 1, 0].into_iter().flat_map(held_by).collect();
                    let number = &mut next_number[inversions(&sorted_triples) % 2];
                    deals.resize(digits / 3, 0);
                    deals.push(*number * (Self::ORDERS / SLOT_UNIT) as u16);
                    *number += 2;
                }
            }
            assert_eq!(next_number[0] + 1, next_number[1]);
            deals
        }
    }

    /// The pairs that are out of order: as many swaps of neighbours sort the tiles.
    fn inversions(tiles: &[usize]) -> usize {
        let higher_before =
            |(place, tile)| tiles[..place].iter().filter(|&other| other > tile).count();
        tiles.iter().enumerate().map(higher_before).sum()
    }
}
