//! Converts between a board and its *rank*: its index among all the permutations of its tiles, in
//! lexicographic order.
//!
//! The rank is the board's Lehmer code, read as a number. It has a digit for each cell, which
//! counts the lower tiles in later cells. The first digit is below `CELLS`, the second below `CELLS
//! - 1`, and so on.

use core::num::NonZero;

use super::{MAX_WHOLE_CELLS, Tiles};

/// The numbers 0 to 15, with `n` in nibble `n`.
const COUNTING_NIBBLES: u64 = 0xfedc_ba98_7654_3210;

/// Returns the number of orders of `items` distinct items.
pub(crate) const fn factorial(items: usize) -> u32 {
    match items {
        0 => 1,
        _ => items as u32 * factorial(items - 1),
    }
}

impl<const ROWS: usize, const COLUMNS: usize> Tiles<ROWS, COLUMNS> {
    /// The number of arrangements, `CELLS` factorial.
    pub(crate) const COUNT: u32 = factorial(Self::CELLS);

    /// The place value of each cell's digit in a rank. They are `NonZero` so that code optimised
    /// for size links no panic for a division by zero.
    const DIGIT_WEIGHTS: [NonZero<u32>; MAX_WHOLE_CELLS] = {
        let (mut weights, mut weight) = ([NonZero::<u32>::MIN; MAX_WHOLE_CELLS], Self::COUNT);
        let mut cell = 0;
        while cell < Self::CELLS {
            weight /= (Self::CELLS - cell) as u32;
            weights[cell] = NonZero::new(weight).unwrap();
            cell += 1;
        }
        weights
    };

    /// Computes the rank of these tiles, without a table.
    #[inline]
    pub(crate) const fn rank(self) -> u32 {
        // Nibble `t` counts the tiles below `t` that are still to come.
        let mut lower_to_come = COUNTING_NIBBLES;
        let (mut rank, mut cell) = (0, 0);
        while cell < Self::CELLS - 1 {
            let nibble = 4 * self.get(cell);
            let digit = (lower_to_come >> nibble) as u32 & 0xf;
            rank = rank * (Self::CELLS - cell) as u32 + digit;
            // Every higher tile now has one fewer to come.
            lower_to_come -= 0x1111_1111_1111_1110 << nibble;
            cell += 1;
        }
        rank
    }

    /// Returns the tiles that have this rank, which must be below [`COUNT`](Self::COUNT).
    #[inline]
    pub(crate) const fn from_rank(mut rank: u32) -> Self {
        // The tiles not yet placed, one a nibble in ascending order. Each digit picks one.
        let mut unused = COUNTING_NIBBLES;
        let mut tiles = Self::EMPTY;
        let mut cell = 0;
        while cell < Self::CELLS {
            let digit_weight = Self::DIGIT_WEIGHTS[cell].get();
            let nibble = 4 * (rank / digit_weight);
            rank %= digit_weight;
            tiles = tiles.place(cell, (unused >> nibble) as u8 & 0xf);
            // Close the gap: the nibbles above the chosen one move down.
            let below = (1 << nibble) - 1;
            unused = (unused & below) | ((unused >> 4) & !below);
            cell += 1;
        }
        tiles
    }

    /// Returns the tiles of the next rank, several times as fast as [`from_rank`](Self::from_rank)
    /// would. After the last rank the result is some valid board.
    #[inline]
    pub(crate) const fn next_permutation(mut self) -> Self {
        // The descending tiles at the end are in their last order, so the tile before them must rise.
        let (mut first, mut last) = (Self::CELLS - 1, Self::CELLS - 1);
        while first > 1 && self.get(first - 1) > self.get(first) {
            first -= 1;
        }
        let mut higher = last;
        while higher > first && self.get(higher) < self.get(first - 1) {
            higher -= 1;
        }
        self = self.swap(first - 1, higher);
        while first < last {
            self = self.swap(first, last);
            (first, last) = (first + 1, last - 1);
        }
        self
    }

    /// Exchanges the tiles of two cells.
    #[inline]
    const fn swap(self, first: usize, second: usize) -> Self {
        let difference = (self.get(first) ^ self.get(second)) as u64;
        let changes = difference << Self::shift(first) | difference << Self::shift(second);
        Self {
            word: self.word ^ changes,
        }
    }
}
