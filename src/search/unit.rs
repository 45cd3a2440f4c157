//! The unit in which a search counts distances, gives hints and plays: a single move or a push.

use core::fmt;
use core::iter::RepeatN;

use crate::board::Step;
#[cfg(feature = "pushes")]
use crate::puzzle::Pushes;
use crate::puzzle::{Metric, Move, Push};

/// A unit that a search can count in: a [`Move`] or a `Push`. It lets one game loop be generic over both.
pub trait Unit: Copy + fmt::Display + Into<Push> + Sealed {
    /// What a search can [`play`](crate::Search::play): this unit, or a [`Step`].
    type Step: From<Self> + From<Step> + Into<RepeatedStep>;
    /// An iterator over moves in this unit. It is `I` itself for moves, and `Pushes<I>` for pushes.
    type Sequence<I: Iterator<Item = Move>>: Iterator<Item = Self>;

    /// Converts a sequence of single moves to this unit. For pushes, consecutive moves in one direction are
    /// joined.
    fn from_moves<I: IntoIterator<Item = Move>>(moves: I) -> Self::Sequence<I::IntoIter>;

    /// Returns the single moves that this move or push is made of.
    fn moves(self) -> RepeatN<Move> {
        self.into().into_iter()
    }
}

/// The part of [`Unit`] that only this crate uses. No other crate can name this trait.
pub trait Sealed {
    const METRIC: Metric;

    /// Converts a push to this unit. For a single move, the push must be of one tile.
    fn from_push(push: Push) -> Self;
}

/// A move or a push as it is given to `Search::play`: a [`Step`], and the number of tiles to slide. That
/// number is ignored if the step names a tile.
#[derive(Debug)]
pub struct RepeatedStep(pub(super) Step, pub(super) u8);

impl<T: Into<Step>> From<T> for RepeatedStep {
    fn from(step: T) -> Self {
        Self(step.into(), 1)
    }
}

impl Unit for Move {
    type Step = Step;
    type Sequence<I: Iterator<Item = Self>> = I;

    fn from_moves<I: IntoIterator<Item = Self>>(moves: I) -> I::IntoIter {
        moves.into_iter()
    }
}

impl Sealed for Move {
    const METRIC: Metric = Metric::SingleTile;

    fn from_push(push: Push) -> Self {
        push.direction
    }
}

#[cfg(feature = "pushes")]
impl From<Push> for RepeatedStep {
    fn from(push: Push) -> Self {
        Self(push.direction.into(), push.count)
    }
}

#[cfg(feature = "pushes")]
impl Unit for Push {
    type Step = RepeatedStep;
    type Sequence<I: Iterator<Item = Move>> = Pushes<I>;

    fn from_moves<I: IntoIterator<Item = Move>>(moves: I) -> Pushes<I::IntoIter> {
        Self::from_moves(moves)
    }
}

#[cfg(feature = "pushes")]
impl Sealed for Push {
    const METRIC: Metric = Metric::MultiTile;

    fn from_push(push: Self) -> Self {
        push
    }
}
