//! JSON Lines, and arrays of any length. Each value is an object with a board in it, or a board.

mod start;
mod value;

use std::fmt;

use serde::de::{self, Deserializer, SeqAccess, Visitor};
use serde_json::value::RawValue;
pub use start::{starts_array, starts_object};
pub use value::record_in_line;
use value::{broken, cause, record};

use super::metered::{Meter, Metered};
use super::source::{Source, count_line_ends, to_text};
use super::text_line::is_fence;
use super::{Options, Sink};
use crate::failure::{Failure, MAX_RECORD_BYTES, Outcome};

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
