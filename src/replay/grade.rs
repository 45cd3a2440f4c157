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

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Optimal => "optimal",
            Self::Solved => "solved",
            Self::Unfinished => "unfinished",
            Self::Illegal => "illegal",
            Self::Unsolvable => "unsolvable",
        })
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
    /// The fewest moves that would do, if there is a way and they are known.
    pub fewest: Option<u16>,
    /// The first move that did not bring the goal nearer, counted from 0. Only a whole table can
    /// tell, so this is always `None` beyond nine cells.
    pub first_wasted: Option<usize>,
    /// The move that could not be played.
    pub error: Option<PlayError>,
}

impl<Board: PartialEq> Grade<Board> {
    /// Whether the moves reach the goal, in the fewest or in more.
    #[must_use]
    pub const fn is_solved(&self) -> bool {
        matches!(self.verdict, Verdict::Optimal | Verdict::Solved)
    }

    /// The fewest moves are within `bounds`, which are `None` if there is no way.
    pub(super) fn new(
        played: Played<Board>,
        goal: Board,
        bounds: Option<RangeInclusive<u16>>,
        first_wasted: Option<usize>,
    ) -> Self {
        let Played { end, moves, error } = played;
        let bounds = bounds.map(RangeInclusive::into_inner);
        let verdict = match bounds {
            None => Verdict::Unsolvable,
            Some(_) if error.is_some() => Verdict::Illegal,
            Some(_) if end != goal => Verdict::Unfinished,
            Some((least, _)) if moves == least.into() => Verdict::Optimal,
            Some(_) => Verdict::Solved,
        };
        // A sequence that meets the lower bound proves it to be the fewest.
        let known = bounds.filter(|(least, most)| least == most || verdict == Verdict::Optimal);
        Self {
            verdict,
            end,
            moves,
            fewest: known.map(|(least, _)| least),
            first_wasted,
            error,
        }
    }
}
