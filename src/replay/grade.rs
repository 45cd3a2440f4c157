//! How good a sequence of moves is.

use core::fmt;
use core::ops::RangeInclusive;

use super::{PlayError, Played};

/// A [`Grade`] in one word, which is also how it prints.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Verdict {
    /// The moves reach the goal, and no fewer would.
    Optimal,
    /// They reach it, but fewer would, or on a large board the fewest are not known.
    Solved,
    /// They can be played, but end elsewhere.
    Unfinished,
    /// One of them cannot be played.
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

    /// The word that it prints as.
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

/// How good a sequence of moves is, from [`BoardOf::grade`](crate::BoardOf::grade) and the like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Grade<Board> {
    /// All of it in one word.
    pub verdict: Verdict,
    /// The board that the moves reach, or at which they stop.
    pub end: Board,
    /// How many moves were played.
    pub moves: usize,
    /// The fewest moves that would do, if there is a solution and they are known.
    pub fewest: Option<u16>,
    /// The first move that did not bring the goal nearer, counted from 0. It is `None` if there is
    /// no such move, or if that is not known: [`any_wasted`](Self::any_wasted) tells which.
    pub first_wasted: Option<usize>,
    /// Whether any move was wasted, or `None` if that is not known. Up to nine cells it always is.
    /// Beyond that it can be true although no search got as far as finding the first.
    pub any_wasted: Option<bool>,
    /// The move that could not be played.
    pub error: Option<PlayError>,
    bounds: Option<(u16, u16)>,
}

impl<Board> Grade<Board> {
    /// Whether the moves reach the goal, in the fewest or in more.
    #[must_use]
    pub const fn is_solved(&self) -> bool {
        matches!(self.verdict, Verdict::Optimal | Verdict::Solved)
    }

    /// The range that the fewest moves are in, or `None` if there is no solution. Moves that reach the
    /// goal narrow it too.
    #[must_use]
    pub fn distance_bounds(&self) -> Option<RangeInclusive<u16>> {
        self.bounds.map(|(at_least, at_most)| at_least..=at_most)
    }

    /// The same grade with its [`end`](Self::end) converted, say to print it in another way.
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
        }
    }

    /// The fewest moves are within `bounds`, which are `None` if there is no solution.
    /// `first_wasted` is `None` if it is not known, and holds `None` if no move was.
    pub(super) fn new(
        played: Played<Board>,
        goal: Board,
        bounds: Option<RangeInclusive<u16>>,
        first_wasted: Option<Option<usize>>,
    ) -> Self
    where
        Board: PartialEq,
    {
        let Played { end, moves, error } = played;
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
            // Moves that all lead closer are no more than the distance.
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
        }
    }
}

/// The verdict, and the rest of a sentence.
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
        let unit = if moves == 1 { "move" } else { "moves" };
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
            write!(f, "; move {number} was the first to waste a step")
        })
    }
}
