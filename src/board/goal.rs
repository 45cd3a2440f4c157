//! Distances, hints, solutions and listings for a goal of the caller's choice.

use core::fmt;
use core::hash::{Hash, Hasher};
use core::ops::RangeBounds;

use super::descent::Descent;
use super::listing::ListedGoal;
use super::{BoardOf, Boards, Moves, Solution, Solutions, reachable};
#[cfg(feature = "any-size")]
use crate::puzzle::{Metric, Path};
use crate::puzzle::{Move, MoveSet, Tiles};
use crate::tables::{DistanceTable, Lookup, SAVES_FLASH};

/// A board to reach in place of [`SOLVED`](BoardOf::SOLVED). It need not be solvable itself.
///
/// Its methods answer as those of [`BoardOf`] do, and break ties between moves in the same order.
/// Make it once and keep it. There are separate tables for goals with the blank in a corner, on an
/// edge and in the centre, and a `const` goal links only those that it needs.
///
/// ```
/// use sliding_puzzle_lut::{Board, Goal, Move};
///
/// const GOAL: Goal = match Board::new([[0, 1, 2], [3, 4, 5]]) {
///     Ok(board) => Goal::new(board),
///     Err(_) => panic!("not a board"),
/// };
///
/// let board = Board::new([[1, 4, 2], [3, 0, 5]])?;
/// assert_eq!(GOAL.distance(board), Some(2));
/// assert_eq!(GOAL.hint(board), Some(Move::Up));
/// assert!(GOAL.at_distance(2).any(|dealt| dealt == board));
/// # Ok::<(), sliding_puzzle_lut::BoardError>(())
/// ```
///
/// # The order of listings
///
/// Reflect the grid to bring the goal's blank as late in reading order as it can go: flip the rows
/// if it is above the middle, flip the columns if it is left of the middle, and then transpose a
/// square grid if it is above the diagonal. Rename the tiles so that the reflected goal reads 1, 2,
/// 3 and so on. Boards are listed in the ascending order that they have when reflected and renamed
/// likewise. For the standard goal that is just ascending order.
#[derive(Clone, Copy)]
pub struct Goal<const ROWS: usize = 2, const COLUMNS: usize = 3> {
    board: BoardOf<ROWS, COLUMNS>,
    pub(super) lookup: Lookup<ROWS, COLUMNS>,
}

impl<const ROWS: usize, const COLUMNS: usize> Goal<ROWS, COLUMNS> {
    /// The goal with the blank first, and then the tiles in reading order, as in many textbooks.
    ///
    /// ```
    /// # use sliding_puzzle_lut::Goal;
    /// assert_eq!(Goal::<2, 3>::BLANK_FIRST.board().rows(), [[0, 1, 2], [3, 4, 5]]);
    /// ```
    pub const BLANK_FIRST: Self = Self::new(BoardOf::BLANK_FIRST);

    /// Makes a goal from the board to reach. It works out, once, the reflection and the renaming of
    /// tiles that map this goal to one that has tables.
    // Inlined, so that a caller who lists no boards links no census.
    #[inline(always)]
    #[must_use]
    pub const fn new(board: BoardOf<ROWS, COLUMNS>) -> Self {
        let lookup = Lookup::new(board.tiles());
        Self { board, lookup }
    }

    /// Returns the board to reach.
    #[inline]
    #[must_use]
    pub const fn board(self) -> BoardOf<ROWS, COLUMNS> {
        self.board
    }

    /// Returns the fewest moves from `board` to this goal, or `None` if there is no solution.
    #[inline]
    #[must_use]
    pub const fn distance(self, board: BoardOf<ROWS, COLUMNS>) -> Option<u8> {
        reachable(
            self.lookup
                .distance_in(self.lookup.distances, board.tiles()),
        )
    }

    /// Returns the [`distance`](Self::distance) of the hardest board that can reach this goal.
    #[inline]
    #[must_use]
    pub const fn max_distance(self) -> u8 {
        self.lookup.distances.max_distance
    }

    /// Returns the first of the [`optimal_moves`](Self::optimal_moves), or `None` if `board` is the
    /// goal or cannot reach it.
    #[inline]
    #[must_use]
    pub const fn hint(self, board: BoardOf<ROWS, COLUMNS>) -> Option<Move> {
        self.closer_moves(board).first()
    }

    /// Returns every move that brings `board` closer to this goal, in the order up, down, left,
    /// right.
    #[inline]
    pub fn optimal_moves(self, board: BoardOf<ROWS, COLUMNS>) -> Moves {
        Moves(self.closer_moves(board))
    }

    /// Returns a shortest solution from `board` to this goal, or `None` if there is none. It is
    /// empty if `board` is the goal.
    #[inline]
    #[must_use]
    pub fn solution(self, board: BoardOf<ROWS, COLUMNS>) -> Option<Solution<ROWS, COLUMNS>> {
        let path = if SAVES_FLASH {
            self.descent(self.lookup.distances)
                .first_path(self.canonical_tiles(board))
        } else {
            self.lookup.path(board.tiles(), self.distance(board)?)
        };
        path.map(Solution)
    }

    /// Lists every shortest solution from `board`, starting with [`solution`](Self::solution).
    #[inline]
    pub fn solutions(self, board: BoardOf<ROWS, COLUMNS>) -> Solutions<ROWS, COLUMNS> {
        Solutions::new(
            self.descent(self.lookup.distances),
            self.canonical_tiles(board),
        )
    }

    /// Lists every board that can reach this goal, in [this goal's order](#the-order-of-listings).
    ///
    /// A board does not remember its goal. Use this goal's [`distance`](Self::distance), because
    /// the board's own `distance`, `hint` and `is_solvable` are for the standard goal.
    pub fn solvable(self) -> Boards<ROWS, COLUMNS, Self> {
        Boards::solvable(self)
    }

    /// Lists every board that is exactly `distance` moves from this goal, in [this goal's
    /// order](#the-order-of-listings).
    ///
    /// A board does not remember its goal: its own `distance` is still for the standard one.
    ///
    /// ```
    /// # use sliding_puzzle_lut::Goal;
    /// let goal = Goal::<2, 3>::BLANK_FIRST;
    /// let dealt = goal.at_distance(0).next().unwrap();
    /// assert_eq!((goal.distance(dealt), dealt.distance()), (Some(0), Some(15)));
    /// ```
    pub fn at_distance(self, distance: u8) -> Boards<ROWS, COLUMNS, Self> {
        self.within(distance..=distance)
    }

    /// Lists every board whose distance to this goal is in the range: by distance, and then in
    /// [this goal's order](#the-order-of-listings).
    ///
    /// A board does not remember its goal: its own `distance` is still for the standard one.
    pub fn within(self, distances: impl RangeBounds<u8>) -> Boards<ROWS, COLUMNS, Self> {
        Boards::within(self, self.lookup.census, distances)
    }

    /// Reflects and renames `board` into the canonical form that this goal's tables are indexed by.
    #[inline(always)]
    pub(super) const fn canonical_tiles(
        &self,
        board: BoardOf<ROWS, COLUMNS>,
    ) -> Tiles<ROWS, COLUMNS> {
        self.lookup.symmetry.apply(board.tiles())
    }

    /// Returns the moves of a shortest solution in a metric that is chosen at run time.
    #[cfg(feature = "any-size")]
    pub(crate) fn path(self, board: BoardOf<ROWS, COLUMNS>, metric: Metric) -> Option<Path> {
        match metric {
            Metric::SingleTile => Some(self.solution(board)?.0),
            #[cfg(feature = "pushes")]
            Metric::MultiTile => self.push_path(board),
        }
    }

    /// Returns the descent along one of this goal's tables of distances.
    #[inline]
    pub(super) const fn descent<const PUSHES: bool>(
        &self,
        distances: DistanceTable<ROWS, COLUMNS, PUSHES>,
    ) -> Descent<ROWS, COLUMNS, PUSHES> {
        Descent {
            distances,
            reflection: self.lookup.symmetry.reflection(),
        }
    }

    #[inline(always)]
    const fn closer_moves(&self, board: BoardOf<ROWS, COLUMNS>) -> MoveSet {
        if !SAVES_FLASH {
            return self.lookup.closer_moves(board.tiles());
        }
        let tiles = self.canonical_tiles(board);
        self.descent(self.lookup.distances)
            .closer_moves(tiles, self.lookup.distances.get(tiles))
    }
}

impl<const ROWS: usize, const COLUMNS: usize> ListedGoal<ROWS, COLUMNS> for Goal<ROWS, COLUMNS> {
    fn distance_of(&self, canonical: BoardOf<ROWS, COLUMNS>) -> u8 {
        self.lookup.distances.get(canonical.tiles())
    }

    fn original(&self, canonical: BoardOf<ROWS, COLUMNS>) -> BoardOf<ROWS, COLUMNS> {
        BoardOf::from_tiles(self.lookup.symmetry.undo(canonical.tiles()))
    }
}

/// The default goal is [`SOLVED`](BoardOf::SOLVED).
impl<const ROWS: usize, const COLUMNS: usize> Default for Goal<ROWS, COLUMNS> {
    fn default() -> Self {
        const { Self::new(BoardOf::SOLVED) }
    }
}

impl<const ROWS: usize, const COLUMNS: usize> From<BoardOf<ROWS, COLUMNS>> for Goal<ROWS, COLUMNS> {
    fn from(board: BoardOf<ROWS, COLUMNS>) -> Self {
        Self::new(board)
    }
}

impl<const ROWS: usize, const COLUMNS: usize> PartialEq for Goal<ROWS, COLUMNS> {
    fn eq(&self, other: &Self) -> bool {
        self.board == other.board
    }
}

impl<const ROWS: usize, const COLUMNS: usize> Eq for Goal<ROWS, COLUMNS> {}

impl<const ROWS: usize, const COLUMNS: usize> Hash for Goal<ROWS, COLUMNS> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.board.hash(state);
    }
}

impl<const ROWS: usize, const COLUMNS: usize> fmt::Debug for Goal<ROWS, COLUMNS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Goal({:?})", self.board.rows())
    }
}

impl<const ROWS: usize, const COLUMNS: usize> BoardOf<ROWS, COLUMNS> {
    /// Returns the fewest moves to `goal`, or `None` if there is no solution. Neither board needs
    /// to be [solvable](Self::is_solvable). For many queries, a [`Goal`] is quicker.
    ///
    /// ```
    /// # use sliding_puzzle_lut::Board;
    /// let goal = Board::new([[0, 1, 2], [3, 4, 5]])?;
    /// assert_eq!(Board::new([[1, 4, 2], [3, 0, 5]])?.distance_to(goal), Some(2));
    /// # Ok::<(), sliding_puzzle_lut::BoardError>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn distance_to(self, goal: Self) -> Option<u8> {
        Goal::new(goal).distance(self)
    }

    /// Returns a shortest solution to `goal`, or `None` if there is none.
    ///
    /// ```
    /// # use sliding_puzzle_lut::{Board, Move};
    /// let goal = Board::new([[0, 1, 2], [3, 4, 5]])?;
    /// let solution = Board::new([[1, 4, 2], [3, 0, 5]])?.solution_to(goal).unwrap();
    /// assert!(solution.eq([Move::Up, Move::Left]));
    /// # Ok::<(), sliding_puzzle_lut::BoardError>(())
    /// ```
    #[must_use]
    pub fn solution_to(self, goal: Self) -> Option<Solution<ROWS, COLUMNS>> {
        Goal::new(goal).solution(self)
    }

    /// Returns the first move of [`solution_to`](Self::solution_to), or `None` if the board is at
    /// the goal or cannot reach it.
    #[inline]
    #[must_use]
    pub const fn hint_to(self, goal: Self) -> Option<Move> {
        Goal::new(goal).hint(self)
    }
}
