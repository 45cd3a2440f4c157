//! Reads the input for `--lines`: every line is one record, whatever is in it.

use super::json::{self, Values};
use super::table::Layout;
use crate::failure::{BOARD_TOO_LONG, Failure, MAX_BOARD_BYTES, Outcome};
use crate::input::lines::{DELIMITERS, Splitter, refuse_two_columns};
use crate::input::records::{Row, Sink};
use crate::input::source::Source;
use crate::record::{Entry, Origin, Record};

pub fn read(source: &mut Source<'_>, sink: &mut Sink<'_, '_>) -> Outcome {
    let (options, mut line) = (sink.context.options, source.line);
    let (mut splitter, mut values) = (Splitter::default(), Values::default());
    while let Some(text) = source.peek_long_line()? {
        let is_object = json::starts_object(text) == Some(true);
        if is_object || (options.wants_columns() && json::is_row(text, options)) {
            values.put(text, line, sink)?;
        } else if options.wants_columns() {
            match Layout::find(options, &DELIMITERS, text, &mut splitter) {
                Ok(layout) => layout.put(&splitter.split(layout.delimiter, text), line, sink)?,
                Err(error) => sink.put_fault(text, Row::empty(line), &error.message),
            }
        } else if text.len() > MAX_BOARD_BYTES {
            return Err(Failure::at(line, BOARD_TOO_LONG));
        } else {
            let record = &mut Record::new(Entry::new(text, Origin::Line(line)), None, None);
            record.board.read(options.spelling);
            refuse_two_columns(&mut record.board, options.spelling);
            sink.put(record);
        }
        source.skip_line()?;
        line += 1;
    }
    Ok(())
}
