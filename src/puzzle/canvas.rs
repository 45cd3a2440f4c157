//! The *canvas*: one fixed grid on which large boards of every size are solved.
//!
//! A board is placed so that its bottom right cell is always the same cell of the canvas. Once its
//! top row or left column is solved, the rest covers the same cells as a smaller board would, and
//! so can use that board's tables.

use super::{MAX_STAGED_SIDE, Move};

/// The number of cells of the 8x8 canvas. Boards use at most five rows and five columns. The rest
/// is a margin, so a move off the board lands on an unused cell and needs no bounds check.
pub(crate) const CELLS: usize = 64;

/// The bottom right cell of every board on the canvas, which is where the blank belongs.
pub(crate) const LAST: Cell = Cell::at(MAX_STAGED_SIDE - 1, MAX_STAGED_SIDE - 1);

/// A cell of a canvas with `SIDE` rows and columns, stored as `row * SIDE + column`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Cell<const SIDE: usize = 8>(pub(crate) u8);

/// A cell of the 16x16 canvas, which is for boards with more than five rows or columns.
#[cfg(any(feature = "any-size", all(feature = "search", feature = "pushes")))]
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

    /// Returns the cell's index in an array that covers the canvas. It wraps round, so it is never
    /// out of bounds.
    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize % (SIDE * SIDE)
    }

    /// Returns the adjacent cell in `direction`, without checking for an edge.
    #[inline]
    pub(crate) const fn beside(self, direction: Move) -> Self {
        Self(super::Grid::<SIDE, SIDE>::beside(self.0 as usize, direction) as u8)
    }

    #[inline]
    pub(crate) const fn transposed(self) -> Self {
        Self(self.column() * SIDE as u8 + self.row())
    }

    /// Returns the Manhattan distance between two cells.
    #[cfg(any(feature = "any-size", all(feature = "search", feature = "pushes")))]
    #[inline]
    pub(crate) const fn distance_to(self, other: Self) -> u8 {
        self.row().abs_diff(other.row()) + self.column().abs_diff(other.column())
    }

    /// Returns the moves that keep a blank in this cell inside the rectangle whose top left cell is
    /// `first` and whose bottom right cell is `last`.
    #[cfg(any(feature = "any-size", all(feature = "search", feature = "pushes")))]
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
