//! CSV and TSV.

use std::io::{Cursor, Read, SeekFrom};
use std::ops::Range;

use csv::{ByteRecord, Position, ReaderBuilder};

use super::columns::{self, NoColumn, Selection};
use super::metered::{Meter, Metered, READ_AHEAD};
use super::source::{Source, count_line_ends, to_text};
use super::text_line::is_fence;
use super::{Options, Sink};
use crate::board::Board;
use crate::failure::{Failure, MAX_RECORD_BYTES, Outcome};
use crate::record::{Entry, Record};

/// In order of preference: a comma is the likeliest to be part of a board.
pub const DELIMITERS: [u8; 3] = *b"\t;,";

/// Follows the input as a last row. `csv` closes an open quote at the end without a word, so this
/// row going missing is the only sign that the quote has swallowed the rows after it.
const END_MARK: &[u8] = b"\0end\0";

pub struct Layout {
    pub delimiter: u8,
    pub selection: Selection,
    /// The header's columns. A row with more has a delimiter that needed quotes.
    pub header_width: Option<usize>,
}

fn reader<R: Read>(delimiter: u8, bytes: R) -> csv::Reader<R> {
    let mut builder = ReaderBuilder::new();
    builder
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true);
    builder.buffer_capacity(READ_AHEAD).from_reader(bytes)
}

pub fn read(source: &mut Source<'_>, layout: &Layout, sink: &mut Sink<'_>) -> Outcome {
    let (first_line, meter) = (source.line, Meter::default());
    let ending = [b"\n", END_MARK, b"\n"].concat();
    let mut rows = reader(
        layout.delimiter,
        Metered {
            source,
            meter: &meter,
        }
        .chain(&ending[..]),
    );
    let mut row = ByteRecord::new();
    loop {
        let (start_line, start_byte) = (
            first_line + rows.position().line() - 1,
            rows.position().byte(),
        );
        meter.start_record(start_line);
        if let Err(error) = rows.read_byte_record(&mut row) {
            return Err(meter
                .failure
                .take()
                .unwrap_or_else(|| Failure::at(start_line, error)));
        }
        if row.as_slice() == END_MARK || row.is_empty() {
            return Ok(());
        }
        if row.as_slice().ends_with(&ending) {
            return Err(Failure::at(start_line, "a quote is never closed"));
        }
        // Counted back from the row's end, because empty lines may have come before it.
        let line = first_line + rows.position().line() - 2 - count_line_ends(row.as_slice());
        if rows.position().byte() - start_byte > MAX_RECORD_BYTES as u64 + 1 + (line - start_line) {
            return Err(Failure::record_too_long(line));
        }
        let is_remark =
            width(&row) == 1 && (row[0].starts_with(b"# ") || is_fence(&to_text(&row[0])));
        if width(&row) > 0 && !is_remark {
            sink.put(layout.record(&row, line)?)?;
        }
    }
}

/// The fields up to the last that is not empty: spreadsheets pad rows to one length.
pub fn width(row: &ByteRecord) -> usize {
    row.len()
        - row
            .iter()
            .rev()
            .take_while(|field| field.trim_ascii().is_empty())
            .count()
}

impl Layout {
    pub fn record(&self, row: &ByteRecord, line: u64) -> Outcome<Record> {
        let fault = match self.header_width {
            Some(header) if width(row) > header => Some(format!(
                "the row has {} fields, but the header has {header}; a field with {:?} in it needs quotes",
                width(row),
                char::from(self.delimiter)
            )),
            _ if row.len() < self.selection.width() => Some(format!(
                "the row ends before column {}",
                self.selection.width()
            )),
            _ => None,
        };
        if let Some(fault) = fault {
            let fields: Vec<_> = row.iter().take(100).map(to_text).collect();
            let text = fields.join(&char::from(self.delimiter).to_string());
            return Ok(Entry::faulty(text, line, fault).into());
        }
        let entry = |range: &Range<usize>| {
            columns::entry(range.clone().map(|index| to_text(&row[index])), line)
        };
        Ok(Record {
            goal: self.selection.goal.as_ref().map(entry).transpose()?,
            ..entry(&self.selection.board)?.into()
        })
    }
}

/// Splits single rows, to find a table's layout before it is read.
#[derive(Default)]
pub struct Splitter {
    /// One for each of [`DELIMITERS`], made when first needed and then kept: they are slow to make.
    readers: [Option<csv::Reader<Cursor<Vec<u8>>>>; 3],
    /// From Excel's `sep=;` line.
    pub only_delimiter: Option<u8>,
}

impl Splitter {
    fn split(&mut self, delimiter: u8, bytes: &[u8]) -> ByteRecord {
        let place = DELIMITERS.iter().position(|&known| known == delimiter);
        let reader = self.readers[place.unwrap_or(0)]
            .get_or_insert_with(|| reader(delimiter, Cursor::default()));
        let mut row = ByteRecord::new();
        bytes.clone_into(reader.get_mut().get_mut());
        let rewound = reader.seek_raw(SeekFrom::Start(0), Position::new());
        rewound
            .and_then(|()| reader.read_byte_record(&mut row))
            .expect("bytes in memory can be read");
        row
    }

    /// The layout that this row gives the table, and its fields.
    ///
    /// The delimiter is one with which the wanted columns exist. Of several, it is the first that
    /// makes the board a good one, or else the first that stands outside quotes.
    pub fn layout(
        &mut self,
        bytes: &[u8],
        options: Options<'_>,
    ) -> Result<(Layout, ByteRecord), NoColumn> {
        let mut candidates = Vec::new();
        let mut widest = NoColumn::default();
        for delimiter in self
            .only_delimiter
            .map_or(DELIMITERS.to_vec(), |only| vec![only])
        {
            let row = self.split(delimiter, bytes);
            let names = row
                .iter()
                .map(|name| std::str::from_utf8(name).unwrap_or("\u{fffd}"));
            match Selection::new(options, names) {
                Ok(selection) => candidates.push((
                    Layout {
                        delimiter,
                        selection,
                        header_width: None,
                    },
                    row,
                )),
                Err(error) if error.width >= widest.width => widest = error,
                Err(_) => {}
            }
        }
        let rank = |(layout, row): &(Layout, ByteRecord)| {
            let is_good = layout
                .record(row, 0)
                .is_ok_and(|record| record.board.board.is_some());
            let mut unquoted = bytes.split(|&byte| byte == b'"').step_by(2);
            (
                !is_good,
                !unquoted.any(|part| part.contains(&layout.delimiter)),
            )
        };
        candidates.into_iter().min_by_key(rank).ok_or(widest)
    }
}

pub fn has_board(row: &ByteRecord) -> bool {
    row.iter()
        .any(|field| Board::parse(&to_text(field)).is_some())
}
