//! Lines that hold no board: comments, empty rows, rules and titles.

use sliding_puzzle_lut::Board2x2;

use super::source::{Source, to_text};
use crate::failure::{Failure, MAX_BOARD_BYTES, Outcome};

pub struct TextLine {
    pub number: u64,
    /// Without its comment.
    pub text: String,
    pub had_comment: bool,
}

/// The next line, which is not consumed. A comment may be of any length, but the rest may not.
pub fn peek(source: &mut Source<'_>) -> Outcome<Option<TextLine>> {
    let number = source.line;
    let Some(bytes) = source.peek_line(MAX_BOARD_BYTES)? else {
        return Ok(None);
    };
    let comment = comment_start(bytes);
    let bytes = &bytes[..comment.unwrap_or(bytes.len())];
    if bytes.len() > MAX_BOARD_BYTES {
        return Err(Failure::board_too_long(number));
    }
    Ok(Some(TextLine {
        number,
        text: to_text(bytes).into_owned(),
        had_comment: comment.is_some(),
    }))
}

/// A failed spreadsheet cell looks like a comment, but skipping it would lose a board unnoticed.
fn comment_start(line: &[u8]) -> Option<usize> {
    let start = line.iter().position(|&byte| byte == b'#')?;
    let (before, rest) = (line[..start].trim_ascii_end(), &line[start + 1..]);
    let name = rest.split(|byte| b" \t,;|\"".contains(byte)).next()?;
    let is_common = ["N/A", "REF!", "VALUE!", "DIV/0!", "NAME?", "NUM!", "NULL!"]
        .iter()
        .any(|common| rest.starts_with(common.as_bytes()));
    // There are many more, in many languages, but they are capitals that end in `!` or `?`.
    let is_shouted =
        matches!(name, [_, _, .., b'!' | b'?']) && !name.iter().any(u8::is_ascii_lowercase);
    let is_rare = is_shouted || matches!(name, b"GETTING_DATA" | b"NV");
    let is_whole_cell = before.last().is_none_or(|byte| b",;|\"".contains(byte))
        && !rest[name.len()..]
            .trim_ascii()
            .first()
            .is_some_and(u8::is_ascii_alphabetic);
    (!(is_common || (is_rare && is_whole_cell))).then_some(start)
}

/// Spreadsheets write an empty row as separators or quotes alone.
pub fn is_empty(text: &str) -> bool {
    text.chars().all(|character| {
        character.is_whitespace() || matches!(character, ',' | ';' | '"' | '\u{feff}')
    })
}

pub fn is_bar(character: char) -> bool {
    matches!(character, '|' | '│' | '┃' | '║')
}

/// The line above or below a block of code in Markdown.
pub fn is_fence(text: &str) -> bool {
    let text = text.trim();
    let language = text.trim_start_matches(['`', '~', ' ']);
    let is_language =
        language.chars().next().is_none_or(char::is_alphabetic) && !language.contains('`');
    (text.starts_with("```") || text.starts_with("~~~")) && is_language
}

/// A border, a horizontal rule or a fence.
pub fn is_rule(text: &str) -> bool {
    let marks = text.chars().filter(|character| !character.is_whitespace());
    let is_mark = |character| {
        "-=+|_*~:–—".contains(character) || ('\u{2500}'..='\u{257f}').contains(&character)
    };
    is_fence(text) || (marks.clone().all(is_mark) && marks.count() >= 3)
}

/// Whether a line is words, with no more numbers than a title has. In doubt it is a bad board.
pub fn is_title(text: &str) -> bool {
    if !text.contains(char::is_alphabetic) {
        return false;
    }
    let text = text.trim_start_matches('\u{feff}').trim();
    let has_bracket = |word: &str| !Brackets::of(word).are_absent();
    let opens_a_call =
        text.split(' ').next().is_some_and(has_bracket) && Brackets::of(text).left_open > 0;
    if text.starts_with(['[', '(', '{', '<'])
        || opens_a_call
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

fn has_failed_cell(text: &str) -> bool {
    text.contains('#') && comment_start(text.as_bytes()).is_none()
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

    pub fn are_absent(&self) -> bool {
        self.left_open == 0 && self.deepest == 0
    }
}
