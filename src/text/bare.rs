//! Reads *bare* text such as `412/503`, in which each character is a cell and each token is a row.

use super::cell_value::{CellValue, Numbering};
use super::lexer::Token;
use super::punctuation::Delimiter;
use crate::puzzle::{MAX_SIDE, MAX_STAGED_SIDE};

/// Returns whether the text is bare. A bare board has at most five rows, because six tokens could be
/// the cells of a flat list.
pub(super) fn is_bare(text: &str, tokens: &[Token], numbering: Numbering<'_>) -> bool {
    let is_long = |token: &&Token| {
        let spelled = token.spelling(text);
        spelled.chars().nth(1).is_some() && !numbering.is_blank(spelled)
    };
    let long = || tokens.iter().filter(is_long);
    if tokens.len() > MAX_STAGED_SIDE || long().next().is_none() {
        return false;
    }
    let Some((weakest, strongest)) = Token::delimiter_range(tokens) else {
        return true;
    };
    let are_all_long = long().count() == tokens.len();
    let has_cells_and_rows = weakest <= Delimiter::Quote && strongest > Delimiter::Quote;
    let are_below = |limit: usize| {
        tokens.iter().all(|token| match token.value {
            CellValue::Number(number) => (-1..limit as i32).contains(&number),
            value => value != CellValue::Word,
        })
    };
    // Pairs of digits are rows only if the digits make a board. So `05 14 23` is a 3x2 board, and
    // `10 11 12` is three cells.
    let characters = || long().flat_map(|token| token.spelling(text).chars());
    let digits = || characters().filter_map(|it| it.to_digit(10));
    let seen = digits().fold(0_u16, |seen, digit| seen | 1 << digit);
    let has_twins = seen.count_ones() as usize != digits().count();
    let are_no_board = !are_all_long || has_twins || seen >> (2 * tokens.len()) != 0;
    let is_one_row = strongest < Delimiter::LineEnd && !text.contains(['/', ':']);
    let are_cells = are_below(10)
        || (is_one_row && are_no_board && are_below((MAX_SIDE + 1) * tokens.len() + 1));
    !are_cells && ((are_all_long && !has_cells_and_rows) || weakest > Delimiter::Semicolon)
}

/// Calls `push` with a cell for each character of `token`. A word of prose stays whole.
pub(super) fn split(
    token: Token,
    text: &str,
    numbering: Numbering<'_>,
    mut push: impl FnMut(Token),
) {
    let spelled = token.spelling(text);
    if spelled.len() < 2 || is_prose(spelled, numbering) {
        return push(token);
    }
    // A table of floats has `412503.0`. As two cells, that ending would be two blanks.
    let whole = (spelled.strip_suffix(".0").filter(|it| it.len() > 2)).unwrap_or(spelled);
    // A 4x4 board is often kept in a `u64`, and printed as one.
    let mut rest = (whole.strip_prefix("0x").filter(|it| it.len() == 16)).unwrap_or(whole);
    let (end, mut delimiter) = (token.start() + whole.len(), token.delimiter);
    while let Some(first) = rest.chars().next() {
        let length = numbering.blank_length_at(rest).unwrap_or(first.len_utf8());
        let (start, value) = (end - rest.len(), numbering.value_of(&rest[..length]));
        push(Token::new(value, delimiter, start..start + length));
        (rest, delimiter) = (&rest[length..], Delimiter::Nothing);
    }
}

/// Returns whether `token` has too many letters to be a row. One letter may be the blank, and
/// hexadecimal digits may be tiles.
fn is_prose(token: &str, numbering: Numbering<'_>) -> bool {
    let letters = numbering.parts_around_blank(token).flat_map(str::chars);
    let mut letters = letters.filter(|letter| letter.is_alphabetic());
    letters.clone().count() > 1
        && !letters.all(|letter| letter.is_ascii_hexdigit() || letter.eq_ignore_ascii_case(&'x'))
}
