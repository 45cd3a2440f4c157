//! Splits a JSON object or array into fields, like those of a table's row.

use serde_json::value::RawValue;

use crate::args::Column;
use crate::input::context::Options;
use crate::input::records::{Name, Row, board_text, find};

/// An object's members in their order, or an array's elements, whose names are empty.
#[derive(Default)]
pub struct Members<'a> {
    names: Vec<Name<'a>>,
    /// The JSON of each value, as it was written.
    pub values: Vec<&'a str>,
    /// Whether the text was one whole object or array. If not, these are the members before its error.
    pub is_whole: bool,
}

impl<'a> Members<'a> {
    #[inline]
    pub fn of(json: &'a str) -> Self {
        let mut members = Self::default();
        members.is_whole = members.read(json.trim_ascii()) == Some("");
        members
    }

    /// Reads the object or array that `json` starts with, and returns the text after it.
    #[inline]
    fn read(&mut self, json: &'a str) -> Option<&'a str> {
        let close = if json.starts_with('{') { '}' } else { ']' };
        let mut rest = json.strip_prefix(['{', '['])?.trim_ascii_start();
        (self.names, self.values) = (Vec::with_capacity(8), Vec::with_capacity(8));
        while !(self.values.is_empty() && rest.starts_with(close)) {
            let (name, after_name) = if close == '}' {
                split_key(rest)?
            } else {
                ("", rest)
            };
            let (value, after) = split_value(after_name)?;
            self.names.push(board_text(name));
            self.values.push(value);
            let Some(more) = after.strip_prefix(',') else {
                return after.strip_prefix(close);
            };
            rest = more;
        }
        Some(&rest[1..])
    }

    /// Adds a member for each path, such as `kept.id`, that an option names. Returns all as a row.
    #[inline]
    pub fn row(&mut self, options: Options<'_>, line: u64) -> Row<'_> {
        let (mut row, placed) = (Row::empty(line), self.values.len());
        for column in options.columns() {
            let Column::Name(path) = column else { continue };
            let is_path = path.contains('.') && matches!(find(path, &self.names), Ok(None));
            if let Some(json) = is_path.then(|| self.follow(path)).flatten() {
                self.names.push(path.to_string().into());
                self.values.push(json);
            }
        }
        (row.names, row.values) = (&self.names, &self.values);
        (row.is_json, row.nested) = (true, self.values.len() - placed);
        row
    }

    /// Returns the JSON at a path such as `kept.id`. At each level, a key that has more of its dots wins.
    fn follow(&self, path: &str) -> Option<&'a str> {
        let member = |name| Some(self.values[find(name, &self.names).ok()??]);
        let inside = |(dot, _)| Self::of(member(&path[..dot])?).follow(&path[dot + 1..]);
        member(path).or_else(|| path.rmatch_indices('.').find_map(inside))
    }
}

/// Splits `text` into the key that it starts with, and the text after that key's colon.
#[inline]
pub fn split_key(text: &str) -> Option<(&str, &str)> {
    let (key, rest) = split_value(text).filter(|it| it.0.starts_with('"'))?;
    Some((key, rest.strip_prefix(':')?))
}

/// Splits `text` into the value that it starts with, and the text after that value's white space.
#[inline]
pub fn split_value(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_ascii_start();
    let length =
        simple_length(text.as_bytes(), 2).or_else(|| Some(first_value(text)?.ok()?.len()))?;
    Some((&text[..length], text[length..].trim_ascii_start()))
}

/// Returns the length of the value that `json` starts with, if it is a whole number, a string with no
/// escapes, or an array of such values that nests at most `depth` deep. This is a fast path: `serde_json`
/// takes several times as long over the many short numbers of a board.
fn simple_length(json: &[u8], depth: u8) -> Option<usize> {
    let (mut end, first) = (1, *json.first()?);
    match first {
        b'"' => {
            end += json[1..]
                .iter()
                .position(|&it| matches!(it, b'"' | b'\\' | ..b' '))?
        }
        b'1'..=b'9' => end += json[1..].iter().position(|it| !it.is_ascii_digit())?,
        b'[' if depth > 0 => loop {
            end += simple_length(&json[end..], depth - 1)?;
            match json[end..] {
                [b',', b' ', ..] => end += 2,
                [b',', ..] => end += 1,
                _ => return (json.get(end) == Some(&b']')).then_some(end + 1),
            }
        },
        b'0' => {}
        _ => return None,
    }
    match first {
        b'"' => (json[end] == b'"').then_some(end + 1),
        _ => matches!(json.get(end)?, b',' | b']' | b'}').then_some(end),
    }
}

/// Returns the JSON value that `text` starts with, or `None` if it has not ended yet.
pub fn first_value(text: &str) -> Option<serde_json::Result<&str>> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<&RawValue>();
    match values.next()? {
        // More digits of a number may be on their way.
        Ok(_) if values.byte_offset() == text.len() && text.ends_with(char::is_numeric) => None,
        Ok(json) => Some(Ok(json.get())),
        Err(error) => (!error.is_eof()).then_some(Err(error)),
    }
}

/// Returns the end of the line in which the first JSON value of `text` ends, if that has arrived.
pub fn value_end(text: &str) -> Option<serde_json::Result<usize>> {
    let end = |json: &str| text.len() - text.trim_start().len() + json.len();
    let line_end = |end: usize| Some(end + text[end..].find('\n')?);
    first_value(text)?.map(end).map(line_end).transpose()
}
