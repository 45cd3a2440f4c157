//! Shuffles the cells of a large board.

use super::Digits;
use crate::puzzle::cells::placed;
use crate::puzzle::parity::parity;
use crate::puzzle::{MAX_STAGED_CELLS, Place};

/// Shuffles `cells`, which start as the goal, into a random board that can reach that goal. Returns
/// the blank's row and column. `WORDS` is as for [`parity`].
#[inline(always)]
pub(crate) fn shuffle<const WORDS: usize>(cells: &mut [u8], columns: usize, random: u128) -> Place {
    /// The number of swaps after which the bits are mixed afresh. These swaps use under half of the
    /// 128 bits, which keeps the bias of each choice negligible.
    const CHOICES_PER_MIX: usize = 8;
    let blank = |cells: &[u8]| {
        placed(cells, columns)
            .find(|it| it.1 == 0)
            .map_or((0, 0), |it| it.0)
    };
    let goal_parity = parity::<WORDS>(cells, blank(cells));
    let seed = if random <= u64::MAX.into() {
        Digits::new(random).0
    } else {
        random
    };
    // A Fisher-Yates shuffle, whose choices are the digits of the seed. Beyond 25 cells one seed
    // has too few digits, so new ones are derived from it along the way.
    let (mut digits, needs_more_digits) = (Digits(seed), cells.len() > MAX_STAGED_CELLS);
    for (chosen, last) in (1..cells.len()).rev().enumerate() {
        if needs_more_digits && chosen % CHOICES_PER_MIX == 0 {
            digits = Digits::new(Digits::new(seed).0 ^ chosen as u128);
        }
        swap_at_random(cells, last, &mut digits);
    }
    if parity::<WORDS>(cells, blank(cells)) != goal_parity {
        // Exchanging two tiles pairs each board that cannot reach the goal with one that can.
        let first = if cells.iter().take(2).any(|&tile| tile == 0) {
            2
        } else {
            0
        };
        swap(cells, first, first + 1);
    }
    blank(cells)
}

/// Swaps cell `last` with a random cell up to and including it. It is never inlined, because its
/// 128-bit divisions would be unrolled into 20 KB of firmware.
#[inline(never)]
fn swap_at_random(cells: &mut [u8], last: usize, digits: &mut Digits) {
    swap(cells, last, digits.next(last + 1));
}

/// Swaps two cells. Unlike `slice::swap`, it has no panic path.
#[inline(always)]
fn swap(cells: &mut [u8], first: usize, second: usize) {
    if first < cells.len() && second < cells.len() {
        (cells[first], cells[second]) = (cells[second], cells[first]);
    }
}
