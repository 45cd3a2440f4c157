//! A board in a beam, with its score and its last moves, and how it is kept in the workspace.
//!
//! The best boards are those with the lowest *score*. Most of that is the lower bound. The squares of
//! the tiles' distances decide between like bounds: they make the beam bring far tiles in early, while
//! there is still room to move them.

use crate::puzzle::Move;
use crate::search::bound::Bound;

// Where each part starts. After the position comes a ring of moves, four to a byte.
const BUCKETS_AT: usize = 0;
const FINGERPRINT_AT: usize = 4;
const SPREAD_AT: usize = 8;
pub(super) const POSITION_AT: usize = 12;

/// What a beam needs of a bound, beyond what the proof does.
pub(in crate::search) trait Scored: Bound {
    /// Of a stored board, and where its ring of moves starts.
    const BYTES: usize;
    const RING_AT: usize;
    /// Of the moves that all boards share, once those no longer fit the ring.
    const TRUNK_BYTES: usize;
    /// What the score counts for the Manhattan distance, the squares and the excess.
    const WEIGHTS: [u32; 3];
    /// What solving a board by lookups counts as.
    const STEPS_PER_FINISH: u64;

    /// The distances of all tiles from their homes.
    fn distances(&self, position: &Self::Position) -> impl Iterator<Item = u32>;
    /// What the bound knows beyond those, for a board and for a neighbour.
    fn excess(position: &Self::Position) -> u32;
    fn excess_after(next: &Self::Neighbour) -> u32;
    /// The distance from home of the tile that would slide.
    fn distance_before(&self, next: &Self::Neighbour) -> u32;
    /// What the move adds to the board's fingerprint. Each tile has its own large number, and adds it
    /// once for each cell that it moves on.
    fn fingerprint_change(position: &Self::Position, next: &Self::Neighbour) -> u32;

    fn load(stored: &[u8]) -> Self::Position;
    fn store(position: &Self::Position, stored: &mut [u8]);
}

pub(super) struct Node<B: Bound> {
    pub(super) position: B::Position,
    pub(super) spread: Spread,
    pub(super) fingerprint: u32,
}

/// How far the tiles are from their homes.
#[derive(Clone, Copy)]
pub(super) struct Spread {
    pub(super) manhattan: u32,
    /// The sum of the squares of their distances.
    pub(super) squares: u32,
}

impl Spread {
    #[inline(always)]
    pub(super) fn after<B: Scored>(self, bound: &B, next: &B::Neighbour) -> Self {
        let before = bound.distance_before(next);
        let after = before + 2 * B::detours(next).0 - 1;
        Self {
            manhattan: self.manhattan + after - before,
            squares: self.squares + after * after - before * before,
        }
    }

    #[inline(always)]
    pub(super) fn score<B: Scored>(self, excess: u32) -> u32 {
        B::WEIGHTS[0] * self.manhattan + B::WEIGHTS[1] * self.squares + B::WEIGHTS[2] * excess
    }
}

impl<B: Scored> Node<B> {
    pub(super) fn new(bound: &B, position: B::Position) -> Self {
        let spread = Spread {
            manhattan: bound.distances(&position).sum(),
            squares: bound.distances(&position).map(|it| it * it).sum(),
        };
        Self {
            position,
            spread,
            fingerprint: 0,
        }
    }

    #[inline(always)]
    pub(super) fn score(&self) -> u32 {
        self.spread.score::<B>(B::excess(&self.position))
    }

    /// Makes a legal move.
    #[inline(always)]
    pub(super) fn slide(&mut self, bound: &B, direction: Move) {
        let next = bound.look(&self.position, direction as u32);
        let change = B::fingerprint_change(&self.position, &next);
        self.fingerprint = self.fingerprint.wrapping_add(change);
        self.spread = self.spread.after(bound, &next);
        B::enter(&mut self.position, &next);
    }

    #[inline(always)]
    pub(super) fn load(stored: &[u8]) -> Self {
        let both = u32::from_le_bytes(read(stored, SPREAD_AT));
        let (manhattan, squares) = (both % (1 << 16), both >> 16);
        Self {
            position: B::load(stored),
            spread: Spread { manhattan, squares },
            fingerprint: u32::from_le_bytes(read(stored, FINGERPRINT_AT)),
        }
    }

    /// Leaves the ring as it is.
    #[inline(always)]
    pub(super) fn store(&self, stored: &mut [u8], buckets: [u8; 4]) {
        let both = self.spread.manhattan | self.spread.squares << 16;
        write(stored, BUCKETS_AT, buckets);
        write(stored, FINGERPRINT_AT, self.fingerprint.to_le_bytes());
        write(stored, SPREAD_AT, both.to_le_bytes());
        B::store(&self.position, stored);
    }

    /// The moves that the ring holds.
    pub(super) const RING_MOVES: u16 = 4 * (B::BYTES - B::RING_AT) as u16;

    /// The byte of the ring that a move is in, counted from 0.
    #[inline(always)]
    pub(super) fn ring_byte(nth: u16) -> usize {
        B::RING_AT + usize::from(nth % Self::RING_MOVES / 4)
    }

    /// Gives `child` the moves of its parent, which has `depth` of them, and one more.
    #[inline(always)]
    pub(super) fn extend_path(child: &mut [u8], parent: &[u8], depth: u16, direction: Move) {
        const { assert!((B::BYTES - B::RING_AT) % 4 == 0) };
        for word in 0..(B::BYTES - B::RING_AT) / 4 {
            let at = B::RING_AT + 4 * word;
            write::<4>(child, at, read(parent, at));
        }
        let (at, shift) = (Self::ring_byte(depth), depth % 4 * 2);
        let [byte] = read(parent, at);
        write(
            child,
            at,
            [byte & !(3 << shift) | (direction as u8) << shift],
        );
    }
}

/// The bucket of each neighbour, in the order of [`Move::ALL`].
#[inline(always)]
pub(super) fn buckets(stored: &[u8]) -> [u8; 4] {
    read(stored, BUCKETS_AT)
}

/// Unlike a slice, this and `write` leave no panic path where code is optimised for size.
#[inline(always)]
pub(super) fn read<const N: usize>(bytes: &[u8], at: usize) -> [u8; N] {
    debug_assert!(at + N <= bytes.len());
    *bytes
        .get(at..)
        .and_then(<[u8]>::first_chunk)
        .unwrap_or(&[0; N])
}

#[inline(always)]
pub(super) fn write<const N: usize>(bytes: &mut [u8], at: usize, part: [u8; N]) {
    debug_assert!(at + N <= bytes.len());
    if let Some(place) = bytes.get_mut(at..).and_then(<[u8]>::first_chunk_mut) {
        *place = part;
    }
}

/// Numbers with no pattern, from a xorshift generator.
pub(super) const fn fingerprints<const TILES: usize>() -> [u32; TILES] {
    let (mut numbers, mut bits, mut tile) = ([0; TILES], 0x9e37_79b9_u32, 0);
    while tile < TILES {
        bits ^= bits << 13;
        bits ^= bits >> 17;
        bits ^= bits << 5;
        numbers[tile] = bits | 1;
        tile += 1;
    }
    numbers
}
