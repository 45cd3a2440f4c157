//! Buffered standard output, colour, and messages on standard error.

mod escape;
mod pipe;
mod progress;

use std::cell::{Cell, RefCell};
use std::fmt;
use std::io::{self, BufWriter, Write};
use std::time::{Duration, Instant};

use anstream::{AutoStream, ColorChoice};
use clap::builder::styling::Style;
use escape::escape_json;
pub use escape::{escape_controls, is_control};
pub use progress::PATIENCE;
use progress::Screen;
use serde::Serialize;

use crate::failure::{Failure, Outcome};

/// How long a finished answer may wait in the buffer while slow work goes on.
const TICK: Duration = Duration::from_millis(100);

/// Shared, because a reader flushes it before it waits while a command is writing to it.
pub struct Output {
    stdout: RefCell<BufWriter<Screen>>,
    colour: bool,
    pub json: bool,
    /// A buffer that serves every object.
    json_line: RefCell<Vec<u8>>,
    pub saw_bad_record: Cell<bool>,
    next_tick: Cell<Instant>,
    /// From a flush whose caller could not return it. The next flush does.
    unreported: Cell<Option<Failure>>,
}

impl Output {
    pub fn new(json: bool) -> Self {
        let stdout = io::stdout().lock();
        let colour = !json && AutoStream::choice(&stdout) != ColorChoice::Never;
        // Without colour no codes are written, so the stream need not look for any to strip.
        let stdout = if colour {
            AutoStream::always(stdout)
        } else {
            AutoStream::always_ansi(stdout)
        };
        Self {
            stdout: RefCell::new(BufWriter::with_capacity(1 << 16, Screen::new(stdout))),
            colour,
            json,
            json_line: RefCell::default(),
            saw_bad_record: Cell::new(false),
            next_tick: Cell::new(Instant::now() + TICK),
            unreported: Cell::new(None),
        }
    }

    /// Lets `write!` and `writeln!` print here.
    pub fn write_fmt(&self, text: fmt::Arguments<'_>) -> Outcome {
        self.stdout
            .borrow_mut()
            .write_fmt(text)
            .map_err(Failure::Write)
    }

    /// Quicker than `write!`, for text that is ready.
    #[inline]
    pub fn write_line(&self, text: &str) -> Outcome {
        let mut stdout = self.stdout.borrow_mut();
        let written = stdout.write_all(text.as_bytes());
        written
            .and_then(|()| stdout.write_all(b"\n"))
            .map_err(Failure::Write)
    }

    pub fn write_json(&self, object: &impl Serialize) -> Outcome {
        let line = &mut *self.json_line.borrow_mut();
        line.clear();
        serde_json::to_writer(&mut *line, object).map_err(|error| Failure::Write(error.into()))?;
        escape_json(line);
        line.push(b'\n');
        (self.stdout.borrow_mut().write_all(line)).map_err(Failure::Write)
    }

    pub fn flush(&self) -> Outcome {
        self.unreported.take().map_or(Ok(()), Err)?;
        self.stdout.borrow_mut().flush().map_err(Failure::Write)
    }

    /// Slow work calls this often. Now and then it sends the finished answers on, fails if they
    /// can go nowhere, and shows a terminal the `status`.
    pub fn tick(&self, status: impl FnOnce() -> String) -> Outcome {
        let now = Instant::now();
        if now < self.next_tick.get() {
            return Ok(());
        }
        self.next_tick.set(now + TICK);
        self.flush()?;
        if pipe::is_closed() {
            return Err(Failure::Write(io::ErrorKind::BrokenPipe.into()));
        }
        self.stdout.borrow_mut().get_mut().show_progress(status);
        Ok(())
    }

    /// The style, or none where colour is off.
    pub fn style(&self, style: Style) -> Style {
        if self.colour { style } else { Style::new() }
    }

    /// Reports a fault in the input, which makes the status 1.
    pub fn tell_error(&self, message: impl fmt::Display) {
        self.saw_bad_record.set(true);
        self.tell(format_args!("error: {message}"));
    }

    /// Writes a line to standard error, after the answers that came before it.
    pub fn tell(&self, message: impl fmt::Display) {
        self.unreported.set(self.flush().err());
        self.stdout.borrow_mut().get_mut().erase_progress();
        // A failed message has no one to tell.
        let _ = io::stderr().write_all(format!("{message}\n").as_bytes());
    }
}
