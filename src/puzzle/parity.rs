//! The parity test for solvability: two boards can reach each other exactly when their parities are
//! equal.

use super::Place;

/// Returns the parity, 0 or 1, of a board whose blank is in `row` and `column`.
///
/// It is the number of inversions (pairs of cells in the wrong order) plus the blank's row and
/// column, modulo 2. A move is one swap and one step of the blank, so it never changes the parity.
///
/// `WORDS` is the number of 32-bit words that it takes to hold one bit for each tile.
#[inline(always)]
pub(crate) fn parity<const WORDS: usize>(cells: &[u8], (row, column): Place) -> u32 {
    // Bit `n` of `odd` is set if an odd number of the tiles seen so far are greater than `n`.
    let (mut odd, mut sum) = ([0_u32; WORDS], (row + column) as u32);
    for &tile in cells {
        let (word, bit) = (usize::from(tile) / 32 % WORDS, tile % 32);
        sum += (odd[word] >> bit) & 1;
        odd[word] ^= (1 << bit) - 1;
        odd.iter_mut().take(word).for_each(|lower| *lower = !*lower);
    }
    sum % 2
}
