//! Splits a row of a table into fields with `csv_core`, and drops the padding of spaces and bars.

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

pub const BAR: u8 = b'|';
/// The delimiter that stands for any run of spaces and tabs.
pub const SPACES: u8 = b' ';
/// The delimiters of tables, in order of preference: the later ones are likelier to be part of a board.
pub const DELIMITERS: [u8; 5] = [b'\t', b';', b',', BAR, SPACES];

/// Splits rows, and keeps its buffers from one row to the next.
#[derive(Default)]
pub struct Splitter {
    /// A reader for each of [`DELIMITERS`]. They are slow to make, so each is made when first needed.
    readers: [Option<Reader>; DELIMITERS.len()],
    /// The fields of the last row without their quotes, one after another.
    bytes: Vec<u8>,
    /// Where each of the `count` fields ends in `bytes`.
    ends: Vec<usize>,
    count: usize,
    /// The number of line ends in the last row, including its own.
    pub line_ends: u64,
}

impl Splitter {
    /// Reads the row that `text` starts with, and returns its length with its line end. Returns `None`
    /// if `text` ends first, which then ends the row.
    #[inline]
    pub fn read(&mut self, delimiter: u8, text: &str) -> Option<usize> {
        let place = DELIMITERS.iter().position(|&known| known == delimiter);
        let new = || ReaderBuilder::new().delimiter(delimiter).build();
        let reader = self.readers[place.unwrap_or(0)].get_or_insert_with(new);
        if self.ends.len() <= text.len() {
            (self.bytes, self.ends) = (vec![0; text.len() + 1], vec![0; text.len() + 1]);
        }
        reader.reset();
        let (bytes, ends) = (&mut self.bytes, &mut self.ends);
        let (result, length, written, count) = reader.read_record(text.as_bytes(), bytes, ends);
        let is_whole = result == ReadRecordResult::Record;
        (ends[count], self.count) = (written, count + usize::from(!is_whole));
        self.line_ends = reader.line() - 1;
        is_whole.then_some(length)
    }

    /// Returns the fields of the row that was last [read](Self::read), from this `text`. Padding makes no
    /// fields: neither a second space, nor the bar that starts a Markdown row.
    #[inline]
    pub fn fields(&self, delimiter: u8, text: &str) -> Vec<&str> {
        let ends = &self.ends[..self.count];
        let all = std::str::from_utf8(&self.bytes[..ends[self.count - 1]]).expect("it was text");
        let mut start = 0;
        let fields = (ends.iter()).map(|&end| &all[std::mem::replace(&mut start, end)..end]);
        // `csv_core` gives `""` and padding alike as an empty field. Only the text tells them apart.
        let mut written = text.split([' ', '\n']);
        let mut is_quoted = |field: &str| written.nth(field.matches(' ').count()) == Some("\"\"");
        let unpadded = |field: &&str| is_quoted(field) || !field.is_empty();
        let has_edge = || text.trim_start().starts_with('|');
        match delimiter {
            BAR => fields.skip(has_edge().into()).map(str::trim).collect(),
            SPACES => fields.filter(unpadded).flat_map(split_tabs).collect(),
            _ => fields.collect(),
        }
    }

    /// Returns the fields of the row that `text` starts with.
    pub fn split(&mut self, delimiter: u8, text: &str) -> Vec<&str> {
        self.read(delimiter, text);
        self.fields(delimiter, text)
    }
}

fn split_tabs(field: &str) -> impl Iterator<Item = &str> {
    (field.split('\t')).filter(|part| !part.is_empty() || field.is_empty())
}

/// Returns the number of fields up to the last that is not empty. Spreadsheets pad rows to one length.
#[inline]
pub fn width(fields: &[&str]) -> usize {
    let last = fields.iter().rposition(|it| !it.trim_ascii().is_empty());
    last.map_or(0, |last| last + 1)
}
