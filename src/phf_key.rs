//! The key of the `phf` map. `build.rs` fills the map by it, and `min_moves` reads the map by it.

/// Returns a board's key. Each row is read as a three-digit number in base 6, which fits a byte.
#[inline]
pub(crate) fn key([[a, b, c], [d, e, f]]: [[u8; 3]; 2]) -> u16 {
    u16::from_le_bytes([36 * a + 6 * b + c, 36 * d + 6 * e + f])
}
