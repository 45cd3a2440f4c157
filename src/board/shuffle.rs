//! Shuffles the cells of a large board.

use super::Digits;
use crate::puzzle::cells::placed;
use crate::puzzle::parity::parity;
use crate::puzzle::{MAX_STAGED_CELLS, Place};

/// Turns a goal into any of the boards that can reach it, and gives the blank's place.
#[inline(always)]
pub(crate) fn shuffle<const WORDS: usize>(cells: &mut [u8], columns: usize, random: u128) -> Place {
    /// So many choices take under half of the bits, which keeps them even.
    const CHOICES_PER_STIR: usize = 8;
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
    // A Fisher-Yates shuffle, whose choices are the digits of the seed. For many cells those run out.
    let (mut digits, is_stretched) = (Digits(seed), cells.len() > MAX_STAGED_CELLS);
    for (chosen, last) in (1..cells.len()).rev().enumerate() {
        if is_stretched && chosen % CHOICES_PER_STIR == 0 {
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

/// Inlined, its divisions would be unrolled into 20 KB of firmware.
#[inline(never)]
fn swap_at_random(cells: &mut [u8], last: usize, digits: &mut Digits) {
    swap(cells, last, digits.next(last + 1));
}

/// Unlike the slice's own, it has no panic path.
#[inline(always)]
fn swap(cells: &mut [u8], first: usize, second: usize) {
    if first < cells.len() && second < cells.len() {
        (cells[first], cells[second]) = (cells[second], cells[first]);
    }
}
