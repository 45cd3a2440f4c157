//! Reads JSON Lines, and arrays of any length. Each value is an object, a row or a board.

mod fields;
mod start;
mod value;

use fields::{Members, first_value, split_key, split_value, value_end};
pub use start::{Start, is_row, start, starts_object};
pub use value::Values;

use crate::failure::{Failure, MAX_RECORD_BYTES, Outcome, RECORD_TOO_LONG};
use crate::input::lines::is_border;
use crate::input::records::Sink;
use crate::input::source::Source;

/// Reads one array, an element at a time. With `has_header`, it skips the first.
pub fn read_array(source: &mut Source<'_>, has_header: bool, sink: &mut Sink<'_, '_>) -> Outcome {
    let (mut values, mut is_header) = (Values::default(), has_header);
    let broken =
        |line, cause: &str| Failure::at(line, format!("the JSON array is broken: {cause}"));
    source.skip_while(char::is_whitespace)?;
    source.consume("[".len());
    let mut next = source.skip_while(char::is_whitespace)?;
    while next != Some(']') {
        let length = match source.peek(|text| Some(first_value(text)?.map(str::len)))? {
            Some(Ok(length @ ..=MAX_RECORD_BYTES)) => length,
            Some(Ok(_)) => return Err(Failure::at(source.line, RECORD_TOO_LONG)),
            Some(Err(error)) => return Err(broken(source.line, &value::cause(&error))),
            None => return Err(broken(source.line, "the input ends inside it")),
        };
        if !std::mem::take(&mut is_header) {
            values.put(&source.ahead()[..length], source.line, sink)?;
        }
        source.consume(length);
        next = source.skip_while(char::is_whitespace)?;
        if next == Some(',') {
            source.consume(",".len());
            source.skip_while(char::is_whitespace)?;
        } else if next != Some(']') {
            return Err(broken(source.line, "expected `,` or `]`"));
        }
    }
    source.consume("]".len());
    Ok(())
}

/// Reads values that each start a line or follow an object. A broken one costs no other.
pub fn read_lines(source: &mut Source<'_>, sink: &mut Sink<'_, '_>) -> Outcome {
    let (mut values, options, mut error_line) = (Values::default(), sink.context.options, 0);
    while source.skip_while(char::is_whitespace)?.is_some() {
        let (line, text) = (source.line, source.peek_long_line()?.unwrap_or_default());
        // The usual line is one whole object, which need not be parsed a second time to find its end.
        let object = text.starts_with('{').then(|| Members::of(text));
        if let Some(mut members) = object.filter(|it| it.is_whole) {
            values.put_row(text, members.row(options, line), sink)?;
        } else if !is_border(text) {
            let length = record_length(source, &mut error_line)?;
            let mut rest = &source.ahead()[..length];
            // Only objects can share a line: `4 1 2` is not three records.
            let are_objects = |it: &(&str, &str)| it.0.starts_with('{') && it.1.starts_with('{');
            while let Some((json, more)) = split_value(rest).filter(are_objects) {
                values.put(json, line, sink)?;
                rest = more;
            }
            values.put(rest, line, sink)?;
            source.consume(length);
        }
        source.skip_line()?;
    }
    Ok(())
}

/// Returns the length of the lines of the next value, good or broken, without the last line end.
///
/// `error_line` is where the last broken value was found to fail. No value before that line is parsed
/// to its end again, which could take quadratic time.
fn record_length(source: &mut Source<'_>, error_line: &mut u64) -> Outcome<usize> {
    let (line, length) = (source.line, source.peek_long_line()?.map_or(0, str::len));
    if first_value(&source.ahead()[..=length]).is_some() {
        return Ok(length);
    } else if line >= *error_line {
        match source.peek(value_end)? {
            Some(Ok(end)) => return Ok(end),
            Some(Err(error)) => *error_line = line + error.line() as u64 - 1,
            None => *error_line = u64::MAX,
        }
    }
    Ok((source.peek(broken_length)?).unwrap_or(source.ahead().len() - 1))
}

/// Returns the length of a broken value of several lines. It ends before the first line that starts at
/// the margin, and is neither a member of an object nor a closing bracket.
fn broken_length(text: &str) -> Option<usize> {
    let mut ends = text.match_indices('\n').map(|(end, _)| end);
    ends.find(|&end| {
        let line = text[end + 1..].split_once('\n').map_or("", |it| it.0);
        let is_at_margin = line.starts_with(|it: char| !it.is_whitespace());
        is_at_margin && !line.starts_with([']', '}']) && split_key(line).is_none()
    })
}
