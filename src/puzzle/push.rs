//! Pushes, which slide several tiles of a row or column at once, and the two ways to count a solution.

use core::iter::{FusedIterator, RepeatN, repeat_n};

use super::{MAX_SIDE, Move};

/// A slide of one or more tiles in the blank's row or column, which the *multi-tile metric* counts as
/// one move. Like a [`Move`], it is named after where the blank goes.
///
/// ```
/// # #[cfg(feature = "pushes")] {
/// use sliding_puzzle_lut::{Board, Move, Push};
///
/// let push: Push = "L2".parse()?;
/// assert_eq!((push.direction(), push.count()), (Move::Left, 2));
/// assert_eq!(Board::SOLVED.play(push)?.to_string(), "1 2 3/0 4 5");
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Push {
    pub(crate) direction: Move,
    pub(crate) count: u8,
}

impl Push {
    /// The most tiles that one push slides, on the largest board.
    pub(crate) const MAX_COUNT: u8 = MAX_SIDE as u8 - 1;

    /// Makes a push of `count` tiles, or returns `None` unless that is from 1 to 9.
    #[must_use]
    pub const fn new(direction: Move, count: u8) -> Option<Self> {
        match count {
            1..=Self::MAX_COUNT => Some(Self { direction, count }),
            _ => None,
        }
    }

    /// Returns where the blank goes.
    #[must_use]
    pub const fn direction(self) -> Move {
        self.direction
    }

    /// Returns how many tiles slide.
    #[must_use]
    pub const fn count(self) -> u8 {
        self.count
    }

    /// Returns the push that undoes this one, whose direction is the one in which the tiles slide.
    #[must_use]
    pub const fn opposite(self) -> Self {
        let direction = self.direction.opposite();
        Self { direction, ..self }
    }

    /// Converts single moves to pushes, by joining consecutive moves in the same direction.
    ///
    /// ```
    /// # #[cfg(feature = "pushes")] {
    /// use sliding_puzzle_lut::{Move::*, Push};
    ///
    /// assert_eq!(Push::from_moves([Right, Right, Down]).to_string(), "R2 D1");
    /// # }
    /// ```
    pub fn from_moves<I: IntoIterator<Item = Move>>(moves: I) -> Pushes<I::IntoIter> {
        Pushes::new(moves, Self::MAX_COUNT)
    }

    /// Returns the push's *code*, a number below 36. For a push of one tile, it is the index of its
    /// direction in [`Move::ALL`].
    #[inline(always)]
    pub(crate) const fn code(self) -> u8 {
        (self.count - 1) << 2 | self.direction as u8
    }

    /// Returns the push that has this [`code`](Self::code).
    #[inline(always)]
    pub(crate) const fn from_code(code: u8) -> Self {
        let (direction, count) = (Move::from_low_bits(code), code / 4 + 1);
        Self { direction, count }
    }
}

/// Makes a push of one tile.
impl From<Move> for Push {
    #[inline(always)]
    fn from(direction: Move) -> Self {
        Self::from_code(direction as u8)
    }
}

/// Iterates over the single moves of a push. So `flatten` turns pushes back into moves.
impl IntoIterator for Push {
    type Item = Move;
    type IntoIter = RepeatN<Move>;

    #[inline(always)]
    fn into_iter(self) -> RepeatN<Move> {
        repeat_n(self.direction, self.count.into())
    }
}

/// An iterator that joins moves into pushes, from [`Push::from_moves`] and the solutions in pushes.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Pushes<I> {
    /// The first move of the next push, which has already been taken from `rest`.
    first: Option<Move>,
    rest: I,
    max_count: u8,
}

impl<I: Iterator<Item = Move>> Pushes<I> {
    /// Joins moves into pushes of at most `max_count` tiles.
    pub(crate) fn new(moves: impl IntoIterator<IntoIter = I>, max_count: u8) -> Self {
        let mut rest = moves.into_iter();
        Self {
            first: rest.next(),
            rest,
            max_count,
        }
    }
}

impl<I: Iterator<Item = Move>> Iterator for Pushes<I> {
    type Item = Push;

    #[inline]
    fn next(&mut self) -> Option<Push> {
        let mut push = Push::from(self.first?);
        self.first = self.rest.next();
        while self.first == Some(push.direction) && push.count < self.max_count {
            (push.count, self.first) = (push.count + 1, self.rest.next());
        }
        Some(push)
    }
}

impl<I: Iterator<Item = Move>> FusedIterator for Pushes<I> {}

/// What counts as one move: sliding a single tile, or a push of any length. Without the feature `pushes`
/// there is only one variant, so every branch on it is compiled away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Metric {
    SingleTile,
    #[cfg(feature = "pushes")]
    MultiTile,
}

impl Metric {
    #[inline(always)]
    pub(crate) const fn counts_pushes(self) -> bool {
        !matches!(self, Self::SingleTile)
    }

    /// Returns the first of two values if moves are counted, and the second if pushes are.
    #[inline(always)]
    pub(crate) const fn choose<T: Copy>(self, in_moves: T, in_pushes: T) -> T {
        if self.counts_pushes() {
            in_pushes
        } else {
            in_moves
        }
    }

    /// Returns the most tiles that may slide for the cost of one move.
    #[inline(always)]
    pub(crate) const fn max_count(self) -> u8 {
        self.choose(1, Push::MAX_COUNT)
    }

    /// Returns the least by which the lengths of two solutions of one board can differ. That is 2 for
    /// single moves, because each takes the blank to the other colour of a chessboard, which fixes the
    /// parity of the length. Pushes have no such parity, so for them it is 1.
    #[inline(always)]
    pub(crate) const fn stride(self) -> u16 {
        self.choose(2, 1)
    }
}
