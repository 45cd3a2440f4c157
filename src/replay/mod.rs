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
use crate::puzzle::{Metric, Move};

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
    metric: Metric,
}

impl<Board: Playable> Played<Board> {
    /// Plays `steps` from `start`, and stops at the first illegal one. After each move, `watch` is
    /// called with its index, its direction and the new board.
    #[inline]
    pub(crate) fn new(
        start: Board,
        steps: impl IntoIterator<Item: Into<Step>>,
        watch: impl FnMut(usize, Move, Board),
    ) -> Self {
        Self::counting(Metric::SingleTile, start, steps, watch)
    }

    /// Plays `steps` as [`new`](Self::new) does, and counts them in `metric`. If that counts pushes, the
    /// caller must first turn each legal `Step::Tile` into directions, because a push is recognised as a
    /// run of equal steps.
    #[inline(always)]
    fn counting(
        metric: Metric,
        start: Board,
        steps: impl IntoIterator<Item: Into<Step>>,
        mut watch: impl FnMut(usize, Move, Board),
    ) -> Self {
        let (mut end, mut moves, mut error, mut last) = (start, 0_usize, None, None);
        for step in steps.into_iter().map(Into::into) {
            let index = moves - usize::from(metric.counts_pushes() && Some(step) == last);
            let Some((direction, next)) = end.after(step) else {
                error = Some(PlayError {
                    index,
                    step,
                    metric,
                });
                break;
            };
            watch(index, direction, next);
            (end, moves, last) = (next, index.saturating_add(1), Some(step));
        }
        Self {
            end,
            moves,
            error,
            metric,
        }
    }

    pub(crate) fn into_result(self) -> Result<Board, PlayError> {
        self.error.map_or(Ok(self.end), Err)
    }
}
