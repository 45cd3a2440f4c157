//! Some answers and their messages, in memory and in order.

use std::fmt::{self, Display};
use std::io::Write;

use clap::builder::styling::Style;
use serde::Serialize;
use sliding_puzzle_lut::Verdict;

use super::escape::escape_json;

#[derive(Clone, Copy, Default)]
pub struct Appearance {
    pub json: bool,
    pub(super) colour: bool,
}

impl Appearance {
    /// Returns `style`, or no style where colour is off.
    pub fn style(self, style: Style) -> Style {
        if self.colour { style } else { Style::new() }
    }
}

/// What the end of the run needs to know of its answers.
#[derive(Clone, Copy, Default)]
pub struct Totals {
    /// The number of records answered, including the bad ones.
    pub answers: u64,
    pub verdicts: [u64; Verdict::ALL.len()],
    /// Whether something makes the status 1.
    pub has_failed: bool,
    /// Whether a board got a range that `--exact` would have narrowed.
    pub gave_up: bool,
    /// Whether a solution was printed with no word that a shorter one may exist.
    pub may_be_longer: bool,
}

impl Totals {
    pub(super) fn add(&mut self, other: Self) {
        self.answers += other.answers;
        (self.verdicts.iter_mut().zip(other.verdicts)).for_each(|(sum, count)| *sum += count);
        self.has_failed |= other.has_failed;
        self.gave_up |= other.gave_up;
        self.may_be_longer |= other.may_be_longer;
    }
}

/// A line for standard error.
pub(super) struct Message {
    /// How much of the page's text comes before it.
    pub after: usize,
    pub text: String,
}

#[derive(Default)]
pub struct Page {
    pub format: Appearance,
    pub totals: Totals,
    /// The text for standard output.
    pub(super) text: Vec<u8>,
    pub(super) messages: Vec<Message>,
    message_bytes: usize,
}

const IN_MEMORY: &str = "an answer can be written to memory";

impl Page {
    pub fn new(format: Appearance) -> Self {
        Self {
            format,
            ..Self::default()
        }
    }

    #[inline]
    pub(super) fn bytes(&self) -> usize {
        self.text.len() + self.message_bytes
    }

    pub(super) fn append(&mut self, other: Self) {
        let moved = |message: Message| Message {
            after: self.text.len() + message.after,
            ..message
        };
        self.messages.extend(other.messages.into_iter().map(moved));
        self.text.extend(other.text);
        self.message_bytes += other.message_bytes;
        self.totals.add(other.totals);
    }

    /// Empties the page, and keeps its buffers for reuse.
    pub(super) fn clear(&mut self) {
        self.text.clear();
        self.messages.clear();
        (self.totals, self.message_bytes) = (Totals::default(), 0);
    }

    /// Lets `write!` and `writeln!` print here.
    pub fn write_fmt(&mut self, text: fmt::Arguments<'_>) {
        self.text.write_fmt(text).expect(IN_MEMORY);
    }

    /// Adds `text` and a line end. This is quicker than `writeln!`.
    #[inline]
    pub fn write_line(&mut self, text: &str) {
        self.text.extend_from_slice(text.as_bytes());
        self.text.push(b'\n');
    }

    pub fn write_json(&mut self, object: &impl Serialize) {
        let start = self.text.len();
        serde_json::to_writer(&mut self.text, object).expect(IN_MEMORY);
        escape_json(&mut self.text, start);
        self.text.push(b'\n');
    }

    /// Adds a line for standard error, after the answers so far.
    pub fn tell(&mut self, message: impl Display) {
        let (after, text) = (self.text.len(), format!("{message}\n"));
        self.message_bytes += text.len();
        self.messages.push(Message { after, text });
    }

    /// Reports a failure, which makes the status 1.
    pub fn tell_error(&mut self, message: impl Display) {
        self.totals.has_failed = true;
        self.tell(format_args!("error: {message}"));
    }
}
