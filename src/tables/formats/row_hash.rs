//! A perfect hash of up to six cells: a board's rank is the sum of one entry for each row of 2x3.
//!
//! The top row narrows the rank to six consecutive values, and the order of the bottom row picks
//! one. Other sizes are read as if they were 2x3: the first three cells, and then the rest padded
//! with zeros.
//!
//! The sum also validates the board. In the bits above the rank, the top entry adds the set of
//! tiles that its row holds, and the bottom entry subtracts the set that its row lacks. They cancel
//! only for a permutation, so any other sum is too large to be a rank.
//!
//! Take `4 1 2/5 0 3`. In base 6 its rows are 152 and 183. For the rank, each tile counts the lower ones
//! after it. As bits, the set {1, 2, 4} is 22:
//!
//! ```text
//! top[152]    = (4*120 + 1*24 + 1*6) + 1024*22
//! bottom[183] = (2*2 + 0*1)          - 1024*22
//! sum         = 514, and distances[514] = 5
//! ```
//!
//! The bad bottom row `5 0 2` lacks {1, 3, 4}, which is 26. So the sum wraps to 61954, and the bounds
//! check refuses it. Only then does a cold function find the tile at fault.

use super::get;
use super::puzzle::Tiles;

/// The entries for the top row and for the bottom row. Each table is indexed by a row's *code*: its
/// tiles read as a number in base 6.
pub(crate) struct RowHash {
    pub(crate) top: [u16; 256],
    pub(crate) bottom: [u16; 256],
}

impl RowHash {
    /// Returns the rank of `tiles`, which must each be below 6. If they are not a permutation, the
    /// result is 720 or more.
    #[inline]
    pub(crate) const fn rank<const ROWS: usize, const COLUMNS: usize>(
        &self,
        tiles: Tiles<ROWS, COLUMNS>,
    ) -> usize {
        self.rank_of_codes(row_codes(tiles.word))
    }

    #[inline(always)]
    pub(super) const fn rank_of_codes(&self, [top, bottom]: [u8; 2]) -> usize {
        self.top[top as usize].wrapping_add(self.bottom[bottom as usize]) as usize
    }

    /// Returns the rank of a board that is given as one hexadecimal digit for each of its `cells`. If
    /// that is not a valid board, the result is `None` or too large to be a rank.
    #[inline(always)]
    pub(crate) const fn rank_of_digits(&self, digits: u64, cells: usize) -> Option<usize> {
        // A digit is below 6 when it is below 8 both with and without 2 added.
        let padding = 4 * (6 - cells);
        if (digits | digits.wrapping_add(0x22_2222 >> padding)) & !(0x77_7777 >> padding) != 0 {
            return None;
        }
        // Both rows change base at once: `256a + 16b + c - 10 * (16a + b) - 60a` is `36a + 6b + c`.
        let rows = (digits as u32) << padding;
        let codes = rows - 10 * (rows >> 4 & 0x0f_f0ff) - 60 * (rows >> 8 & 0x00_f00f);
        Some(self.rank_of_codes([(codes >> 12) as u8, codes as u8]))
    }

    /// Looks `tiles` up in `distances`, which is indexed by rank. Returns `None` if they are not a
    /// valid board.
    #[inline(always)]
    pub(crate) const fn checked_distance<const ROWS: usize, const COLUMNS: usize>(
        &self,
        distances: &[u8],
        tiles: Tiles<ROWS, COLUMNS>,
    ) -> Option<u8> {
        if are_all_below_six(tiles.word) {
            get(distances, self.rank(tiles))
        } else {
            None
        }
    }
}

/// Returns whether every byte is below 6. With a larger byte, an invalid row could have the code of
/// a valid one.
#[inline]
const fn are_all_below_six(bytes: u64) -> bool {
    const ONES: u64 = 0x0101_0101_0101_0101;
    const EIGHT_OR_MORE: u64 = 0xf8 * ONES;
    // A byte is below 6 when it is below 8 both with and without 2 added.
    (bytes | (bytes + 2 * ONES)) & EIGHT_OR_MORE == 0
}

/// The factor that computes row codes. Multiplying by it turns each byte `c` into `36a + 6b + c`,
/// where `a` and `b` are the two bytes below it. That is 215 at most, so no byte carries into the
/// next.
const BASE_SIX_WEIGHTS: u32 = (36 << 16) | (6 << 8) | 1;

/// Returns the codes of the top and bottom rows of a board that has one byte for each cell.
#[inline]
pub(crate) const fn row_codes(bytes: u64) -> [u8; 2] {
    if cfg!(target_pointer_width = "64") {
        row_codes_in_64_bits(bytes)
    } else {
        row_codes_in_32_bits(bytes)
    }
}

/// Computes both row codes with one 64-bit multiplication. They would land in bytes 2 and 5. The
/// factor is shifted up by two bytes, so the second lands in the top byte and needs no mask.
#[inline]
const fn row_codes_in_64_bits(bytes: u64) -> [u8; 2] {
    let product = bytes.wrapping_mul((BASE_SIX_WEIGHTS as u64) << 16);
    [(product >> 32) as u8, (product >> 56) as u8]
}

/// Computes each row code with a 32-bit multiplication, for processors that multiply 64 bits in
/// software. Each code lands in the top byte of its product.
#[inline]
const fn row_codes_in_32_bits(bytes: u64) -> [u8; 2] {
    let top = (bytes as u32).wrapping_mul(BASE_SIX_WEIGHTS << 8);
    let bottom = ((bytes >> 24) as u32).wrapping_mul(BASE_SIX_WEIGHTS << 8);
    [(top >> 24) as u8, (bottom >> 24) as u8]
}

#[cfg(test)]
mod tests {
    use super::{row_codes_in_32_bits, row_codes_in_64_bits};

    /// Tests both versions, since any one target uses only one of them.
    #[test]
    fn both_widths_read_every_row_in_base_six() {
        for number in 0..6_u64.pow(6) {
            let digit = |cell: u32| number / 6_u64.pow(5 - cell) % 6;
            let bytes = (0..6).map(|cell| digit(cell) << (8 * cell)).sum();
            let expected = [(number / 216) as u8, (number % 216) as u8];
            assert_eq!(row_codes_in_64_bits(bytes), expected);
            assert_eq!(row_codes_in_32_bits(bytes), expected);
        }
    }
}
