//! Where the tiles are, and how they slide.

use super::BoardOf;
use crate::puzzle::Move;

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
}
