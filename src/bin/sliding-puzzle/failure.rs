//! What ends a file or a run early. A bad board does not: it is reported, and the file goes on.

/// The longest text of a board. None needs more, so longer text means that the input is something else.
pub const MAX_BOARD_BYTES: usize = 4096;
pub const BOARD_TOO_LONG: &str = "a board's text is longer than 4 KiB; a table needs --column";
/// The longest row of a table or JSON value, which may have long fields beside its board.
pub const MAX_RECORD_BYTES: usize = 1 << 20;
pub const RECORD_TOO_LONG: &str = "a record is longer than 1 MiB; a quote or a bracket may be left open, \
    or a list of boards may be inside an object";

pub type Outcome<T = ()> = Result<T, Failure>;

pub enum Failure {
    /// Bad usage, or the help, as clap prints them.
    Arguments(clap::Error),
    /// An error in the input, which ends the file that it is in.
    Input(String),
}

impl Failure {
    pub fn at(line: u64, cause: impl std::fmt::Display) -> Self {
        Self::Input(format!("line {line}: {cause}"))
    }
}
