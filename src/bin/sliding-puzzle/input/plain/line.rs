//! What one line of plain text looks like by itself.

use std::ops::Range;

use sliding_puzzle_lut::{BoardText, TokenKind};

use crate::board::Board;
use crate::input::outline::Outline;
use crate::input::text_line::{TextLine, is_empty, is_missing, is_rule};
use crate::input::title::is_title;
use crate::size::Shape;
use crate::spelling::{NoBoard, Spelling};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Empty,
    /// `""`: a missing board, or the empty row between two grids.
    Missing,
    Rule,
    /// A label, or a bad board.
    Words,
    /// One row of a grid. It may also be a size, a count or a short flat board.
    Row,
    /// The start of a board whose brackets close in a later line.
    Open,
    /// A board, good or bad, that needs no more lines.
    Whole,
}

#[derive(Clone)]
pub struct Line {
    pub number: u64,
    /// Where the queue keeps its text.
    pub text: Range<usize>,
    pub kind: Kind,
    pub board: Option<Board>,
    pub outline: Outline,
    /// The size that this line gives, if it is a size line.
    pub size: Option<Shape>,
    /// Such as `2x3`, as opposed to `2 3` and `3`.
    pub is_written_as_size: bool,
    /// Whether `###` stood above it. That is a rule between boards, but a comment within one.
    pub follows_hashes: bool,
}

/// Whether a good board is the whole of its line for sure. Four cells may be a row too.
pub fn stands_alone(board: &Board) -> bool {
    board.shape().is_some() || board.size().cells() > 4
}

impl Line {
    /// `None` for a line that neither is part of a grid nor ends one.
    pub fn new(
        line: &TextLine<'_>,
        read: Result<Board, NoBoard>,
        start: usize,
        spelling: &Spelling,
    ) -> Option<Self> {
        let (text, board) = (line.text, read.ok());
        let outline = Outline::of(spelling.tokens(text));
        let is_spacer = || {
            outline.has_bar
                && spelling
                    .tokens(text)
                    .all(|token| token.kind == TokenKind::Bar)
        };
        let is_name = outline.cells == 0 && text.trim_end().ends_with('=');
        let kind = match read {
            Ok(board) if stands_alone(&board) => Kind::Whole,
            Ok(_) => Kind::Row,
            Err(_) if is_missing(text) => Kind::Missing,
            Err(_) if outline.cells == 0 && is_empty(text) => {
                line.comment.is_none().then_some(Kind::Empty)?
            }
            Err(_) if is_spacer() => return None,
            Err(_) if is_rule(text) => Kind::Rule,
            Err(_) if is_name || is_title(text) => Kind::Words,
            Err(_) if outline.left_open > 0 => Kind::Open,
            Err(NoBoard { has_rows }) => {
                let has_cells =
                    text.contains(char::is_numeric) || (outline.cells > 0 && outline.words == 0);
                let is_row = has_cells && !has_rows && outline.deepest < 2 && outline.may_be_row();
                if is_row { Kind::Row } else { Kind::Whole }
            }
        };
        let cells = text[outline.label_end..].trim();
        // `x2` and `2x` are a blank and a tile.
        let is_bare_pair = outline.is_bare && outline.cells == 2;
        let size = BoardText::size_line(cells).filter(|_| board.is_none() && !is_bare_pair);
        Some(Self {
            number: line.number,
            text: start..start + text.len(),
            kind,
            board,
            outline,
            size,
            follows_hashes: false,
            is_written_as_size: size.is_some()
                && (cells.contains('×') || (outline.is_bare && outline.cells == 3)),
        })
    }

    /// Whether this line and the one `below` could be rows of one grid.
    pub fn is_spelled_like(&self, below: &Self) -> bool {
        let is_as_wide = below.kind == Kind::Row && below.outline.cells == self.outline.cells;
        is_as_wide && (below.outline.is_bare || !self.is_written_as_size)
    }
}
