//! The *census*: a table that divides the ranks into blocks, and counts the boards at each distance
//! in each block.
//!
//! It replaces stored lists of boards. To find the nth board at some distance, a listing skips
//! whole blocks by their counts, and then scans only one.

use core::ops::Range;

use super::puzzle::Tiles;

/// The number of blocks that a cursor skips at a time while it is far from the wanted one.
const LONG_STRIDE: usize = 32;

/// The counts of one goal, a byte each: every block for distance 0, then every block for distance
/// 1, and so on.
#[derive(Clone, Copy)]
pub(crate) struct Census<const ROWS: usize, const COLUMNS: usize>(pub(crate) &'static [u8]);

impl<const ROWS: usize, const COLUMNS: usize> Census<ROWS, COLUMNS> {
    /// The number of ranks in a block. The square root balances the blocks to skip against the
    /// ranks to scan.
    pub(crate) const BLOCK: u32 = Tiles::<ROWS, COLUMNS>::COUNT.isqrt();
    pub(crate) const BLOCKS: usize = Tiles::<ROWS, COLUMNS>::COUNT.div_ceil(Self::BLOCK) as usize;

    /// Returns a cursor over the blocks of a range of distances. The range may be empty, or go past
    /// the greatest distance.
    #[inline]
    pub(crate) fn blocks(self, distances: Range<u16>) -> Blocks<ROWS, COLUMNS> {
        let offset = |distance: u16| {
            usize::from(distance)
                .saturating_mul(Self::BLOCKS)
                .min(self.0.len())
        };
        let counts = self.0.get(offset(distances.start)..offset(distances.end));
        Blocks {
            counts: counts.unwrap_or_default(),
            position: offset(distances.start),
            boards_before: 0,
        }
    }
}

/// A cursor that moves through a census by distance and then by rank. It always points to the start
/// of a block.
#[derive(Clone, Copy)]
pub(crate) struct Blocks<const ROWS: usize, const COLUMNS: usize> {
    /// The counts of this block and those after it.
    counts: &'static [u8],
    /// The index of the current block's count in the census.
    position: usize,
    /// The number of boards in the blocks that the cursor has passed.
    pub(crate) boards_before: u32,
}

impl<const ROWS: usize, const COLUMNS: usize> Blocks<ROWS, COLUMNS> {
    #[inline]
    pub(crate) fn boards_left(&self) -> u32 {
        sum(self.counts)
    }

    /// Advances to the block that holds board number `index` of the listing.
    #[inline]
    pub(crate) fn advance_to(&mut self, index: u32) {
        // Long strides come first, because a processor sums many counts at once.
        while self.skip::<LONG_STRIDE>(index) {}
        while self.skip::<1>(index) {}
    }

    /// Skips `STRIDE` blocks if board number `index` lies beyond them, and returns whether it did.
    #[inline]
    fn skip<const STRIDE: usize>(&mut self, index: u32) -> bool {
        let Some((skipped, later)) = self.counts.split_first_chunk::<STRIDE>() else {
            return false;
        };
        let boards_before = self.boards_before + sum(skipped);
        if boards_before <= index {
            (self.counts, self.boards_before) = (later, boards_before);
            self.position += STRIDE;
        }
        boards_before <= index
    }

    /// Returns the distance whose boards the current block counts.
    #[inline]
    pub(crate) fn distance(&self) -> u8 {
        (self.position / Census::<ROWS, COLUMNS>::BLOCKS) as u8
    }

    /// Returns the first rank of the current block.
    #[inline]
    pub(crate) fn rank(&self) -> u32 {
        (self.position % Census::<ROWS, COLUMNS>::BLOCKS) as u32 * Census::<ROWS, COLUMNS>::BLOCK
    }
}

#[inline]
fn sum(counts: &[u8]) -> u32 {
    counts.iter().copied().map(u32::from).sum()
}
