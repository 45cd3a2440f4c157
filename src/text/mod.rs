//! Boards and moves as text. `words` splits a board's text at its `punctuation`, `grid` finds the
//! rows and each `cell`, and `board_text` makes the board.

mod board_text;
mod cell;
mod display;
mod error;
mod grid;
mod moves;
mod names;
mod punctuation;
mod words;

pub use board_text::BoardText;
pub use error::{ParseBoardError, ParseBoardErrorKind};
pub use moves::ParseMoveError;
