//! Writes the triple hash. `tables/formats/triple_hash.rs` explains its fields, with an example.

use super::formats::triple_hash::{
    COLOUR, MISSING_TILES, ORDER, PARITY, SLOT_UNIT, SPLIT_CODE, TripleHash,
};
use super::generated::Generated;

/// The tables that a [`TripleHash`] borrows, owned by the build script.
pub(crate) struct TripleHashTables<const ROWS: usize, const COLUMNS: usize> {
    entries: [Vec<u32>; 3],
    splits: Vec<u16>,
}

impl<const ROWS: usize, const COLUMNS: usize> TripleHashTables<ROWS, COLUMNS> {
    const CELLS: usize = ROWS * COLUMNS;
    /// The number of slots in a split: 3 orders of the last triple, times 6 of each other one. It
    /// is an odd multiple of [`SLOT_UNIT`], so a split's entry is odd exactly when its number is.
    const ORDERS: usize = 3 * 6 * 6;

    pub(crate) fn new() -> Self {
        Self {
            entries: [0, 1, 2].map(Self::entries),
            splits: Self::splits(),
        }
    }

    pub(crate) fn hash(&self) -> TripleHash<'_> {
        TripleHash {
            entries: self.entries.each_ref().map(Vec::as_slice),
            splits: &self.splits,
        }
    }

    pub(crate) fn write(&self, generated: &mut Generated) -> String {
        let name = |table: &str| format!("{table}_{ROWS}X{COLUMNS}");
        let entries = [0, 1, 2].map(|triple| {
            generated.add_numbers(&name(&format!("TRIPLE_{triple}")), &self.entries[triple])
        });
        let splits = generated.add_numbers(&name("SPLITS"), &self.splits);
        format!(
            "TripleHash {{ entries: [{}], splits: {splits} }}",
            entries.join(", ")
        )
    }

    /// Returns the table of one triple. Triple 0 is the last row, and triple 2 the first.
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
            // The triple is invalid. It adds no tiles, so the sum cannot reach the full set.
            return 0;
        }
        let lowest = set.trailing_zeros() as usize;
        let place_of_lowest = tiles.iter().take_while(|&&tile| tile != lowest).count();
        let swaps = inversions(tiles);
        // The position of the lowest tile and the parity of the swaps identify each of the six
        // orders.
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
            (SPLIT_CODE, triple * weights.sum::<usize>()),
        ];
        fields
            .iter()
            .map(|&(field, value)| (value as u32) << field.shift)
            .sum()
    }

    /// Returns the table from a split's code to its first slot. Splits that are even permutations
    /// get the even numbers, and the others the odd numbers. There are equally many of each, so no
    /// slot is unused.
    fn splits() -> Vec<u16> {
        let (mut splits, mut next_number) = (Vec::new(), [0, 1]);
        // `digits` has a lowest digit for the blank. The split's code drops it, because the other
        // digits imply it.
        for digits in 0..3_usize.pow(Self::CELLS as u32) {
            let triple_of = |tile: &usize| digits / 3_usize.pow(*tile as u32) % 3;
            let held_by = |triple| (0..Self::CELLS).filter(move |tile| triple_of(tile) == triple);
            if held_by(0).count() == 3 && held_by(1).count() == 3 {
                let sorted_triples: Vec<usize> = [2, 1, 0].into_iter().flat_map(held_by).collect();
                let number = &mut next_number[inversions(&sorted_triples) % 2];
                splits.resize(digits / 3, 0);
                splits.push(*number * (Self::ORDERS / SLOT_UNIT) as u16);
                *number += 2;
            }
        }
        assert_eq!(next_number[0] + 1, next_number[1]);
        splits
    }
}

/// Counts the pairs that are out of order, which is also how many swaps of adjacent tiles sort
/// them.
fn inversions(tiles: &[usize]) -> usize {
    let higher_before = |(place, tile)| tiles[..place].iter().filter(|&other| other > tile).count();
    tiles.iter().enumerate().map(higher_before).sum()
}
