//! The bytes of one file as UTF-8 with LF line ends, in bounded memory and with a look ahead.

use std::borrow::Cow;
use std::io::{self, Cursor, ErrorKind, Read};

use encoding_rs_io::DecodeReaderBytes;

use crate::failure::{Failure, MAX_RECORD_BYTES, Outcome};
use crate::output::Output;

const CHUNK: usize = 1 << 16;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

pub struct Source<'a> {
    bytes: Box<dyn Read>,
    name: String,
    output: &'a Output,
    chunk: Vec<u8>,
    /// What has been read. Everything before `start` has been consumed.
    buffer: Vec<u8>,
    start: usize,
    /// The carriage returns that came last, one after another.
    carriage_returns: usize,
    has_ended: bool,
    /// The line that the next byte is in.
    pub line: u64,
}

impl<'a> Source<'a> {
    pub fn open(
        bytes: io::Result<Box<dyn Read>>,
        name: String,
        output: &'a Output,
    ) -> Outcome<Self> {
        let mut source = Self {
            bytes: bytes.map_err(|error| unreadable(&name, &error))?,
            name,
            output,
            chunk: vec![0; CHUNK],
            buffer: Vec::new(),
            start: 0,
            carriage_returns: 0,
            has_ended: false,
            line: 1,
        };
        source.choose_encoding()?;
        Ok(source)
    }

    fn choose_encoding(&mut self) -> Outcome {
        let mut first: Vec<u8> = Vec::new();
        // Wait for more only in the middle of a byte-order mark.
        while !self.has_ended
            && first.len() < 4
            && first.first().is_none_or(|byte| !byte.is_ascii())
        {
            let length = self.read_chunk()?;
            first.extend_from_slice(&self.chunk[..length]);
        }
        let refuse = |encoding: &str| {
            let advice = "save it as UTF-8, or as UTF-16 with a byte-order mark";
            Err(Failure::Input(format!(
                "{} is {encoding}; {advice}",
                self.name
            )))
        };
        match first[..] {
            [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => return refuse("UTF-32"),
            [1..=127, 0, 0, 0, 1..=127, 0, ..] | [0, 0, 0, 1..=127, 0, 0, ..] => {
                return refuse("UTF-32");
            }
            [1..=127, 0, 1..=127, 0, ..] | [0, 1..=127, 0, 1..=127, ..] => {
                return refuse("UTF-16 with no mark");
            }
            [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => {
                let rest = std::mem::replace(&mut self.bytes, Box::new(io::empty()));
                self.bytes = Box::new(DecodeReaderBytes::new(Cursor::new(first).chain(rest)));
                self.has_ended = false;
            }
            _ => {
                let text = first.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&first);
                append(&mut self.buffer, text, &mut self.carriage_returns);
            }
        }
        Ok(())
    }

    fn read_chunk(&mut self) -> Outcome<usize> {
        // The writer may be waiting for its answers before it sends more.
        self.output.flush()?;
        loop {
            match self.bytes.read(&mut self.chunk) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(unreadable(&self.name, &error)),
                Ok(length) => {
                    self.has_ended = length == 0;
                    return Ok(length);
                }
            }
        }
    }

    /// Waits for more bytes. `false` at the end of the input.
    pub fn fill(&mut self) -> Outcome<bool> {
        self.buffer.drain(..std::mem::take(&mut self.start));
        let length_before = self.buffer.len();
        while !self.has_ended && self.buffer.len() == length_before {
            let length = self.read_chunk()?;
            append(
                &mut self.buffer,
                &self.chunk[..length],
                &mut self.carriage_returns,
            );
        }
        Ok(self.buffer.len() > length_before)
    }

    /// The bytes that have been read and not yet consumed.
    pub fn ahead(&self) -> &[u8] {
        &self.buffer[self.start..]
    }

    fn consume(&mut self, length: usize) {
        self.line += count_line_ends(&self.ahead()[..length]);
        self.start += length;
    }

    /// The bytes before the first that `is_end` accepts, but at most one more than `limit`. `None`
    /// at the end of the input.
    pub fn peek_until(
        &mut self,
        limit: usize,
        mut is_end: impl FnMut(u8) -> bool,
    ) -> Outcome<Option<&[u8]>> {
        let mut scanned = 0;
        let length = loop {
            let available = self.ahead().len().min(limit + 1);
            if let Some(more) = self.ahead()[scanned..available]
                .iter()
                .position(|&byte| is_end(byte))
            {
                break scanned + more;
            }
            scanned = available;
            if scanned > limit || !self.fill()? {
                break scanned;
            }
        };
        Ok((!self.ahead().is_empty()).then(|| &self.ahead()[..length]))
    }

    pub fn peek_line(&mut self, limit: usize) -> Outcome<Option<&[u8]>> {
        self.peek_until(limit, |byte| byte == b'\n')
    }

    /// A line of a format whose lines may be as long as a record.
    pub fn peek_long_line(&mut self) -> Outcome<Option<&[u8]>> {
        let number = self.line;
        match self.peek_line(MAX_RECORD_BYTES)? {
            Some(line) if line.len() > MAX_RECORD_BYTES => Err(Failure::record_too_long(number)),
            line => Ok(line),
        }
    }

    /// Consumes the rest of the line, however long it is.
    pub fn skip_line(&mut self) -> Outcome {
        loop {
            if let Some(length) = self.ahead().iter().position(|&byte| byte == b'\n') {
                self.start += length + 1;
                self.line += 1;
                return Ok(());
            }
            self.start = self.buffer.len();
            if !self.fill()? {
                return Ok(());
            }
        }
    }

    /// Copies out and consumes what is ahead, for a library that reads by itself.
    pub fn read_into(&mut self, target: &mut [u8]) -> Outcome<usize> {
        if self.ahead().is_empty() {
            self.fill()?;
        }
        let length = target.len().min(self.ahead().len());
        target[..length].copy_from_slice(&self.ahead()[..length]);
        self.consume(length);
        Ok(length)
    }
}

/// Turns CRLF, a lone CR and CRCRLF, which Python's `csv` can write on Windows, into one LF each.
fn append(buffer: &mut Vec<u8>, bytes: &[u8], carriage_returns: &mut usize) {
    if *carriage_returns == 0 && !bytes.contains(&b'\r') {
        return buffer.extend_from_slice(bytes);
    }
    for &byte in bytes {
        match (*carriage_returns, byte) {
            // A second CR is held back until the next byte shows whether it is an empty line.
            (1, b'\r') | (1 | 2, b'\n') => {}
            (_, b'\r') => buffer.push(b'\n'),
            (0 | 1, _) => buffer.push(byte),
            (_, b'\n') => {}
            _ => buffer.extend([b'\n', byte]),
        }
        *carriage_returns = if byte == b'\r' {
            *carriage_returns + 1
        } else {
            0
        };
    }
}

pub fn count_line_ends(bytes: &[u8]) -> u64 {
    bytes.iter().filter(|&&byte| byte == b'\n').count() as u64
}

/// Bytes that are not UTF-8 show as U+FFFD, which no board holds.
pub fn to_text(bytes: &[u8]) -> Cow<'_, str> {
    // The strict check is much quicker than the lossy one.
    std::str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::Borrowed)
}

fn unreadable(name: &str, error: &io::Error) -> Failure {
    Failure::Input(format!("cannot read {name}: {error}"))
}
