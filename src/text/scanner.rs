//! Walks the cells of a text, each with the separator before it, and checks what is between them.

use super::cell_value::{CellValue, Numbering};
use super::error::{Fault, ParseBoardErrorKind as Kind};
use super::pieces::{Token, TokenKind};
use super::punctuation::{Gap, Punctuation};
use super::tokens::Tokens;

/// Where nothing at all may be a cell. Marks also pad the ends of rows, so these are tried in turn,
/// and only for want of a blank.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum EmptyCells {
    Nowhere,
    /// As in `7 |   | 3`.
    BetweenWalls,
    /// As in `7 | 8 |`.
    AtEdgesToo,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Placed {
    /// `None` for a stand-in.
    pub(super) number: Option<i64>,
    /// `None` for an empty cell.
    pub(super) first_character: Option<char>,
    pub(super) offset: usize,
    pub(super) gap: Gap,
}

/// The part of a text that holds the cells, and how to split it.
#[derive(Clone, Copy)]
pub(super) struct Scanner<'a> {
    pub(super) text: &'a str,
    pub(super) start: usize,
    pub(super) numbering: Numbering<'a>,
    pub(super) empty_cells: EmptyCells,
}

/// What the token before tells about an empty cell.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Edge,
    Wall,
    Other,
}

impl Scanner<'_> {
    /// Calls `visit` on each cell, and gives the number of brackets around them.
    #[inline]
    pub(super) fn for_each(
        self,
        mut visit: impl FnMut(Placed) -> Result<(), Fault>,
    ) -> Result<usize, Fault> {
        let tokens = Tokens::starting_at(self.text, self.start, self.numbering);
        let (is_bare, mut punctuation) = (tokens.is_bare(), Punctuation::default());
        let (mut before, mut cell_end) = (Side::Edge, None);
        let mut place = |punctuation: &mut Punctuation, number, text: &str, offset| {
            let is_in_run = is_bare && cell_end.replace(offset + text.len()) == Some(offset);
            let gap = punctuation.end_gap(offset)?.max(Gap::Space);
            visit(Placed {
                number,
                first_character: text.chars().next(),
                offset,
                gap: if is_in_run { Gap::Nothing } else { gap },
            })
        };
        for token in tokens {
            if self.empty_cells != EmptyCells::Nowhere {
                let after = self.side(&token);
                if self.has_empty_cell(core::mem::replace(&mut before, after), after) {
                    place(&mut punctuation, None, "", token.offset)?;
                }
            }
            let Token { text, offset, .. } = token;
            match token.kind {
                TokenKind::Cell(number) => place(&mut punctuation, Some(number), text, offset)?,
                TokenKind::StandIn => place(&mut punctuation, None, text, offset)?,
                TokenKind::Word => return Err(not_a_cell(text, offset)),
                _ => punctuation.add(&token, self.text)?,
            }
        }
        if self.has_empty_cell(before, Side::Edge) {
            place(&mut punctuation, None, "", self.text.len())?;
        }
        punctuation.finish()?;
        Ok(punctuation.cell_depth())
    }

    fn side(self, token: &Token<'_>) -> Side {
        match token.kind {
            TokenKind::Bar => Side::Wall,
            TokenKind::Separator if self.numbering.has_empty_blank() => Side::Wall,
            TokenKind::RowBreak => Side::Edge,
            _ => Side::Other,
        }
    }

    fn has_empty_cell(self, before: Side, after: Side) -> bool {
        match (before, after) {
            (Side::Wall, Side::Wall) => true,
            (Side::Wall, Side::Edge) | (Side::Edge, Side::Wall) => {
                self.empty_cells == EmptyCells::AtEdgesToo
            }
            _ => false,
        }
    }
}

/// Blames the first character that no cell can have, or else the first that is no digit.
#[cold]
fn not_a_cell(word: &str, offset: usize) -> Fault {
    let is_stray =
        |character: char| character != '+' && CellValue::of_character(character).is_none();
    let follows_prose = |&stray: &usize| word[..stray].matches(char::is_alphabetic).count() > 1;
    let stray = word.find(is_stray).filter(|stray| !follows_prose(stray));
    let index = stray.or_else(|| word.find(|character: char| !character.is_ascii_digit()));
    let index = index.unwrap_or(0);
    let character = word[index..].chars().next().unwrap_or_default();
    Fault(Kind::UnexpectedCharacter(character), offset + index)
}
