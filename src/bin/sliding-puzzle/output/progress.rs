//! The line on standard error that shows a terminal how slow work is going.

use std::io::{self, IsTerminal, StdoutLock, Write};
use std::time::{Duration, Instant};

use anstream::AutoStream;

use super::pipe;

/// Work that ends sooner shows no progress, which would only flicker.
pub const PATIENCE: Duration = Duration::from_millis(300);

/// Standard output, with a progress line that makes way for whatever is written to it.
pub struct Screen {
    stdout: AutoStream<StdoutLock<'static>>,
    is_piped: bool,
    start: Instant,
    may_show_progress: bool,
    /// Of the line that is shown.
    width: usize,
}

impl Screen {
    pub fn new(stdout: AutoStream<StdoutLock<'static>>) -> Self {
        Self {
            stdout,
            is_piped: pipe::is_pipe(),
            start: Instant::now(),
            may_show_progress: io::stderr().is_terminal(),
            width: 0,
        }
    }

    pub fn show_progress(&mut self, status: impl FnOnce() -> String) {
        if self.may_show_progress && self.start.elapsed() > PATIENCE {
            self.overwrite(&status());
        }
    }

    pub fn erase_progress(&mut self) {
        if self.width > 0 {
            self.overwrite("");
        }
    }

    fn overwrite(&mut self, line: &str) {
        let width = std::mem::replace(&mut self.width, line.len());
        // Progress that cannot be shown is no reason to stop.
        let _ = io::stderr().write_all(format!("{line:width$}\r").as_bytes());
    }
}

impl Write for Screen {
    fn write(&mut self, answers: &[u8]) -> io::Result<usize> {
        if self.width > 0 && (self.is_piped || self.stdout.is_terminal()) {
            self.erase_progress();
        }
        // A program such as `tee` prints them whenever it likes, so the line can never come back.
        self.may_show_progress &= !self.is_piped;
        self.stdout.write(answers)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stdout.flush()
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        self.erase_progress();
    }
}
