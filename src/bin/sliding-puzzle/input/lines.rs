//! `--lines`: every line is one record, whatever is in it.

use super::columns::NoColumn;
use super::source::{Source, to_text};
use super::table::Splitter;
use super::{Options, Sink, advice, json};
use crate::failure::{Failure, MAX_BOARD_BYTES, Outcome};
use crate::record::{Entry, Place};

pub fn read(source: &mut Source<'_>, options: Options<'_>, sink: &mut Sink<'_>) -> Outcome {
    let mut splitter = Splitter::default();
    loop {
        let line = source.line;
        let Some(start) = source.peek_line(MAX_BOARD_BYTES)? else {
            return Ok(());
        };
        let is_json = json::starts_object(start) == Some(true);
        let record = if is_json || options.input.wants_columns() {
            let bytes = source.peek_long_line()?.unwrap_or_default();
            if is_json {
                json::record_in_line(bytes, line, options)?
            } else {
                match splitter.layout(bytes, options) {
                    Ok((layout, row)) => layout.record(&row, line)?,
                    Err(NoColumn { message, .. }) => {
                        Entry::faulty(to_text(bytes).into_owned(), line, message).into()
                    }
                }
            }
        } else if start.len() > MAX_BOARD_BYTES {
            return Err(Failure::board_too_long(line));
        } else {
            let mut entry = Entry::new(to_text(start).into_owned(), Place::Line(line));
            advice::check_columns(&mut entry);
            entry.into()
        };
        source.skip_line()?;
        sink.put(record)?;
    }
}
