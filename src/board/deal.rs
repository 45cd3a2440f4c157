//! Boards drawn from the caller's random bits.

use core::fmt;
use core::ops::{RangeBounds, RangeInclusive};

#[cfg(feature = "any-goal")]
use super::Goal;
use super::listing::{ListedGoal, half_open};
use super::random::{Digits, walk_at_random};
use super::{BoardOf, Boards};

impl<const ROWS: usize, const COLUMNS: usize> BoardOf<ROWS, COLUMNS> {
    /// A solvable board from 128 random bits. Every one is as likely as any other. A small number,
    /// such as a date or a level, will do too. The same bits give the same board in every release,
    /// and as an `AnyBoard`.
    ///
    /// ```
    /// assert!(sliding_puzzle_lut::Board::shuffled(rand::random()).is_solvable());
    /// ```
    #[must_use]
    pub fn shuffled(random: u128) -> Self {
        // The goal itself is in the listing, so there is always a board to choose.
        choose(Self::solvable(), random).unwrap_or(Self::SOLVED)
    }

    /// The same, among the boards that can reach `goal`.
    #[cfg(feature = "any-goal")]
    #[must_use]
    pub fn shuffled_to(goal: Self, random: u128) -> Self {
        choose(Goal::new(goal).solvable(), random).unwrap_or(goal)
    }

    /// A board whose fewest moves are in the range, chosen as by [`shuffled`](Self::shuffled).
    ///
    /// ```
    /// let board = sliding_puzzle_lut::Board::deal(12..=12, rand::random())?;
    /// assert_eq!(board.distance(), Some(12));
    /// # Ok::<(), sliding_puzzle_lut::DealError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// No board is in the range.
    pub fn deal(distances: impl RangeBounds<u16>, random: u128) -> Result<Self, DealError> {
        let max = Self::MAX_DISTANCE.into();
        choose(Self::within(narrow(&distances)?), random).ok_or(DealError::TooFar { max })
    }

    /// The same for any goal.
    ///
    /// # Errors
    ///
    /// As for [`deal`](Self::deal).
    #[cfg(feature = "any-goal")]
    pub fn deal_to(
        goal: Self,
        distances: impl RangeBounds<u16>,
        random: u128,
    ) -> Result<Self, DealError> {
        let goal = Goal::new(goal);
        let max = goal.max_distance().into();
        choose(goal.within(narrow(&distances)?), random).ok_or(DealError::TooFar { max })
    }

    /// The end of a random walk from [`SOLVED`](Self::SOLVED) that never steps straight back. Its
    /// length is **not the distance**, which [`deal`](Self::deal) sets.
    #[must_use]
    pub fn walked(moves: u16, random: u128) -> Self {
        Self::walked_to(Self::SOLVED, moves, random)
    }

    /// The same from any goal.
    #[must_use]
    pub fn walked_to(goal: Self, moves: u16, random: u128) -> Self {
        walk_at_random(goal, moves, random, Self::slide, drop)
    }
}

fn choose<const ROWS: usize, const COLUMNS: usize, G: ListedGoal<ROWS, COLUMNS>>(
    mut boards: Boards<ROWS, COLUMNS, G>,
    random: u128,
) -> Option<BoardOf<ROWS, COLUMNS>> {
    boards.nth(Digits::new(random).next(boards.len()))
}

/// The same range in bytes, which hold every distance of a whole table.
fn narrow(distances: &impl RangeBounds<u16>) -> Result<RangeInclusive<u8>, DealError> {
    let range = half_open(distances, u32::MAX);
    if range.is_empty() {
        return Err(DealError::EmptyRange);
    }
    let byte = |distance: u32| distance.try_into().unwrap_or(u8::MAX);
    Ok(byte(range.start)..=byte(range.end - 1))
}

/// Why no board can be dealt in a range of distances.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DealError {
    /// The range has no distance in it.
    EmptyRange,
    /// The range goes past the greatest distance that this size can be dealt at.
    TooFar {
        /// That distance.
        max: u16,
    },
}

impl fmt::Display for DealError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::EmptyRange => f.write_str("the range of distances is empty"),
            Self::TooFar { max } => {
                write!(f, "a board of this size is dealt at most {max} moves away")
            }
        }
    }
}

impl core::error::Error for DealError {}
