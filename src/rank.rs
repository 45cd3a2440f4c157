//! The arrangements of tiles by rank, their place in lexicographic order. Shared with `build.rs`.

use crate::tiles::Tiles;

impl<const ROWS: usize, const COLUMNS: usize> Tiles<ROWS, COLUMNS> {
    /// The number of arrangements, `CELLS` factorial.
    pub(crate) const COUNT: u32 = {
        let (mut product, mut factor) = (1, 2);
        while factor <= Self::CELLS as u32 {
            product *= factor;
            factor += 1;
        }
        product
    };

    /// How many consecutive ranks share one count in the census of distances.
    pub(crate) const BLOCK: u32 = Self::COUNT.isqrt();

    #[inline]
    pub(crate) const fn from_rank(mut rank: u32) -> Self {
        // One a nibble, in ascending order.
        let mut unused_tiles: u64 = 0xfedc_ba98_7654_3210;
        let mut weight = Self::COUNT;
        let mut tiles = Self(0);
        let mut cell = 0;
        while cell < Self::CELLS {
            weight /= (Self::CELLS - cell) as u32;
            let shift = 4 * (rank / weight);
            rank %= weight;
            tiles = tiles.with(cell, (unused_tiles >> shift) as u8 & 0xf);
            let below = (1 << shift) - 1;
            unused_tiles = (unused_tiles & below) | ((unused_tiles >> 4) & !below);
            cell += 1;
        }
        tiles
    }
}
