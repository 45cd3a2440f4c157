//! A board in a beam, with the moves that led to it, and how it is kept in the workspace.

use crate::puzzle::{MAX_STAGED_CELLS, Move, in_bounds};
use crate::search::geometry::{CELLS, Geometry, VIEWS};
use crate::search::position::{self, Neighbour, Position};
use crate::search::problem::Arrangement;
use crate::staged::LongPath;
use crate::tables::patterns::MAX_GROUPS;

/// Two cache lines.
pub(super) const BYTES: usize = 128;
pub(super) type Stored = [u8; BYTES];

// Where each part starts.
const BUCKETS_AT: usize = 0;
const FINGERPRINT_AT: usize = 4;
const COUNTS_AT: usize = 8;
const TILES_AT: usize = 15;
const GROUPS_AT: usize = TILES_AT + MAX_STAGED_CELLS;
const PATH_AT: usize = GROUPS_AT + 4 * VIEWS * MAX_GROUPS;
/// No pass goes deeper. Few 5x5 boards take even 120 moves.
pub(super) const MAX_DEPTH: u8 = 4 * (BYTES - PATH_AT) as u8;

// What a board's score is made of: see `docs/design.md`.
const BOUND_WEIGHT: u32 = 16;
const SQUARES_WEIGHT: u32 = 2;

pub(super) struct Node {
    pub(super) position: Position,
    pub(super) spread: Spread,
    pub(super) fingerprint: u32,
}

/// How far the tiles are from their homes.
#[derive(Clone, Copy)]
pub(super) struct Spread {
    pub(super) manhattan: u32,
    /// The sum of the squares of their distances.
    squares: u32,
}

impl Spread {
    #[inline(always)]
    pub(super) fn after(self, geometry: &Geometry, next: &Neighbour) -> Self {
        let before = u32::from(geometry.distance(next.target, next.tile));
        let after = before + 2 * next.detour - 1;
        Self {
            manhattan: self.manhattan + after - before,
            squares: self.squares + after * after - before * before,
        }
    }

    /// Lower is better. It is mostly the sum of both views' lower bounds. The squares make the beam
    /// bring far tiles in early, while there is still room to move them.
    #[inline(always)]
    pub(super) fn score(self, [first, second]: [u64; VIEWS]) -> u32 {
        let both_bounds = 2 * (self.manhattan + (first + second) as u32);
        BOUND_WEIGHT * both_bounds + SQUARES_WEIGHT * self.squares
    }
}

impl Node {
    pub(super) fn new(geometry: &Geometry, arrangement: Arrangement) -> Self {
        let position = Position::new(geometry, arrangement);
        let distances = || position.distances(geometry).map(u32::from);
        let spread = Spread {
            manhattan: distances().sum(),
            squares: distances().map(|distance| distance * distance).sum(),
        };
        Self {
            position,
            spread,
            fingerprint: 0,
        }
    }

    /// Makes a legal move.
    #[inline(always)]
    pub(super) fn slide(&mut self, geometry: &Geometry, direction: Move) {
        let next = self.position.look(geometry, direction as u32);
        // Each tile has its own large number, and adds it once for each cell that it moves on.
        let cells = u32::from(self.position.arrangement.blank).wrapping_sub(next.target.into());
        let change = FINGERPRINTS[in_bounds(next.tile, CELLS)].wrapping_mul(cells);
        self.fingerprint = self.fingerprint.wrapping_add(change);
        self.spread = self.spread.after(geometry, &next);
        self.position.enter(&next);
    }

    #[inline(always)]
    pub(super) fn load(stored: &Stored) -> Self {
        let [blank, first, second, manhattan, low, high] = read(stored, COUNTS_AT);
        let mut position = Position {
            arrangement: Arrangement {
                tiles: [0; CELLS],
                blank,
            },
            keys: [0; position::GROUPS],
            group_excesses: [0; position::GROUPS],
            excesses: [first.into(), second.into()],
        };
        write::<MAX_STAGED_CELLS>(&mut position.arrangement.tiles, 0, read(stored, TILES_AT));
        for nth in 0..(VIEWS * MAX_GROUPS) as u8 {
            let both = u32::from_le_bytes(read(stored, GROUPS_AT + 4 * usize::from(nth)));
            let nth = in_bounds(nth, position::GROUPS);
            (position.keys[nth], position.group_excesses[nth]) = (both / 4, both as u8 % 4);
        }
        let (manhattan, squares) = (manhattan.into(), u16::from_le_bytes([low, high]).into());
        Self {
            position,
            spread: Spread { manhattan, squares },
            fingerprint: u32::from_le_bytes(read(stored, FINGERPRINT_AT)),
        }
    }

    /// Leaves the path as it is.
    #[inline(always)]
    pub(super) fn store(&self, stored: &mut Stored, buckets: [u8; 4]) {
        let (arrangement, [first, second]) = (&self.position.arrangement, self.position.excesses);
        let (manhattan, [low, high, ..]) =
            (self.spread.manhattan, self.spread.squares.to_le_bytes());
        write(stored, BUCKETS_AT, buckets);
        write(stored, FINGERPRINT_AT, self.fingerprint.to_le_bytes());
        write(
            stored,
            COUNTS_AT,
            [
                arrangement.blank,
                first as u8,
                second as u8,
                manhattan as u8,
                low,
                high,
            ],
        );
        write::<MAX_STAGED_CELLS>(stored, TILES_AT, read(&arrangement.tiles, 0));
        for nth in 0..(VIEWS * MAX_GROUPS) as u8 {
            let nth = in_bounds(nth, position::GROUPS);
            let both = self.position.keys[nth] * 4 + u32::from(self.position.group_excesses[nth]);
            write(stored, GROUPS_AT + 4 * nth, both.to_le_bytes());
        }
    }
}

/// The bucket of each neighbour, in the order of [`Move::ALL`].
#[inline(always)]
pub(super) fn buckets(stored: &Stored) -> [u8; 4] {
    read(stored, BUCKETS_AT)
}

/// Gives `child` the path of its parent, which has `depth` moves, and one more.
#[inline(always)]
pub(super) fn extend_path(child: &mut Stored, parent: &Stored, depth: u8, direction: Move) {
    debug_assert!(depth < MAX_DEPTH);
    write::<{ BYTES - PATH_AT }>(child, PATH_AT, read(parent, PATH_AT));
    let (at, shift) = (in_bounds(PATH_AT as u8 + depth / 4, BYTES), depth % 4 * 2);
    child[at] = parent[at] & !(3 << shift) | (direction as u8) << shift;
}

pub(super) fn path(stored: &Stored, depth: u8) -> LongPath {
    let bits = |nth: u8| stored[in_bounds(PATH_AT as u8 + nth / 4, BYTES)] >> (nth % 4 * 2);
    LongPath::of((0..depth).map(bits).map(Move::from_low_bits))
}

/// Unlike a slice, this and `write` leave no panic path where code is optimised for size.
#[inline(always)]
fn read<const N: usize>(bytes: &[u8], at: usize) -> [u8; N] {
    debug_assert!(at + N <= bytes.len());
    *bytes
        .get(at..)
        .and_then(<[u8]>::first_chunk)
        .unwrap_or(&[0; N])
}

#[inline(always)]
fn write<const N: usize>(bytes: &mut [u8], at: usize, part: [u8; N]) {
    debug_assert!(at + N <= bytes.len());
    if let Some(place) = bytes.get_mut(at..).and_then(<[u8]>::first_chunk_mut) {
        *place = part;
    }
}

/// Numbers with no pattern, from a xorshift generator.
const FINGERPRINTS: [u32; CELLS] = {
    let (mut numbers, mut bits, mut tile) = ([0; CELLS], 0x9e37_79b9_u32, 0);
    while tile < CELLS {
        bits ^= bits << 13;
        bits ^= bits >> 17;
        bits ^= bits << 5;
        numbers[tile] = bits | 1;
        tile += 1;
    }
    numbers
};

#[cfg(test)]
mod tests {
    use super::Node;
    use crate::Board4x4;
    use crate::search::frame::Frame;
    use crate::search::problem::Problem;

    #[test]
    fn the_worked_case_of_the_design_page_has_its_bounds_and_its_score() {
        let board: Board4x4 = "2 3 1 4/5 6 7 8/9 10 11 12/13 14 15 0".parse().unwrap();
        let frame = Frame::new(&Problem::new(board, Board4x4::SOLVED));
        let node = Node::new(frame.geometry, frame.start);
        assert_eq!((node.spread.manhattan, node.spread.squares), (4, 6));
        assert_eq!(node.position.excesses, [3, 2]);
        assert_eq!(node.spread.score(node.position.excesses), 300);
    }
}
