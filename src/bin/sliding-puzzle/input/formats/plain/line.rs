//! What one line of plain text looks like by itself.

use sliding_puzzle_lut::TokenKind::Bar;
use sliding_puzzle_lut::{AnyBoard, BoardText};

use super::Shape;
use crate::input::lines::{Outline, TextLine, is_empty, is_missing, is_rule, is_title};
use crate::spelling::{NoBoard, Spelled, Spelling};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Empty,
    /// `""`: a missing board, or the empty row between two grids.
    Missing,
    Rule,
    /// A label, a bad board, or a row whose tiles are letters.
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
    pub text: String,
    pub kind: Kind,
    pub board: Option<Spelled>,
    pub outline: Outline,
    /// The size that this line gives, if it is a size line.
    pub size: Option<Shape>,
    /// Such as `2x3`, as opposed to `2 3` and `3`.
    pub is_written_as_size: bool,
    /// Whether `###` stood above it. That is a rule between boards, but a comment within one.
    pub follows_hashes: bool,
}

/// Whether a good board is the whole of its line for sure. Four cells may be a row too.
#[inline]
pub fn stands_alone(board: &AnyBoard, has_shape: bool) -> bool {
    has_shape || board.size().cells() > 4
}

impl Line {
    /// `None` for a line that neither is part of a grid nor ends one.
    pub fn new(line: &TextLine<'_>, spelling: &Spelling) -> Option<Self> {
        let (text, read) = (line.text, spelling.read(line.text));
        let (board, outline) = (read.ok(), Outline::of(text, spelling));
        let is_spacer = || outline.has_bar && spelling.tokens(text).all(|token| token.kind == Bar);
        let is_name = outline.cells == 0 && text.trim_end().ends_with('=');
        let kind = match read {
            Ok(board) if stands_alone(&board.board, board.shape().is_some()) => Kind::Whole,
            Ok(_) => Kind::Row,
            Err(_) if is_missing(text) => Kind::Missing,
            Err(_) if outline.cells == 0 && is_empty(text) => {
                line.comment.is_none().then_some(Kind::Empty)?
            }
            Err(_) if is_spacer() => return None,
            Err(_) if is_rule(text) => Kind::Rule,
            Err(_) if is_name || is_title(text) => Kind::Words,
            Err(_) if outline.left_open > 0 => Kind::Open,
            Err(NoBoard(has_rows)) => {
                let has_cells =
                    text.contains(char::is_numeric) || (outline.cells > 0 && outline.words == 0);
                let is_row = has_cells && !has_rows && outline.deepest < 2 && outline.may_be_row();
                if is_row { Kind::Row } else { Kind::Whole }
            }
        };
        let cells = text[outline.label_end..].trim();
        // An `x` is a sign only between two numbers. In `2 x` and `x 2 3` it is the blank.
        let has_blank = cells.starts_with(['x', 'X']) || cells.ends_with(['x', 'X']);
        let size = BoardText::size_line(cells).filter(|_| board.is_none() && !has_blank);
        Some(Self {
            number: line.number,
            text: text.into(),
            kind,
            board,
            outline,
            size,
            follows_hashes: false,
            is_written_as_size: size.is_some()
                && (cells.contains('×') || (outline.is_bare && cells.contains(['x', 'X']))),
        })
    }

    /// Whether this line, which could be a size, could also be the row above `below`.
    pub fn may_be_row_above(&self, below: &Self) -> bool {
        let is_as_wide = below.kind == Kind::Row && below.outline.cells == self.outline.cells;
        is_as_wide && (below.outline.is_bare || !self.is_written_as_size)
    }
}
