//! Plays a given sequence of moves on a board of any size, and grades it as a solution.

#[cfg(feature = "any-size")]
mod any;
mod grade;
#[cfg(feature = "search")]
mod searched;
#[cfg(feature = "4x4")]
mod staged;
mod whole;

pub use grade::{Grade, Verdict};

use crate::board::{PlayError, Step};
use crate::puzzle::Move;

/// A board on which steps can be played: a `BoardOf`, a `StagedBoard` or an `AnyBoard`.
pub(crate) trait Playable: Copy {
    /// Plays one step. Returns its direction and the new board, or `None` if the step is illegal.
    fn after(self, step: Step) -> Option<(Move, Self)>;
}

/// The result of playing a sequence: the last board reached, the number of moves played, and the
/// illegal step that stopped it, if any.
pub(crate) struct Played<Board> {
    end: Board,
    moves: usize,
    error: Option<PlayError>,
}

impl<Board: Playable> Played<Board> {
    /// Plays `steps` from `start`, and stops at the first illegal one. After each move, `watch` is
    /// called with its index, its direction and the new board.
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
