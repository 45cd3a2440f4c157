//! Packed sequences of moves for large boards, whose solutions are too long for the single integer
//! of a `Path`.

#[cfg(feature = "search")]
use core::mem::replace;

use crate::puzzle::{Move, Path};

/// A sequence of up to `16 * WORDS` moves, at two bits each. The default holds any solution up to
/// 5x5, which `StagedBoard::MAX_SOLUTION_LENGTH` checks at compile time.
#[derive(Clone, Copy)]
pub(crate) struct LongPath<const WORDS: usize = 20> {
    words: [u32; WORDS],
    pub(crate) length: u16,
}

/// A path that can hold a solution of any enabled size. A test in `any/peeling` checks that the
/// longest 10x10 solution fits.
pub(crate) type SolutionPath = LongPath<{ if cfg!(feature = "any-size") { 256 } else { 20 } }>;

impl<const WORDS: usize> LongPath<WORDS> {
    pub(crate) const CAPACITY: usize = 16 * WORDS;
    pub(crate) const EMPTY: Self = Self {
        words: [0; WORDS],
        length: 0,
    };

    /// A placeholder for "no solution found yet". Its length is greater than any real path's.
    #[cfg(feature = "search")]
    pub(crate) const NONE: Self = Self {
        length: u16::MAX,
        ..Self::EMPTY
    };

    /// Copies the moves into a path whose capacity is at least as large.
    #[inline(always)]
    pub(crate) fn widened<const MORE: usize>(&self) -> LongPath<MORE> {
        let mut wide = LongPath::EMPTY;
        wide.set(self);
        wide
    }

    /// Replaces the moves with those of `other`, whose capacity must not be larger.
    #[inline(always)]
    pub(crate) fn set<const FEWER: usize>(&mut self, other: &LongPath<FEWER>) {
        const { assert!(FEWER <= WORDS) };
        if let Some(words) = self.words.first_chunk_mut() {
            (*words, self.length) = (other.words, other.length);
        }
    }

    #[cfg(feature = "search")]
    pub(crate) fn moves(&self) -> impl DoubleEndedIterator<Item = Move> {
        (0..self.length).filter_map(|index| self.get(index))
    }

    #[inline]
    pub(crate) fn get(&self, index: u16) -> Option<Move> {
        let word = self
            .words
            .get(usize::from(index / 16))
            .filter(|_| index < self.length)?;
        Some(Move::from_low_bits((word >> (index % 16 * 2)) as u8))
    }

    #[inline]
    pub(crate) fn push(&mut self, direction: Move) {
        debug_assert!(usize::from(self.length) < Self::CAPACITY);
        self.put(self.length, direction);
        self.length += 1;
    }

    #[inline]
    fn put(&mut self, index: u16, direction: Move) {
        if let Some(word) = self.words.get_mut(usize::from(index / 16)) {
            let shift = index % 16 * 2;
            *word = (*word & !(3 << shift)) | (direction as u32) << shift;
        }
    }

    /// Turns the path into the one that undoes it: the opposite moves, in reverse order.
    #[cfg(feature = "search")]
    pub(crate) fn reverse(&mut self) {
        for first in 0..self.length.div_ceil(2) {
            let last = self.length - 1 - first;
            if let (Some(early), Some(late)) = (self.get(first), self.get(last)) {
                self.put(first, late.opposite());
                self.put(last, early.opposite());
            }
        }
    }

    /// Appends a move, or removes the last move if the new one would undo it.
    pub(crate) fn push_or_cancel(&mut self, direction: Move) {
        if self.get(self.length.wrapping_sub(1)) == Some(direction.opposite()) {
            self.length -= 1;
        } else {
            self.push(direction);
        }
    }

    /// Appends moves, each of which [may cancel](Self::push_or_cancel) the last. Returns `false` if they
    /// do not fit.
    #[cfg(feature = "search")]
    pub(crate) fn extend(&mut self, mut moves: impl Iterator<Item = Move>) -> bool {
        moves.all(|direction| {
            let has_room = usize::from(self.length) < Self::CAPACITY;
            has_room.then(|| self.push_or_cancel(direction)).is_some()
        })
    }

    /// Updates a board's solution after `direction` has been played on that board. If the solution
    /// started with that move, it is removed. Otherwise the opposite move is put in front.
    #[cfg(feature = "search")]
    pub(crate) fn start_after(&mut self, direction: Move) {
        let is_first = self.get(0) == Some(direction);
        let words = self
            .words
            .iter_mut()
            .take(usize::from(self.length / 16) + 1);
        if is_first {
            words.rfold(0, |carry, word| replace(word, *word >> 2 | carry << 30) % 4);
            self.length -= 1;
        } else {
            let back = direction.opposite() as u32;
            words.fold(back, |carry, word| replace(word, *word << 2 | carry) >> 30);
            self.length += 1;
        }
    }
}

impl From<Path> for LongPath {
    #[inline]
    fn from(Path { bits, length }: Path) -> Self {
        let words =
            core::array::from_fn(|word| bits.checked_shr(32 * word as u32).unwrap_or(0) as u32);
        let length = length.into();
        Self { words, length }
    }
}
