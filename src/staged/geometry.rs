//! Where the tiles of a large board are, and how they slide.

use core::iter::RepeatN;

use super::StagedBoard;
use crate::board::{Cells, Moves, taps};
use crate::puzzle::{Grid, Move};

impl<const ROWS: usize, const COLUMNS: usize> StagedBoard<ROWS, COLUMNS> {
    /// The number of rows.
    pub const ROWS: usize = ROWS;

    /// The number of columns.
    pub const COLUMNS: usize = COLUMNS;

    /// Returns the tiles, row by row from the top.
    ///
    /// ```
    /// assert_eq!(sliding_puzzle_lut::Board4x4::SOLVED.rows()[3], [13, 14, 15, 0]);
    /// ```
    #[inline]
    #[must_use]
    pub const fn rows(self) -> [[u8; COLUMNS]; ROWS] {
        self.rows
    }

    /// Returns the tiles as one list, row by row.
    ///
    /// ```
    /// assert_eq!(sliding_puzzle_lut::Board4x4::SOLVED.cells()[14..], [15, 0]);
    /// ```
    #[inline]
    #[must_use]
    pub const fn cells(self) -> Cells<ROWS, COLUMNS> {
        Cells(self.rows)
    }

    /// Returns the tile in a row and column, counted from 0, or `None` if that is off the board.
    ///
    /// ```
    /// assert_eq!(sliding_puzzle_lut::Board4x4::SOLVED.get(2, 1), Some(10));
    /// ```
    #[inline]
    #[must_use]
    pub const fn get(self, row: usize, column: usize) -> Option<u8> {
        if row < ROWS && column < COLUMNS {
            Some(self.rows[row][column])
        } else {
            None
        }
    }

    /// Returns the row and column of the blank, counted from 0.
    ///
    /// ```
    /// assert_eq!(sliding_puzzle_lut::Board4x4::SOLVED.blank(), (3, 3));
    /// ```
    #[inline]
    #[must_use]
    pub const fn blank(self) -> (usize, usize) {
        (self.blank as usize / COLUMNS, self.blank as usize % COLUMNS)
    }

    /// Returns every move that keeps the blank on the board, in the order up, down, left, right.
    ///
    /// ```
    /// # use sliding_puzzle_lut::{Board4x4, Move};
    /// assert!(Board4x4::SOLVED.legal_moves().eq([Move::Up, Move::Left]));
    /// ```
    #[inline]
    pub const fn legal_moves(self) -> Moves {
        Moves(Grid::<ROWS, COLUMNS>::legal_moves(self.blank as usize))
    }

    /// Returns the row and column of a tile, counted from 0, or `None` if there is no such tile.
    ///
    /// ```
    /// assert_eq!(sliding_puzzle_lut::Board4x4::SOLVED.position(4), Some((0, 3)));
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
    /// assert!(Board4x4::SOLVED.moves_for_tile(4).eq([Move::Up; 3]));
    /// ```
    #[inline]
    pub fn moves_for_tile(self, tile: u8) -> RepeatN<Move> {
        taps::moves(self.blank(), self.position(tile))
    }

    /// Returns the move that slides `tile`, or `None` if the tile is not next to the blank.
    ///
    /// ```
    /// # use sliding_puzzle_lut::{Board4x4, Move};
    /// assert_eq!(Board4x4::SOLVED.move_for_tile(12), Some(Move::Up));
    /// ```
    #[inline]
    #[must_use]
    pub fn move_for_tile(self, tile: u8) -> Option<Move> {
        taps::move_for_tile(
            tile,
            Move::ALL.map(|direction| self.tile_moved_by(direction)),
        )
    }

    /// Returns the tile that [`slide`](Self::slide) would move, or `None` if the blank would leave
    /// the board.
    ///
    /// ```
    /// # use sliding_puzzle_lut::{Board4x4, Move};
    /// assert_eq!(Board4x4::SOLVED.tile_moved_by(Move::Left), Some(15));
    /// ```
    #[inline]
    #[must_use]
    pub const fn tile_moved_by(self, direction: Move) -> Option<u8> {
        match Grid::<ROWS, COLUMNS>::neighbour(self.blank as usize, direction) {
            Some(cell) => self.get(cell / COLUMNS, cell % COLUMNS),
            None => None,
        }
    }

    /// Returns the board after the blank moves in `direction`, or `None` if the blank would leave
    /// the board.
    ///
    /// ```
    /// # use sliding_puzzle_lut::{Board4x4, Move};
    /// assert_eq!(Board4x4::SOLVED.slide(Move::Left).unwrap().rows()[3], [13, 14, 0, 15]);
    /// ```
    #[inline]
    #[must_use = "this returns a new board and leaves the old one as it is"]
    pub const fn slide(mut self, direction: Move) -> Option<Self> {
        let blank = self.blank as usize;
        match Grid::<ROWS, COLUMNS>::neighbour(blank, direction) {
            // The comparisons are always true. They prove to the compiler that no index can panic.
            Some(cell) if blank < ROWS * COLUMNS && cell < ROWS * COLUMNS => {
                self.rows[blank / COLUMNS][blank % COLUMNS] =
                    self.rows[cell / COLUMNS][cell % COLUMNS];
                (self.rows[cell / COLUMNS][cell % COLUMNS], self.blank) = (0, cell as u8);
                Some(self)
            }
            _ => None,
        }
    }
}
