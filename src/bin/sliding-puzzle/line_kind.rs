//! What one line of a stream looks like: a whole board, a part of one, or a title.

use sliding_puzzle_lut::{Board2x2, ParseBoardErrorKind};

use crate::answer::Parsed;
use crate::sizes::Size;

/// The longest row of any size.
const MAX_COLUMNS: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LineKind {
    /// A board, good or bad, that needs no more lines.
    Whole,
    /// Four cells, at most one above 3: a flat 2x2 board, or a row of a 2x4 grid.
    FourLowCells,
    /// A row, a size line, or a board with brackets still open.
    Part,
}

impl LineKind {
    pub fn of(text: &str, parsed: &Parsed<'_>, given: Option<&Size>) -> Self {
        let count = |wanted: fn(&u8) -> bool| text.bytes().filter(wanted).count();
        let is_whole = match parsed {
            Ok(board) => match (board.size(), board.cell_count(), given) {
                (Some((2.., 2..)), ..) => true,
                (None, 4, Some(size)) => size.shape == (2, 2),
                (None, 4, None) if count(|byte| matches!(byte, b'4'..=b'9')) <= 1 => {
                    return Self::FourLowCells;
                }
                (_, cells, _) => cells > MAX_COLUMNS,
            },
            Err(_) if Brackets::of(text).left_open > 0 || text.trim_end().ends_with('=') => false,
            Err(error) => {
                matches!(error.kind(), ParseBoardErrorKind::RaggedRows { .. })
                    || !(1..=MAX_COLUMNS).contains(&count(u8::is_ascii_digit))
            }
        };
        if is_whole { Self::Whole } else { Self::Part }
    }
}

pub struct Brackets {
    /// Opened less closed.
    pub left_open: isize,
    pub deepest: isize,
}

impl Brackets {
    pub fn of(text: &str) -> Self {
        let (mut left_open, mut deepest) = (0, 0);
        for byte in text.bytes() {
            left_open +=
                isize::from(b"[({<".contains(&byte)) - isize::from(b"])}>".contains(&byte));
            deepest = deepest.max(left_open);
        }
        Self { left_open, deepest }
    }
}

/// Spreadsheets write an empty row as separators or quotes alone.
pub fn is_empty(text: &str) -> bool {
    text.chars()
        .all(|character| character.is_whitespace() || ",;\"\u{feff}".contains(character))
}

/// Whether a line is words, with no more numbers than a title has. In doubt it is a bad board.
pub fn is_title(text: &str) -> bool {
    let text = text.trim_start_matches('\u{feff}').trim();
    if text.starts_with(['[', '(', '{', '<']) || text.contains('=') {
        // Excel's way to name the separator.
        return text.starts_with("sep=");
    }
    let mut words: Vec<&str> = text
        .split(|character: char| !character.is_alphanumeric())
        .collect();
    let has_date = words.iter().any(|word| is_year(word));
    let is_in_date = |word: &str| is_year(word) || (word.len() == 2 && word.parse::<u8>().is_ok());
    words.retain(|word| !(word.is_empty() || has_date && is_in_date(word)));

    let names = words.iter().filter(|word| is_name(word));
    let real_words = names.clone().filter(|word| letters(word) > 1).count();
    let numbers = words.len() - names.count();
    // A title may count or number things, but has no long number and no two in a row.
    let has_tiles = (words.split(|word| is_name(word)))
        .any(|run| run.len() > 1 || run.iter().any(|number| number.len() > 3));
    let is_lettered_board = real_words == 0 && text.contains(['/', '_', '-', '.']);
    !words.is_empty() && numbers <= real_words && !has_tiles && !is_lettered_board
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
