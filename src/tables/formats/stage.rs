//! One stage of solving a large board: how far a few tiles are from home, for each placing of them
//! and the blank.
//!
//! Two bits hold that distance modulo 3. A move changes it by one at the most, so that is enough to
//! tell every move that gets closer. Storing one best move would leave no ties to choose from.

use super::packed;
use super::puzzle::canvas::{self, Cell};

/// The place of the blank in the lowest byte, and above it that of each tile of the stage.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Placing(pub(crate) u64);

pub(crate) const BITS: usize = 2;
const ONES: u64 = 0x0101_0101_0101_0101;
const NO_PLACE: u8 = u8::MAX;

pub(crate) struct Stage {
    /// Numbers the cells that are still in play from 0. Such a number is a *place*.
    places: [u8; canvas::CELLS],
    place_count: u32,
    /// The cells that this stage's tiles belong in.
    pub(crate) homes: &'static [Cell],
    /// The last stage leaves two tiles to parity, and brings the blank home instead.
    is_last: bool,
    /// Whether the cells in play are the same after a transposition.
    pub(crate) is_square: bool,
    pub(crate) max_moves: u8,
    pub(crate) remainders: &'static [u8],
}

impl Stage {
    /// Bit `n` of `in_play` stands for cell `n`.
    pub(crate) const fn new(
        in_play: u64,
        homes: &'static [Cell],
        max_moves: u8,
        remainders: &'static [u8],
    ) -> Self {
        let (mut places, mut place_count, mut is_square) = ([NO_PLACE; canvas::CELLS], 0, true);
        let mut cell = 0;
        while cell < canvas::CELLS {
            if (in_play >> cell) & 1 == 1 {
                places[cell] = place_count as u8;
                place_count += 1;
                is_square &= (in_play >> Cell::<8>(cell as u8).transposed().0) & 1 == 1;
            }
            cell += 1;
        }
        let is_last = homes.len() + 3 == place_count as usize;
        Self {
            places,
            place_count,
            homes,
            is_last,
            is_square: is_square && !is_last,
            max_moves,
            remainders,
        }
    }

    /// `None` for a cell that is off the board, or that an earlier stage has settled.
    #[inline]
    pub(crate) fn place(&self, cell: Cell) -> Option<u8> {
        Some(self.places[cell.index()]).filter(|&place| place != NO_PLACE)
    }

    /// `cell_of` says where the tile is that belongs in a cell.
    #[inline]
    pub(crate) fn placing(&self, blank: Cell, cell_of: impl Fn(Cell) -> Cell) -> Placing {
        let cells = self
            .homes
            .iter()
            .rev()
            .map(|&home| cell_of(home))
            .chain([blank]);
        Placing(cells.fold(0, |word, cell| {
            (word << 8) | u64::from(self.places[cell.index()])
        }))
    }

    /// Whether the stage is done, given the placing with everything at home.
    #[inline]
    pub(crate) fn is_done(&self, placing: Placing, home: Placing) -> bool {
        (placing.0 ^ home.0) >> if self.is_last { 0 } else { 8 } == 0
    }

    /// The placing after the blank has moved to `place`.
    #[inline]
    pub(crate) fn slide(&self, Placing(word): Placing, place: u8) -> Placing {
        let pieces = ONES >> (8 * (7 - self.homes.len() % 8));
        // Places are below 128, so adding 127 turns a byte's top bit on unless the byte is 0.
        let others = ((word ^ (ONES * u64::from(place))) + ONES * 127) >> 7;
        // A 1 in the byte of the blank, and in that of any tile which it changes places with.
        let moved = (!others & pieces) | 1;
        Placing(word ^ (moved * u64::from(word as u8 ^ place)))
    }

    /// Numbers the placings without gaps, as a rank does whole boards.
    #[inline]
    pub(crate) fn index(&self, Placing(mut word): Placing) -> usize {
        let (mut index, mut choices) = (0, self.place_count as usize);
        // Not a `for` loop: the unoptimised build script runs this millions of times.
        let last_choices = choices - self.homes.len();
        while choices >= last_choices {
            let place = word & 0xff;
            index = index * choices + place as usize;
            // That place is taken, so each higher one moves down.
            word >>= 8;
            word -= ((word + ONES * (127 - place)) >> 7) & ONES;
            choices -= 1;
        }
        index
    }

    /// The moves that the stage still needs, modulo 3.
    #[inline]
    pub(crate) fn remainder(&self, placing: Placing) -> u8 {
        packed::entry(self.remainders, BITS, self.index(placing))
    }
}
