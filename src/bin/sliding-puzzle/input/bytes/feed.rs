//! Feeds a source to a library that reads by itself. Nothing is consumed until the caller says so.

use std::cell::{Cell, RefCell};
use std::fmt::Display;
use std::io::{self, Read};

use super::source::{Source, count_line_ends};
use crate::failure::{Failure, MAX_RECORD_BYTES, Outcome};

/// A library may have read this far past the record that it is parsing.
pub const READ_AHEAD: usize = 8 << 10;

pub struct Feed<'a, 'b> {
    pub source: RefCell<&'a mut Source<'b>>,
    /// How much of what is ahead the library has been given.
    pub given: Cell<usize>,
    /// Whether the library has asked for more than there is.
    pub has_run_out: Cell<bool>,
    /// Libraries pass on only errors of their own, so the real cause waits here.
    failure: Cell<Option<Failure>>,
}

impl<'a, 'b> Feed<'a, 'b> {
    pub fn new(source: &'a mut Source<'b>) -> Self {
        Self {
            source: RefCell::new(source),
            given: Cell::new(0),
            has_run_out: Cell::new(false),
            failure: Cell::new(None),
        }
    }

    /// Shows `take` the source, and consumes as many of the given bytes as it says.
    #[inline]
    pub fn consume(&self, take: impl FnOnce(&Source<'_>) -> Outcome<usize>) -> Outcome {
        let mut source = self.source.borrow_mut();
        let length = take(&source)?;
        source.consume(length);
        self.given.set(self.given.get() - length);
        Ok(())
    }

    /// The real cause of a library's error, or else that error in the last line that it was given.
    pub fn blame(&self, error: impl Display) -> Failure {
        let (source, before) = (self.source.borrow(), self.given.get().saturating_sub(1));
        let line = source.line + count_line_ends(&source.ahead().as_bytes()[..before]);
        (self.failure.take()).unwrap_or_else(|| Failure::at(line, error))
    }

    fn give(&self, target: &mut [u8]) -> Outcome<usize> {
        let (mut source, given) = (self.source.borrow_mut(), self.given.get());
        if given > MAX_RECORD_BYTES + READ_AHEAD {
            return Err(Failure::record_too_long(source.line));
        }
        if given == source.ahead().len() {
            self.has_run_out.set(!source.fill()?);
        }
        let mut ahead = &source.ahead().as_bytes()[given..];
        let length = ahead.read(target).unwrap_or(0);
        self.given.set(given + length);
        Ok(length)
    }
}

impl Read for &Feed<'_, '_> {
    fn read(&mut self, target: &mut [u8]) -> io::Result<usize> {
        self.give(target).map_err(|failure| {
            self.failure.set(Some(failure));
            io::Error::other("the feed has the cause")
        })
    }
}
