//! A move as a user writes it, and the error for one that cannot be played.

use core::fmt;

use crate::puzzle::{Metric, Move};

/// One move as a user writes it: a direction, or the number of the tile to slide. The direction of
/// a tile's move depends on the board that it is played on.
///
/// ```
/// use sliding_puzzle_lut::{Board, Move, Step};
///
/// assert_eq!(Board::SOLVED.play([Step::Tile(3)]), Board::SOLVED.play([Move::Up]));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// The blank goes in this direction.
    Move(Move),
    /// The tile with this number slides into the blank.
    Tile(u8),
}

impl Step {
    #[inline]
    pub(crate) fn to_move(self, move_for_tile: impl FnOnce(u8) -> Option<Move>) -> Option<Move> {
        match self {
            Self::Move(direction) => Some(direction),
            Self::Tile(tile) => move_for_tile(tile),
        }
    }
}

impl From<Move> for Step {
    #[inline]
    fn from(direction: Move) -> Self {
        Self::Move(direction)
    }
}

impl From<&Move> for Step {
    #[inline]
    fn from(direction: &Move) -> Self {
        Self::Move(*direction)
    }
}

/// The error from playing a sequence of moves, which names the first step that was illegal.
///
/// ```
/// use sliding_puzzle_lut::{Board, Move};
///
/// let error = Board::SOLVED.play([Move::Up, Move::Up]).unwrap_err();
/// assert_eq!((error.index, error.step), (1, Move::Up.into()));
/// assert_eq!(error.to_string(), "move 2: the blank cannot go up, off the board");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct PlayError {
    /// The step's index in the sequence, counted from 0. The message counts from 1.
    pub index: usize,
    /// The step that could not be played.
    pub step: Step,
    pub(crate) metric: Metric,
}

impl fmt::Display for PlayError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let unit = self.metric.choose("move", "push");
        let place = (self.metric).choose("beside the blank", "in the blank's row or column");
        write!(f, "{unit} {}: ", self.index.saturating_add(1))?;
        match self.step {
            Step::Move(direction) => {
                write!(f, "the blank cannot go {}, off the board", direction.word())
            }
            Step::Tile(tile) => write!(f, "there is no tile {tile} {place}"),
        }
    }
}

impl core::error::Error for PlayError {}
