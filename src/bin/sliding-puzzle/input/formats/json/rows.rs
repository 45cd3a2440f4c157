//! Tells an array that is one row, such as `[7, "412503"]`, from a list of records.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::value::{Values, may_be_board};
use crate::args::Column;
use crate::failure::{MAX_RECORD_BYTES, Outcome};
use crate::input::bytes::{Feed, Source};
use crate::input::context::Options;

/// What the input is made of.
pub enum Start {
    /// Each value is a record.
    Lines,
    /// Of objects, rows or boards, and not of the rows or the cells of one board.
    Array,
}

/// Where columns are asked for: whether this is one JSON array, whose elements are the fields.
pub fn is_row(text: &str, options: Options<'_>) -> bool {
    // A table of one column has such lines too, and then the array is the board.
    let is_only_column = options.input.column == Some(Column::Positions(1..=1))
        && options.spelling.board(text).is_some()
        && Values::new(options).board_cells(text, options).is_none();
    serde_json::from_str::<Vec<IgnoredAny>>(text).is_ok() && !is_only_column
}

/// For input that starts with `[`, where columns are asked for. `None` if it is no JSON.
pub fn start_with_columns(source: &mut Source<'_>, options: Options<'_>) -> Outcome<Option<Start>> {
    let feed = Feed::new(source);
    let is_whole = IgnoredAny::deserialize(&mut Deserializer::from_reader(&feed)).is_ok();
    let seen = feed.given.get();
    if !is_whole || seen > MAX_RECORD_BYTES {
        // It is too long for one row, or it breaks off. What is in it so far shows what it was to be.
        let inside = source.ahead().trim_start()[1..].trim_start();
        let is_list = inside.starts_with(['[', '{'])
            && IgnoredAny::deserialize(&mut Deserializer::from_str(inside)).is_ok();
        if is_list || seen > MAX_RECORD_BYTES {
            return Ok(Some(Start::Array));
        }
        return Ok(is_row(second_line(source)?, options).then_some(Start::Lines));
    }
    let lines = source.peek_lines(seen, seen + MAX_RECORD_BYTES)?;
    let text = lines.unwrap_or_default();
    let elements = serde_json::from_str::<Vec<&RawValue>>(text).ok();
    let Some(elements) = elements.filter(|_| is_row(text, options)) else {
        return Ok(None);
    };
    let mut values = Values::new(options);
    let mut cells = |json: &str| values.board_cells(json, options);
    let as_list = elements.iter().map(|it| cells(it.get())).max();
    let is_record = |json: &&RawValue| json.get().starts_with(['[', '{', 'n']);
    // The top row of a wide board may be a small board by chance, so the larger board decides.
    let is_list = match (as_list.flatten(), cells(text)) {
        (None, None) => elements.iter().all(is_record),
        (as_list, as_row) => as_list >= as_row,
    };
    Ok(Some(if is_list { Start::Array } else { Start::Lines }))
}

/// For an array with a board in it, where no column is asked for. It is a list, unless it has
/// something else in it too, and the next line is an array as well.
pub fn start_without_columns(source: &mut Source<'_>, options: Options<'_>) -> Outcome<Start> {
    let line = source.peek_line(MAX_RECORD_BYTES)?.unwrap_or_default();
    let elements = serde_json::from_str::<Vec<&RawValue>>(line).unwrap_or_default();
    let is_record = |json: &str| json.starts_with('{') || may_be_board(json, options);
    let is_list = elements.iter().all(|element| is_record(element.get()))
        || !second_line(source)?.starts_with('[');
    Ok(if is_list { Start::Array } else { Start::Lines })
}

fn second_line<'a>(source: &'a mut Source<'_>) -> Outcome<&'a str> {
    let start = source.peek_long_line()?.unwrap_or_default().len() + 1;
    let lines = source.peek_lines(start, start + MAX_RECORD_BYTES)?;
    Ok(lines.map_or("", |lines| &lines[start..]))
}
