//! From text to boards, with the `--blank` and `--first-tile` of this run.

use std::cell::RefCell;

use sliding_puzzle_lut::{
    AnyBoard, BoardText, Numbering, ParseBoardError, ParseBoardErrorKind, Size, Token, TokenKind,
    Tokens,
};

#[derive(Default)]
pub struct Spelling {
    blank: Option<String>,
    /// Only if the user gave it.
    pub first_tile: Option<u8>,
    /// Two, because a record's board and its goal may be spelled in different ways.
    patterns: RefCell<[Pattern; 2]>,
}

/// A good board, and whether its text gave its size.
#[derive(Clone, Copy)]
pub struct Spelled {
    pub board: AnyBoard,
    /// If not, it is a flat list, and has only the default size for its length.
    has_shape: bool,
}

impl Spelled {
    fn of(text: &BoardText<'_>) -> Option<Self> {
        let (board, has_shape) = (text.to_any_board(None).ok()?, text.size().is_some());
        Some(Self { board, has_shape })
    }

    pub fn size(&self) -> Size {
        self.board.size()
    }

    /// The size, if rows or a size line gave it.
    pub fn shape(&self) -> Option<Size> {
        self.has_shape.then_some(self.size())
    }

    /// This board as that size, if it has that shape or is a flat list of that length.
    pub fn shaped(&self, size: Size) -> Option<Self> {
        let board = match self.has_shape {
            _ if self.size() == size => self.board,
            true => return None,
            false => AnyBoard::from_cells(size, self.board.cells()).ok()?,
        };
        let has_shape = true;
        Some(Self { board, has_shape })
    }
}

/// A text that is no board.
#[derive(Clone, Copy)]
pub struct NoBoard {
    /// It has rows of its own, so it is not one row of a grid.
    pub has_rows: bool,
}

impl Spelling {
    pub fn new(blank: Option<&str>, first_tile: Option<u8>) -> Self {
        Self {
            blank: blank.map(|blank| blank.trim().into()),
            first_tile,
            ..Self::default()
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

    pub fn parse<'a>(&self, text: &'a str) -> Result<BoardText<'a>, ParseBoardError> {
        BoardText::parse_numbered(text, self.numbering())
    }

    pub fn board(&self, text: &str) -> Option<Spelled> {
        self.read(text).ok()
    }

    #[inline]
    pub fn read(&self, text: &str) -> Result<Spelled, NoBoard> {
        let patterns = self.patterns.borrow();
        let known = patterns.iter().find_map(|pattern| pattern.read(text));
        drop(patterns);
        known.map_or_else(|| self.read_and_learn(text), Ok)
    }

    fn read_and_learn(&self, text: &str) -> Result<Spelled, NoBoard> {
        let parsed = self.parse(text).map_err(|error| NoBoard {
            has_rows: matches!(error.kind(), ParseBoardErrorKind::RaggedRows { .. }),
        })?;
        let board = Spelled::of(&parsed).ok_or(NoBoard {
            has_rows: matches!(parsed.size(), Some((2.., 2..))),
        })?;
        if self.has_only_tiles_for_digits(text, &board) {
            let mut patterns = self.patterns.borrow_mut();
            patterns.swap(0, 1);
            text.clone_into(&mut patterns[0].text);
            let digits = text.match_indices(|mark: char| mark.is_ascii_digit());
            patterns[0].digits = digits.map(|(offset, _)| offset).collect();
            patterns[0].board = Some(board);
        }
        Ok(board)
    }

    fn has_only_tiles_for_digits(&self, text: &str, board: &Spelled) -> bool {
        let is_digit_cell = |token: &Token<'_>| {
            matches!(
                (token.kind, token.text.as_bytes()),
                (TokenKind::Cell(_), [b'0'..=b'9'])
            )
        };
        let cells = board.size().cells();
        // A digit that `--blank` names stands for something else than itself.
        !self
            .blank()
            .is_some_and(|blank| blank.starts_with(char::is_numeric))
            && text.bytes().filter(u8::is_ascii_digit).count() == cells
            && self.tokens(text).filter(is_digit_cell).count() == cells
    }
}

/// A good board whose every tile is one digit. Files spell all their boards alike, and a text that
/// differs from this one only in the order of its digits needs no tokenizing.
#[derive(Default)]
struct Pattern {
    text: String,
    /// Where in the text they are.
    digits: Vec<usize>,
    board: Option<Spelled>,
}

impl Pattern {
    #[inline]
    fn read(&self, text: &str) -> Option<Spelled> {
        let spelled = self.board.filter(|_| text.len() == self.text.len())?;
        let differs = |(known, byte): (u8, u8)| (known != byte) & !known.is_ascii_digit();
        // No early exit, so that many bytes are compared at once.
        if (self.text.bytes().zip(text.bytes())).fold(false, |found, pair| found | differs(pair)) {
            return None;
        }
        let mut tiles = [0; 10];
        for (tile, &offset) in tiles.iter_mut().zip(&self.digits) {
            *tile = text.as_bytes()[offset].wrapping_sub(b'0');
        }
        let board = AnyBoard::from_cells(spelled.size(), &tiles[..self.digits.len()]).ok()?;
        Some(Spelled { board, ..spelled })
    }
}
