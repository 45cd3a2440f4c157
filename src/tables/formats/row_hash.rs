//! A perfect hash of up to six cells: a board's rank is the sum of one entry for each row of 2x3.
//!
//! The top row fixes the rank to within 6, and the order of the bottom row gives the rest. Other
//! sizes are read as if they were 2x3: the first three cells, and then the rest padded with zeros.
//!
//! The same sum validates the board. Above the rank, the top entry adds the set of tiles that its
//! row holds, and the bottom entry takes away the set that its row lacks. They cancel only for a
//! permutation, so any other sum is too large to be a rank.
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

/// The entries of both rows, by each row's code: its tiles read as a number in base 6.
pub(crate) struct RowHash {
    pub(crate) top: [u16; 256],
    pub(crate) bottom: [u16; 256],
}

impl RowHash {
    /// The rank. If the tiles are in range but are no permutation, it is 720 or more.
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

    /// Reads a table of one distance for each rank. `None` if the tiles are no board.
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

/// Whether every byte is a digit in base 6. Otherwise two rows could share a code.
#[inline]
const fn are_all_below_six(bytes: u64) -> bool {
    const ONES: u64 = 0x0101_0101_0101_0101;
    const EIGHT_OR_MORE: u64 = 0xf8 * ONES;
    // A byte is below 6 when it is below 8 both with and without 2 added.
    (bytes | (bytes + 2 * ONES)) & EIGHT_OR_MORE == 0
}

/// Multiplying by this makes each byte `36a + 6b + c`, where `c` was that byte and `a` and `b` were
/// the two below it. That is 215 at most, so no byte carries into the next.
const BASE_SIX_WEIGHTS: u32 = (36 << 16) | (6 << 8) | 1;

#[inline]
pub(crate) const fn row_codes(bytes: u64) -> [u8; 2] {
    if cfg!(target_pointer_width = "64") {
        row_codes_in_64_bits(bytes)
    } else {
        row_codes_in_32_bits(bytes)
    }
}

/// The codes land in bytes 2 and 5. Two bytes higher, a shift alone takes out the second.
#[inline]
const fn row_codes_in_64_bits(bytes: u64) -> [u8; 2] {
    let product = bytes.wrapping_mul((BASE_SIX_WEIGHTS as u64) << 16);
    [(product >> 32) as u8, (product >> 56) as u8]
}

/// Small cores multiply 64 bits in software. Here each code lands in the top byte of 32.
#[inline]
const fn row_codes_in_32_bits(bytes: u64) -> [u8; 2] {
    let top = (bytes as u32).wrapping_mul(BASE_SIX_WEIGHTS << 8);
    let bottom = ((bytes >> 24) as u32).wrapping_mul(BASE_SIX_WEIGHTS << 8);
    [(top >> 24) as u8, (bottom >> 24) as u8]
}

#[cfg(test)]
mod tests {
    use super::{row_codes_in_32_bits, row_codes_in_64_bits};

    /// A target runs only one of the two.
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
