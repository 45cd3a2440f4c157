//! Tells a line of words, which may be a title or a label, from a bad board.

use sliding_puzzle_lut::lexing::{CellValue, ParsedGrid};

use super::outline::{Outline, SHORT_ROW};
use super::spreadsheet::failed_cell;
use crate::spelling::Spelling;

/// How close some text comes to a board, worst first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    None,
    OneTypo,
    Board,
}

/// Returns whether `text` is words with no board among them, not even one with a typo.
pub fn is_title(text: &str) -> bool {
    is_words(text, &Spelling::default().grid(text)) && likeness(text) == Likeness::None
}

/// Returns whether `text` is prose or a list of names. `grid` is the text, parsed as a board.
///
/// After a first word it may hold any number, even one that spells a board, as `Seed 412503` does.
pub fn is_words(text: &str, grid: &ParsedGrid) -> bool {
    if !text.contains(char::is_alphabetic) || failed_cell(text).is_some() || is_code(text, grid) {
        return false;
    }
    let tokens = Vec::from_iter(tokens(text));
    // Alone, `x0` is a blank and a tile. Among several such tokens, it names a column.
    let is_name = |token: &&str| {
        let has_letters = letters(token) > 0 || (token.len() > 1 && tokens.len() >= 3);
        token.starts_with(char::is_alphabetic) && has_letters && !is_missing_value(token)
    };
    let are_names = tokens.iter().all(is_name) && !text.contains(['/', '_', '-', '.']);
    let cells = Outline::of(grid);
    let is_named = grid.punctuation.label_end > 0 && cells.cells > 0;
    let numbers = tokens.iter().filter(|it| it.starts_with(char::is_numeric));
    let is_label = starts_with_word(text) && !is_named && numbers.count() < 4;
    // The digits of `Year: 2023` are also a 2x2 board with a typo.
    let is_named_2x2 =
        is_named && cells.cells == 4 && cells.missing_below(4) <= 1 && !text.contains(" 20");
    let has_board = || is_named_2x2 || likeness(text) != Likeness::None;
    is_label || ((are_names || tokens.iter().any(|it| is_word(it))) && !has_board())
}

/// Returns whether the brackets in `text` are a program's, as in `array([4, 1, 2],` or `{'board':`.
fn is_code(text: &str, grid: &ParsedGrid) -> bool {
    let (text, punctuation) = (text.trim_start(), grid.punctuation);
    let has_only_cells = punctuation.deepest > 0 && Outline::of(grid).words == 0;
    let first_token = text.split(' ').next().unwrap_or(text);
    (text.starts_with('{') || punctuation.deepest >= 2)
        || (first_token.contains(['[', '(', '<']) && punctuation.left_open != 0)
        || (has_only_cells && (grid.count >= 4 || punctuation.left_open > 0))
}

/// Returns how close the part of `text` that is most like a board comes to one.
pub fn likeness(text: &str) -> Likeness {
    let is_letter = |it: char| it.is_alphabetic() && !matches!(it, 'x' | 'X');
    let fields = text.split(|it| is_letter(it) || " \t,;\"".contains(it));
    let parts = text.split(is_letter).chain(fields);
    // A lone number of four digits may well be a year, or the number of a puzzle.
    let parts = parts.filter(|part| part.trim_matches(|it: char| !it.is_numeric()).len() > 4);
    let of_part = |part| {
        let grid = Spelling::default().grid(part);
        // `12/03/25` is far more likely a date than a 3x2 board with a typo.
        let may_be_date = grid.is_bare && grid.size == Some((3, 2));
        Some(of_cells(Outline::of(&grid))).filter(|&it| !may_be_date || it == Likeness::Board)
    };
    let best = parts.filter_map(of_part).chain(tokens(text).map(of_token));
    best.max().unwrap_or(Likeness::None)
}

/// Returns how close `token` comes to a bare board of 2x3 or more, whatever letters it has.
fn of_token(token: &str) -> Likeness {
    let value = |it: char| it.to_digit(16).map(|tile| CellValue::Number(tile as i32));
    let mut cells = Outline::of_values(token.chars().map(|it| value(it).unwrap_or_default()));
    cells.is_bare = true;
    let board = (cells.cells > SHORT_ROW).then_some(cells);
    board.map_or(Likeness::None, of_cells)
}

fn of_cells(cells: Outline) -> Likeness {
    // Other columns may stand beside separate cells, so only the tiles of 2x3 are looked for there.
    let is_list = !cells.is_bare && cells.cells >= SHORT_ROW;
    let count = if is_list { 2 * 3 } else { cells.cells };
    match (count, cells.missing_below(count)) {
        (4.., 0) => Likeness::Board,
        (6.., 1) => Likeness::OneTypo,
        _ => Likeness::None,
    }
}

fn tokens(text: &str) -> impl Iterator<Item = &str> {
    let tokens = text.split(|character: char| !character.is_alphanumeric());
    tokens.filter(|token| !token.is_empty())
}

/// Returns whether the first token of `text` is a word.
pub fn starts_with_word(text: &str) -> bool {
    tokens(text).next().is_some_and(is_word)
}

/// Returns whether `token` has two or more letters, and is no row or board of hexadecimal tiles.
fn is_word(token: &str) -> bool {
    let is_hexadecimal = token.chars().all(|it| it.is_ascii_hexdigit() || it == 'x')
        && !(token.contains(char::is_uppercase) && token.contains(char::is_lowercase));
    let may_be_board = token.contains(char::is_numeric) && of_token(token) != Likeness::None;
    letters(token) > 1 && !is_hexadecimal && !may_be_board && !is_missing_value(token)
}

/// Returns whether `word` is what some program writes for a value that it does not have.
fn is_missing_value(word: &str) -> bool {
    let missing = ["NaN", "inf", "NA", "None", "null", "nil", "undefined"];
    missing.iter().any(|it| it.eq_ignore_ascii_case(word))
}

/// Returns the number of letters in `word`, not counting `x`, which spells the blank.
fn letters(word: &str) -> usize {
    let is_letter = |letter: &char| letter.is_alphabetic() && !matches!(letter, 'x' | 'X');
    word.chars().filter(is_letter).count()
}
