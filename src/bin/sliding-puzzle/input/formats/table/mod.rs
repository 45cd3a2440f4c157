//! Tables: CSV, TSV, Markdown, and columns with white space between them.
//!
//! `layout` finds the delimiter and the columns.

mod layout;

use csv::StringRecord;
pub use layout::{Layout, layout};

use crate::failure::{Failure, MAX_BOARD_BYTES, MAX_RECORD_BYTES, Outcome};
use crate::input::bytes::{Feed, Source, count_line_ends};
use crate::input::lines::{BAR, Rows, SPACES, comment, is_missing, is_rule, width};
use crate::input::records::Sink;

const LONG_FIELD: &str = "a quoted field runs on over several lines; \
    if its quote is a stray one, the rows in it get no answer";

pub fn read(source: &mut Source<'_>, layout: &Layout, sink: &mut Sink<'_, '_>) -> Outcome {
    // `csv` drops a first byte-order mark, and would take a read that has nothing else for the end.
    source.peek_line(MAX_BOARD_BYTES)?;
    let feed = Feed::new(source);
    let mut rows = Rows::new(layout.delimiter, &feed);
    let mut row = StringRecord::new();
    while let Some(length) = rows.next(&mut row).map_err(|error| feed.blame(error))? {
        feed.consume(|source| {
            let text = source.ahead()[..length].trim_start_matches('\n');
            let line = source.line + (length - text.len()) as u64;
            // `csv` closes a quote at the end of the input without a word.
            if feed.has_run_out.get() {
                return Err(Failure::at(line, "a quote is never closed"));
            }
            let text = &text[..text.len() - 1];
            if text.len() > MAX_RECORD_BYTES {
                return Err(Failure::record_too_long(line));
            }
            rows.drop_padding(text, &mut row);
            let runs_on = |(index, field): (usize, &str)| {
                field.contains('\n') && !layout.selection.is_board_or_goal(index)
            };
            if count_line_ends(text.as_bytes()) > 0 && row.iter().enumerate().any(runs_on) {
                sink.context.note_once(line, LONG_FIELD, "");
            }
            let is_remark =
                |it: &str| it.starts_with("# ") && comment(it, line, sink.context).is_some();
            if is_record(text, &row, layout, is_remark) {
                layout.put(&row, line, sink)?;
            }
            Ok(length)
        })?;
    }
    Ok(())
}

#[inline]
fn is_record(
    text: &str,
    row: &StringRecord,
    layout: &Layout,
    is_remark: impl Fn(&str) -> bool,
) -> bool {
    if text.starts_with(|first: char| first.is_ascii_alphanumeric()) {
        return true;
    }
    match width(row) {
        0 => is_missing(text) && layout.has_one_column(),
        1 => !is_remark(&row[0]) && !is_rule(&row[0]) && !is_rule(text),
        _ if layout.delimiter == SPACES => !is_remark(text) && !is_rule(text),
        _ => layout.delimiter != BAR || !is_rule(text),
    }
}
