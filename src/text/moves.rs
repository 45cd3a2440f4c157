//! Writes and reads moves.

use core::fmt;
use core::str::FromStr;

use crate::board::Solution;
use crate::puzzle::Move;

const NO_MOVE: ParseMoveError = ParseMoveError("move: U, D, L or R, for where the blank goes");

/// Writes `U`, `D`, `L` or `R`: where the blank goes.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.letter())
    }
}

/// Writes the letters of the moves still to come, with spaces between them.
/// [`MoveText`](crate::MoveText) reads them back.
///
/// ```
/// # use sliding_puzzle_lut::Board;
/// assert_eq!(Board::new([[1, 0, 3], [4, 2, 5]])?.solution().unwrap().to_string(), "D R");
/// # Ok::<(), sliding_puzzle_lut::BoardError>(())
/// ```
impl<const ROWS: usize, const COLUMNS: usize> fmt::Display for Solution<ROWS, COLUMNS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_moves(self.clone(), f)
    }
}

/// Writes the letters of the moves still to come, with spaces between them, such as `D R`.
#[cfg(feature = "4x4")]
impl fmt::Display for crate::staged::ShortSolution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_moves(self.clone(), f)
    }
}

fn write_moves(moves: impl Iterator<Item = Move>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    moves.enumerate().try_for_each(|(index, direction)| {
        f.write_str(if index == 0 { "" } else { " " })?;
        f.write_str(direction.letter())
    })
}

/// Reads the letter or the whole word, in either case.
///
/// ```
/// # use sliding_puzzle_lut::Move;
/// let moves: Result<Vec<Move>, _> = "U l Down".split(' ').map(str::parse).collect();
/// assert_eq!(moves, Ok(vec![Move::Up, Move::Left, Move::Down]));
/// ```
impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, ParseMoveError> {
        let matches = |name: &&str| name.eq_ignore_ascii_case(text.trim());
        let is_named =
            |&direction: &Self| [direction.letter(), direction.word()].iter().any(matches);
        Self::ALL.into_iter().find(is_named).ok_or(NO_MOVE)
    }
}

/// Reads the letter, in either case.
///
/// ```
/// # use sliding_puzzle_lut::Move;
/// let moves: Result<Vec<Move>, _> = "Ul".chars().map(Move::try_from).collect();
/// assert_eq!(moves, Ok(vec![Move::Up, Move::Left]));
/// ```
impl TryFrom<char> for Move {
    type Error = ParseMoveError;

    fn try_from(letter: char) -> Result<Self, ParseMoveError> {
        let is_named =
            |direction: &Self| direction.letter().starts_with(letter.to_ascii_uppercase());
        Self::ALL.into_iter().find(is_named).ok_or(NO_MOVE)
    }
}

/// The error for a text that names no [`Move`], or no push.
///
/// ```
/// let error = "N".parse::<sliding_puzzle_lut::Move>().unwrap_err();
/// assert_eq!(error.to_string(), "expected one move: U, D, L or R, for where the blank goes");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ParseMoveError(pub(super) &'static str);

impl fmt::Display for ParseMoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "expected one {}", self.0)
    }
}

impl core::error::Error for ParseMoveError {}
