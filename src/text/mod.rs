//! Boards and moves as text. The `lexer` finds a text's runs of characters, and checks the `punctuation`
//! between them. `parsed_grid` arranges them in rows, `reading` allows for what stands above those, and
//! `to_board` makes the board. The commonest spellings take the `short_cut` past all that.

mod bare;
mod board_text;
mod cell_value;
mod display;
mod error;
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
mod short_cut;
mod to_board;

pub use board_text::BoardText;
pub use error::{ParseBoardError, ParseBoardErrorKind, ParseError};
pub use moves::ParseMoveError;
#[cfg(feature = "pushes")]
pub use pushes::ParsePushError;
pub use sequence::{MoveText, Notation};
pub use sequence_error::{ParseMovesError, ParseMovesErrorKind};

/// What the command reads files with. It may change in any release.
pub mod lexing {
    pub use super::cell_value::{CellValue, Numbering};
    pub use super::lexer::{Marks, Run, lex};
    pub use super::{parsed_grid::ParsedGrid, punctuation::Gap, reading::size_line};
}
