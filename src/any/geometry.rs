//! Where the tiles of an `AnyBoard` are, and how they slide.

use core::iter::RepeatN;
use core::slice::Chunks;

use super::AnyBoard;
use crate::board::{Moves, taps};
use crate::puzzle::{MAX_CELLS, Move, MoveSet};

impl AnyBoard {
    /// Returns the tiles as one list, row by row.
    ///
    /// ```
    /// assert_eq!(sliding_puzzle_lut::AnyBoard::default().cells(), [1, 2, 3, 4, 5, 0]);
    /// ```
    #[inline]
    #[must_use]
    pub fn cells(&self) -> &[u8] {
        &self.tiles[..self.size.cells().min(MAX_CELLS)]
    }

    /// Iterates over the rows of tiles, from the top.
    ///
    /// ```
    /// assert!(sliding_puzzle_lut::AnyBoard::default().rows().eq([[1, 2, 3], [4, 5, 0]]));
    /// ```
    #[inline]
    pub fn rows(&self) -> Chunks<'_, u8> {
        self.cells().chunks(self.size.columns().max(1))
    }

    /// Returns the tile in a row and column, counted from 0, or `None` if that is off the board.
    ///
    /// ```
    /// let board: sliding_puzzle_lut::AnyBoard = "4 1 2/5 0 3".parse()?;
    /// assert_eq!((board.get(1, 0), board.get(2, 0)), (Some(5), None));
    /// # Ok::<(), sliding_puzzle_lut::ParseBoardError>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn get(self, row: usize, column: usize) -> Option<u8> {
        self.tiles.get(self.cell((row, column))?).copied()
    }

    /// Returns the row and column of the blank, counted from 0.
    ///
    /// ```
    /// assert_eq!(sliding_puzzle_lut::AnyBoard::default().blank(), (1, 2));
    /// ```
    #[inline]
    #[must_use]
    pub const fn blank(self) -> (usize, usize) {
        (self.blank.0 as usize, self.blank.1 as usize)
    }

    /// Returns the row and column of a tile, counted from 0, or `None` if there is no such tile.
    ///
    /// ```
    /// assert_eq!(sliding_puzzle_lut::AnyBoard::default().position(4), Some((1, 0)));
    /// ```
    #[inline]
    #[must_use]
    pub fn position(self, tile: u8) -> Option<(usize, usize)> {
        taps::position(self.cells(), self.size.columns(), tile)
    }

    /// Returns the moves for a tap on `tile`, which slide it and every tile between it and the
    /// blank. There are none unless the tile is in the blank's row or column.
    ///
    /// ```
    /// # use sliding_puzzle_lut::*;
    /// assert!(AnyBoard::default().moves_for_tile(4).eq([Move::Left; 2]));
    /// ```
    #[inline]
    pub fn moves_for_tile(self, tile: u8) -> RepeatN<Move> {
        taps::moves(self.blank(), self.position(tile))
    }

    /// Returns every move that keeps the blank on the board, in the order up, down, left, right.
    ///
    /// ```
    /// # use sliding_puzzle_lut::{AnyBoard, Move};
    /// assert!(AnyBoard::default().legal_moves().eq([Move::Up, Move::Left]));
    /// ```
    #[inline]
    pub fn legal_moves(self) -> Moves {
        Moves(MoveSet::legal(self.blank(), self.size.into()))
    }

    /// Returns the move that slides `tile`, or `None` if the tile is not next to the blank.
    ///
    /// ```
    /// # use sliding_puzzle_lut::{AnyBoard, Move};
    /// let board: AnyBoard = "4 1 2/5 0 3".parse()?;
    /// assert_eq!((board.move_for_tile(1), board.move_for_tile(4)), (Some(Move::Up), None));
    /// # Ok::<(), sliding_puzzle_lut::ParseBoardError>(())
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
    /// # use sliding_puzzle_lut::{AnyBoard, Move};
    /// assert_eq!(AnyBoard::default().tile_moved_by(Move::Up), Some(3));
    /// ```
    #[inline]
    #[must_use]
    pub fn tile_moved_by(self, direction: Move) -> Option<u8> {
        let (row, column) = self.beside_blank(direction);
        self.get(row, column)
    }

    /// Returns the board after the blank moves in `direction`, or `None` if the blank would leave
    /// the board.
    ///
    /// ```
    /// # use sliding_puzzle_lut::{AnyBoard, Move};
    /// let board: AnyBoard = "4 1 2/5 0 3".parse()?;
    /// assert_eq!(board.slide(Move::Up).unwrap().to_string(), "4 0 2/5 1 3");
    /// assert_eq!(board.slide(Move::Down), None);
    /// # Ok::<(), sliding_puzzle_lut::ParseBoardError>(())
    /// ```
    #[inline]
    #[must_use = "this returns a new board and leaves the old one as it is"]
    pub fn slide(mut self, direction: Move) -> Option<Self> {
        let (blank, (row, column)) = (self.cell(self.blank())?, self.beside_blank(direction));
        let target = self.cell((row, column))?;
        *self.tiles.get_mut(blank)? = core::mem::take(self.tiles.get_mut(target)?);
        (self.blank, self.distance) = ((row as u8, column as u8), None);
        Some(self)
    }

    /// Returns the row and column next to the blank in `direction`, which may be off the board.
    #[inline]
    fn beside_blank(self, direction: Move) -> (usize, usize) {
        let (row, column) = self.blank();
        let (down, right) = [(-1, 0), (1, 0), (0, -1), (0, 1)][direction as usize];
        (
            row.wrapping_add_signed(down),
            column.wrapping_add_signed(right),
        )
    }

    /// Returns the index in `tiles` of a row and column, or `None` if that is off the board.
    #[inline]
    fn cell(self, (row, column): (usize, usize)) -> Option<usize> {
        let (rows, columns) = self.size.into();
        (row < rows && column < columns).then(|| row * columns + column)
    }
}
