//! From text to boards, with the `--blank` and `--first-tile` of this run.

use sliding_puzzle_lut::{
    AnyBoard, BoardText, Numbering, ParseBoardError, ParseBoardErrorKind, Size, Tokens,
};

#[derive(Default)]
pub struct Spelling {
    blank: Option<String>,
    /// Only if the user gave it.
    pub first_tile: Option<u8>,
}

/// A good board, and whether its text gave its size.
#[derive(Clone, Copy)]
pub struct Spelled {
    pub board: AnyBoard,
    /// If not, it is a flat list. It then has the default size for its length, or else any.
    has_shape: bool,
}

impl Spelled {
    #[inline]
    pub const fn new(board: AnyBoard, has_shape: bool) -> Self {
        Self { board, has_shape }
    }

    pub fn size(&self) -> Size {
        self.board.size()
    }

    /// The size, if rows or a size line gave it.
    pub fn shape(&self) -> Option<Size> {
        self.has_shape.then_some(self.size())
    }

    /// Whether it needs no `--size`, size line or goal.
    #[inline]
    pub fn has_size(&self) -> bool {
        self.has_shape || Size::with_cells(self.size().cells()).is_ok()
    }

    /// This board as that size, if it has that shape or is a flat list of that length.
    pub fn shaped(&self, size: Size) -> Option<Self> {
        let board = match self.has_shape {
            _ if self.size() == size => self.board,
            true => return None,
            false => AnyBoard::from_cells(size, self.board.cells()).ok()?,
        };
        Some(Self::new(board, true))
    }
}

/// A text that is no board, and whether it has rows of its own. If so, it is not one row of a grid.
#[derive(Clone, Copy)]
pub struct NoBoard(pub bool);

impl Spelling {
    pub fn new(blank: Option<&str>, first_tile: Option<u8>) -> Self {
        Self {
            blank: blank.map(|blank| blank.trim().into()),
            first_tile,
        }
    }

    /// This spelling with another blank.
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

    /// Whether `#` may start a comment, being no part of the blank.
    pub fn has_comments(&self) -> bool {
        self.blank().is_none_or(|blank| !blank.contains('#'))
    }

    pub fn tokens<'a>(&'a self, text: &'a str) -> Tokens<'a> {
        Tokens::numbered(text, self.numbering())
    }

    #[inline(always)]
    pub fn parse<'a>(&self, text: &'a str) -> Result<BoardText<'a>, ParseBoardError> {
        BoardText::parse_numbered(text, self.numbering())
    }

    pub fn board(&self, text: &str) -> Option<Spelled> {
        self.read(text).ok()
    }

    #[inline(always)]
    pub fn read(&self, text: &str) -> Result<Spelled, NoBoard> {
        self.read_with(text, |board, has_shape| Spelled::new(*board, has_shape))
            .or_else(|fault| self.read_without_size(text).ok_or(fault))
    }

    /// For a flat list whose length has no default size.
    #[cold]
    fn read_without_size(&self, text: &str) -> Option<Spelled> {
        let list = self.parse(text).ok().filter(|it| it.size().is_none())?;
        let fits = |size: &Size| size.cells() == list.cell_count();
        let size = Size::ALL.into_iter().find(fits)?;
        Some(Spelled::new(list.to_any_board(Some(size)).ok()?, false))
    }

    /// Shows `take` the board, and whether the text gave its size. Nothing is moved on the way, since
    /// copying a board that was just written byte by byte stalls the processor.
    #[inline(always)]
    pub fn read_with<T>(
        &self,
        text: &str,
        take: impl FnOnce(&AnyBoard, bool) -> T,
    ) -> Result<T, NoBoard> {
        let parsed = &self.parse(text);
        let is_ragged = |kind| matches!(kind, ParseBoardErrorKind::RaggedRows { .. });
        let parsed = parsed
            .as_ref()
            .map_err(|error| NoBoard(is_ragged(error.kind())))?;
        match &parsed.to_any_board(None) {
            Ok(board) => Ok(take(board, parsed.size().is_some())),
            Err(_) => Err(NoBoard(matches!(parsed.size(), Some((2.., 2..))))),
        }
    }
}
