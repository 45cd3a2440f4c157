//! Tells a title or a header from a bad board.

use sliding_puzzle_lut::Board2x2;

use super::outline::Outline;
use super::text_line::failed_cell;
use crate::failure::Failure;
use crate::spelling::Spelling;

pub const HEADER: &str = "if the first line names the columns, --header skips it";

/// Whether a line is words: it has a name for each of its numbers, and none of them spells a board.
pub fn is_title(text: &str) -> bool {
    if !text.contains(char::is_alphabetic) {
        return false;
    }
    let text = text.trim_start_matches('\u{feff}').trim();
    let (whole, first_word) = (
        Outline::of(text, &Spelling::default()),
        text.split(' ').next().unwrap_or(text),
    );
    let opens_a_call =
        Outline::of(first_word, &Spelling::default()).has_brackets() && whole.left_open > 0;
    if text.starts_with(['[', '(', '{', '<'])
        || opens_a_call
        || text.contains('=')
        || failed_cell(text).is_some()
    {
        return false;
    }
    let words = text.split(|character: char| !character.is_alphanumeric());
    let mut words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let has_date = words.iter().any(|word| is_year(word));
    let is_in_date = |word: &str| is_year(word) || (word.len() == 2 && word.parse::<u8>().is_ok());
    words.retain(|word| !(has_date && is_in_date(word)));

    // Alone, `x0` is a blank and a tile. Among several such, it names a column.
    let is_name = |word: &str| {
        let has_letters = letters(word) > 0 || (word.len() > 1 && words.len() >= 3);
        word.starts_with(char::is_alphabetic) && has_letters && !is_missing_value(word)
    };
    let names = words.iter().filter(|word| is_name(word));
    let real_words = names.clone().filter(|word| letters(word) > 1).count();
    let has_tiles = words.len() - names.count() > real_words
        || words.split(|word| is_name(word)).any(|run| run.len() > 1)
        || words.iter().any(|word| spells_board(word))
        || (whole.label_end > 0 && whole.words == 0 && whole.cells >= 4 && !has_date);
    let is_lettered_board = real_words == 0 && text.contains(['/', '_', '-', '.']);
    !words.is_empty() && !has_tiles && !is_lettered_board
}

/// Whether a word is the tiles of a board, but for a typo. Fewer than six could number a puzzle.
fn spells_board(word: &str) -> bool {
    let outline = Outline::of(word, &Spelling::default());
    outline.cells >= 6 && outline.tiles.count_ones() as usize + 2 >= outline.cells.min(10)
}

/// The first of two or more numbers that each are one more than the last, as pandas names columns.
/// Empty fields at either end are a spreadsheet's padding, or the name of pandas' index.
pub fn counts_up_from<'a>(fields: impl Iterator<Item = &'a str>) -> Option<u8> {
    let fields = fields.map(|field| field.trim().trim_matches('"'));
    let mut fields = Vec::from_iter(fields.skip_while(|field| field.is_empty()));
    while fields.last() == Some(&"") {
        fields.pop();
    }
    let first = fields.first()?.parse::<f32>().ok()? as u8;
    let mut counted = fields.iter().zip(usize::from(first)..);
    (fields.len() > 1 && counted.all(|(field, count)| field.parse() == Ok(count as f32)))
        .then_some(first)
}

/// Whether a line of plain text is `0,1,2` and so on.
pub fn is_numbered(line: &str) -> bool {
    counts_up_from(line.split(['\t', ';', ','])) == Some(0)
}

/// For a first row that counts up from 0, is a good board and has more below it. No rule can tell.
pub fn header_or_board(line: u64) -> Failure {
    Failure::at(
        line,
        "the first row counts 0, 1, 2 and on, so it may be a header or a board; \
         give --header to skip the first line, or --no-header to answer this row",
    )
}

/// What programs write for a value that they do not have.
fn is_missing_value(word: &str) -> bool {
    let mut missing = "NaN inf NA None null nil undefined".split(' ');
    missing.any(|missing| missing.eq_ignore_ascii_case(word))
}

/// Not counting `x`, which is a blank.
fn letters(word: &str) -> usize {
    let is_letter = |letter: char| letter.is_alphabetic() && !"xX".contains(letter);
    word.matches(is_letter).count()
}

fn is_year(word: &str) -> bool {
    matches!(word.parse::<u16>(), Ok(1900..=2099))
        && word.len() == 4
        && word.parse::<Board2x2>().is_err()
}
