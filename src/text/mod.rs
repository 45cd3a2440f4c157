//! Boards and moves as text. `tokens` finds the cells and marks among a text's `pieces`, `scanner`
//! checks the `punctuation` between them, `parsed_grid` finds the rows, and `tokenized` the
//! board. For the commonest spellings, `plain` is a short cut past all that.

mod bare;
mod board_text;
mod cell_value;
mod display;
mod error;
mod moves;
mod names;
mod parsed_grid;
mod pieces;
mod plain;
mod punctuation;
mod scanner;
mod sequence;
mod sequence_error;
mod tokenized;
mod tokens;

pub use board_text::BoardText;
pub use cell_value::Numbering;
pub use error::{ParseBoardError, ParseBoardErrorKind, ParseError};
pub use moves::ParseMoveError;
pub use pieces::{Token, TokenKind};
pub use sequence::{MoveText, Notation};
pub use sequence_error::{ParseMovesError, ParseMovesErrorKind};
pub use tokens::Tokens;
