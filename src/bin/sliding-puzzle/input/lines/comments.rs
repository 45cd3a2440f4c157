//! A line without its comment.

use super::outline::Outline;
use super::rules::is_empty;
use super::spreadsheet::failed_cell;
use crate::failure::{Failure, MAX_BOARD_BYTES, Outcome};
use crate::input::bytes::Source;
use crate::input::context::Context;
use crate::spelling::Spelled;

const SKIPPED: &str = "skipped as a comment; if # is the blank, say so with --blank='#'";

/// The next line and its comment, which are not consumed. Only a comment may be of any length.
#[inline]
pub fn peek_text<'a>(
    source: &'a mut Source<'_>,
    context: &Context<'_>,
) -> Outcome<Option<(&'a str, &'a str)>> {
    let number = source.line;
    let Some(line) = source.peek_line(MAX_BOARD_BYTES)? else {
        return Ok(None);
    };
    let start = comment(line, number, context).unwrap_or(line.len());
    if start > MAX_BOARD_BYTES {
        return Err(Failure::board_too_long(number));
    }
    Ok(Some(line.split_at(start)))
}

/// Where the line's comment starts. If the line would be a board with `#` for its blank, it gets a
/// note, so that no board is skipped in silence.
pub fn comment(line: &str, number: u64, context: &Context<'_>) -> Option<usize> {
    let (start, spelling) = (line.find('#')?, context.options.spelling);
    if !spelling.has_comments() || failed_cell(line).is_some() {
        return None;
    } else if spelling.blank().is_some() {
        // With another blank given, `#` is none.
        return Some(start);
    }
    let with_hash = spelling.with_blank("#").grid(line);
    let outline = Outline::of(&with_hash);
    if outline.cells > 1 && outline.tiles.count_ones() as usize == outline.cells {
        context.row_with_hash.set(Some(number));
    }
    if is_empty(&line[..start]) && Spelled::of(&with_hash).is_some() {
        context.note_at(number, SKIPPED);
    }
    Some(start)
}
