//! Where the tiles are, and how they slide.

use core::iter::RepeatN;
use core::slice::Chunks;

use super::AnyBoard;
use crate::board::{Moves, taps};
use crate::puzzle::{MAX_CELLS, Move, MoveSet};

impl AnyBoard {
    /// The tiles as one list, row by row.
    #[inline]
    #[must_use]
    pub fn cells(&self) -> &[u8] {
        &self.tiles[..self.size.cells().min(MAX_CELLS)]
    }

    /// The tiles, row by row from the top.
    ///
    /// ```
    /// assert!(sliding_puzzle_lut::AnyBoard::default().rows().eq([[1, 2, 3], [4, 5, 0]]));
    /// ```
    #[inline]
    pub fn rows(&self) -> Chunks<'_, u8> {
        self.cells().chunks(self.size.columns().max(1))
    }

    /// The tile in a row and column, counted from 0, or `None` if that is off the board.
    #[inline]
    #[must_use]
    pub fn get(self, row: usize, column: usize) -> Option<u8> {
        self.tiles.get(self.cell((row, column))?).copied()
    }

    /// The row and column of the blank, counted from 0.
    #[inline]
    #[must_use]
    pub const fn blank(self) -> (usize, usize) {
        (self.blank.0 as usize, self.blank.1 as usize)
    }

    /// The row and column of a tile, counted from 0, or `None` if there is no such tile.
    ///
    /// ```
    /// assert_eq!(sliding_puzzle_lut::AnyBoard::default().position(4), Some((1, 0)));
    /// ```
    #[inline]
    #[must_use]
    pub fn position(self, tile: u8) -> Option<(usize, usize)> {
        taps::position(self.cells(), self.size.columns(), tile)
    }

    /// The moves of a tap on `tile`, which pushes it and every tile between it and the blank. There
    /// are none unless it is in the blank's row or column.
    ///
    /// ```
    /// # use sliding_puzzle_lut::*;
    /// assert!(AnyBoard::default().moves_for_tile(4).eq([Move::Left; 2]));
    /// ```
    #[inline]
    pub fn moves_for_tile(self, tile: u8) -> RepeatN<Move> {
        taps::moves(self.blank(), self.position(tile))
    }

    /// Every move that keeps the blank on the board, in the order up, down, left, right.
    #[inline]
    pub fn legal_moves(self) -> Moves {
        let is_legal = Move::ALL.map(|direction| self.tile_moved_by(direction).is_some());
        Moves(MoveSet::of(is_legal))
    }

    /// The move that slides `tile`, or `None` unless it is beside the blank.
    #[inline]
    #[must_use]
    pub fn move_for_tile(self, tile: u8) -> Option<Move> {
        taps::move_for_tile(
            tile,
            Move::ALL.map(|direction| self.tile_moved_by(direction)),
        )
    }

    /// The tile that [`slide`](Self::slide) would move, or `None` if the blank is at that edge.
    #[inline]
    #[must_use]
    pub fn tile_moved_by(self, direction: Move) -> Option<u8> {
        let (row, column) = self.beside_blank(direction);
        self.get(row, column)
    }

    /// The board after the blank moves in `direction`, or `None` if it is at that edge.
    #[inline]
    #[must_use = "this returns a new board and leaves the old one as it is"]
    pub fn slide(mut self, direction: Move) -> Option<Self> {
        let (blank, (row, column)) = (self.cell(self.blank())?, self.beside_blank(direction));
        let target = self.cell((row, column))?;
        *self.tiles.get_mut(blank)? = core::mem::take(self.tiles.get_mut(target)?);
        (self.blank, self.distance) = ((row as u8, column as u8), None);
        Some(self)
    }

    /// At an edge, this is off the board.
    #[inline]
    fn beside_blank(self, direction: Move) -> (usize, usize) {
        let (row, column) = self.blank();
        let (down, right) = [(-1, 0), (1, 0), (0, -1), (0, 1)][direction as usize];
        (
            row.wrapping_add_signed(down),
            column.wrapping_add_signed(right),
        )
    }

    #[inline]
    fn cell(self, (row, column): (usize, usize)) -> Option<usize> {
        let (rows, columns) = self.size.into();
        (row < rows && column < columns).then(|| row * columns + column)
    }
}
