//! Tells a comment from a `#` that is the blank, or the start of a spreadsheet's error.

use super::outline::Outline;
use super::spreadsheet::failed_cell;
use crate::spelling::Spelling;

pub const HASH: &str = "# starts a comment; if it is the blank, say so with --blank='#'";

/// Returns `line` without its comment. A line that would be a board if `#` were the blank has no
/// comment, so that it is refused and not skipped.
pub fn strip_comment<'a>(line: &'a str, spelling: &Spelling) -> &'a str {
    let Some((text, _)) = line.split_once('#').filter(|_| spelling.has_comments()) else {
        return line;
    };
    let is_board = spelling.blank().is_none() && spelling.with_blank("#").board(line).is_some();
    let is_refused = is_board || failed_cell(line).is_some();
    if is_refused { line } else { text }
}

/// Returns whether `line` would be a row of different tiles if its `#` were the blank.
pub fn may_have_hash_for_blank(line: &str, spelling: &Spelling) -> bool {
    let is_row = |row: Outline| row.cells > 1 && row.tiles.count_ones() as usize == row.cells;
    let with_hash = || Outline::of(&spelling.with_blank("#").grid(line));
    spelling.blank().is_none() && line.contains('#') && is_row(with_hash())
}
