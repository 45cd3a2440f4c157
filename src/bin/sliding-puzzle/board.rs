//! A board of any size, for code that is not generic over it.

use std::fmt;

use serde::{Serialize, Serializer};
use sliding_puzzle_lut::{BoardOf, BoardText, StagedBoard};

use crate::size::{MAX_CELLS, Size};

/// A good board of a size that is known only at run time.
#[derive(Clone, Copy)]
pub struct Board {
    size: Size,
    /// If not, it is a flat list and `size` is only the default for its length.
    has_shape: bool,
    tiles: [u8; MAX_CELLS],
}

impl Board {
    pub fn of(text: &BoardText<'_>) -> Option<Self> {
        let size = text
            .size()
            .map_or_else(|| Size::with_cells(text.cell_count()), Size::with_shape)?;
        Some(Self {
            size,
            has_shape: text.size().is_some(),
            tiles: text.to_tiles(size.shape()).ok()?,
        })
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The size, if rows or a size line gave it.
    pub fn shape(&self) -> Option<Size> {
        self.has_shape.then_some(self.size)
    }

    pub fn tiles(&self) -> &[u8] {
        &self.tiles[..self.size.cells()]
    }

    /// The caller keeps them every tile once.
    pub fn tiles_mut(&mut self) -> &mut [u8] {
        &mut self.tiles[..self.size.cells()]
    }

    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.tiles().chunks(self.size.shape().1)
    }

    /// Where a tile is, counted in reading order.
    pub fn cell_of(&self, tile: u8) -> usize {
        self.tiles()
            .iter()
            .take_while(|&&other| other != tile)
            .count()
    }

    /// This board as that size, if it has that shape or is a flat list of that length.
    pub fn shaped(self, size: Size) -> Option<Self> {
        let fits = self.size == size || (!self.has_shape && self.size.cells() == size.cells());
        fits.then_some(Self {
            size,
            has_shape: true,
            ..self
        })
    }

    /// The tiles in order, then the blank.
    pub fn solved(size: Size) -> Self {
        Self {
            size,
            has_shape: true,
            tiles: std::array::from_fn(|cell| ((cell + 1) % size.cells()) as u8),
        }
    }

    /// For use in a [`Task`](crate::size::Task) of this board's size.
    pub fn whole<const ROWS: usize, const COLUMNS: usize>(&self) -> BoardOf<ROWS, COLUMNS> {
        BoardOf::new(self.sized_rows()).expect("the tiles were checked")
    }

    /// The same for a size that is too large for a whole table.
    pub fn staged<const ROWS: usize, const COLUMNS: usize>(&self) -> StagedBoard<ROWS, COLUMNS> {
        StagedBoard::new(self.sized_rows()).expect("the tiles were checked")
    }

    fn sized_rows<const ROWS: usize, const COLUMNS: usize>(&self) -> [[u8; COLUMNS]; ROWS] {
        let mut rows = [[0; COLUMNS]; ROWS];
        rows.as_flattened_mut()
            .copy_from_slice(&self.tiles[..ROWS * COLUMNS]);
        rows
    }

    pub fn from_rows<const ROWS: usize, const COLUMNS: usize>(rows: [[u8; COLUMNS]; ROWS]) -> Self {
        let mut tiles = [0; MAX_CELLS];
        tiles[..ROWS * COLUMNS].copy_from_slice(rows.as_flattened());
        Self {
            size: Size::new(ROWS as u8, COLUMNS as u8),
            has_shape: true,
            tiles,
        }
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.rows())
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let columns = self.size.shape().1;
        self.tiles()
            .iter()
            .enumerate()
            .try_for_each(|(cell, &tile)| {
                if cell > 0 {
                    f.write_str(if cell % columns == 0 { "/" } else { " " })?;
                }
                f.write_str(itoa::Buffer::new().format(tile))
            })
    }
}
