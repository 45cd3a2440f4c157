//! The cells of a board of any size, counted in reading order, and the moves between them.

use super::{Move, MoveSet};

/// The geometry of a board of `ROWS` x `COLUMNS`, whose cells are numbered in reading order.
pub(crate) struct Grid<const ROWS: usize, const COLUMNS: usize>;

impl<const ROWS: usize, const COLUMNS: usize> Grid<ROWS, COLUMNS> {
    /// Returns the cell next to `cell` in `direction`. The move must be legal.
    #[inline]
    pub(crate) const fn beside(cell: usize, direction: Move) -> usize {
        // The word holds each move's offset in one byte. Selecting it with a shift is faster than a
        // table lookup or a branch.
        let offsets = u32::from_le_bytes([
            (COLUMNS as u8).wrapping_neg(),
            COLUMNS as u8,
            1_u8.wrapping_neg(),
            1,
        ]);
        cell.wrapping_add_signed((offsets >> (8 * direction as u32)) as i8 as isize)
    }

    /// Returns the moves that keep a blank in `cell` on the board.
    #[inline]
    pub(crate) const fn legal_moves(cell: usize) -> MoveSet {
        MoveSet::legal((cell / COLUMNS, cell % COLUMNS), (ROWS, COLUMNS))
    }

    /// Returns the cell next to `cell` in `direction`, or `None` if that is off the board.
    #[inline]
    pub(crate) const fn neighbour(cell: usize, direction: Move) -> Option<usize> {
        if Self::legal_moves(cell).contains(direction) {
            Some(Self::beside(cell, direction))
        } else {
            None
        }
    }
}
