//! Deals boards from the caller's random bits.

use core::ops::{Range, RangeBounds};

use super::AnyBoard;
use super::dispatch::by_size;
use crate::board::{Boards, Goal, Size, half_open};
use crate::search::DealError;
use crate::staged::{Digits, walk_at_random};

impl AnyBoard {
    /// A solvable board from 128 random bits. Every one is as likely as any other, to within one
    /// part in 10^13.
    ///
    /// ```
    /// # use sliding_puzzle_lut::{AnyBoard, Size};
    /// assert!(Size::ALL.into_iter().all(|size| AnyBoard::shuffled(size, rand::random()).is_solvable()));
    /// ```
    #[must_use]
    pub fn shuffled(size: Size, random: u128) -> Self {
        Self::shuffled_to(Self::solved(size), random)
    }

    /// The same, among the boards that can reach `goal`.
    #[must_use]
    pub fn shuffled_to(goal: Self, random: u128) -> Self {
        by_size!(goal.size, Fixed,
            whole => {
                let board = choose(Goal::new(Fixed::of(goal)).solvable(), random);
                debug_assert!(board.is_some(), "the goal itself is in the listing");
                board.unwrap_or(goal)
            },
            staged => Fixed::shuffled_to(Fixed::of(goal), random).into(),
        )
    }

    /// The end of a random walk that never steps straight back. Its length is **not the distance**:
    /// see [`StagedBoard::walked`](crate::StagedBoard::walked).
    ///
    /// ```
    /// assert!(sliding_puzzle_lut::AnyBoard::walked("5x5".parse()?, 60, rand::random()).is_solvable());
    /// # Ok::<(), sliding_puzzle_lut::ParseSizeError>(())
    /// ```
    #[must_use]
    pub fn walked(size: Size, moves: u16, random: u128) -> Self {
        Self::walked_to(Self::solved(size), moves, random)
    }

    /// The same from any goal.
    #[must_use]
    pub fn walked_to(goal: Self, moves: u16, random: u128) -> Self {
        walk_at_random(goal, moves, random, Self::slide)
    }

    /// A board whose fewest moves are in the range, from 128 random bits. Up to nine cells each is
    /// as likely as any other. Beyond that, see [`StagedBoard::deal`](crate::StagedBoard::deal).
    ///
    /// # Errors
    ///
    /// No board is in the range, or the size is large and the range goes past its
    /// [limit](crate::StagedBoard::MAX_DEAL_DISTANCE).
    pub fn deal(
        size: Size,
        distances: impl RangeBounds<u16>,
        random: u128,
    ) -> Result<Self, DealError> {
        Self::deal_to(Self::solved(size), distances, random)
    }

    /// The same for any goal.
    ///
    /// # Errors
    ///
    /// As for [`deal`](Self::deal).
    pub fn deal_to(
        goal: Self,
        distances: impl RangeBounds<u16>,
        random: u128,
    ) -> Result<Self, DealError> {
        let distances = (
            distances.start_bound().cloned(),
            distances.end_bound().cloned(),
        );
        by_size!(goal.size, Fixed,
            whole => deal(Goal::new(Fixed::of(goal)), half_open(&distances, u32::MAX), random),
            staged => Fixed::deal_to(Fixed::of(goal), distances, random).map(Self::from),
        )
    }
}

fn choose<const ROWS: usize, const COLUMNS: usize>(
    mut boards: Boards<ROWS, COLUMNS, Goal<ROWS, COLUMNS>>,
    random: u128,
) -> Option<AnyBoard> {
    let place = Digits::new(random).next(boards.len());
    boards.nth(place).map(AnyBoard::from)
}

fn deal<const ROWS: usize, const COLUMNS: usize>(
    goal: Goal<ROWS, COLUMNS>,
    distances: Range<u32>,
    random: u128,
) -> Result<AnyBoard, DealError> {
    if distances.is_empty() {
        return Err(DealError::EmptyRange);
    }
    let [start, end] = [distances.start, distances.end].map(|end| end.min(255) as u8);
    let max = goal.max_distance().into();
    choose(goal.within(start..end), random).ok_or(DealError::TooFar { max })
}
