//! The `preamble` finds a file's format, and that format's reader finds its records.

mod json;
mod line_by_line;
mod plain;
mod preamble;
mod table;

pub use json::board_text;
use preamble::Format;

use crate::failure::Outcome;
use crate::input::bytes::Source;
use crate::input::records::Sink;

pub fn read(source: &mut Source<'_>, sink: &mut Sink<'_, '_>) -> Outcome {
    if sink.context.options.input.lines {
        return line_by_line::read(source, sink);
    }
    loop {
        match preamble::read(source, sink.context, sink.found == 0)? {
            // Something else may follow an array. The other formats run to the end.
            Format::JsonArray { has_header } => json::read_array(source, has_header, sink)?,
            Format::JsonLines => return json::read_lines(source, sink),
            Format::Table(layout) => return table::read(source, &layout, sink),
            Format::Plain(first_line) => return plain::read(source, first_line, sink),
            Format::NothingMore => return Ok(()),
        }
    }
}
