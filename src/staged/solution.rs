//! The hints and solutions of a `StagedBoard`, and the bounds on its distance.

use core::fmt;
use core::iter::FusedIterator;
use core::ops::RangeInclusive;

use super::StagedBoard;
use super::cornering::Cornering;
use super::long_path::{LongPath, SolutionPath};
use super::walk::Walk;
use crate::puzzle::canvas::Cell;
use crate::puzzle::{MAX_STAGED_SIDE, Move, Place};

impl<const ROWS: usize, const COLUMNS: usize> StagedBoard<ROWS, COLUMNS> {
    /// The most moves that a solution of this size can have, for any goal.
    ///
    /// It also bounds the work of a solution or a hint: finding one tries at most four times this
    /// many moves, with at most four lookups for each.
    ///
    /// ```
    /// assert_eq!(sliding_puzzle_lut::Board4x4::MAX_SOLUTION_LENGTH, 111);
    /// ```
    pub const MAX_SOLUTION_LENGTH: u16 = {
        // Start with the moves that take the blank from the nearest corner to its cell in the goal.
        let (mut moves, mut stage) = ((ROWS - 1) / 2 + (COLUMNS - 1) / 2, 0);
        while stage < Self::PLAN.len() {
            moves += Self::PLAN[stage].max_moves as usize;
            stage += 1;
        }
        assert!(moves <= <LongPath>::CAPACITY);
        moves as u16
    };

    /// Returns the first move of the [`solution`](Self::solution), or `None` if the board is solved
    /// or unsolvable. Each hint leads to a board with a shorter solution, so following hints always
    /// reaches the goal.
    ///
    /// Following hints **can take far more than the fewest moves**, even near the goal. For better
    /// hints, let a `Search` follow the game: see [which call promises
    /// what](crate#which-call-promises-what).
    ///
    /// ```
    /// # use sliding_puzzle_lut::{Board4x4, Move};
    /// assert_eq!(Board4x4::SOLVED.slide(Move::Up).unwrap().hint(), Some(Move::Down));
    /// ```
    #[must_use]
    pub fn hint(self) -> Option<Move> {
        self.hint_to(Self::SOLVED)
    }

    /// Returns the first move of [`solution_to`](Self::solution_to), or `None` if the board is at
    /// `goal` or cannot reach it.
    #[must_use]
    pub fn hint_to(self, goal: Self) -> Option<Move> {
        self.path(goal)?.get(0)
    }

    /// Returns a short solution to [`SOLVED`](Self::SOLVED), but **not always the shortest**, or
    /// `None` if the board is unsolvable. It is empty if the board is solved. A later release may
    /// give other moves.
    ///
    /// The solution **can be far from the shortest near the goal**: one 4x4 board at distance 9
    /// gets 21 moves. The feature `search` has [calls that do
    /// better](crate#which-call-promises-what).
    ///
    /// ```
    /// # use sliding_puzzle_lut::Board4x4;
    /// let board = Board4x4::shuffled(0x1234_5678_9abc_def0_1234_5678_9abc_def0);
    /// let end = board.solution().unwrap().try_fold(board, Board4x4::slide);
    /// assert_eq!(end, Some(Board4x4::SOLVED));
    /// ```
    #[must_use]
    pub fn solution(self) -> Option<ShortSolution> {
        self.solution_to(Self::SOLVED)
    }

    /// Returns a short solution to `goal`, but not always the shortest, or `None` if there is none.
    ///
    /// ```
    /// # use sliding_puzzle_lut::{Board4x4, Move};
    /// let goal = Board4x4::BLANK_FIRST;
    /// assert!(goal.slide(Move::Down).unwrap().solution_to(goal).unwrap().eq([Move::Up]));
    /// ```
    #[must_use]
    pub fn solution_to(self, goal: Self) -> Option<ShortSolution> {
        let path = self.path(goal)?;
        Some(ShortSolution::new(&path, self.lower_bound(goal)))
    }

    /// Returns a range that contains the fewest moves to [`SOLVED`](Self::SOLVED), or `None` if
    /// there is no solution. It runs from a proven lower bound to the length of the
    /// [`solution`](Self::solution). Both ends have the parity of the true distance.
    ///
    /// ```
    /// # use sliding_puzzle_lut::{Board4x4, Move};
    /// assert_eq!(Board4x4::SOLVED.slide(Move::Up).unwrap().distance_bounds(), Some(1..=1));
    /// ```
    #[must_use]
    pub fn distance_bounds(self) -> Option<RangeInclusive<u16>> {
        self.distance_bounds_to(Self::SOLVED)
    }

    /// Returns a range that contains the fewest moves to `goal`, or `None` if there is no solution.
    /// It runs from a proven lower bound to the length of [`solution_to`](Self::solution_to).
    #[must_use]
    pub fn distance_bounds_to(self, goal: Self) -> Option<RangeInclusive<u16>> {
        let at_most = self.path(goal)?.length;
        Some(self.lower_bound(goal)..=at_most)
    }

    /// Returns the moves that the stage tables give from this board to `goal`, or `None` if it is
    /// unreachable.
    pub(crate) fn path(self, goal: Self) -> Option<LongPath> {
        const { Self::MAX_SOLUTION_LENGTH };
        if !self.can_reach(goal) {
            return None;
        }
        let cornering = Cornering::new(goal.blank(), (ROWS, COLUMNS));
        let on_canvas = |(row, column): Place| {
            Cell::at(
                MAX_STAGED_SIDE - ROWS + row,
                MAX_STAGED_SIDE - COLUMNS + column,
            )
        };
        let tiles = cornering.tiles::<32>(self.rows.as_flattened(), goal.rows.as_flattened());
        let walk = Walk::new(
            tiles.map(|(place, home)| (on_canvas(place), on_canvas(home))),
            cornering.names(),
            cornering.way_back(),
        );
        let walk = if ROWS > COLUMNS {
            walk.transposed()
        } else {
            walk
        };
        let path = walk.finish(Self::PLAN);
        Some(if self == goal { LongPath::EMPTY } else { path })
    }
}

/// An iterator over the moves of a solution, which also carries bounds on the board's distance.
/// Unless it [is known to be the shortest](Self::is_known_shortest), a shorter solution may exist.
///
/// ```
/// # use sliding_puzzle_lut::{Board4x4, Move};
/// let solution = Board4x4::SOLVED.slide(Move::Up).unwrap().solution().unwrap();
/// assert!(solution.is_known_shortest());
/// assert_eq!((solution.len(), solution.distance_bounds()), (1, 1..=1));
/// ```
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct ShortSolution {
    pub(crate) path: SolutionPath,
    taken: u16,
    pub(crate) lower_bound: u16,
}

impl ShortSolution {
    #[inline(always)]
    pub(crate) fn new(path: &LongPath, lower_bound: u16) -> Self {
        Self {
            path: path.widened(),
            taken: 0,
            lower_bound,
        }
    }

    /// Returns the [bounds on the distance](StagedBoard::distance_bounds) of the board that this
    /// solution starts from.
    #[must_use]
    pub const fn distance_bounds(&self) -> RangeInclusive<u16> {
        self.lower_bound..=self.path.length
    }

    /// Returns whether this solution is proven to be a shortest one, because its length equals the
    /// lower bound. If not, it may still be a shortest one.
    #[must_use]
    pub const fn is_known_shortest(&self) -> bool {
        self.lower_bound == self.path.length
    }
}

impl Iterator for ShortSolution {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        let direction = self.path.get(self.taken)?;
        self.taken += 1;
        Some(direction)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = usize::from(self.path.length - self.taken);
        (left, Some(left))
    }
}

impl ExactSizeIterator for ShortSolution {}
impl FusedIterator for ShortSolution {}

/// Lists the moves still to come.
impl fmt::Debug for ShortSolution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
