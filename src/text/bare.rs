//! Bare text has a cell for each character, as `412/503` has, and not one for each number.

use super::cell_value::{CellValue, Numbering};
use super::lexer::Run;
use super::punctuation::Gap;
use crate::puzzle::{MAX_SIDE, MAX_STAGED_SIDE};

/// Whether each run is a row. Such a board has no more than five, since six runs could be a flat list.
pub(super) fn is_bare(text: &str, runs: &[Run], numbering: Numbering<'_>) -> bool {
    let is_long = |run: &&Run| {
        let spelled = run.spelling(text);
        spelled.chars().nth(1).is_some() && !numbering.is_blank(spelled)
    };
    let long = || runs.iter().filter(is_long);
    if runs.len() > MAX_STAGED_SIDE || long().next().is_none() {
        return false;
    }
    let Some((weakest, strongest)) = Gap::range(runs) else {
        return true;
    };
    let are_all_long = long().count() == runs.len();
    let has_cells_and_rows = weakest <= Gap::Quote && strongest > Gap::Quote;
    let are_below = |limit: usize| {
        runs.iter().all(|run| match run.value {
            CellValue::Number(number) => (-1..limit as i32).contains(&number),
            value => value != CellValue::Word,
        })
    };
    // So `10 11 12` is a row that has strayed from its grid, and `05 14 23` is a board.
    let characters = || long().flat_map(|run| run.spelling(text).chars());
    let digits = || characters().filter_map(|it| it.to_digit(10));
    let seen = digits().fold(0_u16, |seen, digit| seen | 1 << digit);
    let has_twins = seen.count_ones() as usize != digits().count();
    let are_no_board = !are_all_long || has_twins || seen >> (2 * runs.len()) != 0;
    let is_one_row = strongest < Gap::LineEnd && !text.contains(['/', ':']);
    let are_cells =
        are_below(10) || (is_one_row && are_no_board && are_below((MAX_SIDE + 1) * runs.len() + 1));
    !are_cells && ((are_all_long && !has_cells_and_rows) || weakest > Gap::Semicolon)
}

/// Hands over a cell for each character of a run.
pub(super) fn split(run: Run, text: &str, numbering: Numbering<'_>, mut push: impl FnMut(Run)) {
    let spelled = run.spelling(text);
    if spelled.len() < 2 || is_prose(spelled, numbering) {
        return push(run);
    }
    // A table of floats has `412503.0`. As two cells, that ending would be two blanks.
    let whole = (spelled.strip_suffix(".0").filter(|it| it.len() > 2)).unwrap_or(spelled);
    // A 4x4 board is often kept in a `u64`, and printed as one.
    let mut rest = (whole.strip_prefix("0x").filter(|it| it.len() == 16)).unwrap_or(whole);
    let (end, mut gap) = (run.start() + whole.len(), run.gap);
    while let Some(first) = rest.chars().next() {
        let length = numbering.blank_length_at(rest).unwrap_or(first.len_utf8());
        let (start, value) = (end - rest.len(), numbering.value_of(&rest[..length]));
        push(Run::new(value, gap, start..start + length));
        (rest, gap) = (&rest[length..], Gap::Nothing);
    }
}

/// One letter may be the blank, and hexadecimal digits may be tiles. More letters make a word.
fn is_prose(run: &str, numbering: Numbering<'_>) -> bool {
    let letters = numbering.parts_around_blank(run).flat_map(str::chars);
    let mut letters = letters.filter(|letter| letter.is_alphabetic());
    letters.clone().count() > 1
        && !letters.all(|letter| letter.is_ascii_hexdigit() || letter.eq_ignore_ascii_case(&'x'))
}
