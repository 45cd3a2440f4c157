//! Conversions between an `AnyBoard` and the board types of a fixed size.

use super::AnyBoard;
use crate::board::{BoardError, BoardOf, Size};
use crate::puzzle::MAX_CELLS;
use crate::staged::StagedBoard;

impl AnyBoard {
    /// Makes a board without checking it. `cells` must be a valid board of `size`, with its blank
    /// in `row` and `column`.
    #[inline(always)]
    pub(crate) fn from_checked(size: Size, cells: &[u8], (row, column): (usize, usize)) -> Self {
        let mut tiles = [0; MAX_CELLS];
        for (place, &tile) in tiles.iter_mut().zip(cells) {
            *place = tile;
        }
        Self {
            size,
            tiles,
            blank: (row as u8, column as u8),
            distance: None,
        }
    }

    /// Copies the tiles into an array of rows. `ROWS` and `COLUMNS` must be this board's size.
    #[inline(always)]
    pub(super) fn to_array<const ROWS: usize, const COLUMNS: usize>(self) -> [[u8; COLUMNS]; ROWS] {
        debug_assert_eq!((ROWS, COLUMNS), self.size.into());
        let mut rows = [[0; COLUMNS]; ROWS];
        for (place, &tile) in rows.as_flattened_mut().iter_mut().zip(&self.tiles) {
            *place = tile;
        }
        rows
    }
}

impl<const ROWS: usize, const COLUMNS: usize> BoardOf<ROWS, COLUMNS> {
    /// Converts an `AnyBoard` that is known to be of this size.
    #[inline(always)]
    pub(crate) fn of(board: AnyBoard) -> Self {
        Self::from_checked(board.to_array())
    }
}

impl<const ROWS: usize, const COLUMNS: usize> StagedBoard<ROWS, COLUMNS> {
    /// Converts an `AnyBoard` that is known to be of this size.
    pub(crate) fn of(board: AnyBoard) -> Self {
        let (rows, blank) = (
            board.to_array(),
            board.blank.0 * COLUMNS as u8 + board.blank.1,
        );
        Self { rows, blank }
    }
}

impl<const ROWS: usize, const COLUMNS: usize> From<BoardOf<ROWS, COLUMNS>> for AnyBoard {
    #[inline(always)]
    fn from(board: BoardOf<ROWS, COLUMNS>) -> Self {
        let (size, rows) = (const { Size::of(ROWS, COLUMNS) }, board.rows());
        Self {
            distance: Some(board.raw_distance()),
            ..Self::from_checked(size, rows.as_flattened(), board.blank())
        }
    }
}

impl<const ROWS: usize, const COLUMNS: usize> From<StagedBoard<ROWS, COLUMNS>> for AnyBoard {
    #[inline]
    fn from(board: StagedBoard<ROWS, COLUMNS>) -> Self {
        let size = const { Size::of(ROWS, COLUMNS) };
        Self::from_checked(size, board.rows.as_flattened(), board.blank())
    }
}

/// Converts an `AnyBoard` to this type, or fails with [`BoardError::WrongSize`] if its size
/// differs.
impl<const ROWS: usize, const COLUMNS: usize> TryFrom<AnyBoard> for BoardOf<ROWS, COLUMNS> {
    type Error = BoardError;

    #[inline]
    fn try_from(board: AnyBoard) -> Result<Self, BoardError> {
        let size = const { Size::of(ROWS, COLUMNS) };
        board.check_size(size).map(Self::of)
    }
}

/// Converts an `AnyBoard` to this type, or fails with [`BoardError::WrongSize`] if its size
/// differs.
impl<const ROWS: usize, const COLUMNS: usize> TryFrom<AnyBoard> for StagedBoard<ROWS, COLUMNS> {
    type Error = BoardError;

    #[inline]
    fn try_from(board: AnyBoard) -> Result<Self, BoardError> {
        let size = const { Size::of(ROWS, COLUMNS) };
        board.check_size(size).map(Self::of)
    }
}
