//! Buffered standard output, JSON, colour, and messages on standard error.

use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};
use std::{env, fmt};

use clap::builder::styling::Style;
use serde::{Serialize, Serializer};
use sliding_puzzle_lut::BoardOf;

use crate::failure::Failure;

pub struct Output {
    stdout: BufWriter<StdoutLock<'static>>,
    colour: bool,
    pub json: bool,
    pub saw_bad_board: bool,
}

impl Output {
    pub fn new() -> Self {
        let colour = io::stdout().is_terminal()
            && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
            && env::var_os("TERM").is_none_or(|value| value != "dumb");
        let stdout = BufWriter::with_capacity(1 << 16, io::stdout().lock());
        Self {
            stdout,
            colour,
            json: false,
            saw_bad_board: false,
        }
    }

    /// Lets `write!` and `writeln!` print here.
    pub fn write_fmt(&mut self, text: fmt::Arguments<'_>) -> Result<(), Failure> {
        Ok(self.stdout.write_fmt(text)?)
    }

    pub fn write_json(&mut self, object: &impl Serialize) -> Result<(), Failure> {
        serde_json::to_writer(&mut self.stdout, object).map_err(io::Error::from)?;
        writeln!(self)
    }

    pub fn flush(&mut self) -> Result<(), Failure> {
        Ok(self.stdout.flush()?)
    }

    /// The style, or none where colour is off.
    pub fn style(&self, style: Style) -> Style {
        if self.colour { style } else { Style::new() }
    }

    /// Writes a line to standard error, after the answers that came before it.
    pub fn tell(&mut self, message: fmt::Arguments<'_>) {
        // A failed flush keeps its bytes and fails again later. A failed message has no one to tell.
        let _ = self.stdout.flush();
        let _ = io::stderr().write_all(format!("{message}\n").as_bytes());
    }
}

/// Input made safe and short enough for a message.
pub fn echo(text: &str) -> String {
    let text = text.trim();
    match text.char_indices().nth(60) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}

/// A board with its distance: -1 if it has none. It is also their JSON object.
#[derive(Serialize)]
pub struct Graded<const ROWS: usize, const COLUMNS: usize> {
    #[serde(serialize_with = "nested_arrays")]
    pub board: BoardOf<ROWS, COLUMNS>,
    pub distance: i16,
}

impl<const ROWS: usize, const COLUMNS: usize> Graded<ROWS, COLUMNS> {
    pub fn new(board: BoardOf<ROWS, COLUMNS>, goal: Option<BoardOf<ROWS, COLUMNS>>) -> Self {
        let distance = goal.map_or(board.distance(), |goal| board.distance_to(goal));
        Self {
            board,
            distance: distance.map_or(-1, i16::from),
        }
    }
}

fn nested_arrays<S: Serializer, const ROWS: usize, const COLUMNS: usize>(
    board: &BoardOf<ROWS, COLUMNS>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(board.rows().iter().map(|row| row.as_slice()))
}
