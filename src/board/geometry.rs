//! Where the tiles are, and how they slide.

use core::iter::RepeatN;

use super::{BoardOf, Cells, Moves, taps};
use crate::puzzle::{Grid, Move};

impl<const ROWS: usize, const COLUMNS: usize> BoardOf<ROWS, COLUMNS> {
    /// The number of rows.
    pub const ROWS: usize = ROWS;

    /// The number of columns.
    pub const COLUMNS: usize = COLUMNS;

    /// Returns the tiles as one list, row by row.
    ///
    /// ```
    /// # use sliding_puzzle_lut::Board;
    /// assert_eq!(Board::SOLVED.cells(), [1, 2, 3, 4, 5, 0]);
    /// ```
    #[inline]
    #[must_use]
    pub const fn cells(self) -> Cells<ROWS, COLUMNS> {
        Cells(self.rows())
    }

    /// Returns every move that keeps the blank on the board, in the order up, down, left, right.
    ///
    /// ```
    /// # use sliding_puzzle_lut::{Board, Move};
    /// assert!(Board::SOLVED.legal_moves().eq([Move::Up, Move::Left]));
    /// ```
    #[inline]
    pub const fn legal_moves(self) -> Moves {
        Moves(Grid::<ROWS, COLUMNS>::legal_moves(self.tiles().blank()))
    }

    /// Returns the row and column of the blank, counted from 0.
    ///
    /// ```
    /// # use sliding_puzzle_lut::Board;
    /// assert_eq!(Board::SOLVED.blank(), (1, 2));
    /// ```
    #[inline]
    #[must_use]
    pub const fn blank(self) -> (usize, usize) {
        let cell = self.tiles().blank();
        (cell / COLUMNS, cell % COLUMNS)
    }

    /// Returns the tile in a row and column, counted from 0, or `None` if that is off the board.
    ///
    /// ```
    /// # use sliding_puzzle_lut::Board;
    /// assert_eq!(Board::SOLVED.get(1, 0), Some(4));
    /// assert_eq!(Board::SOLVED.get(0, 3), None);
    /// ```
    #[inline]
    #[must_use]
    pub const fn get(self, row: usize, column: usize) -> Option<u8> {
        if row < ROWS && column < COLUMNS {
            Some(self.tiles().get(row * COLUMNS + column))
        } else {
            None
        }
    }

    /// Returns the row and column of a tile, counted from 0, or `None` if there is no such tile.
    ///
    /// ```
    /// assert_eq!(sliding_puzzle_lut::Board::SOLVED.position(4), Some((1, 0)));
    /// ```
    #[inline]
    #[must_use]
    pub fn position(self, tile: u8) -> Option<(usize, usize)> {
        taps::position(&self.cells(), COLUMNS, tile)
    }

    /// Returns the moves for a tap on `tile`, which slide it and every tile between it and the
    /// blank. There are none unless the tile is in the blank's row or column.
    ///
    /// ```
    /// # use sliding_puzzle_lut::*;
    /// assert!(Board::SOLVED.moves_for_tile(4).eq([Move::Left; 2]));
    /// ```
    #[inline]
    pub fn moves_for_tile(self, tile: u8) -> RepeatN<Move> {
        taps::moves(self.blank(), self.position(tile))
    }

    /// Returns the move that slides `tile`, or `None` if the tile is not next to the blank.
    ///
    /// ```
    /// # use sliding_puzzle_lut::{Board, Move};
    /// assert_eq!(Board::SOLVED.move_for_tile(3), Some(Move::Up));
    /// assert_eq!(Board::SOLVED.move_for_tile(1), None);
    /// ```
    #[inline]
    #[must_use]
    pub const fn move_for_tile(self, tile: u8) -> Option<Move> {
        let (up, down) = (self.tile_moved_by(Move::Up), self.tile_moved_by(Move::Down));
        let (left, right) = (
            self.tile_moved_by(Move::Left),
            self.tile_moved_by(Move::Right),
        );
        taps::move_for_tile(tile, [up, down, left, right])
    }

    /// Returns the board after the blank moves in `direction`, or `None` if the blank would leave
    /// the board.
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

    /// Returns the tile that [`slide`](Self::slide) would move, or `None` if the blank would leave
    /// the board.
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
