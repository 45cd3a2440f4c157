//! Reads lines in bounded memory, without their comments.

use std::borrow::Cow;
use std::io::{BufRead, BufReader, ErrorKind, Read};

use crate::failure::{Failure, MAX_BOARD_BYTES};
use crate::output::Output;

pub struct Line<'a> {
    pub number: u64,
    /// Bytes that are not UTF-8 show as U+FFFD, which no board holds.
    pub text: Cow<'a, str>,
    pub had_comment: bool,
}

pub struct Lines<R> {
    reader: BufReader<R>,
    name: String,
    bytes: Vec<u8>,
    number: u64,
    after_carriage_return: bool,
    has_ended: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R, name: String) -> Self {
        let reader = BufReader::with_capacity(1 << 16, source);
        Self {
            reader,
            name,
            bytes: Vec::new(),
            number: 0,
            after_carriage_return: false,
            has_ended: false,
        }
    }

    /// The next line, which ends at LF, CR or CRLF.
    pub fn next(&mut self, output: &mut Output) -> Result<Option<Line<'_>>, Failure> {
        self.bytes.clear();
        self.number += 1;
        let mut comment = None;
        while self.fill(output)? {
            let chunk = self.reader.buffer();
            if std::mem::take(&mut self.after_carriage_return) && chunk[0] == b'\n' {
                self.reader.consume(1);
                continue;
            }
            let line_end = chunk.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            self.after_carriage_return = line_end.is_some_and(|end| chunk[end] == b'\r');
            let length = line_end.unwrap_or(chunk.len());
            // Whatever is past the limit is either a comment or the end of the run.
            let room = MAX_BOARD_BYTES + 1 - self.bytes.len();
            self.bytes.extend_from_slice(&chunk[..length.min(room)]);
            self.reader
                .consume(length + usize::from(line_end.is_some()));
            comment = comment_start(&self.bytes);
            if comment.unwrap_or(self.bytes.len()) > MAX_BOARD_BYTES {
                return Err(Failure::too_long(self.number));
            }
            if line_end.is_some() {
                break;
            }
        }
        if self.has_ended && self.bytes.is_empty() {
            return Ok(None);
        }
        self.bytes.truncate(comment.unwrap_or(usize::MAX));
        // The strict check is much quicker than the lossy one.
        let text = std::str::from_utf8(&self.bytes)
            .map_or_else(|_| String::from_utf8_lossy(&self.bytes), Cow::Borrowed);
        Ok(Some(Line {
            number: self.number,
            text,
            had_comment: comment.is_some(),
        }))
    }

    /// Whether there is more input.
    fn fill(&mut self, output: &mut Output) -> Result<bool, Failure> {
        while self.reader.buffer().is_empty() && !self.has_ended {
            // The writer may be waiting for its answers before it sends more.
            output.flush()?;
            match self.reader.fill_buf() {
                Ok(chunk) => self.has_ended = chunk.is_empty(),
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(Failure::unreadable(&self.name, &error)),
            }
            if let Some(encoding) = wide_encoding(self.reader.buffer()).filter(|_| self.number == 1)
            {
                return Err(Failure::Input(format!(
                    "{} is {encoding}; save it as UTF-8",
                    self.name
                )));
            }
        }
        Ok(!self.has_ended)
    }
}

/// A failed spreadsheet cell looks like a comment, but skipping it would lose a board unnoticed.
fn comment_start(line: &[u8]) -> Option<usize> {
    const FAILED_CELLS: [&str; 7] = [
        "#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!",
    ];
    let start = line.iter().position(|&byte| byte == b'#')?;
    let is_cell = FAILED_CELLS
        .iter()
        .any(|cell| line[start..].starts_with(cell.as_bytes()));
    (!is_cell).then_some(start)
}

/// Recognises the start of a text by its byte-order mark, or by the zeros between ASCII bytes.
fn wide_encoding(start: &[u8]) -> Option<&'static str> {
    match start {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => Some("UTF-32"),
        [1..=127, 0, 0, 0, 1..=127, 0, ..] | [0, 0, 0, 1..=127, 0, 0, ..] => Some("UTF-32"),
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => Some("UTF-16"),
        [1..=127, 0, 1..=127, 0, ..] | [0, 1..=127, 0, 1..=127, ..] => Some("UTF-16"),
        _ => None,
    }
}
