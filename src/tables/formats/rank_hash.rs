//! A perfect hash from the hexadecimal digits of a 3x3 board to its rank.
//!
//! With a table of one byte for each rank, it finds a distance in little more than half the time of
//! the [`TripleHash`](super::triple_hash::TripleHash). But the two take nearly four times the bytes,
//! so only `from_packed` uses it.
//!
//! A rank is `720 * t + 6 * m + b`. Here `t` is the top row's index among all 504 rows of three
//! different tiles, `m` is the middle row's index among the 120 that share no tile with the top row,
//! and `b` is the bottom row's index among the 6 orders of its tiles.
//!
//! Each row is looked up in a table of its own, and the three entries are added. The sum holds:
//!
//! | bits | content |
//! |---|---|
//! | 0 to 19 | `720 * t + b` |
//! | 20 to 31 | `1 << tile` for each of the nine tiles, minus the full set. It is 0 only for a permutation. |
//! | 32 and up | where a fourth table keeps `m`, which depends on the middle row and on the top row's set of tiles |

use super::get;

/// The position of the field that is 0 only for a permutation. It lies above the rank, so that any
/// other value makes the rank too large.
pub(crate) const TILE_SET_SHIFT: u32 = 20;
/// The position of the field that indexes [`RankHash::middle_indices`].
pub(crate) const PAIR_SHIFT: u32 = TILE_SET_SHIFT + 12;

#[derive(Clone, Copy)]
pub(crate) struct RankHash {
    /// The entries of the top, middle and bottom rows, each indexed by the row's three digits.
    pub(crate) rows: [&'static [u64]; 3],
    /// The middle row's index `m`, for each set of tiles in the top row and each middle row.
    pub(crate) middle_indices: &'static [u8],
}

impl RankHash {
    /// Returns the rank of the board with these digits. If they are not a valid board, the result is
    /// `None` or a number of 362,880 or more.
    #[inline(always)]
    pub(crate) const fn rank(self, packed: u64) -> Option<usize> {
        // This compares all the higher digits too, before a 32-bit `usize` could cut them off.
        if packed >> 24 >= self.rows[0].len() as u64 {
            return None;
        }
        let top = self.rows[0][(packed >> 24) as usize];
        let Some(middle) = get(self.rows[1], (packed >> 12) as usize & 0xfff) else {
            return None;
        };
        let Some(bottom) = get(self.rows[2], packed as usize & 0xfff) else {
            return None;
        };
        let sum = top.wrapping_add(middle).wrapping_add(bottom);
        match get(self.middle_indices, (sum >> PAIR_SHIFT) as usize) {
            Some(index) => Some((sum as u32).wrapping_add(6 * index as u32) as usize),
            None => None,
        }
    }
}
