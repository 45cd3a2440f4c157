//! What ends a run early.

use std::io;

/// No board needs more text than this, so more means that the input is something else.
pub const MAX_BOARD_BYTES: usize = 4096;

pub enum Failure {
    Usage(clap::Error),
    Input(String),
    Write(io::Error),
}

impl Failure {
    pub fn unreadable(name: &str, error: &io::Error) -> Self {
        Self::Input(format!("cannot read {name}: {error}"))
    }

    pub fn too_long(line: u64) -> Self {
        Self::Input(format!(
            "line {line}: a board's text is longer than 4 KiB; \
             put each board on its own line, or an empty line after each grid"
        ))
    }
}

/// Only writes use `?` directly: a failed read goes through [`Failure::unreadable`].
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Write(error)
    }
}
