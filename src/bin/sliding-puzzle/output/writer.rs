//! The one place that writes to standard output and standard error.

use std::io::{self, ErrorKind, Stdout, Write};
use std::process;
use std::time::{Duration, Instant};

use anstream::{AutoStream, ColorChoice::Always, ColorChoice::AlwaysAnsi};

use super::page::{Appearance, Page, Totals};
use super::pipe::{self, WHOLE_WRITE};
use super::progress::{Progress, Status};

/// How often slow work sends its finished answers on, and looks for a closed pipe.
pub const TICK: Duration = Duration::from_millis(50);

pub struct Writer {
    stdout: AutoStream<Stdout>,
    is_piped: bool,
    progress: Progress,
    next_tick: Instant,
    /// The totals of the pages that have been written.
    pub totals: Totals,
}

impl Writer {
    pub fn new(format: Appearance) -> Self {
        // Without colour no codes are written, so the stream need not look for any to strip.
        let choice = if format.colour { Always } else { AlwaysAnsi };
        Self {
            stdout: AutoStream::new(io::stdout(), choice),
            is_piped: pipe::is_pipe(),
            progress: Progress::new(),
            next_tick: Instant::now() + TICK,
            totals: Totals::default(),
        }
    }

    /// Writes a page, and leaves it empty.
    pub fn write(&mut self, page: &mut Page) {
        self.totals.add(page.totals);
        let mut written = 0;
        for message in &page.messages {
            self.write_lines(&page.text[written..message.after]);
            written = message.after;
            self.progress.erase();
            // A failed message has no one to tell.
            let _ = io::stderr().write_all(message.text.as_bytes());
        }
        self.write_lines(&page.text[written..]);
        page.clear();
    }

    /// Writes the page, ends the run if its reader has gone, and shows the progress. It does nothing if
    /// it has done so within the last [`TICK`].
    pub fn tick(&mut self, page: &mut Page, search: Option<&Status>) {
        let now = Instant::now();
        if now < self.next_tick {
            return;
        }
        self.next_tick = now + TICK;
        self.write(page);
        if self.is_piped && pipe::is_closed() {
            self.end_run(&ErrorKind::BrokenPipe.into());
        }
        self.progress.show(self.totals.answers, search);
    }

    /// Writes `text` in short pieces of whole lines. A pipe takes a short write whole or not at all, so
    /// Ctrl-C cannot leave half a line in it.
    fn write_lines(&mut self, mut text: &[u8]) {
        let limit = if self.is_piped {
            WHOLE_WRITE
        } else {
            text.len()
        };
        while !text.is_empty() {
            self.progress.make_way(self.is_piped);
            let end = memchr::memrchr(b'\n', &text[..text.len().min(limit)])
                .or_else(|| memchr::memchr(b'\n', text));
            let (lines, rest) = text.split_at(end.map_or(text.len(), |end| end + 1));
            let written = self.stdout.write_all(lines);
            if let Err(error) = written.and_then(|()| self.stdout.flush()) {
                self.end_run(&error);
            }
            text = rest;
        }
    }

    /// Exits after a failed write. It does not return, because reading or searching may be stuck for good.
    fn end_run(&mut self, error: &io::Error) -> ! {
        self.progress.erase();
        process::exit((report_failed_write(error) || self.totals.has_failed).into())
    }
}

/// Reports `error` if it is a fault, and returns whether it is. A closed pipe is none: its reader has all
/// that it wants.
pub fn report_failed_write(error: &io::Error) -> bool {
    // Some programs, such as Node, read through a socket.
    let is_fault = ![ErrorKind::BrokenPipe, ErrorKind::ConnectionReset].contains(&error.kind());
    if is_fault {
        let _ = writeln!(io::stderr(), "error: cannot write the output: {error}");
    }
    is_fault
}
