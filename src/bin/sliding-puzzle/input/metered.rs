//! Lends a source to a library that reads by itself, and stops it if one record grows too long.

use std::cell::Cell;
use std::io::{self, Read};

use super::source::Source;
use crate::failure::{Failure, MAX_RECORD_BYTES};

/// A library may have read this far past the record that it is parsing.
pub const READ_AHEAD: usize = 8 << 10;

/// What the library's caller can see and set while the library holds the reader.
#[derive(Default)]
pub struct Meter {
    /// The line that reading has reached.
    pub line: Cell<u64>,
    record_line: Cell<u64>,
    record_bytes: Cell<usize>,
    /// Libraries pass on only an `io::Error`, so the real cause waits here.
    pub failure: Cell<Option<Failure>>,
}

impl Meter {
    pub fn start_record(&self, line: u64) {
        self.record_line.set(line);
        self.record_bytes.set(0);
    }
}

pub struct Metered<'a, 'b> {
    pub source: &'a mut Source<'b>,
    pub meter: &'a Meter,
}

impl Read for Metered<'_, '_> {
    fn read(&mut self, target: &mut [u8]) -> io::Result<usize> {
        let Self { source, meter } = self;
        let outcome = if meter.record_bytes.get() > MAX_RECORD_BYTES + READ_AHEAD {
            Err(Failure::record_too_long(meter.record_line.get()))
        } else {
            source.read_into(target)
        };
        let length = outcome.map_err(|failure| {
            meter.failure.set(Some(failure));
            io::Error::other("see the meter")
        })?;
        meter.line.set(source.line);
        meter.record_bytes.set(meter.record_bytes.get() + length);
        Ok(length)
    }
}
