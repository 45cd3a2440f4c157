//! Deals a large board at a chosen distance, by a walk on which every move leads further away.

use core::ops::{RangeBounds, RangeInclusive};

use super::Search;
use super::problem::Problem;
use super::state::State;
use crate::board::{DealError, Digits, half_open};
use crate::puzzle::Move;
use crate::staged::{LongPath, ShortSolution, StagedBoard};

/// As far as a deal takes milliseconds.
pub(crate) const fn max_deal_distance(cells: usize) -> u16 {
    if cells <= 16 { 40 } else { 30 }
}

impl<const ROWS: usize, const COLUMNS: usize> StagedBoard<ROWS, COLUMNS> {
    /// The greatest distance that [`deal`](Self::deal) takes: the
    /// [deal limit](crate#which-call-promises-what) of this size.
    pub const MAX_DEAL_DISTANCE: u16 = max_deal_distance(ROWS * COLUMNS);

    /// A board whose fewest moves are in the range, from 128 random bits. A range with no end stops
    /// at [`MAX_DEAL_DISTANCE`](Self::MAX_DEAL_DISTANCE).
    ///
    /// Every such board can come up, but **not equally often**: each distance is about as likely as
    /// any other, and a board with many shortest solutions is likelier than one with few. The same
    /// bits give the same board in every release.
    ///
    /// ```
    /// let board = sliding_puzzle_lut::Board4x4::deal(20..=20, rand::random())?;
    /// assert_eq!(board.shortest_solution(20).unwrap().len(), 20);
    /// # Ok::<(), sliding_puzzle_lut::DealError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The range is empty, or goes past that limit.
    pub fn deal(distances: impl RangeBounds<u16>, random: u128) -> Result<Self, DealError> {
        Self::deal_to(Self::SOLVED, distances, random)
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
        let distances = check(&distances, Self::MAX_DEAL_DISTANCE)?;
        let mut digits = Digits::new(random);
        let distance = distances.start() + digits.next(distances.len()) as u16;
        let mut attempt = digits.0;
        loop {
            if let Some(board) = Self::walk_away(goal, distance, digits) {
                return Ok(board);
            }
            // Start again with the next number. Some numbers give a whole walk, so this ends.
            attempt = attempt.wrapping_add(1);
            digits = Digits::new(attempt);
        }
    }

    /// `None` if the walk ends early, at a board whose every neighbour is closer.
    fn walk_away(goal: Self, distance: u16, mut digits: Digits) -> Option<Self> {
        let (mut board, mut back) = (goal, None::<Move>);
        let no_moves = ShortSolution::shortest(LongPath::EMPTY);
        let mut search = Search(State::new(Problem::new(goal, goal), no_moves, None));
        for moves in 0..distance {
            let mut choices = board.legal_moves();
            choices.0 = choices.0.without(back);
            (board, back) = loop {
                let direction = choices.clone().nth(digits.next(choices.len()))?;
                let mut next = search.neighbour(direction)?;
                // A neighbour is one move closer or one further, and only true distances decide.
                if next.run(u64::MAX)? > moves {
                    search = next;
                    break (board.slide(direction)?, Some(direction.opposite()));
                }
                choices.0 = choices.0.without(Some(direction));
            };
        }
        Some(board)
    }
}

/// The distances to deal from.
fn check(distances: &impl RangeBounds<u16>, max: u16) -> Result<RangeInclusive<u16>, DealError> {
    let limit = u32::from(max) + 1;
    let range = half_open(distances, limit);
    // A range with no end stops at the limit, but is too far if it starts beyond it.
    if half_open(distances, u32::MAX).is_empty() {
        Err(DealError::EmptyRange)
    } else if range.is_empty() || range.end > limit {
        Err(DealError::TooFar { max })
    } else {
        Ok(range.start as u16..=(range.end - 1) as u16)
    }
}
