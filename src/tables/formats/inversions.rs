//! The key of the halved tables: for each tile, how many higher tiles come before it.
//!
//! One word holds a counter for every tile, a nibble each, so one addition counts a tile as seen
//! for all the tiles below it.

/// By tile, a mask of its own nibble, and a 1 in the nibble of every lower tile.
const NIBBLES: [[u64; 16]; 2] = {
    let (mut own, mut lower) = ([0; 16], [0; 16]);
    let mut tile = 0;
    while tile < 16 {
        own[tile] = 0xf << (4 * tile);
        lower[tile] = ((1 << (4 * tile)) - 1) / 0xf;
        tile += 1;
    }
    [own, lower]
};

/// Nibble `t` counts the higher tiles that come before tile `t`. No two boards share these counts.
#[derive(Clone, Copy)]
pub(crate) struct Inversions<const ROWS: usize, const COLUMNS: usize> {
    counts: u64,
    /// If not, the rows were no board and the counts mean nothing.
    pub(crate) is_permutation: bool,
}

impl<const ROWS: usize, const COLUMNS: usize> Inversions<ROWS, COLUMNS> {
    const CELLS: usize = ROWS * COLUMNS;
    /// In a permutation, how many tiles are higher than each tile.
    const ALL_HIGHER: u64 = 0x0123_4567_89ab_cdef >> (4 * (16 - Self::CELLS));

    #[inline(always)]
    pub(crate) const fn new(rows: [[u8; COLUMNS]; ROWS]) -> Self {
        let (mut counts, mut higher_seen, mut all_bits) = (0, 0, 0);
        let [own, lower] = &NIBBLES;
        let mut cell = 0;
        while cell < Self::CELLS {
            let tile = rows[cell / COLUMNS][cell % COLUMNS];
            // Keep this tile's counter as it stands, then count the tile for every lower one.
            counts |= higher_seen & own[tile as usize % 16];
            higher_seen += lower[tile as usize % 16];
            all_bits |= tile;
            cell += 1;
        }
        // The final counters tell how often each tile came; they are all right only if each came once.
        let is_permutation = (all_bits as u64 / 16) | (higher_seen ^ Self::ALL_HIGHER) == 0;
        Self {
            counts,
            is_permutation,
        }
    }

    /// The cell of the blank: every tile before it is higher.
    #[inline]
    pub(crate) const fn blank(self) -> usize {
        self.counts as usize & 0xf
    }

    /// Whether it takes an odd number of swaps to sort the cells.
    #[inline]
    pub(crate) const fn are_odd(self) -> bool {
        const ONES: u64 = u64::MAX / 0xf;
        // Multiplying by `ONES` adds up all the nibbles in the top one.
        ((self.counts & ONES).wrapping_mul(ONES) >> 60) % 2 == 1
    }

    /// The counts read as one mixed-radix number, below `CELLS` factorial. Its last bit is the order
    /// of the two highest tiles, so of each pair of numbers exactly one can reach a given goal.
    #[inline]
    pub(crate) const fn number(self) -> u32 {
        let mut number = 0;
        let mut tile = 0;
        while tile < Self::CELLS - 1 {
            let count = (self.counts >> (4 * tile)) as u32 & 0xf;
            number = number * (Self::CELLS - tile) as u32 + count;
            tile += 1;
        }
        number
    }
}
