//! Boards and moves as text: `words` splits it, `grid` finds the rows, `board_text` makes a board.

mod board_text;
mod display;
mod error;
mod grid;
mod moves;
mod words;

pub use board_text::BoardText;
pub use error::{ParseBoardError, ParseBoardErrorKind};
pub use moves::ParseMoveError;
