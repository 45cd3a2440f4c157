//! The *census*: a table that divides the ranks into blocks, and counts the boards at each distance
//! in each block.
//!
//! It replaces stored lists of boards. To find the nth board at some distance, a listing skips
//! whole blocks by their counts, and then scans only one.

use core::ops::Range;

use super::puzzle::Tiles;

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
            distance: distances.start as u8,
            rank: 0,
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
    /// The distance whose boards the current block counts.
    pub(crate) distance: u8,
    /// The first rank of the current block.
    pub(crate) rank: u32,
    /// The number of boards in the blocks that the cursor has passed.
    pub(crate) boards_before: u32,
}

impl<const ROWS: usize, const COLUMNS: usize> Blocks<ROWS, COLUMNS> {
    #[inline]
    pub(crate) fn boards_left(&self) -> u32 {
        self.counts.iter().copied().map(u32::from).sum()
    }

    /// Advances to the block that holds board number `index` of the listing.
    #[inline]
    pub(crate) fn advance_to(&mut self, index: u32) {
        while let [count, later @ ..] = self.counts {
            let boards_before = self.boards_before + u32::from(*count);
            if boards_before > index {
                return;
            }
            (self.counts, self.boards_before) = (later, boards_before);
            self.rank += Census::<ROWS, COLUMNS>::BLOCK;
            if self.rank >= Tiles::<ROWS, COLUMNS>::COUNT {
                (self.distance, self.rank) = (self.distance + 1, 0);
            }
        }
    }
}
