//! Small numbers packed several to a byte, the first in the lowest bits.

use super::get;

/// Returns entry `index` of a table whose entries are `bits` wide, or `None` if it is past the end.
/// `bits` must be 1, 2, 4 or 8.
#[inline(always)]
pub(super) const fn read(bytes: &[u8], bits: usize, index: usize) -> Option<u8> {
    let (byte, shift) = locate(bits, index);
    match get(bytes, byte) {
        Some(numbers) => Some((numbers >> shift) & (u8::MAX >> (8 - bits))),
        None => None,
    }
}

/// Returns entry `index`, which must be in the table. To leave no panic path, a release build
/// returns 0 if it is not.
#[cfg(any(feature = "any-goal", feature = "4x4"))]
#[inline(always)]
pub(super) const fn entry(bytes: &[u8], bits: usize, index: usize) -> u8 {
    debug_assert!(locate(bits, index).0 < bytes.len());
    match read(bytes, bits, index) {
        Some(number) => number,
        None => 0,
    }
}

/// Returns the byte that holds entry `index`, and the position of the entry's lowest bit in it.
#[inline(always)]
pub(crate) const fn locate(bits: usize, index: usize) -> (usize, usize) {
    let per_byte = 8 / bits;
    (index / per_byte, index % per_byte * bits)
}
