//! A board of any size, for code that is not generic over it.

use sliding_puzzle_lut::{BoardOf, BoardText, ParseBoardError};

use crate::size::{Size, Task};

/// A good board of a size that is known only at run time.
#[derive(Clone, Copy)]
pub struct Board {
    size: Size,
    /// If not, it is a flat list and `size` is only the default for its length.
    has_shape: bool,
    tiles: [u8; 9],
}

impl Board {
    pub fn parse(text: &str) -> Option<Self> {
        Self::of(&BoardText::parse(text).ok()?)
    }

    pub fn of(text: &BoardText<'_>) -> Option<Self> {
        let size = text
            .size()
            .map_or_else(|| Size::with_cells(text.cell_count()), Size::with_shape)?;
        size.run(Check(text)).ok()?;
        let mut tiles = [0; 9];
        for (tile, &number) in tiles.iter_mut().zip(text.numbers()) {
            *tile = number as u8;
        }
        let has_shape = text.size().is_some();
        Some(Self {
            size,
            has_shape,
            tiles,
        })
    }

    pub fn size(self) -> Size {
        self.size
    }

    /// The size, if rows or a size line gave it.
    pub fn shape(self) -> Option<Size> {
        self.has_shape.then_some(self.size)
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

    /// For use in a [`Task`] of this board's size.
    pub fn sized<const ROWS: usize, const COLUMNS: usize>(self) -> BoardOf<ROWS, COLUMNS> {
        let mut rows = [[0; COLUMNS]; ROWS];
        rows.as_flattened_mut()
            .copy_from_slice(&self.tiles[..ROWS * COLUMNS]);
        BoardOf::new(rows).expect("the tiles were checked")
    }
}

/// Finds the fault, if any, in a text that is read as the task's size.
pub struct Check<'a>(pub &'a BoardText<'a>);

impl Task for Check<'_> {
    type Output = Result<(), ParseBoardError>;

    fn run<const ROWS: usize, const COLUMNS: usize>(self) -> Self::Output {
        self.0.to_board::<ROWS, COLUMNS>().map(drop)
    }
}
