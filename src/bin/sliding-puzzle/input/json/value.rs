//! From one JSON value to a record. Its members are picked like the fields of a table's row.

use std::borrow::Cow;
use std::fmt;

use csv::StringRecord;
use serde::Deserialize;
use serde::de::{Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::Error;
use serde_json::value::RawValue;

use crate::failure::{Failure, MAX_BOARD_BYTES, MAX_RECORD_BYTES, Outcome};
use crate::input::columns::{self, NoColumn, Selection};
use crate::input::context::Options;
use crate::input::sink::Sink;
use crate::kept::Value;
use crate::record::{Entry, Record};

const ROW: &str = "if the array is a row, --column says where in it the board is";
/// A file's objects come in a few shapes. `solve --json` writes an unsolvable board with other keys.
const MAX_SELECTIONS: usize = 4;

/// Makes records, and keeps its buffers from one to the next.
#[derive(Default)]
pub struct Values {
    fields: Fields,
    /// The latest selections, each with the names that it was made from.
    selections: [(StringRecord, Option<Selection>); MAX_SELECTIONS],
    /// Whether a record has had every column of `--keep`. Until then, one of them may be a typo.
    has_seen_kept: bool,
}

impl Values {
    /// For a line that should hold one value.
    pub fn put_line(&mut self, text: &str, line: u64, sink: &mut Sink<'_, '_>) -> Outcome {
        if self.put_if_object(text, line, sink)? {
            return Ok(());
        }
        match serde_json::from_str(text) {
            Ok(IgnoredAny) => self.put(text.trim(), line, sink)?,
            Err(error) => put_broken(text, line, &error, sink),
        }
        Ok(())
    }

    /// For the usual line, which is one whole object. Any other is left to the caller.
    pub fn put_if_object(
        &mut self,
        text: &str,
        line: u64,
        sink: &mut Sink<'_, '_>,
    ) -> Outcome<bool> {
        let is_object =
            text.starts_with('{') && self.fields.read(text, sink.context.options).is_ok();
        if is_object {
            self.put_fields(text, line, sink)?;
        }
        Ok(is_object)
    }

    /// For one value that is known to be JSON.
    pub fn put(&mut self, json: &str, line: u64, sink: &mut Sink<'_, '_>) -> Outcome {
        let options = sink.context.options;
        if json.len() > MAX_RECORD_BYTES {
            return Err(Failure::record_too_long(line));
        }
        if !json.starts_with('{') && !options.wants_columns() {
            let mut entry = columns::entry(board_text(json), line, options.spelling)?;
            if entry.board.is_none() && self.fields.read(json, options).is_ok() {
                let is_board = |field| options.spelling.board(field).is_some();
                entry.advice = self.fields.values.iter().any(is_board).then_some(ROW);
            }
            sink.put(&mut entry.into());
            return Ok(());
        }
        match self.fields.read(json, options) {
            Ok(()) => self.put_fields(json, line, sink)?,
            Err(error) => sink.put(&mut faulty(json, line, &cause(&error)).into()),
        }
        Ok(())
    }

    /// Whether a JSON value would be a record with a good board.
    pub fn has_board(&mut self, json: &str, options: Options<'_>) -> bool {
        if !json.starts_with('{') && !options.wants_columns() {
            return options.spelling.board(&board_text(json)).is_some();
        }
        let is_good = |fields: &Fields| {
            let selection = select(options, &fields.names).ok()?;
            selection
                .pick(&fields.values, 0, options.spelling)
                .ok()?
                .board
                .board
        };
        self.fields.read(json, options).is_ok() && is_good(&self.fields).is_some()
    }

    fn put_fields(&mut self, json: &str, line: u64, sink: &mut Sink<'_, '_>) -> Outcome {
        let (options, Fields { names, values, raw }) = (sink.context.options, &mut self.fields);
        let kept = (raw.as_ref()).and_then(|raw| sink.context.keep(names, raw, Value::json, line));
        let mut selections = self.selections.iter();
        if let Some((_, Some(selection))) = selections.find(|(known, _)| known == names) {
            return selection.put(values, line, kept, sink);
        }
        let exists = |column| columns::exists(column, names);
        self.has_seen_kept |= options.kept_columns.iter().all(exists);
        // A name that stands twice is an error in any record.
        let present = (options.kept_columns.iter()).filter(|it| !self.has_seen_kept || exists(it));
        let options = Options {
            kept_columns: &Vec::from_iter(present.cloned()),
            ..options
        };
        match select(options, names) {
            Ok(selection) => {
                // The oldest gives up its place, and its buffer takes the next record's names.
                self.selections.rotate_right(1);
                let (known, place) = &mut self.selections[0];
                std::mem::swap(known, names);
                place.insert(selection).put(values, line, kept, sink)?;
            }
            Err(error) => {
                let entry = faulty(json.trim(), line, &error.message);
                sink.put_keeping(&mut Record::from(entry).keeping(kept));
            }
        }
        Ok(())
    }
}

/// An object with no moves still has a board, and that may settle its verdict.
fn select(options: Options<'_>, names: &StringRecord) -> Result<Selection, NoColumn> {
    let without_moves = Options {
        moves_column: None,
        ..options
    };
    Selection::new(options, names.iter()).or_else(|_| Selection::new(without_moves, names.iter()))
}

pub fn put_broken(text: &str, line: u64, error: &Error, sink: &mut Sink<'_, '_>) {
    let fault = format!("this is not JSON: {}", cause(error));
    sink.put(&mut faulty(text, line, &fault).into());
}

fn faulty(text: &str, line: u64, fault: &str) -> Entry<'static> {
    let start: String = text.chars().take(MAX_BOARD_BYTES).collect();
    Entry::faulty(start, line, fault)
}

/// The message without its position, which counts from the start of the value and not of the file.
pub fn cause(error: &Error) -> String {
    let message = error.to_string();
    message.split(" at line ").next().unwrap_or_default().into()
}

/// A string's content, or else the JSON itself, which the library reads once its strings are decoded.
pub fn board_text(json: &str) -> Cow<'_, str> {
    if json.starts_with('"') {
        return serde_json::from_str(json).map_or(json.into(), |Text(text)| text);
    } else if memchr::memchr2(b'\n', b'\\', json.as_bytes()).is_none() {
        return json.into();
    }
    // In JSON a line end is only white space, and must not split rows.
    let (json, mut text, mut done) = (json.replace('\n', " "), String::new(), 0);
    while let Some(quote) = json[done..].find('"').map(|offset| done + offset) {
        let mut strings = serde_json::Deserializer::from_str(&json[quote..]).into_iter();
        let Some(Ok(Text(string))) = strings.next() else {
            break;
        };
        text.extend([&json[done..=quote], &string, "\""]);
        done = quote + strings.byte_offset();
    }
    (text + &json[done..]).into()
}

/// A string that is borrowed unless it has escapes.
#[derive(Deserialize)]
struct Text<'a>(#[serde(borrow)] Cow<'a, str>);

/// An object's members in their order, or an array's elements, whose names are empty.
#[derive(Default)]
struct Fields {
    names: StringRecord,
    values: StringRecord,
    /// The values as they were written, only for `--keep`.
    raw: Option<StringRecord>,
}

impl Fields {
    fn read(&mut self, json: &str, options: Options<'_>) -> serde_json::Result<()> {
        if !options.input.keep.is_empty() {
            self.raw.get_or_insert_default().clear();
        }
        self.names.clear();
        self.values.clear();
        let mut deserializer = serde_json::Deserializer::from_str(json);
        deserializer.deserialize_any(self)?;
        deserializer.end()
    }

    fn push(&mut self, name: &str, value: &RawValue) {
        self.names.push_field(name);
        self.values.push_field(&board_text(value.get()));
        if let Some(raw) = &mut self.raw {
            raw.push_field(value.get());
        }
    }
}

impl<'de> Visitor<'de> for &mut Fields {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object or an array, to take a column from")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut members: A) -> Result<(), A::Error> {
        while let Some((Text(name), value)) = members.next_entry()? {
            self.push(&name, value);
        }
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut elements: A) -> Result<(), A::Error> {
        while let Some(value) = elements.next_element()? {
            self.push("", value);
        }
        Ok(())
    }
}
