//! Recognises what a spreadsheet leaves in a line of plain text: its errors, and other columns.

use sliding_puzzle_lut::AnyBoard;

use crate::record::Entry;
use crate::spelling::Spelling;

/// Returns the spreadsheet's error in `line`, such as `#N/A`, `#ERRO!` or `#Н/Д`, if it has one. In any
/// language that is a whole cell of `#` and one word in capitals. It looks like a comment, but to skip
/// it would lose a board unnoticed.
pub fn failed_cell(line: &str) -> Option<&str> {
    const CELL_ENDS: [char; 6] = ['\t', '\n', ',', ';', '|', '"'];
    let (before, rest) = line.split_at(line.find('#')?);
    let word = rest.split(CELL_ENDS).next()?.split(' ').next()?;
    let before = before.trim_end_matches(' ');
    let after = rest[word.len()..].trim_start_matches(' ');
    let is_whole_cell = (before.is_empty() || before.ends_with(CELL_ENDS))
        && !after.starts_with(char::is_alphabetic);
    // In a script without capitals, such as Japanese, only the final `!` or `?` shows an error.
    let is_shouted = word.contains(char::is_uppercase)
        || (word.contains(char::is_alphabetic) && word.ends_with(['!', '?']));
    (is_whole_cell && is_shouted && !word.contains(char::is_lowercase)).then_some(word)
}

/// Returns whether `text`, which spells the flat list `flat`, may be a smaller board and another column.
/// A flat 2x4 board and its distance, if that is 8, are also the tiles of a 3x3 board.
#[inline]
pub fn may_be_two_columns(text: &str, flat: &AnyBoard) -> bool {
    let cells = flat.size().cells();
    cells > 8 && text.len() > cells
}

/// Refuses a flat list whose text is also a smaller board, a delimiter and one more number.
#[inline]
pub fn refuse_two_columns(entry: &mut Entry<'_>, spelling: &Spelling) {
    let flat = entry.board.as_ref().filter(|board| board.shape().is_none());
    let may_be_smaller = flat.is_some_and(|board| may_be_two_columns(&entry.text, &board.board));
    let is_board_beside =
        |board, other: &str| other.contains(char::is_numeric) && spelling.board(board).is_some();
    let has_board = |delimiter| match entry.text.split_once(delimiter) {
        Some((_, second)) if second.contains(delimiter) => false,
        Some((first, second)) => is_board_beside(first, second) || is_board_beside(second, first),
        None => false,
    };
    if may_be_smaller && ['\t', ';', ','].into_iter().any(has_board) && !entry.text.contains('=') {
        entry.refuse("this may be one board, or a smaller one and another column");
    }
}
