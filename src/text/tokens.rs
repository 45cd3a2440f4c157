//! The one tokenizer of board text.

use super::bare::{is_bare, is_prose};
use super::cell_value::{CellValue, Numbering};
use super::names::label_length;
use super::pieces::{Pieces, Token, TokenKind, skip_space};

/// The cells, row breaks and other parts of a board's text, each with its position.
///
/// It refuses nothing, so it can also tell what a bad board or a single row consists of.
///
/// ```
/// use sliding_puzzle_lut::{TokenKind::*, Tokens};
///
/// let kinds = |text| Tokens::new(text, Some("#")).map(|token| token.kind).collect::<Vec<_>>();
/// assert_eq!(kinds("start: 12/3#"), [Label, Cell(1), Cell(2), RowBreak, Cell(3), Cell(0)]);
/// assert_eq!(kinds("[13, 14, oops]")[..4], [Open, Cell(13), Separator, Cell(14)]);
/// ```
#[derive(Clone, Debug)]
pub struct Tokens<'a> {
    label: Option<Token<'a>>,
    pieces: Pieces<'a>,
    is_bare: bool,
    /// What is left of a run whose characters are cells.
    run: &'a str,
    run_offset: usize,
}

impl<'a> Tokens<'a> {
    /// `blank` is one more way to spell the blank, as in
    /// [`BoardText::parse_with_blank`](crate::BoardText::parse_with_blank).
    #[must_use]
    pub fn new(text: &'a str, blank: Option<&'a str>) -> Self {
        Self::numbered(text, Numbering::new(blank, false))
    }

    /// For tiles that may be counted from 0.
    #[must_use]
    pub fn numbered(text: &'a str, numbering: Numbering<'a>) -> Self {
        let label = label(text);
        let start = label.map_or(0, |label| label.offset + label.text.len());
        Self {
            label,
            ..Self::starting_at(text, start, numbering)
        }
    }

    /// Whether each character is a cell, as in `412/503`, and not each number.
    #[must_use]
    pub const fn is_bare(&self) -> bool {
        self.is_bare
    }

    pub(super) fn starting_at(text: &'a str, offset: usize, numbering: Numbering<'a>) -> Self {
        let pieces = Pieces {
            text,
            offset,
            numbering,
        };
        Self {
            label: None,
            is_bare: is_bare(pieces.clone()),
            pieces,
            run: "",
            run_offset: offset,
        }
    }

    fn next_in_run(&mut self) -> Option<Token<'a>> {
        let character = self.run.chars().next()?;
        let (cell, length) = match self.pieces.numbering.blank_length_at(self.run) {
            Some(length) => (Some(CellValue::Blank), length),
            None => (CellValue::of_character(character), character.len_utf8()),
        };
        let (text, rest) = self.run.split_at(length);
        let (kind, offset) = (kind_of(cell, self.pieces.numbering), self.run_offset);
        (self.run, self.run_offset) = (rest, offset + length);
        Some(Token { kind, text, offset })
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    #[inline]
    fn next(&mut self) -> Option<Token<'a>> {
        if let Some(token) = self.label.take().or_else(|| self.next_in_run()) {
            return Some(token);
        }
        let (piece, numbering) = (self.pieces.next()?, self.pieces.numbering);
        if piece.kind != TokenKind::Word {
            return Some(piece);
        }
        if !self.is_bare || is_prose(piece.text, numbering) {
            let kind = kind_of(CellValue::of_word(piece.text, numbering), numbering);
            return Some(Token { kind, ..piece });
        }
        // A table of floats has `412503.0`. As two cells, that ending would be two blanks.
        let whole = piece.text.strip_suffix(".0");
        let run = whole.filter(|run| run.len() > 2).unwrap_or(piece.text);
        // A 4x4 board is often kept in a `u64`, and printed as one.
        let digits = run.strip_prefix("0x").filter(|digits| digits.len() == 16);
        self.run = digits.unwrap_or(run);
        self.run_offset = piece.offset + run.len() - self.run.len();
        self.next_in_run()
    }
}

impl core::iter::FusedIterator for Tokens<'_> {}

pub(super) fn label(text: &str) -> Option<Token<'_>> {
    let offset = skip_space(text, 0);
    let length = label_length(&text[offset..])?;
    Some(Token {
        kind: TokenKind::Label,
        text: &text[offset..offset + length],
        offset,
    })
}

#[inline]
fn kind_of(cell: Option<CellValue>, numbering: Numbering<'_>) -> TokenKind {
    match cell {
        Some(CellValue::Number(number)) => TokenKind::Cell(numbering.tile(number)),
        Some(CellValue::Blank) => TokenKind::Cell(0),
        Some(CellValue::StandIn) => TokenKind::StandIn,
        None => TokenKind::Word,
    }
}
