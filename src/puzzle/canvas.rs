//! The grid that large boards are solved on. Every board sits in its bottom right corner, so what
//! is left after peeling a row or a column is in the same cells whatever the board's size was.

use super::{MAX_STAGED_SIDE, Move};

/// Eight by eight. The rows and columns that no board uses are a margin, so no move needs a check.
pub(crate) const CELLS: usize = 64;

/// The blank's home.
pub(crate) const LAST: Cell = Cell::at(MAX_STAGED_SIDE - 1, MAX_STAGED_SIDE - 1);

/// The row times the canvas's side, plus the column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Cell<const SIDE: usize = 8>(pub(crate) u8);

/// A cell of the canvas for wide sizes, which is sixteen by sixteen.
#[cfg(feature = "any-size")]
pub(crate) type WideCell = Cell<16>;

impl<const SIDE: usize> Cell<SIDE> {
    #[inline]
    pub(crate) const fn at(row: usize, column: usize) -> Self {
        Self((row * SIDE + column) as u8)
    }

    #[inline]
    pub(crate) const fn row(self) -> u8 {
        self.0 / SIDE as u8
    }

    #[inline]
    pub(crate) const fn column(self) -> u8 {
        self.0 % SIDE as u8
    }

    /// Wraps round, so that it is always within the canvas.
    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize % (SIDE * SIDE)
    }

    #[inline]
    pub(crate) const fn beside(self, direction: Move) -> Self {
        Self(super::Grid::<SIDE, SIDE>::beside(self.0 as usize, direction) as u8)
    }

    #[inline]
    pub(crate) const fn transposed(self) -> Self {
        Self(self.column() * SIDE as u8 + self.row())
    }

    /// The Manhattan distance.
    #[cfg(feature = "any-size")]
    #[inline]
    pub(crate) const fn distance_to(self, other: Self) -> u8 {
        self.row().abs_diff(other.row()) + self.column().abs_diff(other.column())
    }

    /// The moves that keep a blank in this cell between two corners.
    #[cfg(feature = "any-size")]
    #[inline]
    pub(crate) const fn moves_within(self, first: Self, last: Self) -> super::MoveSet {
        let (row, column) = (self.row(), self.column());
        super::MoveSet::of([
            row > first.row(),
            row < last.row(),
            column > first.column(),
            column < last.column(),
        ])
    }
}
