//! The [`RowHash`](super::row_hash::RowHash) of eight cells: a rank is the sum of an entry for each four.
//!
//! The triple hash would take little more than half the bytes, but lose to a hash map in speed.

use super::puzzle::Tiles;

/// The entries of both halves, by each half's code: its tiles read as a number in base 8.
pub(crate) struct QuadHash {
    pub(crate) top: [u32; 4096],
    pub(crate) bottom: [u32; 4096],
}

impl QuadHash {
    /// The rank. If the tiles are no permutation, it is 40,320 or more.
    #[inline(always)]
    pub(crate) const fn rank<const ROWS: usize, const COLUMNS: usize>(
        &self,
        tiles: Tiles<ROWS, COLUMNS>,
    ) -> u32 {
        let [top, bottom] = codes(tiles.word);
        self.top[top].wrapping_add(self.bottom[bottom])
    }
}

#[inline(always)]
pub(crate) const fn codes(word: u64) -> [usize; 2] {
    [(word >> 12) as usize & 0xfff, word as usize & 0xfff]
}
