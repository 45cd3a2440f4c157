//! Reads text as boards, with the `--blank` and `--first-tile` of this run.

use sliding_puzzle_lut::lexing::{Numbering, ParsedGrid};
use sliding_puzzle_lut::{AnyBoard, BoardText, Size};

/// How the user spells the blank and numbers the tiles.
#[derive(Default)]
pub struct Spelling {
    blank: Option<String>,
    /// The value of `--first-tile`, if the user gave it.
    pub first_tile: Option<u8>,
}

/// A good board, and whether its text gave its size.
#[derive(Clone, Copy)]
pub struct Spelled {
    pub board: AnyBoard,
    /// Whether the text gave the size. A flat list does not, and its `board` then has the default size
    /// for its length, or any size that fits if there is no default.
    has_shape: bool,
}

impl Spelled {
    #[inline]
    pub const fn new(board: AnyBoard, has_shape: bool) -> Self {
        Self { board, has_shape }
    }

    /// Returns the board that `grid` makes, if it is a good one of some size.
    pub fn of(grid: &ParsedGrid) -> Option<Self> {
        let size = match grid.size {
            _ if grid.count < 4 => return None,
            Some((rows, columns)) => Size::new(rows, columns).ok(),
            None => (Size::with_cells(grid.count).ok())
                .or_else(|| Size::ALL.into_iter().find(|it| it.cells() == grid.count)),
        };
        let board = grid.to_any_board(Some(size?)).ok()?;
        Some(Self::new(board, grid.size.is_some()))
    }

    pub fn size(&self) -> Size {
        self.board.size()
    }

    /// Returns the size, if rows or a size line gave it.
    pub fn shape(&self) -> Option<Size> {
        self.has_shape.then_some(self.size())
    }

    /// Returns whether the size is known without `--size`, a size line or a goal.
    #[inline]
    pub fn has_size(&self) -> bool {
        self.has_shape || Size::with_cells(self.size().cells()).is_ok()
    }

    /// Returns this board with `size`, if it has that shape or is a flat list with as many cells.
    pub fn shaped(&self, size: Size) -> Option<Self> {
        let board = match self.has_shape {
            _ if self.size() == size => self.board,
            true => return None,
            false => AnyBoard::from_cells(size, self.board.cells()).ok()?,
        };
        Some(Self::new(board, true))
    }
}

impl Spelling {
    pub fn new(blank: Option<&str>, first_tile: Option<u8>) -> Self {
        Self {
            blank: blank.map(|blank| blank.trim().into()),
            first_tile,
        }
    }

    /// Returns this spelling with another blank.
    pub fn with_blank(&self, blank: &str) -> Self {
        Self::new(Some(blank), self.first_tile)
    }

    #[inline]
    pub fn is_from_zero(&self) -> bool {
        self.first_tile == Some(0)
    }

    pub fn numbering(&self) -> Numbering<'_> {
        Numbering::new(self.blank(), self.is_from_zero())
    }

    pub fn blank(&self) -> Option<&str> {
        self.blank.as_deref()
    }

    /// Returns whether `#` may start a comment, which it may unless it is part of the blank.
    pub fn has_comments(&self) -> bool {
        self.blank().is_none_or(|blank| !blank.contains('#'))
    }

    /// Returns whether `row` starts with `# `, which is how a comment starts in a table.
    #[inline]
    pub fn is_comment(&self, row: &str) -> bool {
        row.starts_with("# ") && self.has_comments()
    }

    pub fn grid(&self, text: &str) -> ParsedGrid {
        ParsedGrid::read(text, self.numbering())
    }

    pub fn board(&self, text: &str) -> Option<Spelled> {
        (self.read_with(text, |board, has_shape| Spelled::new(*board, has_shape))).ok()
    }

    /// Calls `take` with the board in `text` and whether the text gave its size. If there is no good
    /// board, returns the text's cells as the error.
    ///
    /// The board is lent and not returned, because copying it just after it was written byte by byte
    /// stalls the processor.
    #[inline(always)]
    pub fn read_with<T>(
        &self,
        text: &str,
        take: impl FnOnce(&AnyBoard, bool) -> T,
    ) -> Result<T, Box<ParsedGrid>> {
        let read = &BoardText::read(text, self.numbering());
        if let Ok(board) = &read.to_any_board(None) {
            return Ok(take(board, read.size().is_some()));
        }
        let grid = Box::new(read.grid().cloned().unwrap_or_else(|| self.grid(text)));
        (Spelled::of(&grid).map(|it| take(&it.board, it.has_shape))).ok_or(grid)
    }
}
