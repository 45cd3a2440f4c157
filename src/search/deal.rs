//! Deals a large board, which means drawing a random one at a chosen distance from the goal. It takes a
//! random walk on which every move is proven to lead further away.

use core::marker::PhantomData;
use core::ops::{RangeBounds, RangeInclusive};

use super::algorithms::Algorithms;
use super::game::Game;
use super::handle::Search;
use super::problem::Problem;
use super::state::{Arrival, State};
use crate::board::{DealError, Digits, half_open};
use crate::puzzle::Push;
use crate::staged::{LongPath, StagedBoard};

/// Any range of distances, as one type.
#[cfg(feature = "any-size")]
pub(super) type Distances<'a> = (core::ops::Bound<&'a u16>, core::ops::Bound<&'a u16>);

/// Returns the greatest distance at which a deal takes milliseconds, on a size that has a pattern database.
pub(super) const fn max_deal_distance(cells: usize) -> u16 {
    if cells <= 16 { 40 } else { Search::QUICK_MOVES }
}

impl<const ROWS: usize, const COLUMNS: usize> StagedBoard<ROWS, COLUMNS> {
    /// The greatest distance that [`deal`](Self::deal) takes: 40 moves for up to 16 cells, and 30 beyond.
    pub const MAX_DEAL_DISTANCE: u16 = max_deal_distance(ROWS * COLUMNS);

    /// Returns a random board whose fewest moves are in `distances`, chosen by the 128 bits of `random`. A
    /// range with no end stops at [`MAX_DEAL_DISTANCE`](Self::MAX_DEAL_DISTANCE).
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
    /// The range is empty, or goes past [`MAX_DEAL_DISTANCE`](Self::MAX_DEAL_DISTANCE).
    pub fn deal(distances: impl RangeBounds<u16>, random: u128) -> Result<Self, DealError> {
        Self::deal_to(Self::SOLVED, distances, random)
    }

    /// Returns a board whose fewest moves to `goal` are in the range, chosen as by [`deal`](Self::deal).
    ///
    /// # Errors
    ///
    /// The range is empty, or goes past [`MAX_DEAL_DISTANCE`](Self::MAX_DEAL_DISTANCE).
    pub fn deal_to(
        goal: Self,
        distances: impl RangeBounds<u16>,
        random: u128,
    ) -> Result<Self, DealError> {
        let distances = check(&distances, Self::MAX_DEAL_DISTANCE)?;
        let mut problem = Problem::of_staged([&goal, &goal]);
        let algorithms = Algorithms::of_staged::<ROWS, COLUMNS>();
        deal(&mut problem, algorithms, distances, random);
        Ok(problem.to_staged()[0])
    }
}

/// Replaces the problem's board, which must equal the goal, by a random one whose distance is in
/// `distances`.
pub(super) fn deal(
    problem: &mut Problem,
    algorithms: Algorithms,
    distances: RangeInclusive<u16>,
    random: u128,
) {
    let mut digits = Digits::new(random);
    let distance = distances.start() + digits.next(distances.len()) as u16;
    let mut attempt = digits.0;
    while walk_away(problem, algorithms, distance, digits).is_none() {
        // The walk met a dead end, so try the next seed. Some seeds give a complete walk, so the loop ends.
        attempt = attempt.wrapping_add(1);
        digits = Digits::new(attempt);
    }
}

/// Walks `distance` moves away from the goal, or returns `None` on meeting a board that has no neighbour
/// further away. It is not inlined, so that its search is off the stack again when the caller starts one.
#[inline(never)]
fn walk_away(
    problem: &mut Problem,
    algorithms: Algorithms,
    distance: u16,
    mut digits: Digits,
) -> Option<()> {
    let state = State::new(problem, algorithms, &LongPath::EMPTY, None);
    // This is typed as a search in single moves, but its distances are in the problem's metric, which may
    // be pushes.
    let mut search: Search = Search(Game::new(state), PhantomData);
    let mut back = None;
    for moves in 0..distance {
        let bit = |push: Push| 1_u64 << push.code();
        let mut tried = back.map_or(0, bit);
        back = loop {
            let pushes = search.0.state.problem.legal_pushes();
            let mut choices = pushes.filter(|&push| tried & bit(push) == 0);
            let push = choices.nth(digits.next(choices.clone().count()))?;
            search.0.state.make_move(push, 0, Arrival::Asking);
            // The choice depends only on exact distances, so the same bits give the same board with any
            // heuristic.
            if search.run(u64::MAX)? > moves {
                break Some(push.opposite());
            }
            (search.0.state).make_move(push.opposite(), moves, Arrival::Asking);
            tried |= bit(push);
        };
    }
    problem.board = search.0.state.problem.board;
    Some(())
}

/// Returns the distances to deal from, or an error if there are none or some are above `max`.
pub(super) fn check(
    distances: &impl RangeBounds<u16>,
    max: u16,
) -> Result<RangeInclusive<u16>, DealError> {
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
