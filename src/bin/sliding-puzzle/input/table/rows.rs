//! Splits text into rows of fields. Only `csv` decides what a quote is.

use std::io::{Cursor, Read, SeekFrom};

use csv::{Position, ReaderBuilder, StringRecord};

use crate::failure::{Failure, Outcome};
use crate::input::loan::{Loan, READ_AHEAD};
use crate::input::source::Source;
use crate::input::text_line::is_rule;

pub const BAR: u8 = b'|';
/// Any run of spaces and tabs.
pub const SPACES: u8 = b' ';
/// In order of preference: the later ones are likelier to be part of a board.
pub const DELIMITERS: [u8; 5] = [b'\t', b';', b',', BAR, SPACES];

pub struct Rows<R> {
    reader: csv::Reader<R>,
    delimiter: u8,
    untidy: StringRecord,
}

impl<R: Read> Rows<R> {
    pub fn new(delimiter: u8, bytes: R) -> Self {
        let mut builder = ReaderBuilder::new();
        builder
            .delimiter(delimiter)
            .has_headers(false)
            .flexible(true);
        Self {
            reader: builder.buffer_capacity(READ_AHEAD).from_reader(bytes),
            delimiter,
            untidy: StringRecord::new(),
        }
    }

    /// Fills `row`, and gives the length of its text with any empty lines before it.
    #[inline]
    pub fn next(&mut self, row: &mut StringRecord) -> csv::Result<Option<usize>> {
        let start = self.reader.position().byte();
        let is_read = self.reader.read_record(row)?;
        if matches!(self.delimiter, BAR | SPACES) {
            self.tidy(row);
        }
        Ok(is_read.then(|| (self.reader.position().byte() - start) as usize))
    }

    /// Padding makes no columns: neither a second space, nor the bar that starts a Markdown row.
    fn tidy(&mut self, row: &mut StringRecord) {
        std::mem::swap(row, &mut self.untidy);
        row.clear();
        if self.delimiter == SPACES {
            let fields = self.untidy.iter().flat_map(|field| field.split('\t'));
            row.extend(fields.filter(|field| !field.is_empty()));
        } else {
            let is_padded = self
                .untidy
                .get(0)
                .is_some_and(|first| first.trim().is_empty());
            row.extend(self.untidy.iter().skip(is_padded.into()).map(str::trim));
        }
    }
}

/// The fields up to the last that is not empty: spreadsheets pad rows to one length.
#[inline]
pub fn width(row: &StringRecord) -> usize {
    row.len()
        - row
            .iter()
            .rev()
            .take_while(|field| field.trim_ascii().is_empty())
            .count()
}

pub fn failure(loan: &Loan<'_, '_>, error: &csv::Error) -> Failure {
    (loan.failure.take()).unwrap_or_else(|| Failure::at(loan.last_line(), error))
}

/// Fills `row` with the one after so many others, not counting rules. Nothing is consumed. Gives
/// where the row ends, or `None` if it does not: there is none, or its quote is never closed.
pub fn peek_row(
    source: &mut Source<'_>,
    delimiter: u8,
    skipped: usize,
    row: &mut StringRecord,
) -> Outcome<Option<usize>> {
    let loan = Loan::new(source);
    let (mut rows, mut end, mut left) = (Rows::new(delimiter, &loan), 0, skipped);
    while let Some(length) = rows.next(row).map_err(|error| failure(&loan, &error))? {
        end += length;
        if left == 0 && !(skipped > 0 && is_rule(row.as_slice())) {
            return Ok((!loan.has_run_out.get()).then_some(end));
        }
        left = left.saturating_sub(1);
    }
    Ok(None)
}

/// Splits single lines.
#[derive(Default)]
pub struct Splitter {
    /// One for each of [`DELIMITERS`], made when first needed and then kept: they are slow to make.
    readers: [Option<Rows<Cursor<Vec<u8>>>>; DELIMITERS.len()],
}

impl Splitter {
    pub fn split(&mut self, delimiter: u8, line: &str, row: &mut StringRecord) {
        let place = DELIMITERS.iter().position(|&known| known == delimiter);
        let rows = self.readers[place.unwrap_or(0)]
            .get_or_insert_with(|| Rows::new(delimiter, Cursor::default()));
        line.as_bytes().clone_into(rows.reader.get_mut().get_mut());
        let rewound = rows.reader.seek_raw(SeekFrom::Start(0), Position::new());
        rewound
            .and_then(|()| rows.next(row))
            .expect("text in memory can be read");
    }
}
