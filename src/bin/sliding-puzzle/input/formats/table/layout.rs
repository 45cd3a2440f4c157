//! Which delimiter a table has, and where its boards are.

use csv::StringRecord;

use crate::failure::Outcome;
use crate::input::context::Options;
use crate::input::lines::{BAR, Outline, SPACES, counts_up_from, is_title, width};
use crate::input::records::{NoColumn, Selection, Sink, fields};
use crate::kept::Value;
use crate::record::{Entry, Record};
use crate::spelling::Spelling;

pub struct Layout {
    pub delimiter: u8,
    pub selection: Selection,
    /// The header's, or none. A row with more fields has a delimiter that needed quotes.
    pub names: StringRecord,
}

/// What a row has in the board's column, worst first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Fit {
    Nothing,
    Bad,
    Good,
}

/// Splits by a delimiter the row that comes after so many others.
pub type Split<'a> = dyn FnMut(u8, usize, &mut StringRecord) -> Outcome + 'a;

/// The layout that the first row gives a table. That row is left in `row`.
///
/// The delimiter is one with which the wanted columns exist. Of several, the best makes the board
/// a good one; then, splits the row at all; then, leaves no quote inside a field.
pub fn layout(
    options: Options<'_>,
    delimiters: &[u8],
    split: &mut Split<'_>,
    row: &mut StringRecord,
) -> Outcome<Result<Layout, NoColumn>> {
    let (mut best, mut best_merit, mut widest) = (None, [false; 3], NoColumn::default());
    for &delimiter in delimiters {
        if best_merit == [true; 3] || (best_merit[0] && matches!(delimiter, BAR | SPACES)) {
            break;
        }
        split(delimiter, 0, row)?;
        let layout = match Selection::new(options, &options.input.keep, row.iter()) {
            Ok(selection) => Layout {
                delimiter,
                selection,
                names: StringRecord::new(),
            },
            Err(error) => {
                // The words of a title are no list of columns.
                let is_prose = delimiter == SPACES && is_title(&join(row, SPACES));
                if error.width >= widest.width && !is_prose {
                    widest = error;
                }
                continue;
            }
        };
        let fit = layout.fit(row, options.spelling);
        let has_quote = row.as_slice().contains('"');
        let merit = [fit == Fit::Good, row.len() > 1, !has_quote];
        let opens_rows = row[0].starts_with("[[") && !row[0].contains(']');
        // Titles and boards have bars and spaces too, so these must lead to a board.
        let is_likely = match (delimiter, options.names_a_column()) {
            // That is a list of rows, though no JSON. As one row, it would lose all the others.
            _ if opens_rows && layout.selection.board.start > 0 => false,
            (SPACES, true) if best.is_none() => {
                split(delimiter, 1, row)?;
                layout.has_tiles(row, options.spelling)
            }
            (SPACES, true) => false,
            (BAR | SPACES, false) => {
                fit == Fit::Good || (fit == Fit::Bad && !is_title(&join(row, delimiter)))
            }
            _ => true,
        };
        if is_likely && (best.is_none() || merit > best_merit) {
            (best, best_merit) = (Some(layout), merit);
        }
    }
    if let Some(layout) = &best {
        split(layout.delimiter, 0, row)?;
    }
    Ok(best.ok_or(widest))
}

fn join(row: &StringRecord, delimiter: u8) -> String {
    Vec::from_iter(row.iter().take(100)).join(&char::from(delimiter).to_string())
}

impl Layout {
    #[inline]
    pub fn put(&self, row: &StringRecord, line: u64, sink: &mut Sink<'_, '_>) -> Outcome {
        let text = |text: &str| Value::Text(text.into());
        let kept = (sink.keeper).keep((&self.names, row), 0, text, line, sink.context);
        let (header, needed) = (self.names.len(), self.selection.width());
        let is_too_wide = header > 0 && row.len() > header && width(row) > header;
        let fault = if is_too_wide && !self.selection.is_open() {
            let (found, delimiter) = (width(row), char::from(self.delimiter));
            format!(
                "the row has {found} fields, but the header has {header}; \
                 a field with {delimiter:?} in it needs quotes"
            )
        } else if row.len() < needed {
            format!("the row ends before column {needed}")
        } else {
            return self.selection.put(row, line, kept, sink);
        };
        let entry = Entry::faulty(join(row, self.delimiter), line, &fault);
        sink.put(&mut Record::new(entry, None, kept));
        Ok(())
    }

    fn fit(&self, row: &StringRecord, spelling: &Spelling) -> Fit {
        let is_wide_enough = row.len() >= self.selection.width();
        let record = is_wide_enough.then(|| self.selection.pick(row, spelling));
        match record.flatten().map(|it| (it.board.board, it.board.grid)) {
            Some((Some(_), _)) => Fit::Good,
            Some((_, Some(grid))) if Outline::of(&grid).tiles.count_ones() > 2 => Fit::Bad,
            _ => Fit::Nothing,
        }
    }

    /// Whether the board's column has a board, good or bad.
    pub fn has_tiles(&self, row: &StringRecord, spelling: &Spelling) -> bool {
        self.fit(row, spelling) > Fit::Nothing
    }

    pub fn has_one_column(&self) -> bool {
        self.names.len().max(self.selection.width()) == 1
    }

    /// Where the board's fields start to count up by one. A lone field does if its whole row does.
    pub fn counts_up_from(&self, row: &StringRecord) -> Option<u8> {
        match self.selection.board.len() {
            1 => counts_up_from(row.iter()),
            _ => counts_up_from(fields(row, &self.selection.board)),
        }
    }

    /// For a row that counts up: whether it has a good board, and a good goal if that counts up too.
    pub fn is_good(&self, row: &StringRecord, spelling: &Spelling) -> bool {
        let goal = self.selection.goal.as_ref();
        let is_numbered = goal.is_some_and(|goal| counts_up_from(fields(row, goal)).is_some());
        self.selection.pick(row, spelling).is_some_and(|record| {
            let goal = record.goal.filter(|_| is_numbered);
            record.board.board.is_some() && goal.is_none_or(|goal| goal.board.is_some())
        })
    }

    /// Whether the board's own fields are words, as they are in a header and not in a bad row.
    pub fn is_worded(&self, row: &StringRecord) -> bool {
        is_title(&Vec::from_iter(fields(row, &self.selection.board)).join(","))
    }
}
