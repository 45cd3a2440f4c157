//! Why and where a text is no sequence of moves.

use core::fmt;

use super::error::ParseError;

/// Why and where a text is no sequence of moves.
///
/// ```
/// use sliding_puzzle_lut::{MoveText, Notation};
///
/// let error = MoveText::parse("R D north", Notation::Blank).unwrap_err();
/// assert_eq!(error.to_string(), "line 1, character 5: unexpected character 'n'");
/// ```
pub type ParseMovesError = ParseError<ParseMovesErrorKind>;

/// The cause of a [`ParseMovesError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ParseMovesErrorKind {
    /// A character belongs to no move or separator.
    UnexpectedCharacter(char),
    /// A number stands where the notation has a direction.
    ExpectedWay,
    /// A direction stands where the notation has a number.
    ExpectedNumber,
    /// No board has a tile with this number.
    NoSuchTile,
    /// A move is to be made no times.
    CountOfZero,
    /// Some directions are arrows and others are not, so an arrow may only repeat the word beside it.
    ArrowsAndLetters,
    /// The tiles are in a numbered list, whose numbers would read as tiles too.
    NumberedList,
}

impl fmt::Display for ParseMovesErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::UnexpectedCharacter(found) => return write!(f, "unexpected character {found:?}"),
            Self::ExpectedWay => {
                "expected U, D, L or R, and found a number; \
                 a count goes straight after its move, as in R2"
            }
            Self::ExpectedNumber => "expected the number of a tile, and found a direction",
            Self::NoSuchTile => "no tile has this number; put a space between two tiles",
            Self::NumberedList => {
                "this is a numbered list; give only the tiles, without its numbers"
            }
            Self::CountOfZero => "a move has a count of 0",
            Self::ArrowsAndLetters => {
                "arrows and letters are mixed, so an arrow may be a move or not"
            }
        })
    }
}
