//! `--lines`: every line is one record, whatever is in it.

use csv::StringRecord;

use super::json::{self, Values};
use super::table;
use crate::failure::{Failure, MAX_BOARD_BYTES, Outcome};
use crate::input::bytes::Source;
use crate::input::lines::{DELIMITERS, Splitter, refuse_two_columns};
use crate::input::records::Sink;
use crate::record::{Entry, Origin, Record};

pub fn read(source: &mut Source<'_>, sink: &mut Sink<'_, '_>) -> Outcome {
    let options = sink.context.options;
    let (mut splitter, mut row) = (Splitter::default(), StringRecord::new());
    let mut values = Values::new(options);
    loop {
        let line = source.line;
        let Some(start) = source.peek_line(MAX_BOARD_BYTES)? else {
            return Ok(());
        };
        let length = start.len();
        let is_object = json::starts_object(start) == Some(true);
        if length > MAX_BOARD_BYTES && !is_object && !options.wants_columns() {
            return Err(Failure::board_too_long(line));
        }
        let text = source.peek_long_line()?.unwrap_or_default();
        let may_be_row = options.wants_columns() && text.starts_with('[');
        if is_object || (may_be_row && json::is_row(text, options)) {
            values.put_line(text, line, sink)?;
        } else if options.wants_columns() {
            let mut split = |delimiter, skipped, row: &mut StringRecord| {
                splitter.split(delimiter, if skipped == 0 { text } else { "" }, row);
                Ok(())
            };
            match table::layout(options, &DELIMITERS, &mut split, &mut row)? {
                Ok(layout) => layout.put(&row, line, sink)?,
                Err(error) => sink.put(&mut Entry::faulty(text, line, &error.message).into()),
            }
        } else {
            let record = &mut Record::from(Entry::new(text, Origin::Line(line)));
            record.board.read(options.spelling);
            refuse_two_columns(&mut record.board, options.spelling);
            sink.put(record);
        }
        source.skip_line(length)?;
    }
}
