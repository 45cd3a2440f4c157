//! Decodes one file into text with LF line ends, which can be looked at before it is consumed.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read};
use std::path::Path;

use encoding_rs::{Decoder, DecoderResult, Encoding, UTF_8};

use crate::failure::{Failure, MAX_RECORD_BYTES, Outcome, RECORD_TOO_LONG};
use crate::output::Output;
use crate::record::UNDECODED;

const CHUNK: usize = 1 << 16;

/// The text of one file. It keeps only what has not been consumed, so its memory is bounded.
pub struct Source<'a> {
    bytes: Box<dyn Read>,
    /// The decoder, which switches to the encoding of a byte-order mark if there is one.
    decoder: Decoder,
    name: String,
    output: &'a Output,
    chunk: Vec<u8>,
    decoded: String,
    /// The text that has been read. Everything before `start` has been consumed.
    buffer: String,
    start: usize,
    /// The number of carriage returns at the end of the text so far.
    carriage_returns: usize,
    has_ended: bool,
    pub is_terminal: bool,
    /// The number of the line that the next byte is in.
    pub line: u64,
}

impl<'a> Source<'a> {
    /// Opens the file at `path`, or standard input if that is `-`.
    pub fn open(
        path: &Path,
        encoding: Option<&'static Encoding>,
        output: &'a Output,
    ) -> Outcome<Self> {
        let (is_terminal, bytes, name): (_, Box<dyn Read>, _) = if path == Path::new("-") {
            let name = "standard input".into();
            (io::stdin().is_terminal(), Box::new(io::stdin()), name)
        } else {
            let name = format!("{path:?}");
            let file = File::open(path).map_err(|it| unreadable(&name, &it))?;
            (file.is_terminal(), Box::new(file), name)
        };
        Ok(Self {
            bytes,
            decoder: encoding.unwrap_or(UTF_8).new_decoder(),
            name,
            output,
            chunk: vec![0; CHUNK],
            // No byte decodes to more than three, and a few may wait from the chunk before.
            decoded: String::with_capacity(4 * CHUNK),
            buffer: String::new(),
            start: 0,
            carriage_returns: 0,
            has_ended: false,
            is_terminal,
            line: 1,
        })
    }

    /// Waits for more text. Returns `false` at the end of the input.
    fn fill(&mut self) -> Outcome<bool> {
        self.buffer.drain(..std::mem::take(&mut self.start));
        let length_before = self.buffer.len();
        while !self.has_ended && self.buffer.len() == length_before {
            // The writer may be waiting for its answers before it sends more.
            self.output.flush();
            match self.bytes.read(&mut self.chunk) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(unreadable(&self.name, &error)),
                Ok(length) => {
                    self.has_ended = length == 0;
                    self.decode(length);
                    self.append_decoded();
                }
            }
        }
        // The last line gets a line end, so that no reader need treat it differently.
        if self.has_ended && !self.buffer.is_empty() && !self.buffer.ends_with('\n') {
            self.buffer.push('\n');
        }
        Ok(self.buffer.len() > length_before)
    }

    fn decode(&mut self, length: usize) {
        let (mut bytes, text) = (&self.chunk[..length], &mut self.decoded);
        text.clear();
        while let (DecoderResult::Malformed(..), read) =
            (self.decoder).decode_to_string_without_replacement(bytes, text, self.has_ended)
        {
            text.push(UNDECODED);
            bytes = &bytes[read..];
        }
    }

    /// Appends the decoded text to the buffer. CRLF and a lone CR become one LF, and so does CRCRLF,
    /// which Python's `csv` can write on Windows.
    fn append_decoded(&mut self) {
        for part in self.decoded.split_inclusive('\r') {
            let (mut part, ends_in_return) = (part.trim_end_matches('\r'), part.ends_with('\r'));
            if !part.is_empty() {
                let returns = std::mem::take(&mut self.carriage_returns);
                match (returns, part.strip_prefix('\n')) {
                    (1.., Some(rest)) => part = rest,
                    // A second CR was held back, and turns out to be an empty line.
                    (2.., None) => self.buffer.push('\n'),
                    _ => {}
                }
                self.buffer.push_str(part);
            }
            self.carriage_returns += usize::from(ends_in_return);
            if ends_in_return && self.carriage_returns != 2 {
                self.buffer.push('\n');
            }
        }
    }

    /// Returns the text that has been read and not yet consumed.
    #[inline]
    pub fn ahead(&self) -> &str {
        &self.buffer[self.start..]
    }

    #[inline]
    pub fn consume(&mut self, length: usize) {
        let consumed = &self.ahead().as_bytes()[..length];
        self.line += memchr::memchr_iter(b'\n', consumed).count() as u64;
        self.start += length;
    }

    /// Lets `read` consume text ahead, and returns how many bytes that was. `read` gets the text and the
    /// number of its first line, moves that number on, and returns the length that it has read.
    #[inline(always)]
    pub fn consume_with(&mut self, read: impl FnOnce(&str, &mut u64) -> usize) -> usize {
        let length = read(&self.buffer[self.start..], &mut self.line);
        self.start += length;
        length
    }

    /// Calls `parse` on the text ahead, with more of it each time, until that returns `Some`. Returns
    /// `None` if the input ends first, and an error if the text grows longer than a record may be.
    #[inline]
    pub fn peek<T>(&mut self, mut parse: impl FnMut(&str) -> Option<T>) -> Outcome<Option<T>> {
        loop {
            // `parse` sees no more than the longest record and its line end, however the input arrives.
            let (ahead, limit) = (self.ahead(), MAX_RECORD_BYTES + 1);
            let cut = || (0..=limit).rev().find_map(|end| ahead.get(..end));
            let text = (ahead.len() > limit).then(cut).flatten();
            if let Some(parsed) = parse(text.unwrap_or(ahead)) {
                return Ok(Some(parsed));
            } else if ahead.len() >= limit {
                return Err(Failure::at(self.line, RECORD_TOO_LONG));
            } else if !self.fill()? {
                return Ok(None);
            }
        }
    }

    /// Returns the next line without its end, or `None` at the end of the input. A line of more than
    /// `limit` bytes is cut just after that many.
    #[inline]
    pub fn peek_line(&mut self, limit: usize) -> Outcome<Option<&str>> {
        let length = self.peek(|text| {
            let end = memchr::memchr(b'\n', text.as_bytes()).filter(|&end| end <= limit);
            end.or_else(|| (limit + 1..=text.len()).find(|&end| text.is_char_boundary(end)))
        })?;
        Ok(length.map(|length| &self.ahead()[..length]))
    }

    /// Returns the next line, which may be as long as a record, or `None` at the end of the input.
    #[inline]
    pub fn peek_long_line(&mut self) -> Outcome<Option<&str>> {
        let length = self.peek(|text| memchr::memchr(b'\n', text.as_bytes()))?;
        Ok(length.map(|length| &self.ahead()[..length]))
    }

    /// Consumes the rest of the line, however long it is.
    #[inline]
    pub fn skip_line(&mut self) -> Outcome {
        loop {
            let end = memchr::memchr(b'\n', self.ahead().as_bytes());
            self.start += end.map_or(self.ahead().len(), |end| end + 1);
            if end.is_some() || !self.fill()? {
                self.line += 1;
                return Ok(());
            }
        }
    }

    /// Consumes the characters that `is_skipped` accepts. Returns the next one, or `None` at the end of
    /// the input.
    #[inline]
    pub fn skip_while(&mut self, is_skipped: fn(char) -> bool) -> Outcome<Option<char>> {
        loop {
            match self.ahead().chars().next() {
                Some(next) if is_skipped(next) => self.consume(next.len_utf8()),
                None if self.fill()? => {}
                next => return Ok(next),
            }
        }
    }
}

fn unreadable(name: &str, error: &io::Error) -> Failure {
    Failure::Input(format!("cannot read {name}: {error}"))
}
