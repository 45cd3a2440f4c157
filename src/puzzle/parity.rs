//! Which boards can reach each other: those of the same parity.

use super::Place;

/// Each move is one swap and one step of the blank, so it never changes whether the pairs out of
/// order and the blank's row and column add up to an odd number. `WORDS` words have a bit for each tile.
#[inline(always)]
pub(crate) fn parity<const WORDS: usize>(cells: &[u8], (row, column): Place) -> u32 {
    // Bit `n` of `odd` says whether an odd number of the tiles so far are above `n`.
    let (mut odd, mut sum) = ([0_u32; WORDS], (row + column) as u32);
    for &tile in cells {
        let (word, bit) = (usize::from(tile) / 32 % WORDS, tile % 32);
        sum += (odd[word] >> bit) & 1;
        odd[word] ^= (1 << bit) - 1;
        odd.iter_mut().take(word).for_each(|lower| *lower = !*lower);
    }
    sum % 2
}
