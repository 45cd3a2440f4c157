//! Splits the text of a board into tokens, each with the delimiter before it, in one pass.

use core::ops::Range;

use super::cell_value::{CellValue, Numbering};
use super::names::{element_type, name_before_bracket};
use super::punctuation::{Checker, Delimiter, EmptyPlace, Mark, Punctuation, is_space, mark_of};

/// A run of characters with no space or punctuation in it: one cell, or in bare text a whole row.
#[derive(Clone, Copy, Debug, Default)]
pub struct Token {
    /// The token, read as one cell.
    pub value: CellValue,
    /// The strongest delimiter between the previous token and this one.
    pub delimiter: Delimiter,
    start: u32,
    /// The length in bytes. It has 16 bits so that a grid is quick to copy, and a longer token is
    /// measured again when needed.
    length: u16,
}

impl Token {
    pub(super) fn new(value: CellValue, delimiter: Delimiter, bytes: Range<usize>) -> Self {
        Self {
            value,
            delimiter,
            start: bytes.start.try_into().unwrap_or(u32::MAX),
            length: bytes.len().try_into().unwrap_or(u16::MAX),
        }
    }

    pub(super) const fn start(self) -> usize {
        self.start as usize
    }

    /// Returns the token's characters in `text`, which must be the text that was lexed.
    pub fn spelling(self, text: &str) -> &str {
        let rest = text.get(self.start()..).unwrap_or("");
        match self.length {
            u16::MAX => &rest[..token_length(rest, Numbering::default())],
            length => rest.get(..length.into()).unwrap_or(""),
        }
    }

    /// Returns the weakest and the strongest delimiter between `tokens`, if there are two or more.
    pub(super) fn delimiter_range(tokens: &[Self]) -> Option<(Delimiter, Delimiter)> {
        let delimiters = || tokens.iter().skip(1).map(|token| token.delimiter);
        delimiters().min().zip(delimiters().max())
    }
}

/// Calls `push` with each token of `text` from the byte `start` on, and returns a summary of the
/// punctuation. An error does not stop it, so it also finds the tokens of a bad board or of one row.
///
/// If `empty_cells` names a kind of empty place, each such place becomes a token too.
pub(super) fn lex(
    text: &str,
    start: usize,
    numbering: Numbering<'_>,
    empty_cells: Option<EmptyPlace>,
    mut push: impl FnMut(Token),
) -> Punctuation {
    let (mut checker, mut offset) = (Checker::default(), start);
    checker.punctuation.start = start;
    // A cell may be empty between two walls, or between a wall and the edge of its row. Bars are
    // walls, and so are commas, semicolons and tabs if the caller's blank is an empty cell.
    let (mut was_wall, mut was_edge, mut is_between_rows) = (false, true, false);
    loop {
        let next = next_piece(text, &mut offset, numbering);
        let (mark, spelled) = next.unwrap_or((Some(Mark::RowBreak), ""));
        let is_wall = mark == Some(Mark::Bar)
            || (mark == Some(Mark::Separator) && numbering.has_empty_blank() && !is_between_rows);
        let is_edge = matches!(mark, Some(Mark::RowBreak | Mark::Close));
        if (was_wall && (is_wall || is_edge)) || (was_edge && is_wall) {
            let kind = match was_edge || is_edge {
                true => EmptyPlace::AtEdge,
                false => EmptyPlace::Inside,
            };
            checker.punctuation.empty_places[kind as usize] += 1;
            if empty_cells == Some(kind) {
                let (value, delimiter) = (CellValue::StandIn(None), checker.take_delimiter(offset));
                push(Token::new(value, delimiter, offset..offset));
            }
        }
        (was_wall, was_edge) = (is_wall, matches!(mark, Some(Mark::RowBreak | Mark::Open)));
        is_between_rows = mark == Some(Mark::Close);
        match mark {
            _ if next.is_none() => return checker.finish(),
            Some(mark) => checker.add(mark, text, offset..offset + spelled.len()),
            None => {
                let (value, delimiter) =
                    (numbering.value_of(spelled), checker.take_delimiter(offset));
                push(Token::new(value, delimiter, offset..offset + spelled.len()));
            }
        }
        offset += spelled.len();
    }
}

/// Moves `offset` past any spaces, and returns the text of the punctuation mark or token that starts
/// there. A token comes with no [`Mark`].
#[inline(always)]
fn next_piece<'a>(
    text: &'a str,
    offset: &mut usize,
    numbering: Numbering<'_>,
) -> Option<(Option<Mark>, &'a str)> {
    loop {
        let (before, rest) = text.split_at(*offset);
        let first = rest.chars().next()?;
        let (mark, length) = match mark_of(first) {
            _ if numbering.blank_length_at(rest).is_some() => (None, token_length(rest, numbering)),
            // With an empty blank, `""` or `' '` is a cell, unless its first quote closes one.
            quote @ Some(Mark::Quote(_)) if numbering.has_empty_blank() => {
                let inside = rest[first.len_utf8()..].trim_start_matches(' ');
                match inside.starts_with(first) && !before.ends_with(char::is_alphanumeric) {
                    true => (None, rest.len() - inside.len() + first.len_utf8()),
                    false => (quote, first.len_utf8()),
                }
            }
            None if is_space(first) => {
                *offset += first.len_utf8();
                continue;
            }
            None => match name_before_bracket(rest).or_else(|| element_type(rest)) {
                Some(length) => (Some(Mark::Name), length),
                None => (None, token_length(rest, numbering)),
            },
            mark => (mark, first.len_utf8()),
        };
        return Some((mark, &rest[..length]));
    }
}

#[inline(always)]
fn token_length(rest: &str, numbering: Numbering<'_>) -> usize {
    let mut length = 0;
    while let Some(character) = rest[length..].chars().next() {
        length += match numbering.blank_length_at(&rest[length..]) {
            Some(blank) => blank,
            None if character.is_ascii_digit() => 1,
            None if is_space(character) || mark_of(character).is_some() => break,
            None => character.len_utf8(),
        };
    }
    length
}
