//! Tells JSON from a board in brackets, by its first bytes.

use std::borrow::Cow;

use serde_json::value::RawValue;
use sliding_puzzle_lut::BoardText;

use super::value::board_text;
use crate::board::Board;
use crate::input::plain;

/// Whether these bytes start a JSON object, and not a board in braces. `None` if it is too soon to say.
pub fn starts_object(bytes: &[u8]) -> Option<bool> {
    let mut rest = bytes;
    for expected in *b"{\"" {
        let (&first, after) = rest.trim_ascii_start().split_first()?;
        if first != expected {
            return Some(first == b'}' && expected == b'"');
        }
        rest = after;
    }
    let key_length = rest.iter().position(|byte| b"\"\n".contains(byte))?;
    Some(*rest[key_length + 1..].trim_ascii_start().first()? == b':')
}

/// Whether these bytes start an array of objects or of boards, and not the rows or the cells of one
/// board. `None` if it is too soon to say.
pub fn starts_array(bytes: &[u8]) -> Option<bool> {
    let Some(inside) = bytes.trim_ascii_start().strip_prefix(b"[") else {
        return Some(false);
    };
    let inside = inside.trim_ascii_start();
    if inside.starts_with(b"]") && inside[1..].trim_ascii().is_empty() {
        return Some(true);
    }
    if starts_object(inside)? {
        return Some(true);
    }
    let Ok((first, rest)) = next_value(inside)? else {
        return Some(false);
    };
    let is_whole = |text: &BoardText<'_>| text.size().is_some() || text.cell_count() >= 6;
    if BoardText::parse(&first).is_ok_and(|text| is_whole(&text)) {
        return Some(true);
    }
    let (separator, rest) = rest.trim_ascii_start().split_first()?;
    if *separator != b',' {
        return Some(*separator == b']' && Board::parse(&first).is_some());
    }
    let Ok((second, _)) = next_value(rest)? else {
        return Some(false);
    };
    let is_large = Board::parse(&second)
        .is_some_and(|board| board.size().cells() > 4 || board.shape().is_some());
    Some(is_large || plain::are_two_flat_boards(&first, &second))
}

/// The board text of the first value, and the bytes after it. `None` if it has not ended yet.
fn next_value(bytes: &[u8]) -> Option<serde_json::Result<(Cow<'_, str>, &[u8])>> {
    let mut values = serde_json::Deserializer::from_slice(bytes).into_iter::<&RawValue>();
    match values.next()? {
        Ok(value) => Some(Ok((board_text(value), &bytes[values.byte_offset()..]))),
        Err(error) => (!error.is_eof()).then_some(Err(error)),
    }
}
