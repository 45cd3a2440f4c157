//! The table of one *stage* of solving a large board. A stage brings a few tiles home, without
//! disturbing those of earlier stages. Its table holds the moves that this takes, for each
//! placement of those tiles and the blank.
//!
//! An entry is that distance modulo 3, in two bits. A move changes the distance by at most one, so
//! the remainder is enough to recognise every move that gets closer. Storing one best move would be
//! as small, but would leave the solver no choice between equally good moves.

use super::packed;
use super::puzzle::canvas::{self, Cell};

/// The positions of a stage's pieces, one byte each: the blank in the lowest byte, and then each of
/// the stage's tiles. A position is a place number from [`Stage::place`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Placement(pub(crate) u64);

pub(crate) const BITS: usize = 2;
const ONES: u64 = 0x0101_0101_0101_0101;
const NO_PLACE: u8 = u8::MAX;

/// The table of one stage, and the cells that it covers.
pub(crate) struct Stage {
    /// The *place* of each cell of the canvas. Places number the cells that are still unsolved from
    /// 0, and every other cell has `NO_PLACE`.
    places: [u8; canvas::CELLS],
    place_count: u32,
    /// The cells that this stage's tiles belong in.
    pub(crate) homes: &'static [Cell],
    /// Whether this is the last stage, which must also bring the blank home. It ignores the last
    /// two tiles: on a solvable board, parity puts them right.
    is_last: bool,
    /// Whether transposing leaves the unsolved cells the same, so that the solver can try this
    /// stage both ways round. It is false for the last stage.
    pub(crate) is_square: bool,
    pub(crate) max_moves: u8,
    /// The distances modulo 3, packed in the order of [`index`](Self::index).
    pub(crate) remainders: &'static [u8],
}

impl Stage {
    /// Creates a stage. Bit `n` of `unsolved` is set if cell `n` of the canvas is still unsolved
    /// when the stage starts.
    pub(crate) const fn new(
        unsolved: u64,
        homes: &'static [Cell],
        max_moves: u8,
        remainders: &'static [u8],
    ) -> Self {
        let (mut places, mut place_count, mut is_square) = ([NO_PLACE; canvas::CELLS], 0, true);
        let mut cell = 0;
        while cell < canvas::CELLS {
            if (unsolved >> cell) & 1 == 1 {
                places[cell] = place_count as u8;
                place_count += 1;
                is_square &= (unsolved >> Cell::<8>(cell as u8).transposed().0) & 1 == 1;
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

    /// Returns a cell's place number, or `None` if the cell is off the board or an earlier stage
    /// has solved it.
    #[inline]
    pub(crate) fn place(&self, cell: Cell) -> Option<u8> {
        Some(self.places[cell.index()]).filter(|&place| place != NO_PLACE)
    }

    /// Builds the placement of a board. `cell_of` takes a tile's home, and returns the cell that the
    /// tile is in now.
    #[inline]
    pub(crate) fn placement(&self, blank: Cell, cell_of: impl Fn(Cell) -> Cell) -> Placement {
        let cells = self
            .homes
            .iter()
            .rev()
            .map(|&home| cell_of(home))
            .chain([blank]);
        Placement(cells.fold(0, |word, cell| {
            (word << 8) | u64::from(self.places[cell.index()])
        }))
    }

    /// Returns whether `placement` completes the stage. `home` is the placement with every piece at
    /// home. Only the last stage cares where the blank is.
    #[inline]
    pub(crate) fn is_done(&self, placement: Placement, home: Placement) -> bool {
        (placement.0 ^ home.0) >> if self.is_last { 0 } else { 8 } == 0
    }

    /// Returns the placement after the blank has moved to `place`.
    #[inline]
    pub(crate) fn slide(&self, Placement(word): Placement, place: u8) -> Placement {
        let pieces = ONES >> (8 * (7 - self.homes.len() % 8));
        // Places are below 128, so adding 127 turns a byte's top bit on unless the byte is 0.
        let others = ((word ^ (ONES * u64::from(place))) + ONES * 127) >> 7;
        // A 1 in the byte of the blank, and in that of any tile which it changes places with.
        let moved = (!others & pieces) | 1;
        Placement(word ^ (moved * u64::from(word as u8 ^ place)))
    }

    /// Returns the index of a placement in the table. It is the lexicographic rank of a partial
    /// permutation, so the indices have no gaps.
    #[inline]
    pub(crate) fn index(&self, Placement(mut word): Placement) -> usize {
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

    /// Returns the number of moves that the stage still needs, modulo 3.
    #[inline]
    pub(crate) fn remainder(&self, placement: Placement) -> u8 {
        packed::entry(self.remainders, BITS, self.index(placement))
    }
}
