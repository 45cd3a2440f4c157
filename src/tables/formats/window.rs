//! The best moves that bring one or two tiles home into a row of a wide board.
//!
//! A table for each cell of each size would take megabytes. But the moves depend only on where the
//! tiles and the blank are *relative to* the home, so one table serves wherever its *window* is laid.
//!
//! The last tile of a row cannot go home once the one before it is there, so the last two go together.
//! If they are outside their window, they first head for it as lone tiles.

use super::packed;
use super::puzzle::MoveSet;
use super::puzzle::canvas::WideCell;

/// An entry is a [`MoveSet`], which is empty once the tiles are home.
pub(crate) const BITS: usize = 4;

#[derive(Clone, Copy)]
pub(crate) struct Window {
    pub(crate) rows: u8,
    pub(crate) columns: u8,
    /// The first tile's home is this column of the top row. The cells before it are settled.
    pub(crate) home: u8,
    pub(crate) moves: &'static [u8],
}

impl Window {
    /// The digits are the places of the blank and the tiles, counted in reading order.
    #[inline(always)]
    pub(crate) fn key(self, key: usize, place: usize) -> usize {
        key * usize::from(self.rows * self.columns) + place
    }

    /// With the window laid at `home`. `None` if the blank or a tile is outside it. A lone tile's window
    /// has no edges, so some of its moves may leave the board.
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
