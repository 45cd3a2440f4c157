//! Reads tables: CSV, TSV, Markdown, and columns with white space between them.

mod layout;

pub use layout::{Layout, second_row};

use crate::failure::{Failure, Outcome};
use crate::input::lines::{
    BAR, HASH, Likeness, SPACES, Splitter, is_border, is_missing, strip_comment, width,
};
use crate::input::records::{Row, Sink};
use crate::input::source::Source;
use crate::spelling::Spelling;

pub const OPEN_QUOTE: &str = "a quote is never closed";
const LONG_FIELD: &str = "a quoted field runs on over several lines; \
    if its quote is a stray one, the rows in it get no answer";

pub fn read(source: &mut Source<'_>, layout: &Layout, sink: &mut Sink<'_, '_>) -> Outcome {
    let (spelling, delimiter) = (sink.context.options.spelling, layout.delimiter);
    let (mut splitter, mut checker) = (Splitter::default(), Splitter::default());
    while (source.skip_while(|it| matches!(it, '\n' | '\u{feff}'))?).is_some() {
        let length = source.peek(|text| splitter.read(delimiter, text))?;
        let length = length.ok_or_else(|| Failure::at(source.line, OPEN_QUOTE))?;
        let (line, text) = (source.line, &source.ahead()[..length - 1]);
        let fields = splitter.fields(delimiter, text);
        let runs_on = |at: usize| !layout.selection.has_board_in(at) && fields[at].contains('\n');
        if splitter.line_ends > 1 && (0..fields.len()).any(runs_on) {
            let width = layout.row(&fields, line).width();
            let fit = |line: &str| {
                let fields = checker.split(delimiter, line);
                (fields.len() >= width).then(|| layout.likeness(&fields, spelling))
            };
            if let Some(offset) = swallowed_row(text, fit) {
                let cause = format!("a stray quote swallows the row in line {}", line + offset);
                return Err(Failure::at(line, cause + "; remove it, or close it"));
            }
            sink.context.note_once(line, LONG_FIELD, "");
        }
        if spelling.is_comment(text) && strip_comment(text, spelling) == text {
            sink.put_fault(text, Row::empty(line), HASH);
        } else if is_record(text, &fields, layout, spelling) {
            layout.put(&fields, line, sink)?;
        }
        source.consume_with(|_, line| {
            *line += splitter.line_ends;
            length
        });
    }
    Ok(())
}

/// Looks in `text`, a row of several lines, for a later line that is itself a whole row with a good
/// board. Returns how far below the first line it is. `fit` judges the board of a line that is a whole row.
fn swallowed_row(text: &str, mut fit: impl FnMut(&str) -> Option<Likeness>) -> Option<u64> {
    let lines = Vec::from_iter(text.lines());
    // The last line of a real field is followed by the rest of its own row, which may have the board.
    let is_first_whole = fit(&lines[0].replace('"', "")) > Some(Likeness::None);
    let mut suspects = lines[1..lines.len() - usize::from(!is_first_whole)].iter();
    // The quote that ended the field may be a stray one too.
    let is_row = |it: &&str| fit(it).max(fit(&it.replacen('"', "", 1))) == Some(Likeness::Board);
    suspects.position(is_row).map(|index| index as u64 + 1)
}

/// Returns whether the row `text`, which has these `fields`, is a record and not a comment or a border.
#[inline]
fn is_record(text: &str, fields: &[&str], layout: &Layout, spelling: &Spelling) -> bool {
    let is_skipped = |it: &str| spelling.is_comment(it) || is_border(it);
    match width(fields) {
        _ if text.starts_with(|first: char| first.is_ascii_alphanumeric()) => true,
        0 => is_missing(text) && layout.names.len().max(layout.selection.width()) == 1,
        1 => !is_skipped(fields[0]) && !is_border(text),
        _ if layout.delimiter == SPACES => !is_skipped(text),
        _ => layout.delimiter != BAR || !is_border(text),
    }
}
