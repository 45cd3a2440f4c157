//! Hints and optimal solutions.

use core::fmt;
use core::iter::FusedIterator;

use super::descent::Descent;
use super::{BoardOf, Moves};
use crate::puzzle::{Move, Path, Tiles, UNREACHABLE};
use crate::tables::Tables;

impl<const ROWS: usize, const COLUMNS: usize> BoardOf<ROWS, COLUMNS> {
    /// Returns the first of the [`optimal_moves`](Self::optimal_moves), or `None` if the board is
    /// solved or unsolvable.
    ///
    /// ```
    /// # use sliding_puzzle_lut::{Board, Move};
    /// assert_eq!(Board::new([[1, 2, 3], [4, 0, 5]])?.hint(), Some(Move::Right));
    /// # Ok::<(), sliding_puzzle_lut::BoardError>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn hint(self) -> Option<Move> {
        match self.raw_distance() {
            0 | UNREACHABLE => None,
            _ => Tables::hint(self.tiles()),
        }
    }

    /// Returns every move that lowers the distance, in the order up, down, left, right.
    ///
    /// ```
    /// # use sliding_puzzle_lut::{Board, Move};
    /// let hardest = Board::new([[4, 5, 0], [1, 2, 3]])?;
    /// assert!(hardest.optimal_moves().eq([Move::Down, Move::Left]));
    /// # Ok::<(), sliding_puzzle_lut::BoardError>(())
    /// ```
    #[inline]
    pub fn optimal_moves(self) -> Moves {
        Moves(Descent::STANDARD.closer_moves(self.tiles(), self.raw_distance()))
    }

    /// Returns a shortest solution to [`SOLVED`](Self::SOLVED), or `None` if the board is
    /// unsolvable. It is empty if the board is solved. Each move is the [`hint`](Self::hint) of the
    /// board before it.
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
        Tables::path(self.tiles(), self.distance()?).map(Solution)
    }

    /// Lists every shortest solution to [`SOLVED`](Self::SOLVED), starting with
    /// [`solution`](Self::solution). A solved board has one, which is empty, and an unsolvable
    /// board has none.
    ///
    /// ```
    /// # use sliding_puzzle_lut::Board;
    /// let hardest = Board::new([[4, 5, 0], [1, 2, 3]])?;
    /// assert!(hardest.solutions().map(|moves| moves.len()).eq([21; 4]));
    /// # Ok::<(), sliding_puzzle_lut::BoardError>(())
    /// ```
    pub fn solutions(self) -> Solutions<ROWS, COLUMNS> {
        Solutions::new(Descent::STANDARD, self.tiles())
    }
}

/// An iterator over the moves of a shortest solution.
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
pub struct Solution<const ROWS: usize = 2, const COLUMNS: usize = 3>(pub(crate) Path);

impl<const ROWS: usize, const COLUMNS: usize> Iterator for Solution<ROWS, COLUMNS> {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        self.0.pop_first()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.length.into(), Some(self.0.length.into()))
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

/// An iterator over every shortest solution of a board, from [`BoardOf::solutions`].
///
/// They are sorted by their first move, then their second and so on, each in the order up, down,
/// left, right.
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct Solutions<const ROWS: usize = 2, const COLUMNS: usize = 3> {
    descent: Descent<ROWS, COLUMNS>,
    start: Tiles<ROWS, COLUMNS>,
    upcoming: Option<Path>,
}

impl<const ROWS: usize, const COLUMNS: usize> Solutions<ROWS, COLUMNS> {
    pub(super) fn new(descent: Descent<ROWS, COLUMNS>, start: Tiles<ROWS, COLUMNS>) -> Self {
        let upcoming = descent.first_path(start);
        Self {
            descent,
            start,
            upcoming,
        }
    }
}

impl<const ROWS: usize, const COLUMNS: usize> Iterator for Solutions<ROWS, COLUMNS> {
    type Item = Solution<ROWS, COLUMNS>;

    fn next(&mut self) -> Option<Self::Item> {
        let path = self.upcoming?;
        self.upcoming = self.descent.next_path(self.start, path);
        Some(Solution(path))
    }
}

impl<const ROWS: usize, const COLUMNS: usize> FusedIterator for Solutions<ROWS, COLUMNS> {}

/// Lists the solutions still to come.
impl<const ROWS: usize, const COLUMNS: usize> fmt::Debug for Solutions<ROWS, COLUMNS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
