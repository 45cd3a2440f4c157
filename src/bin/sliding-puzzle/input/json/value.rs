//! From one JSON value to a record.

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;

use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use crate::failure::{Failure, MAX_BOARD_BYTES, MAX_RECORD_BYTES, Outcome};
use crate::input::Options;
use crate::input::columns::{self, Selection};
use crate::input::source::to_text;
use crate::record::{Entry, Record};

/// The record in a line that should hold one value.
pub fn record_in_line(bytes: &[u8], line: u64, options: Options<'_>) -> Outcome<Record> {
    serde_json::from_slice(bytes).map_or_else(
        |error| Ok(broken(bytes, line, &error)),
        |value| record(value, line, options),
    )
}

pub fn broken(bytes: &[u8], line: u64, error: &serde_json::Error) -> Record {
    faulty(bytes, line, format!("this is not JSON: {}", cause(error)))
}

fn faulty(bytes: &[u8], line: u64, fault: String) -> Record {
    let text = to_text(&bytes[..bytes.len().min(MAX_BOARD_BYTES)]);
    Entry::faulty(text.into_owned(), line, fault).into()
}

/// The message without its position, which counts from the start of the value and not of the file.
pub fn cause(error: &serde_json::Error) -> String {
    let message = error.to_string();
    message.split(" at line ").next().unwrap_or_default().into()
}

pub fn record(value: &RawValue, line: u64, options: Options<'_>) -> Outcome<Record> {
    let json = value.get();
    if json.len() > MAX_RECORD_BYTES {
        return Err(Failure::record_too_long(line));
    }
    if !json.starts_with('{') && !options.input.wants_columns() {
        return columns::entry([board_text(value)].into_iter(), line).map(Record::from);
    }
    let fields = match serde_json::from_str(json) {
        Ok(Fields(fields)) => fields,
        Err(error) => return Ok(faulty(json.as_bytes(), line, cause(&error))),
    };
    let selection = match Selection::new(options, fields.iter().map(|(Name(name), _)| &**name)) {
        Ok(selection) => selection,
        Err(error) => return Ok(faulty(json.as_bytes(), line, error.message)),
    };
    let entry = |range: Range<usize>| {
        columns::entry(
            fields[range].iter().map(|(_, value)| board_text(value)),
            line,
        )
    };
    Ok(Record {
        goal: selection.goal.map(entry).transpose()?,
        ..entry(selection.board)?.into()
    })
}

/// A string's content, or else the JSON itself, which the library reads as it stands.
pub fn board_text(value: &RawValue) -> Cow<'_, str> {
    match value.get() {
        json if json.starts_with('"') => {
            serde_json::from_str(json).map_or(json.into(), |Name(text)| text)
        }
        // In JSON a line end is only white space, and must not split rows.
        json if json.contains('\n') => json.replace('\n', " ").into(),
        json => json.into(),
    }
}

/// A string that is borrowed unless it has escapes.
#[derive(Default, Deserialize)]
struct Name<'a>(#[serde(borrow)] Cow<'a, str>);

/// An object's members in their order, or an array's elements, which have no names.
#[derive(Default)]
struct Fields<'a>(Vec<(Name<'a>, &'a RawValue)>);

impl<'de> Deserialize<'de> for Fields<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self::default())
    }
}

impl<'de> Visitor<'de> for Fields<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object or an array, to take a column from")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut members: A) -> Result<Self, A::Error> {
        while let Some(member) = members.next_entry()? {
            self.0.push(member);
        }
        Ok(self)
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut elements: A) -> Result<Self, A::Error> {
        while let Some(element) = elements.next_element()? {
            self.0.push((Name::default(), element));
        }
        Ok(self)
    }
}
