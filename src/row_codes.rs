//! The key of both 2x3 lookups: each row read as a number in base 6. Shared with `build.rs`.

use crate::tiles::Tiles;

/// The top and bottom rows' codes, each `36a + 6b + c`.
#[derive(Clone, Copy)]
pub(crate) struct RowCodes {
    pub(crate) top: u8,
    pub(crate) bottom: u8,
}

impl RowCodes {
    /// Whether every tile is a digit in base 6. Otherwise two rows could share a code.
    #[inline]
    pub(crate) const fn are_exact(Tiles(word): Tiles<2, 3>) -> bool {
        const ONES: u64 = Tiles::<2, 3>::ONES;
        // A byte is below 6 when it is below 8 both with and without 2 added.
        (word | (word + 2 * ONES)) & (0xf8 * ONES) == 0
    }

    #[inline]
    pub(crate) const fn new(Tiles(word): Tiles<2, 3>) -> Self {
        // Each byte of a product is 36a + 6b + c of three neighbours: 215 at most, so no carries.
        const WEIGHTS: u32 = (36 << 16) | (6 << 8) | 1;
        let (top, bottom) = if cfg!(target_pointer_width = "64") {
            let product = word.wrapping_mul((WEIGHTS as u64) << 16);
            ((product >> 32) as u8, (product >> 56) as u8)
        } else {
            // Small cores multiply 64 bits in software.
            let top = (word as u32).wrapping_mul(WEIGHTS << 8);
            let bottom = ((word >> 16) as u32).wrapping_mul(WEIGHTS);
            ((top >> 24) as u8, (bottom >> 24) as u8)
        };
        Self { top, bottom }
    }

    #[inline]
    pub(crate) const fn phf_key(self) -> u16 {
        u16::from_le_bytes([self.top, self.bottom])
    }
}
