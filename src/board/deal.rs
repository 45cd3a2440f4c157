//! Random boards of up to nine cells, chosen by random bits that the caller supplies.

use core::fmt;
use core::ops::{RangeBounds, RangeInclusive};

#[cfg(feature = "any-goal")]
use super::Goal;
use super::listing::{ListedGoal, half_open};
use super::random::{Digits, walk_at_random};
use super::{BoardOf, Boards};

impl<const ROWS: usize, const COLUMNS: usize> BoardOf<ROWS, COLUMNS> {
    /// Returns a solvable board, chosen uniformly by 128 random bits. A small seed, such as a date
    /// or a level number, works too. The same bits give the same board in every release, and from
    /// `AnyBoard::shuffled`.
    ///
    /// ```
    /// assert!(sliding_puzzle_lut::Board::shuffled(rand::random()).is_solvable());
    /// ```
    #[must_use]
    pub fn shuffled(random: u128) -> Self {
        // The goal itself is in the listing, so there is always a board to choose.
        choose(Self::solvable(), random).unwrap_or(Self::SOLVED)
    }

    /// Returns a board that can reach `goal`, chosen uniformly by `random` as in
    /// [`shuffled`](Self::shuffled).
    #[cfg(feature = "any-goal")]
    #[must_use]
    pub fn shuffled_to(goal: Self, random: u128) -> Self {
        choose(Goal::new(goal).solvable(), random).unwrap_or(goal)
    }

    /// Returns a board whose distance is in `distances`, chosen uniformly by `random` as in
    /// [`shuffled`](Self::shuffled).
    ///
    /// ```
    /// let board = sliding_puzzle_lut::Board::deal(12..=12, rand::random())?;
    /// assert_eq!(board.distance(), Some(12));
    /// # Ok::<(), sliding_puzzle_lut::DealError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The range is empty, or starts beyond [`MAX_DISTANCE`](Self::MAX_DISTANCE).
    pub fn deal(distances: impl RangeBounds<u16>, random: u128) -> Result<Self, DealError> {
        let max = Self::MAX_DISTANCE.into();
        choose(Self::within(narrow(&distances)?), random).ok_or(DealError::TooFar { max })
    }

    /// Returns a board whose distance to `goal` is in `distances`, chosen uniformly by `random` as
    /// in [`shuffled`](Self::shuffled).
    ///
    /// # Errors
    ///
    /// The range is empty, or starts beyond the goal's [`max_distance`](Goal::max_distance).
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

    /// Returns the board after `moves` random moves from [`SOLVED`](Self::SOLVED), none of which
    /// undoes the one before. Its distance can be **less than `moves`**: use [`deal`](Self::deal)
    /// to choose the distance.
    #[must_use]
    pub fn walked(moves: u16, random: u128) -> Self {
        Self::walked_to(Self::SOLVED, moves, random)
    }

    /// Returns the board after `moves` random moves from `goal`, none of which undoes the one
    /// before. Its distance to `goal` can be less than `moves`.
    #[must_use]
    pub fn walked_to(goal: Self, moves: u16, random: u128) -> Self {
        walk_at_random(goal, moves, random, Self::slide, drop)
    }
}

/// A goal whose listings go by the fewest pushes.
#[cfg(all(feature = "pushes", feature = "any-size"))]
struct InPushes<const ROWS: usize, const COLUMNS: usize>(Goal<ROWS, COLUMNS>);

#[cfg(all(feature = "pushes", feature = "any-size"))]
impl<const ROWS: usize, const COLUMNS: usize> ListedGoal<ROWS, COLUMNS>
    for InPushes<ROWS, COLUMNS>
{
    fn distance_of(&self, canonical: BoardOf<ROWS, COLUMNS>) -> u8 {
        self.0.lookup.in_pushes().0.get(canonical.tiles())
    }

    fn original(&self, canonical: BoardOf<ROWS, COLUMNS>) -> BoardOf<ROWS, COLUMNS> {
        self.0.original(canonical)
    }
}

#[cfg(all(feature = "pushes", feature = "any-size"))]
impl<const ROWS: usize, const COLUMNS: usize> Goal<ROWS, COLUMNS> {
    /// Returns a board whose fewest pushes to this goal are in `distances`, chosen uniformly by `random`.
    pub(crate) fn deal_in_pushes(
        self,
        distances: impl RangeBounds<u16>,
        random: u128,
    ) -> Result<BoardOf<ROWS, COLUMNS>, DealError> {
        let (table, census) = self.lookup.in_pushes();
        let (boards, max) = (
            Boards::within(InPushes(self), census, narrow(&distances)?),
            table.max_distance.into(),
        );
        choose(boards, random).ok_or(DealError::TooFar { max })
    }
}

/// Picks one of `boards` uniformly, or returns `None` if there are none.
fn choose<const ROWS: usize, const COLUMNS: usize, G: ListedGoal<ROWS, COLUMNS>>(
    mut boards: Boards<ROWS, COLUMNS, G>,
    random: u128,
) -> Option<BoardOf<ROWS, COLUMNS>> {
    boards.nth(Digits::new(random).next(boards.len()))
}

/// Converts a range of distances to bytes, saturating at 255, which is above the distance of any
/// board of up to nine cells.
fn narrow(distances: &impl RangeBounds<u16>) -> Result<RangeInclusive<u8>, DealError> {
    let range = half_open(distances, u32::MAX);
    if range.is_empty() {
        return Err(DealError::EmptyRange);
    }
    let byte = |distance: u32| distance.try_into().unwrap_or(u8::MAX);
    Ok(byte(range.start)..=byte(range.end - 1))
}

/// The error from a `deal` that has no board to choose in its range of distances.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DealError {
    /// The range has no distance in it.
    EmptyRange,
    /// The range goes past the greatest distance that this size can be dealt at.
    TooFar {
        /// The greatest distance that can be dealt.
        max: u16,
    },
}

impl fmt::Display for DealError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::EmptyRange => f.write_str("the range of distances is empty"),
            Self::TooFar { max } => {
                write!(
                    f,
                    "a board of this size is dealt at a distance of at most {max}"
                )
            }
        }
    }
}

impl core::error::Error for DealError {}
