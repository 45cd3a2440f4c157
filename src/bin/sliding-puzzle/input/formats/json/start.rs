//! Tells JSON from a board in brackets, by its first lines.

use std::borrow::Cow;

use serde_json::value::RawValue;

use super::fields::board_text;
use super::rows::{Start, start_with_columns, start_without_columns};
use crate::failure::{MAX_BOARD_BYTES, Outcome};
use crate::input::bytes::Source;
use crate::input::context::Options;
use crate::input::lines::Outline;
use crate::spelling::{Spelled, Spelling};

/// Enough for the two boards that may be needed to tell.
const MAX_LOOK_AHEAD: usize = 2 * MAX_BOARD_BYTES;

/// Looks at one more whole line at a time, so it cannot matter where a pipe splits the text.
pub fn start(source: &mut Source<'_>, options: Options<'_>) -> Outcome<Option<Start>> {
    let (spelling, mut seen) = (options.spelling, 0);
    let line = (source.peek_line(MAX_BOARD_BYTES)?).map_or("", str::trim_start);
    let has_objects = line.strip_prefix('[').and_then(starts_object) == Some(true);
    if options.wants_columns() && line.starts_with('[') && !has_objects {
        return start_with_columns(source, options);
    } else if spelling.board(line).is_some() {
        return Ok(None);
    }
    while let Some(text) = source.peek_lines(seen, MAX_LOOK_AHEAD)? {
        match (starts_object(text), starts_array(text, spelling)) {
            (Some(true), _) => return Ok(Some(Start::Lines)),
            (_, Some(true)) if has_objects => return Ok(Some(Start::Array)),
            (_, Some(true)) => return start_without_columns(source, options).map(Some),
            (Some(false), Some(false)) => break,
            _ if text.len() > MAX_LOOK_AHEAD => break,
            _ => seen = text.len() + 1,
        }
    }
    Ok(None)
}

/// Whether this starts a JSON object, and not a board in braces. `None` if it is too soon to say.
pub fn starts_object(text: &str) -> Option<bool> {
    let mut rest = text.as_bytes();
    for expected in *b"{\"" {
        let (&first, after) = rest.trim_ascii_start().split_first()?;
        if first != expected {
            return Some(first == b'}' && expected == b'"');
        }
        rest = after;
    }
    let mut is_escaped = false;
    let key_length = rest.iter().position(|&byte| {
        let ends_key = byte == b'\n' || (byte == b'"' && !is_escaped);
        is_escaped = byte == b'\\' && !is_escaped;
        ends_key
    })?;
    // A first line may be cut inside its first key.
    let is_cut = rest[key_length] == b'\n' && rest[0].is_ascii_alphabetic();
    Some(is_cut || *rest[key_length + 1..].trim_ascii_start().first()? == b':')
}

/// `None` if it is too soon to say.
fn starts_array(text: &str, spelling: &Spelling) -> Option<bool> {
    let Some(inside) = text.trim_start().strip_prefix('[') else {
        return Some(false);
    };
    if inside.trim() == "]" || starts_object(inside)? {
        return Some(true);
    }
    let Ok((first, rest)) = next_value(inside)? else {
        return Some(false);
    };
    let first = spelling.grid(&first);
    let (board, row) = (Spelled::of(&first), Outline::of(&first));
    let is_whole = board.is_some_and(|board| board.size().cells() > 4);
    if first.marks.fault.is_none() && (first.size.is_some() || !row.may_be_row()) {
        return Some(true);
    }
    let (separator, rest) = rest.trim_start().split_at_checked(1)?;
    if separator != "," {
        return Some(is_whole || (separator == "]" && board.is_some()));
    }
    let Ok((second, _)) = next_value(rest)? else {
        return Some(is_whole);
    };
    let second = spelling.grid(&second);
    let is_large =
        Spelled::of(&second).is_some_and(|it| it.size().cells() > 4 || it.shape().is_some());
    let next = Outline::of(&second);
    let repeats = next.repeats(row.tiles);
    let is_next_row =
        row.is_long_row() && next.is_long_row() && next.cells == row.cells && !repeats;
    let is_list = is_whole || is_large || (next.looks_flat() && repeats);
    Some(is_list && !is_next_row)
}

/// The board text of the first value, and the text after it. `None` if it has not ended yet.
fn next_value(text: &str) -> Option<serde_json::Result<(Cow<'_, str>, &str)>> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<&RawValue>();
    match values.next()? {
        Ok(value) => Some(Ok((board_text(value.get()), &text[values.byte_offset()..]))),
        Err(error) => (!error.is_eof()).then_some(Err(error)),
    }
}
