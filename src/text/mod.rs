//! Reads and writes boards and moves as text.
//!
//! A board is read in four steps. `lexer` splits the text into tokens, and has `punctuation` check
//! the delimiters between them. `parsed_grid` arranges the tokens in rows. `reading` allows for a
//! name or a size line above them. `to_board` makes the board. The commonest spellings skip all
//! four steps, by the `fast_path`.

mod bare;
mod board_text;
mod cell_value;
mod display;
mod error;
mod fast_path;
mod lexer;
mod moves;
mod names;
mod parsed_grid;
mod punctuation;
#[cfg(feature = "pushes")]
mod pushes;
mod reading;
mod sequence;
mod sequence_error;
mod to_board;

pub use board_text::BoardText;
pub use error::{ParseBoardError, ParseBoardErrorKind, ParseError};
pub use moves::ParseMoveError;
pub use sequence::{MoveText, Notation};
pub use sequence_error::{ParseMovesError, ParseMovesErrorKind};

/// The parts of the parser that the command uses to read files. They may change in any release.
pub mod lexing {
    pub use super::cell_value::{CellValue, Numbering};
    pub use super::punctuation::{Delimiter, Punctuation};
    pub use super::{lexer::Token, parsed_grid::ParsedGrid, reading::size_line};
}
