//! A node of the beam search: a board with its score and its last moves, and its bytes in the workspace.
//!
//! The best nodes are those with the lowest *score*, which is mostly the heuristic's estimate. The sum of
//! the squares of the tiles' distances from home separates nodes with similar estimates. It makes the beam
//! bring far tiles in early, while there is still room to move them.
//!
//! A stored node also holds a *bucket* for each successor: that successor's score, reduced to one byte as
//! `pass` describes.

use crate::puzzle::Push;
use crate::search::heuristic::Heuristic;

// The byte offsets of the parts of a stored node. In order, it holds the buckets of its four successors,
// its fingerprint, its spread, its position, and a ring buffer of its last moves, four to a byte. When the
// search counts pushes, the ring buffer holds one push to a byte, and the buckets come after it because
// there are more than four.
const FINGERPRINT_AT: usize = 4;
const SPREAD_AT: usize = 8;
pub(super) const POSITION_AT: usize = 12;

/// A heuristic whose positions a beam search can score and store.
pub(crate) trait Scored: Heuristic {
    /// Whether a node's successors are a push away, and not a single move.
    const PUSHES: bool = false;
    /// The bytes of a stored node.
    const BYTES: usize;
    /// Where the ring buffer of moves starts in a stored node.
    const RING_AT: usize;
    /// The bytes of the *trunk*, which holds the start of the path that all nodes share: the moves that are
    /// too old for their ring buffers.
    const TRUNK_BYTES: usize;
    /// The weights in the score of the Manhattan distance, of the sum of squares, and of the excess.
    const WEIGHTS: [u32; 3];
    /// The steps that are charged for solving the rest of a node's board by table lookups.
    const STEPS_PER_FINISH: u64;

    /// Returns each tile's Manhattan distance from its home.
    fn distances(&self, position: &Self::Position) -> impl Iterator<Item = u32>;
    /// Returns the *excess*: the detours that the heuristic counts on top of the Manhattan distance. For a
    /// pattern database, it is the sum over both views.
    fn excess(position: &Self::Position) -> u32;
    /// Returns the [`excess`](Self::excess) after a move.
    fn excess_after(next: &Self::Successor) -> u32;
    /// Returns how far from home the tile is that a move would slide.
    fn distance_before(&self, next: &Self::Successor) -> u32;
    /// Returns what a move adds to the board's fingerprint, an incremental hash for detecting duplicates.
    /// It is the tile's pseudo-random number times the change in the index of its cell.
    fn fingerprint_change(position: &Self::Position, next: &Self::Successor) -> u32;

    /// Reads the position from the bytes of a stored node.
    fn load(stored: &[u8]) -> Self::Position;
    /// Writes the position into the bytes of a stored node.
    fn store(position: &Self::Position, stored: &mut [u8]);
}

/// A node that is unpacked from its bytes in the workspace, without its moves and buckets.
pub(super) struct Node<H: Heuristic> {
    pub(super) position: H::Position,
    pub(super) spread: Spread,
    pub(super) fingerprint: u32,
}

/// How far the tiles are from their homes.
#[derive(Clone, Copy)]
pub(super) struct Spread {
    pub(super) manhattan: u32,
    /// The sum of the squares of the tiles' Manhattan distances from home.
    pub(super) squares: u32,
}

impl Spread {
    /// Returns the spread after the move `next`, which takes one tile a cell nearer home or a cell further.
    #[inline(always)]
    pub(super) fn after<H: Scored>(self, heuristic: &H, next: &H::Successor) -> Self {
        let before = heuristic.distance_before(next);
        let after = before + 2 * H::detours(next).0 - 1;
        Self {
            manhattan: self.manhattan + after - before,
            squares: self.squares + after * after - before * before,
        }
    }
}

impl<H: Scored> Node<H> {
    /// The number of buckets in a stored node: one for each [code](Push::code) of a successor.
    const SUCCESSORS: usize = 4 * if H::PUSHES {
        Push::MAX_COUNT as usize
    } else {
        1
    };
    pub(super) const BUCKETS_AT: usize = if H::PUSHES { Self::RING_END } else { 0 };
    const RING_END: usize = H::BYTES - if H::PUSHES { Self::SUCCESSORS } else { 0 };
    /// The number of moves or pushes in one byte of the ring buffer.
    pub(super) const PER_BYTE: u16 = if H::PUSHES { 1 } else { 4 };
    /// The number of moves or pushes that the ring buffer holds.
    pub(super) const RING_MOVES: u16 = Self::PER_BYTE * (Self::RING_END - H::RING_AT) as u16;
    const CODE_MASK: u8 = if H::PUSHES { u8::MAX } else { 3 };

    pub(super) fn new(heuristic: &H, position: H::Position) -> Self {
        let spread = Spread {
            manhattan: heuristic.distances(&position).sum(),
            squares: heuristic.distances(&position).map(|it| it * it).sum(),
        };
        Self {
            position,
            spread,
            fingerprint: 0,
        }
    }

    /// Returns the score of a board with this spread and this [excess](Scored::excess).
    #[inline(always)]
    pub(super) fn score(spread: Spread, excess: u32) -> u32 {
        H::WEIGHTS[0] * spread.manhattan + H::WEIGHTS[1] * spread.squares + H::WEIGHTS[2] * excess
    }

    /// Makes a move that the heuristic has evaluated.
    #[inline(always)]
    pub(super) fn apply(&mut self, heuristic: &H, next: &H::Successor) {
        let change = H::fingerprint_change(&self.position, next);
        self.fingerprint = self.fingerprint.wrapping_add(change);
        self.spread = self.spread.after(heuristic, next);
        H::apply(&mut self.position, next);
    }

    #[inline(always)]
    pub(super) fn load(stored: &[u8]) -> Self {
        let both = u32::from_le_bytes(read(stored, SPREAD_AT));
        let (manhattan, squares) = (both % (1 << 16), both >> 16);
        Self {
            position: H::load(stored),
            spread: Spread { manhattan, squares },
            fingerprint: u32::from_le_bytes(read(stored, FINGERPRINT_AT)),
        }
    }

    /// Writes the node to `stored`, and sets the bucket of every successor to `bucket`. It leaves the ring
    /// buffer as it is.
    #[inline(always)]
    pub(super) fn store(&self, stored: &mut [u8], bucket: u8) {
        let both = self.spread.manhattan | self.spread.squares << 16;
        (0..Self::SUCCESSORS).for_each(|code| write(stored, Self::BUCKETS_AT + code, [bucket]));
        write(stored, FINGERPRINT_AT, self.fingerprint.to_le_bytes());
        write(stored, SPREAD_AT, both.to_le_bytes());
        H::store(&self.position, stored);
    }

    /// Returns the successors of a stored node whose bucket is below `limit`, as a bit set indexed by
    /// [code](Push::code).
    #[inline(always)]
    pub(super) fn successors_below(stored: &[u8], limit: u8) -> u64 {
        let is_below = |code| read::<1>(stored, Self::BUCKETS_AT + code)[0] < limit;
        (0..Self::SUCCESSORS).rfold(0, |bits, code| bits << 1 | u64::from(is_below(code)))
    }

    /// Returns the offset, in a stored node, of the byte that holds the `nth` move of its path, counted
    /// from 0.
    #[inline(always)]
    pub(super) fn ring_byte(nth: u16) -> usize {
        H::RING_AT + usize::from(nth % Self::RING_MOVES / Self::PER_BYTE)
    }

    /// Returns the `nth` move of a path, given the byte that holds it.
    #[inline(always)]
    pub(super) fn move_in(byte: u8, nth: u16) -> Push {
        Push::from_code(byte >> (nth % Self::PER_BYTE * 2) & Self::CODE_MASK)
    }

    /// Copies the ring buffer of `parent`, whose path has `depth` moves, to `child`, and appends the move
    /// or push that has this `code`.
    #[inline(always)]
    pub(super) fn extend_path(child: &mut [u8], parent: &[u8], depth: u16, code: u8) {
        const { assert!((Self::RING_END - H::RING_AT) % 4 == 0) };
        for word in 0..(Self::RING_END - H::RING_AT) / 4 {
            let at = H::RING_AT + 4 * word;
            write::<4>(child, at, read(parent, at));
        }
        let (at, shift) = (Self::ring_byte(depth), depth % Self::PER_BYTE * 2);
        let [byte] = read(parent, at);
        write(
            child,
            at,
            [byte & !(Self::CODE_MASK << shift) | code << shift],
        );
    }

    /// Returns the bytes of one node of a layer.
    #[inline(always)]
    pub(super) fn stored(layer: &[u8], index: usize) -> Option<&[u8]> {
        layer.get(H::BYTES * index..)?.get(..H::BYTES)
    }
}

/// Reads `N` bytes. Indexing would leave a panic path where code is optimised for size.
#[inline(always)]
pub(super) fn read<const N: usize>(bytes: &[u8], at: usize) -> [u8; N] {
    debug_assert!(at + N <= bytes.len());
    *bytes
        .get(at..)
        .and_then(<[u8]>::first_chunk)
        .unwrap_or(&[0; N])
}

/// Writes `N` bytes. Indexing would leave a panic path where code is optimised for size.
#[inline(always)]
pub(super) fn write<const N: usize>(bytes: &mut [u8], at: usize, part: [u8; N]) {
    debug_assert!(at + N <= bytes.len());
    if let Some(place) = bytes.get_mut(at..).and_then(<[u8]>::first_chunk_mut) {
        *place = part;
    }
}

/// Returns a pseudo-random odd number for each tile, from a xorshift generator.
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
