//! The rules of a large board, on its cells in reading order. A `StagedBoard` has them compiled for its
//! size, and an `AnyBoard` calls them with its own.
//!
//! `TILES` is a power of two that is above every tile, and a set of so many tiles takes `WORDS` words.

use core::num::NonZero;

use crate::board::Digits;
use crate::puzzle::{MAX_STAGED_CELLS, Place, in_bounds};

/// Each cell's row and column, and its tile.
#[inline(always)]
pub(crate) fn placed(cells: &[u8], columns: usize) -> impl Iterator<Item = (Place, u8)> {
    let columns = NonZero::new(columns).unwrap_or(NonZero::<usize>::MIN);
    let place = move |(cell, &tile): (usize, &u8)| ((cell / columns, cell % columns), tile);
    cells.iter().enumerate().map(place)
}

/// Gives each tile's row and column in a goal.
#[inline(always)]
pub(crate) fn homes<const TILES: usize>(
    goal: &[u8],
    columns: usize,
) -> impl Fn(u8) -> Place + use<TILES> {
    let mut homes = [(0, 0); TILES];
    for ((row, column), tile) in placed(goal, columns) {
        homes[in_bounds(tile, TILES)] = (row as u8, column as u8);
    }
    move |tile| {
        let (row, column) = homes[in_bounds(tile, TILES)];
        (row.into(), column.into())
    }
}

/// Each move is one swap and one step of the blank, so it never changes whether the pairs out of
/// order and the blank's row and column add up to an odd number.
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

/// No solution is shorter. Each move takes one tile one step, so the steps of all tiles count
/// (the Manhattan distance). Tiles in their home row cannot pass each other there, so all but
/// the most that are already in order take two more steps, out and back; and so for columns.
#[inline(always)]
pub(crate) fn lower_bound<const TILES: usize>(cells: &[u8], goal: &[u8], columns: usize) -> u16 {
    let (home_of, mut moves) = (homes::<TILES>(goal, columns), 0);
    let (mut in_rows, mut in_columns) = ([Piles::default(); 16], [Piles::default(); 16]);
    for ((row, column), tile) in placed(cells, columns).filter(|&(_, tile)| tile != 0) {
        let (home_row, home_column) = home_of(tile);
        moves += row.abs_diff(home_row) + column.abs_diff(home_column);
        if row == home_row {
            moves += in_rows[in_bounds(row as u8, 16)].add(home_column);
        }
        if column == home_column {
            moves += in_columns[in_bounds(column as u8, 16)].add(home_row);
        }
    }
    moves as u16
}

/// How many of a line's tiles are in order, by patience sorting: a bit for the top of each pile.
#[derive(Clone, Copy, Default)]
struct Piles(u16);

impl Piles {
    /// Takes the next tile's home along the line, and gives the extra steps that it brings.
    #[inline]
    fn add(&mut self, home: usize) -> usize {
        let higher = self.0 >> home << home;
        self.0 = (self.0 ^ (higher & higher.wrapping_neg())) | 1 << home;
        if higher == 0 { 0 } else { 2 }
    }
}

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
