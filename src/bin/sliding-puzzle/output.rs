//! Buffered standard output, JSON, colour, and messages on standard error.

use std::cell::{Cell, RefCell};
use std::fmt;
use std::io::{self, BufWriter, StdoutLock, Write};

use anstream::{AutoStream, ColorChoice};
use clap::builder::styling::Style;
use serde::Serialize;

use crate::failure::{Failure, Outcome};

/// Shared, because a reader flushes it before it waits while a command is writing to it.
pub struct Output {
    stdout: RefCell<BufWriter<AutoStream<StdoutLock<'static>>>>,
    colour: bool,
    pub json: bool,
    pub saw_bad_record: Cell<bool>,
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
            stdout: RefCell::new(BufWriter::with_capacity(1 << 16, stdout)),
            colour,
            json,
            saw_bad_record: Cell::new(false),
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
        serde_json::to_writer(&mut *self.stdout.borrow_mut(), object)
            .map_err(|error| Failure::Write(error.into()))?;
        self.write_line("")
    }

    pub fn flush(&self) -> Outcome {
        self.stdout.borrow_mut().flush().map_err(Failure::Write)
    }

    /// The style, or none where colour is off.
    pub fn style(&self, style: Style) -> Style {
        if self.colour { style } else { Style::new() }
    }

    /// Writes a line to standard error, after the answers that came before it.
    pub fn tell(&self, message: impl fmt::Display) {
        // A failed flush fails again later, and a failed message has no one to tell.
        let _ = self.flush();
        let _ = io::stderr().write_all(format!("{message}\n").as_bytes());
    }
}
