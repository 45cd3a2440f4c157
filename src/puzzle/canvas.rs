//! The grid that large boards are solved on. Every board sits in its bottom right corner, so what
//! is left after peeling a row or a column is in the same cells whatever the board's size was.

use super::{MAX_SIDE, Move};

/// Eight by eight. The rows and columns that no board uses are a margin, so no move needs a check.
pub(crate) const CELLS: usize = 64;

/// The blank's home.
pub(crate) const LAST: Cell = Cell::at(MAX_SIDE - 1, MAX_SIDE - 1);

/// The row times 8, plus the column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Cell(pub(crate) u8);

impl Cell {
    #[inline]
    pub(crate) const fn at(row: usize, column: usize) -> Self {
        Self((row * 8 + column) as u8)
    }

    /// Wraps round, so that it is always within the canvas.
    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize % CELLS
    }

    #[inline]
    pub(crate) const fn beside(self, direction: Move) -> Self {
        Self(super::Grid::<8, 8>::beside(self.0 as usize, direction) as u8)
    }

    #[inline]
    pub(crate) const fn transposed(self) -> Self {
        Self(self.0 % 8 * 8 + self.0 / 8)
    }

    /// The Manhattan distance.
    #[inline]
    pub(crate) const fn distance_to(self, other: Self) -> u8 {
        (self.0 / 8).abs_diff(other.0 / 8) + (self.0 % 8).abs_diff(other.0 % 8)
    }
}
