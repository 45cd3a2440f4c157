//! To and from the boards of a fixed size.

use super::AnyBoard;
use crate::board::{BoardError, BoardOf, Size};
use crate::puzzle::MAX_CELLS;
use crate::staged::StagedBoard;

impl AnyBoard {
    #[inline]
    fn from_array<const ROWS: usize, const COLUMNS: usize>(
        rows: [[u8; COLUMNS]; ROWS],
        (row, column): (usize, usize),
    ) -> Self {
        let mut tiles = [0; MAX_CELLS];
        for (place, &tile) in tiles.iter_mut().zip(rows.as_flattened()) {
            *place = tile;
        }
        let (size, blank) = (Size::of(ROWS, COLUMNS), (row as u8, column as u8));
        Self { size, tiles, blank }
    }

    #[inline]
    fn to_array<const ROWS: usize, const COLUMNS: usize>(
        self,
    ) -> Result<[[u8; COLUMNS]; ROWS], BoardError> {
        let tiles = self.check_size(Size::of(ROWS, COLUMNS))?.tiles;
        let mut rows = [[0; COLUMNS]; ROWS];
        for (place, &tile) in rows.as_flattened_mut().iter_mut().zip(&tiles) {
            *place = tile;
        }
        Ok(rows)
    }
}

impl<const ROWS: usize, const COLUMNS: usize> From<BoardOf<ROWS, COLUMNS>> for AnyBoard {
    #[inline]
    fn from(board: BoardOf<ROWS, COLUMNS>) -> Self {
        Self::from_array(board.rows(), board.blank())
    }
}

impl<const ROWS: usize, const COLUMNS: usize> From<StagedBoard<ROWS, COLUMNS>> for AnyBoard {
    #[inline]
    fn from(board: StagedBoard<ROWS, COLUMNS>) -> Self {
        Self::from_array(board.rows(), board.blank())
    }
}

/// Fails for a board of another size.
impl<const ROWS: usize, const COLUMNS: usize> TryFrom<AnyBoard> for BoardOf<ROWS, COLUMNS> {
    type Error = BoardError;

    #[inline]
    fn try_from(board: AnyBoard) -> Result<Self, BoardError> {
        Self::new(board.to_array()?)
    }
}

/// Fails for a board of another size.
impl<const ROWS: usize, const COLUMNS: usize> TryFrom<AnyBoard> for StagedBoard<ROWS, COLUMNS> {
    type Error = BoardError;

    #[inline]
    fn try_from(board: AnyBoard) -> Result<Self, BoardError> {
        Self::new(board.to_array()?)
    }
}
