//! Reads plain text: boards on one line or as grids. `docs/cli.md` states the rules.
//!
//! `line` classifies each line, and `look_ahead` queues them. `extent` finds where a record ends.
//! `top` and `heading` recognise the lines above the records. `regular` is a fast path past all of these.

mod extent;
mod heading;
mod line;
mod look_ahead;
mod regular;
mod top;

use heading::Above;
pub use look_ahead::LookAhead;

use crate::failure::{Failure, Outcome};
use crate::input::lines::{
    HASH, HEADER, counts_up_from, fields_of, is_missing, refuse_two_columns,
};
use crate::input::records::Sink;
use crate::record::{Entry, Origin, Record};

/// Reads the queued lines and the rest of the input.
pub fn read(lines: &mut LookAhead<'_, '_>, sink: &mut Sink<'_, '_>) -> Outcome {
    let (context, is_start) = (sink.context, sink.found == 0);
    let count = is_start.then(|| lines.read_top(sink)).transpose()?;
    read_boards(lines, sink)?;
    let Some((line, count)) = count.flatten() else {
        return Ok(());
    };
    let found = sink.found;
    if found == count || (context.options.input.pairs && found == 2 * count) {
        return Ok(());
    }
    let mut cause = format!("the count says {count} boards, but there are {found}");
    if !context.options.input.header {
        cause += "; if it is no count, --header skips it";
    }
    Err(Failure::at(line, cause))
}

/// Reads the records, and the size lines and labels between them.
fn read_boards(lines: &mut LookAhead<'_, '_>, sink: &mut Sink<'_, '_>) -> Outcome {
    let mut above = Above::Other;
    while let Some(line) = lines.peek(0)? {
        let follows_grid = matches!(above, Above::Grid | Above::SizedGrid);
        if follows_grid && is_missing(&line.text) {
            // Between grids, `""` is a spreadsheet's empty row. Elsewhere it is a missing board.
        } else if let Some(shape) = lines.size_line(0, above)? {
            sink.declare_size(shape);
            above = Above::SizeLine(!lines[0].has_times_sign);
        } else if lines[0].is_empty || lines.is_label()? {
            sink.context.check_label(&lines[0].text, lines[0].number);
            above = if follows_grid { Above::Other } else { above };
        } else {
            above = read_record(lines, above, sink)?;
            continue;
        }
        lines.queue.pop_front();
    }
    Ok(())
}

/// Reads the next record, and then any like it by the fast path. Returns what the next line is below.
fn read_record(
    lines: &mut LookAhead<'_, '_>,
    above: Above,
    sink: &mut Sink<'_, '_>,
) -> Outcome<Above> {
    // A size line holds for its own board, and for the grids that follow with nothing between.
    // It does not cut off the top row of a later grid, where that row is a board too.
    let is_free = above == Above::Other || lines[0].is_board;
    let declared = (sink.declared_size).filter(|_| matches!(above, Above::SizeLine(_)) || !is_free);
    let rows = lines.record_end(0, lines.options.size.or(declared).map(Into::into))?;
    let is_grid = rows > 1 && !lines.is_column && !lines[0].has_lone_quote();
    let is_good = put(lines, rows, sink);
    let has_more = lines.bypass(|text, line| match rows {
        // Passing the constant lets the compiler specialise the loop for boards on one line.
        1 if is_good => regular::put(text, line, 1, sink),
        _ if is_good && is_grid => regular::put(text, line, rows, sink),
        _ => 0,
    })?;
    Ok(match above {
        _ if !is_grid => Above::Other,
        Above::SizeLine(true) if !has_more => Above::SizedGrid,
        _ => Above::Grid,
    })
}

/// Takes the first `count` queued lines as one record, and returns whether it is a good board.
fn put(lines: &mut LookAhead<'_, '_>, count: usize, sink: &mut Sink<'_, '_>) -> bool {
    let (options, text) = (lines.options, lines.text(0..count));
    let rows = Vec::from_iter(lines.queue.drain(..count));
    let origin = Origin::Lines(rows.iter().map(|line| line.number).collect());
    let mut entry = Entry::of(&text, origin, options.spelling);
    refuse_two_columns(&mut entry, options.spelling);
    let is_good = entry.board.is_some();
    let may_be_header = sink.found == 0 && !options.input.header;
    if is_good && rows[0].is_named {
        sink.context.check_label(&text, rows[0].number);
    } else if may_be_header && counts_up_from(&fields_of(&rows[0].text)) == Some(0) {
        entry.advice = (!is_good).then_some(HEADER);
    } else if rows.iter().any(|line| line.may_lack_hash) {
        entry.advice = Some(HASH);
    }
    sink.put(&mut Record::new(entry, None, None));
    is_good
}
