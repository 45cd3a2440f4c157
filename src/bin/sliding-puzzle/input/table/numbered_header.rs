//! Tells a header of numbers, such as pandas' `0,1,2,3,4,5`, from a first board.

use csv::StringRecord;

use super::{Layout, peek_row};
use crate::failure::{Failure, Outcome};
use crate::input::columns::fields;
use crate::input::source::Source;
use crate::input::title::{counts_up, is_missing_value};
use crate::spelling::Spelling;

/// How many rows may have nothing in a column before one shows what it holds.
const MAX_ROWS_BELOW: usize = 16;

impl Layout {
    /// Whether the fields of the board count up by one. A lone field does if its whole row does.
    pub fn is_numbered(&self, row: &StringRecord) -> bool {
        match self.selection.board.len() {
            1 => counts_up(row.iter()),
            _ => counts_up(fields(row, &self.selection.board)),
        }
    }

    /// For the first row, if it [is numbered](Self::is_numbered): whether its fields are no board, or
    /// another column has a word there and a number below.
    pub fn names_columns(
        &self,
        row: &StringRecord,
        source: &mut Source<'_>,
        spelling: &Spelling,
    ) -> Outcome<bool> {
        let record = self.selection.pick(row, source.line, spelling)?;
        let has_numbered_goal =
            (self.selection.goal.as_ref()).is_some_and(|it| counts_up(fields(row, it)));
        let goal = record.goal.filter(|_| has_numbered_goal);
        if [record.board]
            .iter()
            .chain(&goal)
            .any(|entry| entry.board.is_none())
        {
            return Ok(true);
        }
        let mut worded = Vec::from_iter((0..row.len()).filter(|&column| is_word(&row[column])));
        let mut below = StringRecord::new();
        for skipped in 1..=MAX_ROWS_BELOW {
            if worded.is_empty() {
                break;
            }
            match peek_row(source, self.delimiter, skipped, &mut below) {
                Ok(Some(_)) => {}
                // A broken row is reported when its turn comes.
                Ok(None) | Err(Failure::Input(_)) => break,
                Err(other) => return Err(other),
            }
            let field = |column: usize| below.get(column).unwrap_or_default();
            if worded.iter().any(|&column| is_number(field(column))) {
                return Ok(true);
            }
            worded.retain(|&column| !is_word(field(column)) || field(column).starts_with("# "));
        }
        Ok(false)
    }
}

/// Also with a decimal comma.
fn is_number(field: &str) -> bool {
    field
        .trim()
        .replacen(',', ".", 1)
        .parse()
        .is_ok_and(f64::is_finite)
}

fn is_word(field: &str) -> bool {
    field.contains(char::is_alphabetic) && !is_number(field) && !is_missing_value(field.trim())
}
