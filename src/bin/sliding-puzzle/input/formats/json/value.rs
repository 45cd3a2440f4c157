//! Makes a record of one JSON value. Its members are picked like the fields of a table's row.

use serde::de::IgnoredAny;

use super::fields::Members;
use crate::failure::Outcome;
use crate::input::lines::{Likeness, likeness};
use crate::input::records::{Row, Selection, Sink, read_fields};
use crate::record::Record;

const ROW: &str = "if the array is a row, say with --column where its board is";
const NO_COLUMNS: &str = "expected an object or an array, to take a column from";
/// The most selections that are remembered. A file's objects come in a few shapes: `solve --json`
/// writes an unsolvable board with other keys.
const MAX_SELECTIONS: usize = 4;

/// Makes records of JSON values, and remembers where the wanted columns are.
#[derive(Default)]
pub struct Values {
    /// The latest selections, each with the names that it was made from.
    selections: Vec<(Vec<String>, Selection)>,
}

impl Values {
    /// Puts the record of `text`, which should be one JSON value and starts in `line`.
    pub fn put(&mut self, text: &str, line: u64, sink: &mut Sink<'_, '_>) -> Outcome {
        let (options, text, mut row) = (sink.context.options, text.trim(), Row::empty(line));
        let has_columns = text.starts_with('{') || options.wants_columns();
        let members = has_columns.then(|| Members::of(text));
        if let Some(mut members) = members.filter(|it| it.is_whole) {
            return self.put_row(text, members.row(options, line), sink);
        } else if let Err(error) = serde_json::from_str::<IgnoredAny>(text) {
            sink.put_fault(text, row, &format!("this is not JSON: {}", cause(&error)));
        } else if has_columns {
            sink.put_fault(text, row, NO_COLUMNS);
        } else {
            let (record, values) = (&mut Record::default(), &[text]);
            (row.values, row.is_json) = (values, true);
            read_fields(&mut record.board, row, &(0..1), options.spelling)?;
            let is_other = record.board.board.is_none() && likeness(text) != Likeness::OneTypo;
            record.board.advice = (is_other && text != "null").then_some(ROW);
            sink.put(record);
        }
        Ok(())
    }

    /// Puts the record of `row`, the members of the object or array `json`.
    #[inline]
    pub fn put_row(&mut self, json: &str, row: Row<'_>, sink: &mut Sink<'_, '_>) -> Outcome {
        if let Some((_, selection)) = self.selections.iter().find(|it| it.0 == row.names) {
            return selection.put(row, sink);
        }
        let (options, kept) = (sink.context.options, sink.keeper.required(row.names));
        let select = |options| Selection::new(options, &kept, row.names);
        // An object with no moves still has a board, and that may settle its verdict.
        match select(options).or_else(|_| select(options.without_moves())) {
            Ok(selection) => {
                selection.put(row, sink)?;
                let names = row.names.iter().map(ToString::to_string).collect();
                self.selections.insert(0, (names, selection));
                self.selections.truncate(MAX_SELECTIONS);
            }
            Err(error) => sink.put_fault(json, row, &error.message),
        }
        Ok(())
    }
}

/// Returns the message of `error` without its position, which counts from the start of the value and
/// not of the file.
pub fn cause(error: &serde_json::Error) -> String {
    let message = error.to_string();
    message.split(" at line ").next().unwrap_or_default().into()
}
