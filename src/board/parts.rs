//! Small types that boards of every size return: a set of moves, and the cells as one list.

use core::iter::{Flatten, FusedIterator};
use core::ops::Deref;
use core::{array, fmt};

use crate::puzzle::{Move, MoveSet};

/// An iterator over a subset of the four moves, in the order up, down, left, right.
///
/// ```
/// # use sliding_puzzle_lut::Board;
/// assert_eq!(Board::SOLVED.legal_moves().len(), 2);
/// assert_eq!(Board::SOLVED.optimal_moves().len(), 0);
/// ```
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct Moves(pub(crate) MoveSet);

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        let direction = self.0.first()?;
        self.0 = self.0.after(direction);
        Some(direction)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl ExactSizeIterator for Moves {}
impl FusedIterator for Moves {}

/// Lists the moves still to come.
impl fmt::Debug for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}

/// A board's tiles, row by row, with 0 for the blank. Use it as a `[u8]`, or iterate over it.
///
/// ```
/// # use sliding_puzzle_lut::Board;
/// let cells = Board::SOLVED.cells();
/// assert_eq!((cells.len(), cells[3]), (6, 4));
/// assert_eq!(Board::from_cells(&cells), Ok(Board::SOLVED));
/// assert_eq!(cells.into_iter().map(f32::from).sum::<f32>(), 15.0);
/// ```
// It holds rows because stable Rust cannot name an array of length `ROWS * COLUMNS`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cells<const ROWS: usize = 2, const COLUMNS: usize = 3>(pub(crate) [[u8; COLUMNS]; ROWS]);

impl<const ROWS: usize, const COLUMNS: usize> Deref for Cells<ROWS, COLUMNS> {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        self.0.as_flattened()
    }
}

impl<const ROWS: usize, const COLUMNS: usize> AsRef<[u8]> for Cells<ROWS, COLUMNS> {
    fn as_ref(&self) -> &[u8] {
        self
    }
}

impl<const ROWS: usize, const COLUMNS: usize> IntoIterator for Cells<ROWS, COLUMNS> {
    type Item = u8;
    type IntoIter = Flatten<array::IntoIter<[u8; COLUMNS], ROWS>>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter().flatten()
    }
}

impl<const ROWS: usize, const COLUMNS: usize, const N: usize> PartialEq<[u8; N]>
    for Cells<ROWS, COLUMNS>
{
    fn eq(&self, other: &[u8; N]) -> bool {
        **self == *other
    }
}

impl<const ROWS: usize, const COLUMNS: usize> fmt::Debug for Cells<ROWS, COLUMNS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}
