//! The line on standard error that shows a terminal how slow work is going.

use std::io::{self, IsTerminal, Write};
use std::ops::RangeInclusive;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

/// How long work must take before its progress is shown. Any sooner, the line would only flicker.
const PATIENCE: Duration = Duration::from_millis(300);

/// The range that a search has reached, and when it started.
type Searching = (RangeInclusive<u16>, Instant);

/// The progress of one board's search, which its worker sets and the writer shows.
#[derive(Clone, Default)]
pub struct Status(Arc<Mutex<Option<Searching>>>);

impl Status {
    pub fn set(&self, bounds: RangeInclusive<u16>, start: Instant) {
        if let Ok(mut status) = self.0.lock() {
            *status = Some((bounds, start));
        }
    }
}

pub struct Progress {
    start: Instant,
    may_show: bool,
    /// The width of the line that is shown, or 0 if there is none.
    width: usize,
}

impl Progress {
    pub fn new() -> Self {
        Self {
            start: Instant::now(),
            may_show: io::stderr().is_terminal(),
            width: 0,
        }
    }

    /// Shows that `done` boards are answered, and how far the `search` for the next answer is.
    pub fn show(&mut self, done: u64, search: Option<&Status>) {
        if !self.may_show || self.start.elapsed() < PATIENCE {
            return;
        }
        let slow = (search.and_then(|status| status.0.lock().ok()?.clone()))
            .filter(|(_, start)| done == 0 || start.elapsed() > PATIENCE);
        let searching = slow.map(|(bounds, start)| {
            let (least, most) = bounds.into_inner();
            format!("searching {least}-{most}, {} s", start.elapsed().as_secs())
        });
        let boards = (done > 0).then(|| format!("boards done: {done}"));
        let line = Vec::from_iter(boards.into_iter().chain(searching)).join("; ");
        if !line.is_empty() {
            self.overwrite(&line);
        }
    }

    /// Erases the line if answers, which are about to be written, could land in it.
    pub fn make_way(&mut self, is_piped: bool) {
        if self.width > 0 && (is_piped || io::stdout().is_terminal()) {
            self.erase();
        }
        // A program such as `tee` prints them whenever it likes, so the line can never come back.
        self.may_show &= !is_piped;
    }

    pub fn erase(&mut self) {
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

impl Drop for Progress {
    fn drop(&mut self) {
        self.erase();
    }
}
