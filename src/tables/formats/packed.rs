//! Small numbers packed several to a byte, the first in the lowest bits.

use super::get;

/// `bits` must be 1, 2, 4 or 8. `None` past the end.
#[inline(always)]
pub(super) const fn read(bytes: &[u8], bits: usize, index: usize) -> Option<u8> {
    let (byte, shift) = locate(bits, index);
    match get(bytes, byte) {
        Some(numbers) => Some((numbers >> shift) & (u8::MAX >> (8 - bits))),
        None => None,
    }
}

/// For an index that the table is known to have. It leaves no panic path in a release build.
#[cfg(any(feature = "any-goal", feature = "4x4"))]
#[inline(always)]
pub(super) const fn entry(bytes: &[u8], bits: usize, index: usize) -> u8 {
    debug_assert!(locate(bits, index).0 < bytes.len());
    match read(bytes, bits, index) {
        Some(number) => number,
        None => 0,
    }
}

#[inline(always)]
pub(crate) const fn locate(bits: usize, index: usize) -> (usize, usize) {
    let per_byte = 8 / bits;
    (index / per_byte, index % per_byte * bits)
}
