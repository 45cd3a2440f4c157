//! The table that prunes duplicate nodes from a depth-first search (Taylor and Korf, 1993). Given
//! the last few moves, it says which moves need not be tried next.
//!
//! Two sequences of moves can have the same effect: going half way round a 2x2 block is the same in
//! either direction. Order sequences by length, and then by `Move::ALL`. The later of the two is a
//! *duplicate* if the earlier one stays on the board wherever the later one does. Every solvable
//! board has a shortest solution that contains no duplicate.

use super::packed;
use super::puzzle::MoveSet;

/// The width of an entry, which is a [`MoveSet`].
pub(crate) const BITS: usize = 4;
/// The length of the longest duplicates that the table detects. Adding two makes the table 16 times
/// as large, and saves about an eighth of the nodes.
pub(crate) const LENGTH: usize = 10;
/// The number of entries. A *history* is the last `LENGTH - 1` moves.
pub(crate) const HISTORIES: usize = 1 << (2 * (LENGTH - 1));

/// For each history, the moves that would complete a duplicate.
#[derive(Clone, Copy)]
pub(crate) struct Pruning(pub(crate) &'static [u8]);

impl Pruning {
    /// Returns `moves` without those that would complete a duplicate. `history` holds the earlier
    /// moves at two bits each, with the latest in the lowest bits.
    #[inline(always)]
    pub(crate) fn keep(self, moves: MoveSet, history: u32) -> MoveSet {
        let duplicates = packed::entry(self.0, BITS, history as usize % HISTORIES);
        MoveSet(moves.0 & !duplicates)
    }
}
