//! Tells a title or a header from a bad board.

use sliding_puzzle_lut::Board2x2;
use sliding_puzzle_lut::lexing::ParsedGrid;

use super::outline::Outline;
use super::spreadsheet::failed_cell;
use crate::spelling::Spelling;

pub const HEADER: &str = "if it names the columns and is the first line, give --header";
/// For a first row that counts up from 0, is a good board and has more below it. No rule can tell.
pub const HEADER_OR_BOARD: &str = "the first row counts 0, 1, 2 and on, so it may be a header or a \
    board; give --header to skip it, or --no-header to answer it";
pub const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];

/// Whether a line is words: it has a name for each of its numbers, and none of them spells a board.
pub fn is_title(text: &str) -> bool {
    if !text.contains(char::is_alphabetic) {
        return false;
    }
    let text = text.trim_start_matches('\u{feff}').trim();
    let grid = |text| Spelling::default().grid(text);
    let first_word = text.split(' ').next().unwrap_or(text);
    let opens_a_call = first_word.contains(['[', '(', '{', '<']) && grid(text).marks.left_open > 0;
    let is_labelled_board = |whole: &ParsedGrid| {
        whole.marks.label_end > 0 && Outline::of(whole).words == 0 && whole.count >= 4
    };
    let is_code = text.starts_with(['[', '(', '{', '<']) || opens_a_call || text.contains('=');
    if is_code || failed_cell(text).is_some() {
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
        || (words.iter()).any(|word| word.len() >= 6 && spells_board(Outline::of(&grid(word))))
        || (text.contains(':') && !has_date && is_labelled_board(&grid(text)));
    let is_lettered_board = real_words == 0 && text.contains(['/', '_', '-', '.']);
    !words.is_empty() && !has_tiles && !is_lettered_board
}

/// Whether a word is the tiles of a board, but for a typo. Fewer than six could number a puzzle.
fn spells_board(outline: Outline) -> bool {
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

/// The fields of a line that are not empty. Spaces split them only if nothing else does.
pub fn fields_of(line: &str) -> impl Iterator<Item = &str> {
    let has_separators = line.contains(SEPARATORS);
    let fields = line.split(move |it| SEPARATORS.contains(&it) || (it == ' ' && !has_separators));
    (fields.map(|it| it.trim().trim_matches('"'))).filter(|it| !it.is_empty())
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
    word.len() == 4 && matches!(word.parse(), Ok(1900..=2099)) && word.parse::<Board2x2>().is_err()
}
