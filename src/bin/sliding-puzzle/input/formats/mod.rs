//! Reads the records of a file. The `preamble` finds its format, and that format's reader does the rest.

mod json;
mod line_by_line;
mod plain;
mod preamble;
mod table;

use json::Start;
use plain::LookAhead;
use preamble::Format;

use crate::failure::{Failure, MAX_BOARD_BYTES, Outcome};
use crate::input::records::Sink;
use crate::input::source::Source;

/// The first bytes of a ZIP archive, which is what an `.xlsx` or `.ods` file is.
const ZIP: &str = "PK\u{3}\u{4}";
const WORKBOOK: &str = "this is a ZIP archive, such as an .xlsx workbook; save the sheet as CSV";

pub fn read(source: &mut Source<'_>, sink: &mut Sink<'_, '_>) -> Outcome {
    let options = sink.context.options;
    if (source.peek_line(MAX_BOARD_BYTES)?).is_some_and(|line| line.starts_with(ZIP)) {
        return Err(Failure::Input(WORKBOOK.into()));
    } else if options.input.lines {
        return line_by_line::read(source, sink);
    }
    loop {
        let mut lines = LookAhead::new(source, options);
        match preamble::read(&mut lines, sink)? {
            // Something else may follow an array. The other formats run to the end.
            Format::Json(Start::Array, has_header) => json::read_array(source, has_header, sink)?,
            Format::Json(Start::Lines, _) => return json::read_lines(source, sink),
            Format::Table(layout) => return table::read(source, &layout, sink),
            Format::Plain => return plain::read(&mut lines, sink),
        }
    }
}
