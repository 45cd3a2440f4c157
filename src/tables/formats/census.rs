//! How many boards are at each distance, in each block of ranks.
//!
//! It stands in for lists of the boards: a listing skips whole blocks, and scans only one.

use core::ops::Range;

use super::puzzle::Tiles;

/// For each distance in turn, one count for each block.
#[derive(Clone, Copy)]
pub(crate) struct Census<const ROWS: usize, const COLUMNS: usize>(pub(crate) &'static [u8]);

impl<const ROWS: usize, const COLUMNS: usize> Census<ROWS, COLUMNS> {
    /// The ranks in a block. The square root balances the blocks to skip and the ranks to scan.
    pub(crate) const BLOCK: u32 = Tiles::<ROWS, COLUMNS>::COUNT.isqrt();
    pub(crate) const BLOCKS: usize = Tiles::<ROWS, COLUMNS>::COUNT.div_ceil(Self::BLOCK) as usize;

    /// The blocks of a range of distances, which may be empty or run past the greatest.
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

/// A walk through a census, by distance and then by rank. It stands at the start of a block.
#[derive(Clone, Copy)]
pub(crate) struct Blocks<const ROWS: usize, const COLUMNS: usize> {
    /// The counts of this block and those after it.
    counts: &'static [u8],
    pub(crate) distance: u8,
    pub(crate) rank: u32,
    pub(crate) boards_before: u32,
}

impl<const ROWS: usize, const COLUMNS: usize> Blocks<ROWS, COLUMNS> {
    #[inline]
    pub(crate) fn boards_left(&self) -> u32 {
        self.counts.iter().copied().map(u32::from).sum()
    }

    /// Moves on to the block that holds the board at `index`.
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
