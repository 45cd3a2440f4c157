//! Why and where a text cannot be read.

use core::fmt;

use crate::board::BoardError;

/// Why and where a text is no board.
///
/// ```
/// use sliding_puzzle_lut::{Board, ParseBoardErrorKind};
///
/// let error = "1 2 3\n4 q 0".parse::<Board>().unwrap_err();
/// assert_eq!(error.kind(), ParseBoardErrorKind::UnexpectedCharacter('q'));
/// assert_eq!(error.to_string(), "line 2, character 3: unexpected character 'q'");
/// ```
pub type ParseBoardError = ParseError<ParseBoardErrorKind>;

/// A cause, and its place in a text. See [`ParseBoardError`] and
/// [`ParseMovesError`](crate::ParseMovesError).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ParseError<Kind> {
    kind: Kind,
    line: usize,
    character: usize,
}

impl<Kind: Copy> ParseError<Kind> {
    /// Makes the error for the byte `offset` of `text`, and works out its line and character.
    #[cold]
    pub(super) fn at(text: &str, offset: usize, kind: Kind) -> Self {
        let (mut line, mut character, mut previous) = (1, 1, ' ');
        for (_, current) in text.char_indices().take_while(|&(start, _)| start < offset) {
            match (previous, current) {
                ('\r', '\n') | (_, '\u{feff}') => {}
                (_, '\r' | '\n') => (line, character) = (line + 1, 1),
                _ => character += 1,
            }
            previous = current;
        }
        Self {
            kind,
            line,
            character,
        }
    }

    /// Returns the cause of the error.
    #[must_use]
    pub const fn kind(&self) -> Kind {
        self.kind
    }

    /// Returns the line that the error is in, counted from 1.
    #[must_use]
    pub const fn line(&self) -> usize {
        self.line
    }

    /// Returns the error's position in its line, in characters and counted from 1.
    #[must_use]
    pub const fn character(&self) -> usize {
        self.character
    }
}

/// The cause of a [`ParseBoardError`]. Sizes are `(rows, columns)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ParseBoardErrorKind {
    /// The text has no cells.
    Empty,
    /// A character belongs to no cell or separator.
    UnexpectedCharacter(char),
    /// A bracket or quote has no partner.
    Unmatched(char),
    /// Some cells are inside more brackets than others.
    UnevenNesting,
    /// Two separators or brackets have nothing between them.
    EmptyCell,
    /// A row is not as long as the first.
    RaggedRows {
        /// The cells in the first row.
        expected: usize,
        /// The cells in this row.
        found: usize,
    },
    /// The rows do not make the size that was asked for.
    WrongSize {
        /// The size asked for.
        expected: (usize, usize),
        /// The size of the rows.
        found: (usize, usize),
    },
    /// The cells do not make the size given in the line above them.
    SizeLineMismatch {
        /// The size in that line.
        declared: (usize, usize),
    },
    /// A flat list has every tile but the blank.
    MissingBlank {
        /// The cells in the list.
        found: usize,
    },
    /// The numbers are no board.
    Board(BoardError),
    /// The text before an `=` or `:` has tiles too, so it is not just a name.
    TilesInName,
}

/// An error whose line and character are yet to be worked out from its byte offset.
#[derive(Clone, Copy, Debug)]
pub struct Fault(pub ParseBoardErrorKind, pub(super) usize);

impl Fault {
    /// Returns the error with its line and character in `text`, which must be the text that was parsed.
    pub fn locate(self, text: &str) -> ParseBoardError {
        ParseError::at(text, self.1, self.0)
    }
}

impl fmt::Display for ParseBoardErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Empty => f.write_str("there are no tiles"),
            Self::UnexpectedCharacter(found) => write!(f, "unexpected character {found:?}"),
            Self::Unmatched(found) => write!(f, "unmatched {found:?}"),
            Self::UnevenNesting => f.write_str("the cells are not all in equally many brackets"),
            Self::EmptyCell => f.write_str("a cell or row is empty: write the blank as 0"),
            Self::RaggedRows { expected, found } => write!(
                f,
                "the rows differ in length: this one has {found}, the first has {expected}"
            ),
            Self::WrongSize { expected, found } => write!(
                f,
                "expected {}x{} (rows x columns), found {}x{}",
                expected.0, expected.1, found.0, found.1
            ),
            Self::SizeLineMismatch { declared } => write!(
                f,
                "the size line says {}x{} (rows x columns), but the cells below differ",
                declared.0, declared.1
            ),
            Self::MissingBlank { found } => write!(
                f,
                "found {found} cells, and no blank (a spreadsheet drops a leading 0)"
            ),
            Self::Board(error) => error.fmt(f),
            Self::TilesInName => f.write_str("there are tiles on both sides of the `=` or `:`"),
        }
    }
}

impl<Kind: fmt::Display> fmt::Display for ParseError<Kind> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (line, character) = (self.line, self.character);
        write!(f, "line {line}, character {character}: {}", self.kind)
    }
}

impl<Kind: fmt::Debug + fmt::Display> core::error::Error for ParseError<Kind> {}
