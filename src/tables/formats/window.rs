//! Tables of the best moves that bring one or two tiles home in the top row of a board larger than
//! 5x5.
//!
//! A table for each cell of each size would take megabytes. But the moves depend only on where the
//! tiles and the blank are *relative to* the home cell. So a table covers a *window*, a rectangle
//! of cells around the home, and serves every home on every board.
//!
//! The last tile of a row cannot be brought home without disturbing the one before it, so the last
//! two are placed together, by a table for two tiles. While either is outside that table's window,
//! the table for one tile moves it closer.

use super::packed;
use super::puzzle::MoveSet;
use super::puzzle::canvas::WideCell;

/// The width of an entry. An entry is a [`MoveSet`], which is empty once the tiles are home.
pub(crate) const BITS: usize = 4;

/// The table of one window of `rows` x `columns` cells.
#[derive(Clone, Copy)]
pub(crate) struct Window {
    pub(crate) rows: u8,
    pub(crate) columns: u8,
    /// The column of the first tile's home, in the window's top row. The cells to its left in that
    /// row are already solved, and must not be disturbed.
    pub(crate) home: u8,
    pub(crate) moves: &'static [u8],
}

impl Window {
    /// Appends one piece's position to a key. A key has a digit for the blank and then one for each
    /// tile, and each digit is a cell of the window in reading order.
    #[inline(always)]
    pub(crate) fn key(self, key: usize, place: usize) -> usize {
        key * usize::from(self.rows * self.columns) + place
    }

    /// Returns the best moves for `pieces`, which are the cells of the blank and then of the tiles,
    /// when the first tile belongs in `home`. Returns `None` if a piece is outside the window.
    ///
    /// The table for one tile does not know where the board's edges are, so some of its moves may
    /// leave the board.
    #[inline(always)]
    pub(crate) fn best_moves<const PIECES: usize>(
        self,
        home: WideCell,
        pieces: [WideCell; PIECES],
    ) -> Option<MoveSet> {
        let key = pieces.into_iter().try_fold(0, |key, cell| {
            let row = cell.row().wrapping_sub(home.row());
            let column = (cell.column() + self.home).wrapping_sub(home.column());
            let is_inside = row < self.rows && column < self.columns;
            is_inside.then(|| self.key(key, usize::from(row * self.columns + column)))
        })?;
        Some(MoveSet(packed::entry(self.moves, BITS, key)))
    }
}
