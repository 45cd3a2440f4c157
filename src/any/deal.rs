//! Deals boards from the caller's random bits.

use core::ops::{Range, RangeBounds};

use super::AnyBoard;
use super::dispatch::Query;
use crate::board::{BoardOf, Boards, Goal, Size};
use crate::search::{DealError, Digits};
use crate::staged::StagedBoard;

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
        goal.ask(None, Shuffle(random))
    }

    /// A board whose fewest moves are in the range, from 128 random bits. Up to nine cells each is
    /// as likely as any other. Beyond that, see [`StagedBoard::deal`].
    ///
    /// # Errors
    ///
    /// No board is in the range, or the size is large and the range goes past its
    /// [limit](StagedBoard::MAX_DEAL_DISTANCE).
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
        goal.ask(None, Deal(distances, random))
    }
}

fn choose<const ROWS: usize, const COLUMNS: usize>(
    mut boards: Boards<ROWS, COLUMNS, Goal<ROWS, COLUMNS>>,
    random: u128,
) -> Option<AnyBoard> {
    let place = Digits::new(random).next(boards.len());
    boards.nth(place).map(AnyBoard::from)
}

/// Asked of the goal, as [`Deal`] is.
struct Shuffle(u128);

impl Query for Shuffle {
    type Answer = AnyBoard;

    fn whole<const ROWS: usize, const COLUMNS: usize>(
        self,
        goal: BoardOf<ROWS, COLUMNS>,
        _: Option<BoardOf<ROWS, COLUMNS>>,
    ) -> AnyBoard {
        choose(Goal::new(goal).solvable(), self.0).unwrap_or(goal.into())
    }

    fn staged<const ROWS: usize, const COLUMNS: usize>(
        self,
        goal: StagedBoard<ROWS, COLUMNS>,
        _: StagedBoard<ROWS, COLUMNS>,
    ) -> AnyBoard {
        StagedBoard::shuffled_to(goal, self.0).into()
    }
}

struct Deal<R>(R, u128);

impl<R: RangeBounds<u16>> Query for Deal<R> {
    type Answer = Result<AnyBoard, DealError>;

    fn whole<const ROWS: usize, const COLUMNS: usize>(
        self,
        goal: BoardOf<ROWS, COLUMNS>,
        _: Option<BoardOf<ROWS, COLUMNS>>,
    ) -> Self::Answer {
        let goal = Goal::new(goal);
        let Range { start, end } = crate::board::half_open(&self.0, u32::MAX);
        let narrow = |distance: u32| distance.try_into().unwrap_or(u8::MAX);
        let max = goal.max_distance().into();
        choose(goal.within(narrow(start)..narrow(end)), self.1).ok_or(if start < end {
            DealError::TooFar { max }
        } else {
            DealError::EmptyRange
        })
    }

    fn staged<const ROWS: usize, const COLUMNS: usize>(
        self,
        goal: StagedBoard<ROWS, COLUMNS>,
        _: StagedBoard<ROWS, COLUMNS>,
    ) -> Self::Answer {
        StagedBoard::deal_to(goal, self.0, self.1).map(AnyBoard::from)
    }
}
