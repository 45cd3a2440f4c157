//! The moves that a search need not try, given its last few (Taylor and Korf, 1993).
//!
//! Two runs of moves can have the same effect: half way round a 2x2 block is the same in either
//! direction. The later run, by length and then in the order of `Move::ALL`, is a *duplicate* if
//! the earlier one fits wherever it does. Some shortest solution has no duplicate in it.

use super::packed;
use super::puzzle::MoveSet;

/// An entry is a [`MoveSet`].
pub(crate) const BITS: usize = 4;
/// The length of the longest duplicates that are known. Each two more make the table 16 times as
/// large, and save about an eighth of the steps.
pub(crate) const LENGTH: usize = 10;
pub(crate) const HISTORIES: usize = 1 << (2 * (LENGTH - 1));

/// For each history, the moves that would complete a duplicate.
#[derive(Clone, Copy)]
pub(crate) struct Pruning(pub(crate) &'static [u8]);

impl Pruning {
    /// `history` has two bits a move, the latest lowest.
    #[inline(always)]
    pub(crate) fn keep(self, moves: MoveSet, history: u32) -> MoveSet {
        let duplicates = packed::entry(self.0, BITS, history as usize % HISTORIES);
        MoveSet(moves.0 & !duplicates)
    }
}
