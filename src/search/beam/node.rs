//! A board in a beam, with the moves that led to it, and how it is kept in the workspace.

use crate::puzzle::{MAX_CELLS, Move, in_bounds};
use crate::search::geometry::{CELLS, Geometry, VIEWS};
use crate::search::position::{self, Neighbour, Position};
use crate::search::problem::Layout;
use crate::staged::LongPath;
use crate::tables::patterns::MAX_GROUPS;

/// Two cache lines.
pub(super) const BYTES: usize = 128;
pub(super) type Stored = [u8; BYTES];

// Where each part starts. The first four bytes rank the neighbours.
const FINGERPRINT: usize = 4;
const COUNTS: usize = 8;
const TILES: usize = 15;
const GROUPS: usize = TILES + MAX_CELLS;
const PATH: usize = GROUPS + 4 * VIEWS * MAX_GROUPS;
/// No pass goes deeper. Few 5x5 boards take even 120 moves.
pub(super) const MAX_DEPTH: u8 = 4 * (BYTES - PATH) as u8;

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
        32 * (self.manhattan + (first + second) as u32) + 2 * self.squares
    }
}

impl Node {
    pub(super) fn new(geometry: &Geometry, layout: Layout) -> Self {
        let position = Position::new(geometry, layout);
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
        let cells = u32::from(self.position.layout.blank).wrapping_sub(next.target.into());
        let change = FINGERPRINTS[in_bounds(next.tile, CELLS)].wrapping_mul(cells);
        self.fingerprint = self.fingerprint.wrapping_add(change);
        self.spread = self.spread.after(geometry, &next);
        self.position.enter(&next);
    }

    #[inline(always)]
    pub(super) fn load(stored: &Stored) -> Self {
        let word = |at: usize| u32::from_le_bytes(core::array::from_fn(|byte| stored[at + byte]));
        let count = |nth: usize| u32::from(stored[COUNTS + nth]);
        let (mut tiles, mut keys, mut groups) =
            ([0; CELLS], [0; position::GROUPS], [0; position::GROUPS]);
        tiles[..MAX_CELLS].copy_from_slice(&stored[TILES..GROUPS]);
        for nth in 0..VIEWS * MAX_GROUPS {
            let both = word(GROUPS + 4 * nth);
            (keys[nth], groups[nth]) = (both / 4, both as u8 % 4);
        }
        let layout = Layout {
            tiles,
            blank: stored[COUNTS],
        };
        Self {
            position: Position {
                layout,
                keys,
                groups,
                excesses: [count(1).into(), count(2).into()],
            },
            spread: Spread {
                manhattan: count(3),
                squares: count(4) | count(5) << 8,
            },
            fingerprint: word(FINGERPRINT),
        }
    }

    /// Leaves the ranks and the path as they are.
    #[inline(always)]
    pub(super) fn store(&self, stored: &mut Stored) {
        let (
            Position {
                layout,
                keys,
                groups,
                excesses,
            },
            Spread { manhattan, squares },
        ) = (&self.position, self.spread);
        let counts = [
            layout.blank.into(),
            excesses[0] as u32,
            excesses[1] as u32,
            manhattan,
            squares,
            squares >> 8,
        ];
        stored[FINGERPRINT..COUNTS].copy_from_slice(&self.fingerprint.to_le_bytes());
        stored[COUNTS..TILES - 1].copy_from_slice(&counts.map(|count| count as u8));
        stored[TILES..GROUPS].copy_from_slice(&layout.tiles[..MAX_CELLS]);
        for (nth, bytes) in stored[GROUPS..PATH].chunks_exact_mut(4).enumerate() {
            bytes.copy_from_slice(&(keys[nth] * 4 + u32::from(groups[nth])).to_le_bytes());
        }
    }
}

/// The rank of each neighbour, in the order of [`Move::ALL`].
#[inline(always)]
pub(super) fn ranks(stored: &Stored) -> [u8; 4] {
    [stored[0], stored[1], stored[2], stored[3]]
}

#[inline(always)]
pub(super) fn set_ranks(stored: &mut Stored, ranks: [u8; 4]) {
    stored[..FINGERPRINT].copy_from_slice(&ranks);
}

/// Gives `child` the path of its parent, which has `depth` moves, and one more.
#[inline(always)]
pub(super) fn extend_path(child: &mut Stored, parent: &Stored, depth: u8, direction: Move) {
    debug_assert!(depth < MAX_DEPTH);
    child[PATH..].copy_from_slice(&parent[PATH..]);
    let (at, shift) = (in_bounds(PATH as u8 + depth / 4, BYTES), depth % 4 * 2);
    child[at] = parent[at] & !(3 << shift) | (direction as u8) << shift;
}

pub(super) fn path(stored: &Stored, depth: u8) -> LongPath {
    let moves = stored[PATH..]
        .iter()
        .flat_map(|byte| [0, 2, 4, 6].map(|shift| byte >> shift));
    LongPath::of(moves.take(depth.into()).map(Move::from_low_bits))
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
