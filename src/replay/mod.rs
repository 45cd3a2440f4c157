//! Plays anyone's moves on a board of any size, and grades them.

#[cfg(feature = "any-size")]
mod any;
mod grade;
#[cfg(feature = "4x4")]
mod staged;
mod whole;

pub use grade::{Grade, Verdict};

use crate::board::{PlayError, Step};
use crate::puzzle::Move;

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
