//! Hints, short solutions, and the bounds that they give.

use core::fmt;
use core::iter::FusedIterator;
use core::ops::RangeInclusive;

use super::StagedBoard;
use super::long_path::LongPath;
use super::walk::Walk;
use crate::puzzle::canvas::Cell;
use crate::puzzle::{MAX_SIDE, Move, Reflection, in_bounds};

impl<const ROWS: usize, const COLUMNS: usize> StagedBoard<ROWS, COLUMNS> {
    /// No solution of this size has more moves, for any goal. Finding one walks at most four times
    /// as many, each with four lookups at the most; so does a hint.
    ///
    /// ```
    /// assert_eq!(sliding_puzzle_lut::Board4x4::MAX_SOLUTION_LENGTH, 111);
    /// ```
    pub const MAX_SOLUTION_LENGTH: u16 = {
        // A goal's blank may be this far from the nearest corner.
        let (mut moves, mut stage) = ((ROWS - 1) / 2 + (COLUMNS - 1) / 2, 0);
        while stage < Self::PLAN.len() {
            moves += Self::PLAN[stage].max_moves as usize;
            stage += 1;
        }
        assert!(moves <= LongPath::CAPACITY);
        moves as u16
    };

    /// The first move of the [`solution`](Self::solution), or `None` if the board is solved or
    /// unsolvable. Each hint leads to a board with a shorter solution, so hints end at the goal.
    ///
    /// Like the solution, they **can be far from the shortest**, even near the goal. For better ones,
    /// let a `Search` follow the game: see [which call promises what](crate#which-call-promises-what).
    ///
    /// ```
    /// # use sliding_puzzle_lut::{Board4x4, Move};
    /// assert_eq!(Board4x4::SOLVED.slide(Move::Up).unwrap().hint(), Some(Move::Down));
    /// ```
    #[must_use]
    pub fn hint(self) -> Option<Move> {
        self.hint_to(Self::SOLVED)
    }

    /// The same for any goal. These hints end too, but may take a few more moves than the solution
    /// if the goal's blank is not in a corner.
    #[must_use]
    pub fn hint_to(self, goal: Self) -> Option<Move> {
        self.path(goal)?.get(0)
    }

    /// A short solution to [`SOLVED`](Self::SOLVED), but **not always the shortest**: empty if the
    /// board is solved, `None` if it is unsolvable. A later release may give other moves.
    ///
    /// It **can be far from the shortest near the goal**: one 4x4 board of 9 moves gets 21. The feature
    /// `search` has [calls that do better](crate#which-call-promises-what).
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

    /// A short solution to `goal`, but not always the shortest, or `None` if there is none.
    ///
    /// ```
    /// # use sliding_puzzle_lut::{Board4x4, Move};
    /// let goal = Board4x4::BLANK_FIRST;
    /// assert!(goal.slide(Move::Down).unwrap().solution_to(goal).unwrap().eq([Move::Up]));
    /// ```
    #[must_use]
    pub fn solution_to(self, goal: Self) -> Option<ShortSolution> {
        Some(ShortSolution {
            path: self.path(goal)?,
            taken: 0,
            lower_bound: self.lower_bound(goal),
        })
    }

    /// The fewest moves to [`SOLVED`](Self::SOLVED) are in this range, or there is no solution. It runs
    /// from a proven lower bound to the length of the [`solution`](Self::solution). Both ends have
    /// the parity of the true distance.
    ///
    /// ```
    /// # use sliding_puzzle_lut::{Board4x4, Move};
    /// assert_eq!(Board4x4::SOLVED.slide(Move::Up).unwrap().distance_bounds(), Some(1..=1));
    /// ```
    #[must_use]
    pub fn distance_bounds(self) -> Option<RangeInclusive<u16>> {
        self.distance_bounds_to(Self::SOLVED)
    }

    /// The same for any goal.
    #[must_use]
    pub fn distance_bounds_to(self, goal: Self) -> Option<RangeInclusive<u16>> {
        self.solution_to(goal)
            .map(|solution| solution.distance_bounds())
    }

    /// The reflection that takes the blank towards the last cell, and the moves that then take it there.
    #[inline(always)]
    fn corner(
        self,
    ) -> (
        Reflection<ROWS, COLUMNS>,
        impl DoubleEndedIterator<Item = Move> + Clone,
    ) {
        let reflection = Reflection::normalising(self.blank.into());
        let cell = reflection.of_cell(self.blank.into());
        let [_, down, _, right] = reflection.undone_moves();
        let moves = (cell / COLUMNS + 1..ROWS).map(move |_| down);
        let moves = moves.chain((cell % COLUMNS + 1..COLUMNS).map(move |_| right));
        (reflection, moves)
    }

    fn path(self, goal: Self) -> Option<LongPath> {
        const { Self::MAX_SOLUTION_LENGTH };
        if !self.can_reach(goal) {
            return None;
        }
        // The stages end with the blank in the last cell. So reflect the goal's blank towards that
        // corner, solve for the goal with its blank walked there, and walk it back afterwards.
        let (reflection, to_corner) = goal.corner();
        let homes = to_corner.clone().try_fold(goal, Self::slide)?.homes();

        let on_canvas = |cell: usize| {
            let cell = reflection.of_cell(cell);
            Cell::at(
                MAX_SIDE - ROWS + cell / COLUMNS,
                MAX_SIDE - COLUMNS + cell % COLUMNS,
            )
        };
        let tiles = self
            .rows
            .as_flattened()
            .iter()
            .enumerate()
            .map(|(cell, &tile)| {
                let (row, column) = homes[in_bounds(tile, 32)];
                (
                    on_canvas(cell),
                    on_canvas(usize::from(row) * COLUMNS + usize::from(column)),
                )
            });
        let walk = Walk::new(tiles, reflection.undone_moves());
        let mut path = if ROWS > COLUMNS {
            walk.transposed()
        } else {
            walk
        }
        .finish(Self::PLAN);
        to_corner
            .rev()
            .for_each(|direction| path.push_or_cancel(direction.opposite()));
        Some(if self == goal { LongPath::EMPTY } else { path })
    }
}

/// The moves of a solution, with what is known of the distance. Unless it
/// [is known to be the shortest](Self::is_known_shortest), a shorter one may exist.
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
    pub(crate) path: LongPath,
    taken: u16,
    pub(crate) lower_bound: u16,
}

impl ShortSolution {
    #[cfg(feature = "search")]
    pub(crate) const fn shortest(path: LongPath) -> Self {
        Self {
            path,
            taken: 0,
            lower_bound: path.length,
        }
    }

    /// The [bounds](StagedBoard::distance_bounds) of the board that this solution starts from.
    #[must_use]
    pub const fn distance_bounds(&self) -> RangeInclusive<u16> {
        self.lower_bound..=self.path.length
    }

    /// Whether the bounds meet. If they do not, this may still be a shortest solution.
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
