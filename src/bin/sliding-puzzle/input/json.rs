//! JSON Lines, and arrays of any length. Each value is an object with a board in it, or a board.

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;

use serde::Deserialize;
use serde::de::{self, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;
use sliding_puzzle_lut::BoardText;

use super::columns::{self, Selection};
use super::metered::{Meter, Metered};
use super::source::{Source, count_line_ends, to_text};
use super::text_line::is_fence;
use super::{Options, Sink, plain};
use crate::failure::{Failure, MAX_BOARD_BYTES, MAX_RECORD_BYTES, Outcome};
use crate::record::{Board, Entry, Record};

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
        return Some(Board::parse(&first).is_some());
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

/// Reads one array, an element at a time.
pub fn read_array(source: &mut Source<'_>, options: Options<'_>, sink: &mut Sink<'_>) -> Outcome {
    let meter = Meter::default();
    meter.start_record(source.line);
    let mut array = serde_json::Deserializer::from_reader(Metered {
        source,
        meter: &meter,
    });
    let outcome = array.deserialize_seq(Elements {
        meter: &meter,
        options,
        sink,
    });
    outcome.map_err(|error| {
        let broken = || {
            Failure::at(
                meter.line.get(),
                format_args!("the JSON array is broken: {}", cause(&error)),
            )
        };
        meter.failure.take().unwrap_or_else(broken)
    })
}

struct Elements<'a, 'b> {
    meter: &'a Meter,
    options: Options<'a>,
    sink: &'a mut Sink<'b>,
}

impl<'de> Visitor<'de> for Elements<'_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an array")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut elements: A) -> Result<(), A::Error> {
        while let Some(value) = elements.next_element::<Box<RawValue>>()? {
            let line = self.meter.line.get() - count_line_ends(value.get().as_bytes());
            if let Err(failure) =
                record(&value, line, self.options).and_then(|record| self.sink.put(record))
            {
                self.meter.failure.set(Some(failure));
                return Err(de::Error::custom("see the meter"));
            }
            self.meter.start_record(self.meter.line.get());
        }
        Ok(())
    }
}

/// Reads values line by line, so that a broken one costs no other.
pub fn read_lines(source: &mut Source<'_>, options: Options<'_>, sink: &mut Sink<'_>) -> Outcome {
    let mut text = Vec::new();
    loop {
        let line = source.line;
        let Some(bytes) = source.peek_long_line()? else {
            return Ok(());
        };
        bytes.clone_into(&mut text);
        source.skip_line()?;
        let mut values = parse_values(&text);
        if values.as_ref().is_err_and(serde_json::Error::is_eof) {
            add_indented_lines(source, &mut text, line)?;
            values = parse_values(&text);
        }
        match values {
            Ok(values) => values
                .into_iter()
                .try_for_each(|value| sink.put(record(value, line, options)?))?,
            Err(_) if is_fence(&to_text(&text)) => {}
            Err(error) => sink.put(broken(&text, line, &error))?,
        }
    }
}

fn parse_values(bytes: &[u8]) -> serde_json::Result<Vec<&RawValue>> {
    let mut values = serde_json::Deserializer::from_slice(bytes).into_iter();
    match values.next().transpose()? {
        // Only objects can follow one another: `4 1 2` is not three records.
        Some::<&RawValue>(first) if first.get().starts_with('{') => {
            [Ok(first)].into_iter().chain(values).collect()
        }
        Some(_) => serde_json::from_slice(bytes).map(|value| vec![value]),
        None => Ok(Vec::new()),
    }
}

/// The rest of an object that is spread over lines: up to a `}` or before a `{` at the margin.
fn add_indented_lines(source: &mut Source<'_>, text: &mut Vec<u8>, first_line: u64) -> Outcome {
    while let Some(bytes) = source
        .peek_long_line()?
        .filter(|bytes| !bytes.starts_with(b"{"))
    {
        let is_last = bytes.starts_with(b"}");
        text.push(b'\n');
        text.extend_from_slice(bytes);
        if text.len() > MAX_RECORD_BYTES {
            return Err(Failure::record_too_long(first_line));
        }
        source.skip_line()?;
        if is_last {
            break;
        }
    }
    Ok(())
}

/// The record in a line that should hold one value.
pub fn record_in_line(bytes: &[u8], line: u64, options: Options<'_>) -> Outcome<Record> {
    serde_json::from_slice(bytes).map_or_else(
        |error| Ok(broken(bytes, line, &error)),
        |value| record(value, line, options),
    )
}

fn broken(bytes: &[u8], line: u64, error: &serde_json::Error) -> Record {
    faulty(bytes, line, format!("this is not JSON: {}", cause(error)))
}

fn faulty(bytes: &[u8], line: u64, fault: String) -> Record {
    let text = to_text(&bytes[..bytes.len().min(MAX_BOARD_BYTES)]);
    Entry::faulty(text.into_owned(), line, fault).into()
}

/// The message without its position, which counts from the start of the value and not of the file.
fn cause(error: &serde_json::Error) -> String {
    let message = error.to_string();
    message.split(" at line ").next().unwrap_or_default().into()
}

fn record(value: &RawValue, line: u64, options: Options<'_>) -> Outcome<Record> {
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
fn board_text(value: &RawValue) -> Cow<'_, str> {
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
