//! Finds a table's delimiter and columns, and makes records of its rows.

use crate::failure::Outcome;
use crate::input::context::Options;
use crate::input::lines::{
    BAR, Likeness, SPACES, Splitter, is_border, is_empty, is_title, likeness, width,
};
use crate::input::records::{Name, NoColumn, Row, Selection, Sink, board_in};
use crate::spelling::Spelling;

pub struct Layout {
    pub delimiter: u8,
    pub selection: Selection,
    /// The names in the header, or none if there is no header.
    pub names: Vec<Name<'static>>,
}

impl Layout {
    /// Returns the layout of the table that `text` starts with, judged by its first row.
    ///
    /// The delimiter is one of `delimiters` with which the wanted columns exist. Of several, the best
    /// makes the board a good one; then, splits the row at all; then, leaves no quote inside a field.
    pub fn find(
        options: Options<'_>,
        delimiters: &[u8],
        text: &str,
        splitter: &mut Splitter,
    ) -> Result<Self, NoColumn> {
        let (mut best, mut best_merit, mut widest) = (None, [false; 3], NoColumn::default());
        for &delimiter in delimiters {
            if best_merit == [true; 3] || (best_merit[0] && matches!(delimiter, BAR | SPACES)) {
                break;
            }
            let fields = splitter.split(delimiter, text);
            let names = Vec::from_iter(fields.iter().map(|&field| field.into()));
            let selection = match Selection::new(options, &options.input.keep, &names) {
                Ok(selection) => selection,
                // The words of a title are no list of columns.
                Err(_) if delimiter == SPACES && is_title(&fields.join(" ")) => continue,
                Err(error) => {
                    widest = std::cmp::max_by_key(widest, error, |it| it.width);
                    continue;
                }
            };
            let layout = Self {
                delimiter,
                selection,
                names: Vec::new(),
            };
            let likeness = layout.likeness(&fields, options.spelling);
            let has_quote = fields.iter().any(|field| field.contains('"'));
            let merit = [likeness == Likeness::Board, fields.len() > 1, !has_quote];
            let opens_rows = fields[0].starts_with("[[") && !fields[0].contains(']');
            // Titles and boards have bars and spaces too, so those must lead to a board.
            let is_likely = match (delimiter, options.names_a_column()) {
                // This is a list of rows, though no JSON. As one row, it would lose all the others.
                _ if opens_rows && layout.selection.board.start > 0 => false,
                (SPACES, true) => {
                    let below = splitter.split(SPACES, second_row(text).unwrap_or_default());
                    best.is_none() && layout.likeness(&below, options.spelling) != Likeness::None
                }
                (BAR | SPACES, false) => likeness != Likeness::None,
                _ => true,
            };
            if is_likely && (best.is_none() || merit > best_merit) {
                (best, best_merit) = (Some(layout), merit);
            }
        }
        best.ok_or(widest)
    }

    #[inline]
    pub fn row<'a>(&'a self, fields: &'a [&'a str], line: u64) -> Row<'a> {
        Row {
            names: &self.names,
            values: fields,
            ..Row::empty(line)
        }
    }

    /// Puts the record of a row that has these `fields` and starts in `line`.
    #[inline]
    pub fn put(&self, fields: &[&str], line: u64, sink: &mut Sink<'_, '_>) -> Outcome {
        let (row, delimiter) = (self.row(fields, line), char::from(self.delimiter));
        let (header, needed, found) = (self.names.len(), self.selection.width(), width(fields));
        let fault = if header > 0 && found > header && !self.selection.is_open() {
            format!(
                "the row has {found} fields, but the header has {header}; \
                 a field with {delimiter:?} in it needs quotes"
            )
        } else if fields.len() < needed {
            format!("the row ends before column {needed}")
        } else {
            return self.selection.put(row, sink);
        };
        sink.put_fault(&fields.join(&delimiter.to_string()), row, &fault);
        Ok(())
    }

    /// Returns how close the board's column of a row with these `fields` comes to a board.
    pub fn likeness(&self, fields: &[&str], spelling: &Spelling) -> Likeness {
        let (row, board) = (self.row(fields, 0), &self.selection.board);
        match board_in(row, board, spelling) {
            Some(_) => Likeness::Board,
            None => likeness(&row.join(row.fields(board, false))).min(Likeness::OneTypo),
        }
    }
}

/// Returns the first line of `text` after its first that is whole, and neither empty nor a border.
pub fn second_row(text: &str) -> Option<&str> {
    let mut lines = text.split_inclusive('\n').skip(1);
    lines.find(|line| line.ends_with('\n') && !is_empty(line) && !is_border(line))
}
