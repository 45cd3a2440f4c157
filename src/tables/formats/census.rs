//! How many boards are at each distance, in each block of ranks.
//!
//! It stands in for lists of the boards: a listing skips whole blocks, and scans only one.

use crate::puzzle::Tiles;

/// For each distance in turn, one count for each block.
#[derive(Clone, Copy)]
pub(crate) struct Census<const ROWS: usize, const COLUMNS: usize>(pub(crate) &'static [u8]);

impl<const ROWS: usize, const COLUMNS: usize> Census<ROWS, COLUMNS> {
    /// The ranks in a block. The square root balances the blocks to skip and the ranks to scan.
    pub(crate) const BLOCK: u32 = Tiles::<ROWS, COLUMNS>::COUNT.isqrt();
    const BLOCKS: usize = Tiles::<ROWS, COLUMNS>::COUNT.div_ceil(Self::BLOCK) as usize;

    /// The count of each block. There are none past the greatest distance.
    pub(crate) fn at(self, distance: u8) -> &'static [u8] {
        let mut rows = self.0.chunks(Self::BLOCKS);
        rows.nth(distance.into()).unwrap_or_default()
    }

    #[cfg(not(in_library))]
    pub(crate) fn write(
        source: &mut super::Source,
        distances: &super::Distances<ROWS, COLUMNS>,
    ) -> String {
        let mut counts = vec![0_u8; Self::BLOCKS * (usize::from(distances.max()) + 1)];
        for (rank, distance) in distances.ranks() {
            let block = (rank / Self::BLOCK) as usize;
            let count = &mut counts[usize::from(distance) * Self::BLOCKS + block];
            *count = count.checked_add(1).expect("a block's count fits a byte");
        }
        source.add_bytes(&distances.name("CENSUS"), &counts)
    }
}
