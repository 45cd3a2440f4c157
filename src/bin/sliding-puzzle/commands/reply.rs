//! Writes the answer to one record, together with the fields that `--keep` copies from it.

use std::fmt;

use serde::Serialize;

use crate::kept::Kept;
use crate::output::Page;

pub struct Reply<'a> {
    /// The page to write on. Lines after the first have no kept fields, and are written straight to it.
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

    /// Lets `writeln!` print here.
    pub fn write_fmt(&mut self, text: fmt::Arguments<'_>) {
        match self.kept {
            Some(kept) => write!(self.page, "{kept}{text}"),
            None => self.page.write_fmt(text),
        }
    }
}
