//! Tells a title or a header from a bad board.

use sliding_puzzle_lut::{Board2x2, Tokens};

use super::outline::Outline;
use super::text_line::comment_start;

/// Whether a line is words, with no more numbers than a title has. In doubt it is a bad board.
pub fn is_title(text: &str) -> bool {
    if !text.contains(char::is_alphabetic) {
        return false;
    }
    let text = text.trim_start_matches('\u{feff}').trim();
    let outline = |text| Outline::of(Tokens::new(text, None));
    let first_word = text.split(' ').next().unwrap_or(text);
    let opens_a_call = outline(first_word).has_brackets() && outline(text).left_open > 0;
    if text.starts_with(['[', '(', '{', '<'])
        || opens_a_call
        || is_hexadecimal_row(text)
        || text.contains('=')
        || has_failed_cell(text)
    {
        return false;
    }
    let words = text.split(|character: char| !character.is_alphanumeric());
    let mut words: Vec<&str> = words
        .filter(|word| !word.is_empty())
        .map(|word| if is_missing_value(word) { "0" } else { word })
        .collect();
    if words.len() >= 3 && words.iter().all(|word| is_numbered_column(word)) {
        return true;
    }
    let has_date = words.iter().any(|word| is_year(word));
    let is_in_date = |word: &str| is_year(word) || (word.len() == 2 && word.parse::<u8>().is_ok());
    words.retain(|word| !(has_date && is_in_date(word)));

    let names = words.iter().filter(|word| is_name(word));
    let real_words = names.clone().filter(|word| letters(word) > 1).count();
    let numbers = words.len() - names.count();
    // A title may count or number things, but has no long number and no two in a row.
    let has_tiles = (words.split(|word| is_name(word)))
        .any(|run| run.len() > 1 || run.iter().any(|number| number.len() > 3));
    let is_lettered_board = real_words == 0 && text.contains(['/', '_', '-', '.']);
    !words.is_empty() && numbers <= real_words && !has_tiles && !is_lettered_board
}

/// Four tiles of a 4x4 board may all be letters. But `a,b,c,d` names columns.
fn is_hexadecimal_row(text: &str) -> bool {
    let cells = text.split([' ', '\t', ',', ';', '|']);
    let cells: Vec<&str> = cells.filter(|cell| !cell.is_empty()).collect();
    let digits = cells.concat();
    let is_row = cells.len() == 1 || (cells.len() == 4 && !digits.eq_ignore_ascii_case("abcd"));
    is_row && digits.len() == 4 && digits.bytes().all(|byte| byte.is_ascii_hexdigit())
}

fn has_failed_cell(text: &str) -> bool {
    text.contains('#') && comment_start(text).is_none()
}

/// What programs write for a value that they do not have.
fn is_missing_value(word: &str) -> bool {
    ["NaN", "inf", "NA", "None", "null", "nil", "undefined"]
        .iter()
        .any(|missing| missing.eq_ignore_ascii_case(word))
}

/// Such as `x0`, which alone could be a blank and a tile.
fn is_numbered_column(word: &str) -> bool {
    word.strip_prefix(['x', 'X'])
        .is_some_and(|number| number.parse::<u8>().is_ok())
}

/// Not counting `x`, which is a blank.
fn letters(word: &str) -> usize {
    word.chars()
        .filter(|&letter| letter.is_alphabetic() && !"xX".contains(letter))
        .count()
}

fn is_name(word: &str) -> bool {
    let digits = word.bytes().filter(u8::is_ascii_digit).count();
    word.starts_with(char::is_alphabetic) && letters(word) >= digits.max(1)
}

fn is_year(word: &str) -> bool {
    matches!(word.parse::<u16>(), Ok(1900..=2099))
        && word.len() == 4
        && word.parse::<Board2x2>().is_err()
}
