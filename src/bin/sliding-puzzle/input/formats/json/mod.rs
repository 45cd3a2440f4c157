//! JSON Lines, and arrays of any length. Each value is an object, a row or a board.

mod fields;
mod rows;
mod start;
mod value;

pub use fields::board_text;
pub use rows::{Start, is_row};
use serde::de::{Deserialize, IgnoredAny};
use serde_json::Deserializer;
use serde_json::value::RawValue;
pub use start::{start, starts_object};
pub use value::Values;
use value::{cause, put_broken};

use crate::failure::{Failure, MAX_RECORD_BYTES, Outcome};
use crate::input::bytes::{Feed, Source};
use crate::input::lines::is_rule;
use crate::input::records::Sink;

/// Reads one array, an element at a time.
pub fn read_array(source: &mut Source<'_>, has_header: bool, sink: &mut Sink<'_, '_>) -> Outcome {
    let (mut values, mut is_header) = (Values::new(sink.context.options), has_header);
    let broken = |cause: &str| format!("the JSON array is broken: {cause}");
    source.skip_white_space()?;
    source.consume("[".len());
    let mut has_more = source.skip_white_space()? != Some(']');
    while has_more {
        let feed = Feed::new(source);
        let checked = IgnoredAny::deserialize(&mut Deserializer::from_reader(&feed));
        checked.map_err(|error| feed.blame(broken(&cause(&error))))?;
        // Its text is then the next thing in the source.
        let json = <&RawValue>::deserialize(&mut Deserializer::from_str(source.ahead()));
        let json = (json.map_err(|it| Failure::at(source.line, broken(&cause(&it))))?).get();
        if !std::mem::take(&mut is_header) {
            values.put(json, source.line, sink)?;
        }
        source.consume(json.len());
        has_more = match source.skip_white_space()? {
            Some(']') => false,
            Some(',') => {
                source.consume(",".len());
                source.skip_white_space()?;
                true
            }
            _ => return Err(Failure::at(source.line, broken("expected `,` or `]`"))),
        };
    }
    source.consume("]".len());
    Ok(())
}

/// Reads values line by line, so that a broken one costs no other.
pub fn read_lines(source: &mut Source<'_>, sink: &mut Sink<'_, '_>) -> Outcome {
    let (mut values, mut text) = (Values::new(sink.context.options), String::new());
    loop {
        let line = source.line;
        let Some(first) = source.peek_long_line()? else {
            return Ok(());
        };
        let length = first.len();
        if values.put_if_object(first, line, sink)? {
            source.skip_line(length)?;
            continue;
        }
        first.clone_into(&mut text);
        source.skip_line(length)?;
        if is_unfinished(&text) && !is_rule(&text) {
            add_lines(source, &mut text, line)?;
        }
        match check_values(&text) {
            Ok(()) => each_value(&text)
                .flatten()
                .try_for_each(|value| values.put(value.get(), line, sink))?,
            Err(_) if is_rule(&text) => {}
            Err(error) => {
                let (cut, swallowed) = split_swallowed(&text);
                put_broken(cut, line, &check_values(cut).err().unwrap_or(error), sink);
                let lines = (line + cut.lines().count() as u64..).zip(swallowed.lines());
                let is_record = |text: &str| !text.trim().is_empty() && !is_rule(text);
                for (line, text) in lines.filter(|(_, text)| is_record(text)) {
                    values.put_line(text, line, sink)?;
                }
            }
        }
    }
}

/// Parts a broken value from the records that only seemed to go on with it, as any value does after
/// a `:`. They start at the margin, and no `}` follows them.
fn split_swallowed(text: &str) -> (&str, &str) {
    let mut line_starts = text.match_indices('\n').map(|it| text.split_at(it.0 + 1));
    let at_margin = line_starts.find(|(_, rest)| is_at_margin(rest));
    let is_record = |(_, rest): &(&str, &str)| {
        let is_member = starts_object(&format!("{{{rest}\n.")) == Some(true);
        !(is_member || rest.starts_with([']', '}']) || rest.contains("\n}"))
    };
    at_margin.filter(is_record).unwrap_or((text, ""))
}

fn is_at_margin(text: &str) -> bool {
    text.starts_with(|first: char| !first.is_whitespace())
}

fn each_value(text: &str) -> impl Iterator<Item = serde_json::Result<&RawValue>> {
    Deserializer::from_str(text).into_iter()
}

fn check_values(text: &str) -> serde_json::Result<()> {
    // Only objects can follow one another: `4 1 2` is not three records.
    if matches!(text.trim_start().chars().next(), None | Some('{')) {
        each_value(text).try_for_each(|value| value.map(drop))
    } else {
        serde_json::from_str(text).map(|IgnoredAny| ())
    }
}

/// Whether more lines could complete the text. They cannot complete a string.
fn is_unfinished(text: &str) -> bool {
    check_values(&format!("{text}\n")).is_err_and(|error| error.is_eof())
}

/// The rest of a value that is spread over lines: up to its closing bracket at the margin, or
/// before the next record.
fn add_lines(source: &mut Source<'_>, text: &mut String, first_line: u64) -> Outcome {
    let closing = if text.starts_with('[') { ']' } else { '}' };
    while let Some(line) = source.peek_long_line()? {
        let (before, is_last, length) = (text.len(), line.starts_with(closing), line.len());
        text.extend(["\n", line]);
        let is_whole_value = is_at_margin(line) && check_values(line).is_ok();
        if line.starts_with('{') || (is_whole_value && !is_unfinished(text)) {
            text.truncate(before);
            break;
        } else if text.len() > MAX_RECORD_BYTES {
            return Err(Failure::record_too_long(first_line));
        }
        source.skip_line(length)?;
        if is_last {
            break;
        }
    }
    Ok(())
}
