//! The result of grading a sequence of moves as a solution.

use core::fmt;
use core::ops::RangeInclusive;

use super::{PlayError, Played};
use crate::puzzle::Metric;

/// The summary of a [`Grade`]. It prints as one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Verdict {
    /// The moves reach the goal, and no fewer would.
    Optimal,
    /// The moves reach the goal, but fewer would do, or on a large board the fewest are not known.
    Solved,
    /// The moves are legal, but do not end at the goal.
    Unfinished,
    /// One of the moves cannot be played.
    Illegal,
    /// No moves could reach the goal from this board.
    Unsolvable,
}

impl Verdict {
    /// Every verdict, from the best.
    pub const ALL: [Self; 5] = [
        Self::Optimal,
        Self::Solved,
        Self::Unfinished,
        Self::Illegal,
        Self::Unsolvable,
    ];

    /// Returns the word that the verdict prints as, such as `optimal`.
    #[must_use]
    pub const fn word(self) -> &'static str {
        match self {
            Self::Optimal => "optimal",
            Self::Solved => "solved",
            Self::Unfinished => "unfinished",
            Self::Illegal => "illegal",
            Self::Unsolvable => "unsolvable",
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.word())
    }
}

/// A report on a sequence of moves as a solution, from [`BoardOf::grade`](crate::BoardOf::grade)
/// and the like. In a grade from `grade_in_pushes`, every count and index is in pushes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Grade<Board> {
    /// The summary of the grade.
    pub verdict: Verdict,
    /// The board that the moves reach, or the board before the first illegal one.
    pub end: Board,
    /// How many moves were played.
    pub moves: usize,
    /// The distance of the starting board, or `None` if it is unsolvable or the distance is not
    /// known.
    pub fewest: Option<u16>,
    /// The index of the first *wasted* move: one that did not bring the goal nearer. It is `None`
    /// if there is no such move, or if that is not known: [`any_wasted`](Self::any_wasted) tells
    /// which.
    pub first_wasted: Option<usize>,
    /// Whether any move was wasted, or `None` if that is not known. It is always known for up to
    /// nine cells. On a larger board it can be true while `first_wasted` is `None`, if the search
    /// stopped before it found that move.
    pub any_wasted: Option<bool>,
    /// The first move that could not be played, if any.
    pub error: Option<PlayError>,
    bounds: Option<(u16, u16)>,
    metric: Metric,
}

impl<Board> Grade<Board> {
    /// Returns whether the moves reach the goal, optimally or not.
    #[must_use]
    pub const fn is_solved(&self) -> bool {
        matches!(self.verdict, Verdict::Optimal | Verdict::Solved)
    }

    /// Returns the range that the starting board's distance is in, or `None` if there is no
    /// solution. If the graded moves reach the goal, the upper bound is at most their number.
    #[must_use]
    pub fn distance_bounds(&self) -> Option<RangeInclusive<u16>> {
        self.bounds.map(|(at_least, at_most)| at_least..=at_most)
    }

    /// Converts the [`end`](Self::end) board and keeps the rest of the grade, for example to print
    /// the board in another way.
    #[must_use]
    pub fn map<Other>(self, convert: impl FnOnce(Board) -> Other) -> Grade<Other> {
        Grade {
            verdict: self.verdict,
            end: convert(self.end),
            moves: self.moves,
            fewest: self.fewest,
            first_wasted: self.first_wasted,
            any_wasted: self.any_wasted,
            error: self.error,
            bounds: self.bounds,
            metric: self.metric,
        }
    }

    /// Grades the moves that were `played`.
    ///
    /// `bounds` is the range that the distance is in, or `None` if there is no solution.
    /// `first_wasted` is `None` if it is not known, and `Some(None)` if no move was wasted.
    pub(super) fn new(
        played: Played<Board>,
        goal: Board,
        bounds: Option<RangeInclusive<u16>>,
        first_wasted: Option<Option<usize>>,
    ) -> Self
    where
        Board: PartialEq,
    {
        let Played {
            end,
            moves,
            error,
            metric,
        } = played;
        let bounds = bounds.map(RangeInclusive::into_inner);
        let verdict = match bounds {
            None => Verdict::Unsolvable,
            Some(_) if error.is_some() => Verdict::Illegal,
            Some(_) if end != goal => Verdict::Unfinished,
            Some((least, _)) if moves == least.into() => Verdict::Optimal,
            Some(_) => Verdict::Solved,
        };
        let shown = match verdict {
            Verdict::Optimal | Verdict::Solved => moves.try_into().unwrap_or(u16::MAX),
            _ => u16::MAX,
        };
        let bounds = bounds.map(|(least, most)| (least, most.min(shown)));
        let known = bounds.filter(|(least, most)| least == most);
        let any_wasted = match (first_wasted, bounds) {
            (Some(first), _) => Some(first.is_some()),
            // If every move had led closer, there could not be more moves than the distance.
            (None, Some((_, most))) if moves > most.into() => Some(true),
            _ if moves == 0 || matches!(verdict, Verdict::Optimal | Verdict::Unsolvable) => {
                Some(false)
            }
            _ => None,
        };
        Self {
            verdict,
            end,
            moves,
            fewest: known.map(|(least, _)| least),
            first_wasted: first_wasted.flatten(),
            any_wasted,
            error,
            bounds,
            metric,
        }
    }
}

/// Prints the grade as a sentence that starts with the verdict.
///
/// ```
/// # use sliding_puzzle_lut::{Board, Move::*};
/// let text = Board::new([[1, 2, 3], [4, 0, 5]])?.grade([Up, Down, Right]).to_string();
/// assert_eq!(text, "solved in 3 moves; the fewest is 1; move 1 was the first to waste a step");
/// # Ok::<(), sliding_puzzle_lut::BoardError>(())
/// ```
impl<Board: fmt::Display> fmt::Display for Grade<Board> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (verdict, moves, end) = (self.verdict, self.moves, &self.end);
        let (one, several) = self.metric.choose(("move", "moves"), ("push", "pushes"));
        let unit = if moves == 1 { one } else { several };
        match (verdict, self.error) {
            (Verdict::Unsolvable, _) => {
                write!(f, "{verdict} whatever the moves: the parity is wrong")?;
            }
            (_, Some(error)) => write!(f, "{verdict} {error}")?,
            (Verdict::Unfinished, _) => write!(f, "{verdict} after {moves} {unit}, at {end}")?,
            _ => write!(f, "{verdict} in {moves} {unit}")?,
        }
        let is_beatable = matches!(verdict, Verdict::Solved | Verdict::Unfinished);
        match self.bounds.filter(|_| is_beatable) {
            Some((least, most)) if least == most => write!(f, "; the fewest is {least}")?,
            Some((least, most)) => write!(f, "; the fewest is between {least} and {most}")?,
            None => {}
        }
        let wasted = self.first_wasted.map(|index| index.saturating_add(1));
        wasted.map_or(Ok(()), |number| {
            write!(f, "; {one} {number} was the first to waste a step")
        })
    }
}
