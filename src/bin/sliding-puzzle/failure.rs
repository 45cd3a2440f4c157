//! What ends a file or a run early. A bad board does not: it is reported, and the file goes on.

/// No board needs more text than this, so more means that the input is something else.
pub const MAX_BOARD_BYTES: usize = 4096;
/// A row of a table or a JSON value may have long fields beside its board.
pub const MAX_RECORD_BYTES: usize = 1 << 20;

pub type Outcome<T = ()> = Result<T, Failure>;

pub enum Failure {
    /// Bad usage, or the help, as clap prints them.
    Arguments(clap::Error),
    /// Ends the file that it is in.
    Input(String),
}

impl Failure {
    pub fn at(line: u64, cause: impl std::fmt::Display) -> Self {
        Self::Input(format!("line {line}: {cause}"))
    }

    pub fn board_too_long(line: u64) -> Self {
        Self::at(
            line,
            "a board's text is longer than 4 KiB; grids need an empty line between them or --size, \
             and a table needs --column",
        )
    }

    pub fn record_too_long(line: u64) -> Self {
        Self::at(
            line,
            "a record is longer than 1 MiB; a quote or a bracket may be left open",
        )
    }
}
