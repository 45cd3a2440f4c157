//! Tells an array that is one record, such as `[7, "412503"]`, from a list of records.

use serde_json::value::RawValue;

use super::value::{Values, board_text};
use crate::failure::{MAX_RECORD_BYTES, Outcome};
use crate::input::context::Options;
use crate::input::outline::Outline;
use crate::input::source::Source;

/// Whether the next line is a whole array that is one record. A list of good records never is.
pub fn starts_with_row(source: &mut Source<'_>, options: Options<'_>) -> Outcome<bool> {
    let line = source.peek_line(MAX_RECORD_BYTES)?.unwrap_or_default();
    let Ok(elements) = serde_json::from_str::<Vec<&RawValue>>(line) else {
        return Ok(false);
    };
    let mut values = Values::default();
    let (good, bad): (Vec<&str>, Vec<&str>) = (elements.iter().map(|element| element.get()))
        .partition(|json| values.has_board(json, options));
    if bad.is_empty() || elements[0].get().starts_with('{') {
        return Ok(false);
    }
    // An id or a label is seldom the same kind of value as the board beside it.
    let is_field = |json: &&str| match options.wants_columns() {
        true => kind(json) != b'[' && kind(json) != b'{',
        false => {
            (1..=2).contains(&good.len()) && good.iter().all(|board| kind(board) != kind(json))
        }
    };
    let has_field = bad.iter().filter(|json| **json != "null").any(is_field);
    if has_field || values.has_board(line, options) {
        return Ok(true);
    }
    // Otherwise only a second array shows that this is a line of many, and no list with a typo.
    let has_tiles = |json: &&str| {
        let outline = Outline::of(&board_text(json), options.spelling);
        outline.words == 0 && outline.tiles.count_ones() > 2
    };
    let is_list = match options.wants_columns() {
        true => !good.is_empty(),
        false => bad.iter().all(|json| *json == "null" || has_tiles(json)),
    };
    if is_list {
        return Ok(false);
    }
    let next = line.len() + 1;
    let lines = source.peek_lines(next, next + MAX_RECORD_BYTES)?;
    let below = lines
        .and_then(|lines| lines.get(next..))
        .unwrap_or_default();
    Ok(below.starts_with('[') && (!options.wants_columns() || values.has_board(below, options)))
}

/// A value's first byte, which is the same for all numbers.
fn kind(json: &str) -> u8 {
    match json.as_bytes()[0] {
        b'-' | b'0'..=b'9' => b'0',
        first => first,
    }
}
