//! The text of one file with LF line ends, in bounded memory and with a look ahead.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read};
use std::path::Path;

use encoding_rs::{Decoder, DecoderResult, Encoding, UTF_8};

use crate::failure::{Failure, MAX_RECORD_BYTES, Outcome};
use crate::output::Output;
use crate::record::UNDECODED;

const CHUNK: usize = 1 << 16;
const SHORT_LINE: usize = 24;

pub struct Source<'a> {
    bytes: Box<dyn Read>,
    /// It follows a byte-order mark, and holds back only what may be the start of one.
    decoder: Decoder,
    name: String,
    output: &'a Output,
    chunk: Vec<u8>,
    decoded: String,
    /// What has been read. Everything before `start` has been consumed.
    buffer: String,
    start: usize,
    /// The carriage returns that came last, one after another.
    carriage_returns: usize,
    has_ended: bool,
    pub is_terminal: bool,
    /// The line that the next byte is in.
    pub line: u64,
}

impl<'a> Source<'a> {
    /// The path `-` is standard input.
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

    /// Waits for more text. `false` at the end of the input.
    pub fn fill(&mut self) -> Outcome<bool> {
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
        // So that the last line ends like any other.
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

    /// Turns CRLF, a lone CR and CRCRLF, which Python's `csv` can write on Windows, into one LF.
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

    /// The text that has been read and not yet consumed.
    #[inline]
    pub fn ahead(&self) -> &str {
        &self.buffer[self.start..]
    }

    pub fn consume(&mut self, length: usize) {
        self.line += count_line_ends(&self.ahead().as_bytes()[..length]);
        self.start += length;
    }

    /// What is ahead, up to the first line end at or after `from`. It is cut just after `limit`
    /// bytes, however the input arrives. `None` if the input ends before `from`.
    #[inline]
    pub fn peek_lines(&mut self, from: usize, limit: usize) -> Outcome<Option<&str>> {
        let mut scanned = from;
        let length = loop {
            let ahead = &self.buffer.as_bytes()[self.start..];
            let within_limit = &ahead[..ahead.len().min(limit + 1)];
            if let Some(more) = memchr::memchr(b'\n', &within_limit[scanned..]) {
                break scanned + more;
            }
            scanned = within_limit.len();
            if scanned > limit {
                let is_boundary = |&end: &usize| self.ahead().is_char_boundary(end);
                break (scanned..).find(is_boundary).unwrap_or(scanned);
            }
            if !self.fill()? {
                return Ok(None);
            }
        };
        Ok(Some(&self.ahead()[..length]))
    }

    #[inline(always)]
    pub fn peek_line(&mut self, limit: usize) -> Outcome<Option<&str>> {
        // Most lines are short, and have been read already. A call of `memchr` would take longer.
        let start = self.ahead().as_bytes().first_chunk::<SHORT_LINE>();
        match start.and_then(|start| start.iter().position(|&byte| byte == b'\n')) {
            Some(length) => Ok(Some(&self.ahead()[..length])),
            None => self.peek_lines(0, limit),
        }
    }

    /// A line of a format whose lines may be as long as a record.
    pub fn peek_long_line(&mut self) -> Outcome<Option<&str>> {
        let number = self.line;
        match self.peek_line(MAX_RECORD_BYTES)? {
            Some(line) if line.len() > MAX_RECORD_BYTES => Err(Failure::record_too_long(number)),
            line => Ok(line),
        }
    }

    /// Consumes the rest of the line, however long. Its first `peeked` bytes are known.
    #[inline(always)]
    pub fn skip_line(&mut self, peeked: usize) -> Outcome {
        self.start += peeked;
        if self.buffer.as_bytes().get(self.start) == Some(&b'\n') || self.skip_to_line_end()? {
            self.start += 1;
            self.line += 1;
        }
        Ok(())
    }

    /// Gives the character after it, or `None` at the end of the input.
    pub fn skip_white_space(&mut self) -> Outcome<Option<char>> {
        loop {
            self.consume(self.ahead().len() - self.ahead().trim_start().len());
            if !self.ahead().is_empty() || !self.fill()? {
                return Ok(self.ahead().chars().next());
            }
        }
    }

    /// `false` if the input ends first.
    fn skip_to_line_end(&mut self) -> Outcome<bool> {
        while !self.ahead().starts_with('\n') {
            self.start += self.ahead().find('\n').unwrap_or(self.ahead().len());
            if self.ahead().is_empty() && !self.fill()? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

pub fn count_line_ends(bytes: &[u8]) -> u64 {
    bytes.iter().filter(|&&byte| byte == b'\n').count() as u64
}

fn unreadable(name: &str, error: &io::Error) -> Failure {
    Failure::Input(format!("cannot read {name}: {error}"))
}
