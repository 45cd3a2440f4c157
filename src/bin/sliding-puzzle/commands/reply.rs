//! Where the answer to one record starts: after the fields that `--keep` copies from it.

use std::fmt;

use serde::Serialize;

use crate::failure::Outcome;
use crate::kept::Kept;
use crate::output::Output;

#[derive(Clone, Copy)]
pub struct Reply<'a> {
    /// Any further lines go straight here.
    pub output: &'a Output,
    pub kept: Option<&'a Kept>,
}

#[derive(Serialize)]
struct WithKept<'a, T> {
    #[serde(flatten)]
    answer: &'a T,
    kept: &'a Kept,
}

impl Reply<'_> {
    #[inline]
    pub fn write_json(self, answer: &impl Serialize) -> Outcome {
        match self.kept {
            Some(kept) => self.output.write_json(&WithKept { answer, kept }),
            None => self.output.write_json(answer),
        }
    }

    #[inline]
    pub fn write_line(self, text: &str) -> Outcome {
        match self.kept {
            Some(kept) => writeln!(self.output, "{kept}{text}"),
            None => self.output.write_line(text),
        }
    }

    /// Lets `writeln!` print here.
    pub fn write_fmt(self, text: fmt::Arguments<'_>) -> Outcome {
        match self.kept {
            Some(kept) => write!(self.output, "{kept}{text}"),
            None => self.output.write_fmt(text),
        }
    }
}

impl<'a> From<&'a Output> for Reply<'a> {
    fn from(output: &'a Output) -> Self {
        Self { output, kept: None }
    }
}
