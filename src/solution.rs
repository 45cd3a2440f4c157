//! From distances to moves: hints and optimal solutions.

use core::fmt;
use core::iter::FusedIterator;

use crate::board::BoardOf;
use crate::moves::Move;
use crate::tables::Tables;
use crate::tiles::Tiles;

impl<const ROWS: usize, const COLUMNS: usize> BoardOf<ROWS, COLUMNS> {
    /// The board after the blank moves in `direction`, or `None` if it is at that edge.
    ///
    /// ```
    /// # use sliding_puzzle_lut::{Board, Move};
    /// assert_eq!(Board::SOLVED.slide(Move::Up).unwrap().rows(), [[1, 2, 0], [4, 5, 3]]);
    /// assert_eq!(Board::SOLVED.slide(Move::Down), None);
    /// ```
    #[inline]
    #[must_use = "this returns a new board and leaves the old one as it is"]
    pub const fn slide(self, direction: Move) -> Option<Self> {
        match self.tiles().slide(direction) {
            Some(tiles) => Some(Self::from_tiles(tiles)),
            None => None,
        }
    }

    /// The tile that [`slide`](Self::slide) would move, or `None` if the blank is at that edge.
    ///
    /// ```
    /// # use sliding_puzzle_lut::{Board, Move};
    /// assert_eq!(Board::SOLVED.tile_moved_by(Move::Up), Some(3));
    /// ```
    #[inline]
    #[must_use]
    pub const fn tile_moved_by(self, direction: Move) -> Option<u8> {
        match self.tiles().target(direction) {
            Some(cell) => Some(self.tiles().get(cell)),
            None => None,
        }
    }

    /// The first of the [`optimal_moves`](Self::optimal_moves), or `None` if the board is solved
    /// or unsolvable.
    ///
    /// ```
    /// # use sliding_puzzle_lut::{Board, Move};
    /// assert_eq!(Board::new([[1, 2, 3], [4, 0, 5]])?.hint(), Some(Move::Right));
    /// # Ok::<(), sliding_puzzle_lut::BoardError>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn hint(self) -> Option<Move> {
        if Tables::<ROWS, COLUMNS>::HASHED {
            return Tables::hint(self.tiles());
        }
        let mut index = 0;
        while index < Move::ALL.len() {
            if self.is_optimal(Move::ALL[index]) {
                return Some(Move::ALL[index]);
            }
            index += 1;
        }
        None
    }

    /// Every move that lowers the distance, in the order up, down, left, right.
    ///
    /// ```
    /// # use sliding_puzzle_lut::{Board, Move};
    /// let hardest = Board::new([[4, 5, 0], [1, 2, 3]])?;
    /// assert!(hardest.optimal_moves().eq([Move::Down, Move::Left]));
    /// # Ok::<(), sliding_puzzle_lut::BoardError>(())
    /// ```
    #[inline]
    pub fn optimal_moves(self) -> OptimalMoves {
        OptimalMoves(Move::ALL.map(|direction| self.is_optimal(direction).then_some(direction)))
    }

    /// A shortest way to [`SOLVED`](Self::SOLVED): empty if the board is solved, `None` if it is
    /// unsolvable. Each move is the [`hint`](Self::hint) of the board before it.
    ///
    /// ```
    /// # use sliding_puzzle_lut::{Board, Move};
    /// let solution = Board::new([[1, 0, 3], [4, 2, 5]])?.solution().unwrap();
    /// assert!(solution.eq([Move::Down, Move::Right]));
    /// # Ok::<(), sliding_puzzle_lut::BoardError>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn solution(self) -> Option<Solution<ROWS, COLUMNS>> {
        Some(Solution {
            tiles: self.tiles(),
            goal: Self::SOLVED.tiles(),
            remaining: self.distance()?,
            next_move: |tiles, _| Self::from_tiles(tiles).hint(),
        })
    }

    #[inline]
    const fn is_optimal(self, direction: Move) -> bool {
        let (Some(distance), Some(next)) = (self.distance(), self.slide(direction)) else {
            return false;
        };
        matches!(next.distance(), Some(closer) if closer < distance)
    }
}

/// The moves that lower a board's distance, from [`BoardOf::optimal_moves`].
///
/// ```
/// # use sliding_puzzle_lut::Board;
/// assert_eq!(Board::SOLVED.optimal_moves().len(), 0);
/// ```
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct OptimalMoves([Option<Move>; 4]);

impl Iterator for OptimalMoves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        self.0.iter_mut().find_map(Option::take)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let remaining = self.0.iter().flatten().count();
        (remaining, Some(remaining))
    }
}

impl ExactSizeIterator for OptimalMoves {}
impl FusedIterator for OptimalMoves {}

/// The moves of a shortest solution, each looked up as it is asked for.
///
/// Where several moves are equally good, it takes the first of up, down, left, right.
///
/// ```
/// use sliding_puzzle_lut::Board;
///
/// let mut board = Board::new([[4, 1, 2], [5, 0, 3]])?;
/// let solution = board.solution().unwrap();
/// assert_eq!(solution.len(), 5);
/// for direction in solution {
///     board = board.slide(direction).unwrap();
/// }
/// assert_eq!(board, Board::SOLVED);
/// # Ok::<(), sliding_puzzle_lut::BoardError>(())
/// ```
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct Solution<const ROWS: usize = 2, const COLUMNS: usize = 3> {
    pub(crate) tiles: Tiles<ROWS, COLUMNS>,
    pub(crate) goal: Tiles<ROWS, COLUMNS>,
    pub(crate) remaining: u8,
    /// A pointer, so that solving for the standard goal links no other goal's table.
    pub(crate) next_move: fn(Tiles<ROWS, COLUMNS>, Tiles<ROWS, COLUMNS>) -> Option<Move>,
}

impl<const ROWS: usize, const COLUMNS: usize> Iterator for Solution<ROWS, COLUMNS> {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        self.remaining = self.remaining.checked_sub(1)?;
        let direction = (self.next_move)(self.tiles, self.goal)?;
        self.tiles = self.tiles.slide(direction)?;
        Some(direction)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.remaining.into(), Some(self.remaining.into()))
    }
}

impl<const ROWS: usize, const COLUMNS: usize> ExactSizeIterator for Solution<ROWS, COLUMNS> {}
impl<const ROWS: usize, const COLUMNS: usize> FusedIterator for Solution<ROWS, COLUMNS> {}

/// Lists the moves still to come.
impl<const ROWS: usize, const COLUMNS: usize> fmt::Debug for Solution<ROWS, COLUMNS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
