//! Writes the answer to one record, together with the fields that `--keep` copies from it.

use std::fmt;

use serde::Serialize;

use crate::kept::Kept;
use crate::output::Page;

/// The destination of one record's answer: a page of output, and the fields that `--keep` copies into the
/// answer.
pub struct Reply<'a> {
    /// The page to write on. Write any lines after an answer's first straight to it, since they have no
    /// kept fields.
    pub page: &'a mut Page,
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
    pub fn write_json(&mut self, answer: &impl Serialize) {
        match self.kept {
            Some(kept) => self.page.write_json(&WithKept { answer, kept }),
            None => self.page.write_json(answer),
        }
    }

    #[inline]
    pub fn write_line(&mut self, text: &str) {
        match self.kept {
            Some(kept) => writeln!(self.page, "{kept}{text}"),
            None => self.page.write_line(text),
        }
    }

    /// Writes formatted text after the kept fields. This is the method that `write!` and `writeln!` call.
    pub fn write_fmt(&mut self, text: fmt::Arguments<'_>) {
        match self.kept {
            Some(kept) => write!(self.page, "{kept}{text}"),
            None => self.page.write_fmt(text),
        }
    }
}
