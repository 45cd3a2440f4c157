//! Splits text into rows of fields with `csv`, and drops the padding of spaces and bars.

use std::io::{Cursor, Read, SeekFrom};

use csv::{Position, ReaderBuilder, StringRecord};

use super::rules::is_rule;
use crate::failure::Outcome;
use crate::input::bytes::{Feed, READ_AHEAD, Source};

pub const BAR: u8 = b'|';
/// Any run of spaces and tabs.
pub const SPACES: u8 = b' ';
/// In order of preference: the later ones are likelier to be part of a board.
pub const DELIMITERS: [u8; 5] = [b'\t', b';', b',', BAR, SPACES];

pub struct Rows<R> {
    reader: csv::Reader<R>,
    delimiter: u8,
    padded: StringRecord,
}

impl<R: Read> Rows<R> {
    pub fn new(delimiter: u8, bytes: R) -> Self {
        let mut builder = ReaderBuilder::new();
        builder.delimiter(delimiter).buffer_capacity(READ_AHEAD);
        Self {
            reader: builder.has_headers(false).flexible(true).from_reader(bytes),
            delimiter,
            padded: StringRecord::new(),
        }
    }

    /// Fills `row`, and gives the length of its text with any empty lines before it.
    #[inline]
    pub fn next(&mut self, row: &mut StringRecord) -> csv::Result<Option<usize>> {
        let start = self.reader.position().byte();
        let is_read = self.reader.read_record(row)?;
        Ok(is_read.then(|| (self.reader.position().byte() - start) as usize))
    }

    /// Padding makes no columns: neither a second space, nor the bar that starts a Markdown row.
    /// `row` was read from `text`.
    #[inline]
    pub fn drop_padding(&mut self, text: &str, row: &mut StringRecord) {
        if !matches!(self.delimiter, BAR | SPACES) {
            return;
        }
        std::mem::swap(row, &mut self.padded);
        row.clear();
        if self.delimiter == BAR {
            let starts_with_bar = text.trim_start().starts_with('|');
            let fields = self.padded.iter().skip(starts_with_bar.into());
            return row.extend(fields.map(str::trim));
        }
        // `csv` gives `""` and padding alike as an empty field. Only the text tells them apart.
        let mut written = text.trim_matches('\n').split(' ');
        for field in &self.padded {
            let is_quoted = written.nth(field.matches(' ').count()) == Some("\"\"");
            row.extend(field.split('\t').filter(|it| is_quoted || !it.is_empty()));
        }
    }
}

/// The fields up to the last that is not empty: spreadsheets pad rows to one length.
#[inline]
pub fn width(row: &StringRecord) -> usize {
    let is_padding = |field: &&str| field.trim_ascii().is_empty();
    row.len() - row.iter().rev().take_while(is_padding).count()
}

/// Fills `row` with the one after so many others, not counting rules. Nothing is consumed. Gives
/// where the row ends, or `None` if it does not: there is none, or its quote is never closed.
pub fn peek_row(
    source: &mut Source<'_>,
    delimiter: u8,
    skipped: usize,
    row: &mut StringRecord,
) -> Outcome<Option<usize>> {
    let feed = Feed::new(source);
    let (mut rows, mut end, mut left) = (Rows::new(delimiter, &feed), 0, skipped);
    while let Some(length) = rows.next(row).map_err(|error| feed.blame(error))? {
        rows.drop_padding(&feed.source.borrow().ahead()[end..end + length], row);
        end += length;
        if left == 0 && !(skipped > 0 && is_rule(row.as_slice())) {
            return Ok((!feed.has_run_out.get()).then_some(end));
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
        (rewound.and_then(|()| rows.next(row))).expect("text in memory can be read");
        rows.drop_padding(line, row);
    }
}
