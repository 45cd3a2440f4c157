//! Plays anyone's moves on a board of any size, and grades them.

mod grade;
#[cfg(feature = "4x4")]
mod staged;
mod whole;

use core::fmt;

pub use grade::{Grade, Verdict};

use crate::puzzle::Move;

/// One move of a sequence, which may need its board to tell its direction.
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

/// The first step of a sequence that could not be played.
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
    /// Its place in the sequence, counted from 0. The message counts from 1.
    pub index: usize,
    /// The step.
    pub step: Step,
}

impl fmt::Display for PlayError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "move {}: ", self.index.saturating_add(1))?;
        match self.step {
            Step::Move(direction) => {
                write!(f, "the blank cannot go {}, off the board", direction.word())
            }
            Step::Tile(tile) => write!(f, "there is no tile {tile} beside the blank"),
        }
    }
}

impl core::error::Error for PlayError {}

/// A board of either kind.
pub(crate) trait Playable: Copy {
    /// The direction of the step, and the board after it.
    fn after(self, step: Step) -> Option<(Move, Self)>;
}

/// How far a sequence got.
pub(crate) struct Played<Board> {
    end: Board,
    moves: usize,
    error: Option<PlayError>,
}

impl<Board: Playable> Played<Board> {
    /// Plays until a step cannot be played. `watch` sees each index, its move and the board after it.
    #[inline]
    pub(crate) fn new(
        start: Board,
        steps: impl IntoIterator<Item: Into<Step>>,
        mut watch: impl FnMut(usize, Move, Board),
    ) -> Self {
        let mut played = Self {
            end: start,
            moves: 0,
            error: None,
        };
        for step in steps.into_iter().map(Into::into) {
            let index = played.moves;
            let Some((direction, next)) = played.end.after(step) else {
                played.error = Some(PlayError { index, step });
                break;
            };
            watch(index, direction, next);
            (played.end, played.moves) = (next, index.saturating_add(1));
        }
        played
    }

    pub(crate) fn into_result(self) -> Result<Board, PlayError> {
        self.error.map_or(Ok(self.end), Err)
    }
}
