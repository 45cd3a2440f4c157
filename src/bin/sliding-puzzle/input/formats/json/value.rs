//! From one JSON value to a record. Its members are picked like the fields of a table's row.

use csv::StringRecord;
use serde::de::IgnoredAny;
use serde_json::Error;

use super::fields::{Members, board_text, paths};
use crate::args::Column;
use crate::failure::{Failure, MAX_BOARD_BYTES, MAX_RECORD_BYTES, Outcome};
use crate::input::context::Options;
use crate::input::lines::Outline;
use crate::input::records::{NoColumn, Selection, Sink, read_field};
use crate::kept::Value;
use crate::record::{Entry, Origin, Record};

const ROW: &str = "if the array is a row, say with --column where its board is";
const PATH: &str = "; a path such as kept.id reaches into an object";
/// A file's objects come in a few shapes. `solve --json` writes an unsolvable board with other keys.
const MAX_SELECTIONS: usize = 4;

/// Makes records, and keeps its buffers from one to the next.
pub struct Values {
    fields: Members,
    /// The latest selections, each with the names that it was made from.
    selections: [(StringRecord, Option<Selection>); MAX_SELECTIONS],
}

impl Values {
    pub fn new(options: Options<'_>) -> Self {
        let needs_raw = !options.input.keep.is_empty() || paths(&options).next().is_some();
        Self {
            fields: Members::new(needs_raw),
            selections: Default::default(),
        }
    }

    /// For a line that should hold one value.
    pub fn put_line(&mut self, text: &str, line: u64, sink: &mut Sink<'_, '_>) -> Outcome {
        if self.put_if_object(text, line, sink)? {
            return Ok(());
        }
        match serde_json::from_str(text) {
            Ok(IgnoredAny) => self.put(text.trim(), line, sink)?,
            Err(error) => put_broken(text, line, &error, sink),
        }
        Ok(())
    }

    /// For the usual line, which is one whole object. Any other is left to the caller.
    pub fn put_if_object(
        &mut self,
        text: &str,
        line: u64,
        sink: &mut Sink<'_, '_>,
    ) -> Outcome<bool> {
        let options = sink.context.options;
        let is_object = text.starts_with('{') && self.fields.read(text, options).is_ok();
        if is_object {
            self.put_fields(text, line, sink)?;
        }
        Ok(is_object)
    }

    /// For one value that is known to be JSON.
    pub fn put(&mut self, json: &str, line: u64, sink: &mut Sink<'_, '_>) -> Outcome {
        let options = sink.context.options;
        if json.len() > MAX_RECORD_BYTES {
            return Err(Failure::record_too_long(line));
        }
        if !json.starts_with('{') && !options.wants_columns() {
            let record = &mut Record::from(Entry::new(board_text(json), Origin::Field(line)));
            let entry = &mut record.board;
            read_field(entry, options.spelling)?;
            if entry.board.is_none() {
                let is_board = |field| options.spelling.board(field).is_some();
                let is_row = self.fields.read(json, options).is_ok()
                    && self.fields.values.iter().any(is_board);
                // An id or a label stands where a board should.
                entry.advice = (is_row || !may_be_board(json, options)).then_some(ROW);
            }
            sink.put(record);
            return Ok(());
        }
        match self.fields.read(json, options) {
            Ok(()) => self.put_fields(json, line, sink)?,
            Err(error) => sink.put(&mut faulty(json, line, &cause(&error)).into()),
        }
        Ok(())
    }

    /// The cells of the good board that an object or a row has in its column.
    pub fn board_cells(&mut self, json: &str, options: Options<'_>) -> Option<usize> {
        self.fields.read(json, options).ok()?;
        let selection = select(options, &[], &self.fields).ok()?;
        let record = selection.pick(&self.fields.values, options.spelling)?;
        Some(record.board.board?.size().cells())
    }

    fn put_fields(&mut self, json: &str, line: u64, sink: &mut Sink<'_, '_>) -> Outcome {
        let (Members { names, values, .. }, nested) = (&self.fields, self.fields.nested);
        let keep = |raw| (sink.keeper).keep((names, raw), nested, Value::json, line, sink.context);
        let kept = self.fields.raw.as_ref().and_then(keep);
        let mut selections = self.selections.iter();
        if let Some((_, Some(selection))) = selections.find(|(known, _)| known == names) {
            return selection.put(values, line, kept, sink);
        }
        let required = sink.keeper.required(names);
        match select(sink.context.options, &required, &self.fields) {
            Ok(selection) => {
                // The oldest gives up its place, and its buffer takes the next record's names.
                self.selections.rotate_right(1);
                let (known, place) = &mut self.selections[0];
                std::mem::swap(known, &mut self.fields.names);
                let selection = place.insert(selection);
                selection.put(&self.fields.values, line, kept, sink)?;
            }
            Err(NoColumn { message, .. }) => {
                let has_object = values.iter().any(|value| value.starts_with('{'));
                let fault = message + if has_object { PATH } else { "" };
                let entry = faulty(json.trim(), line, &fault);
                sink.put(&mut Record::new(entry, None, kept));
            }
        }
        Ok(())
    }
}

/// Whether a value could be an element of a list of boards: a good board, a bad one or a missing one.
pub fn may_be_board(json: &str, options: Options<'_>) -> bool {
    let outline = Outline::of(&options.spelling.grid(&board_text(json)));
    json == "null" || (outline.words == 0 && outline.tiles.count_ones() > 2)
}

/// An object with no moves still has a board, and that may settle its verdict.
fn select(options: Options<'_>, kept: &[Column], fields: &Members) -> Result<Selection, NoColumn> {
    let without_moves = Options {
        moves_column: None,
        ..options
    };
    let new = |options| Selection::new(options, kept, fields.names.iter());
    let selection = new(options).or_else(|_| new(without_moves))?;
    Ok(match fields.nested {
        0 => selection,
        nested => selection.ending_at(fields.names.len() - nested),
    })
}

pub fn put_broken(text: &str, line: u64, error: &Error, sink: &mut Sink<'_, '_>) {
    let fault = format!("this is not JSON: {}", cause(error));
    sink.put(&mut faulty(text, line, &fault).into());
}

fn faulty(text: &str, line: u64, fault: &str) -> Entry<'static> {
    let start: String = text.chars().take(MAX_BOARD_BYTES).collect();
    Entry::faulty(start, line, fault)
}

/// The message without its position, which counts from the start of the value and not of the file.
pub fn cause(error: &Error) -> String {
    let message = error.to_string();
    message.split(" at line ").next().unwrap_or_default().into()
}
