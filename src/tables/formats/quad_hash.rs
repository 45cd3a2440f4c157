//! A perfect hash of eight cells. It works as the [`RowHash`](super::row_hash::RowHash) does, but
//! with halves of four cells: a board's rank is the sum of one entry for each half.
//!
//! The triple hash would take little more than half the bytes here, but be slower than a hash map.

use super::puzzle::Tiles;

/// The entries for the first four cells and for the last four. Each table is indexed by a *code*:
/// the four tiles read as a number in base 8.
pub(crate) struct QuadHash {
    pub(crate) top: [u32; 4096],
    pub(crate) bottom: [u32; 4096],
}

impl QuadHash {
    /// Returns the rank of `tiles`, or a number of 40,320 or more if they are not a permutation.
    #[inline(always)]
    pub(crate) const fn rank<const ROWS: usize, const COLUMNS: usize>(
        &self,
        tiles: Tiles<ROWS, COLUMNS>,
    ) -> u32 {
        let [top, bottom] = codes(tiles.word);
        self.top[top].wrapping_add(self.bottom[bottom])
    }
}

/// Returns the codes of the first four and the last four cells of a packed board.
#[inline(always)]
pub(crate) const fn codes(word: u64) -> [usize; 2] {
    [(word >> 12) as usize & 0xfff, word as usize & 0xfff]
}
