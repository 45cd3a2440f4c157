//! Reads a board: by the fast path if it has a common spelling, and otherwise by the lexer.

use core::str::FromStr;

use super::cell_value::Numbering;
use super::error::{Fault, ParseBoardError};
use super::fast_path::PackedTiles;
use super::parsed_grid::ParsedGrid;
use crate::board::BoardOf;
#[cfg(feature = "4x4")]
use crate::staged::StagedBoard;
#[cfg(feature = "any-size")]
use crate::{any::AnyBoard, board::Size, dispatch::by_size};

/// Board text of a size not yet known. Where the size is known, [`str::parse`] is enough.
///
/// ```
/// use sliding_puzzle_lut::{Board, BoardText};
///
/// let text = BoardText::parse("[[4, 1, 2], [5, 0, 3]]")?;
/// assert_eq!(text.size(), Some((2, 3)));
/// let board: Board = text.to_board()?;
/// assert_eq!(board.distance(), Some(5));
/// # Ok::<(), sliding_puzzle_lut::ParseBoardError>(())
/// ```
#[derive(Clone, Debug)]
pub struct BoardText<'a>(&'a str, Read);

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "the library does not allocate")]
enum Read {
    FastPath(PackedTiles),
    Lexed(ParsedGrid),
}

impl<'a> BoardText<'a> {
    /// Finds the cells and rows, in any spelling that [`BoardOf::from_str`] reads.
    ///
    /// # Errors
    ///
    /// The text is not numbers in rows of equal length. The tiles are not checked yet.
    #[inline]
    pub fn parse(text: &'a str) -> Result<Self, ParseBoardError> {
        Self::parse_with_blank(text, None)
    }

    /// Finds the cells and rows, with one more way to spell the blank, such as `#`, `-1` or `9`.
    /// The empty text makes the blank a cell with nothing in it, as in `1,,3` and `["1", ""]`.
    ///
    /// ```
    /// use sliding_puzzle_lut::{Board, BoardText};
    ///
    /// let text = BoardText::parse_with_blank("1 2 3 4 5 -1", Some("-1"))?;
    /// assert_eq!(text.to_board(), Ok(Board::SOLVED));
    /// # Ok::<(), sliding_puzzle_lut::ParseBoardError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The text is not numbers in rows of equal length. The tiles are not checked yet.
    #[inline(always)]
    pub fn parse_with_blank(text: &'a str, blank: Option<&str>) -> Result<Self, ParseBoardError> {
        // Going through `read` would copy the room for a whole grid, even after the fast path.
        if blank.is_none() {
            if let Some(tiles) = PackedTiles::read(text) {
                return Ok(Self(text, Read::FastPath(tiles)));
            }
        }
        let grid = ParsedGrid::read(text, Numbering::new(blank, false));
        match grid.punctuation.fault {
            Some(fault) => Err(fault.locate(text)),
            None => Ok(Self(text, Read::Lexed(grid))),
        }
    }

    /// Finds the cells and rows for the command, whose tiles may be counted from 0. Any error is
    /// reported later, when a board is made of them.
    #[doc(hidden)]
    #[inline(always)]
    pub fn read(text: &'a str, numbering: Numbering<'_>) -> Self {
        if numbering.is_standard() {
            if let Some(tiles) = PackedTiles::read(text) {
                return Self(text, Read::FastPath(tiles));
            }
        }
        Self(text, Read::Lexed(ParsedGrid::read(text, numbering)))
    }

    /// Returns the lexer's result, or `None` if the fast path read the text.
    #[doc(hidden)]
    #[inline]
    pub const fn grid(&self) -> Option<&ParsedGrid> {
        match &self.1 {
            Read::FastPath(_) => None,
            Read::Lexed(grid) => Some(grid),
        }
    }

    /// Returns the `(rows, columns)`, or `None` for a flat list, which suits any size with as many cells.
    #[must_use]
    pub const fn size(&self) -> Option<(usize, usize)> {
        match &self.1 {
            Read::FastPath(tiles) => tiles.size(),
            Read::Lexed(grid) => grid.size,
        }
    }

    /// Returns the number of cells.
    #[must_use]
    pub const fn cell_count(&self) -> usize {
        match &self.1 {
            Read::FastPath(tiles) => tiles.count(),
            Read::Lexed(grid) => grid.count,
        }
    }

    /// Returns the board that the text spells.
    ///
    /// # Errors
    ///
    /// The text is of another size, or a tile is out of range or appears twice.
    #[inline]
    pub fn to_board<const ROWS: usize, const COLUMNS: usize>(
        &self,
    ) -> Result<BoardOf<ROWS, COLUMNS>, ParseBoardError> {
        self.make(
            |tiles| BoardOf::new(tiles.rows()?).ok(),
            |grid| grid.to_board((ROWS, COLUMNS), BoardOf::from_cells),
        )
    }

    /// Returns the large board that the text spells.
    ///
    /// ```
    /// # use sliding_puzzle_lut::{Board4x4, BoardText};
    /// assert_eq!(BoardText::parse("123456789abcdef0")?.to_staged_board(), Ok(Board4x4::SOLVED));
    /// # Ok::<(), sliding_puzzle_lut::ParseBoardError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The text is of another size, or a tile is out of range or appears twice.
    #[cfg(feature = "4x4")]
    #[inline]
    pub fn to_staged_board<const ROWS: usize, const COLUMNS: usize>(
        &self,
    ) -> Result<StagedBoard<ROWS, COLUMNS>, ParseBoardError> {
        self.make(
            |tiles| StagedBoard::new(tiles.rows()?).ok(),
            |grid| grid.to_board((ROWS, COLUMNS), StagedBoard::from_cells),
        )
    }

    /// Returns the board that the text spells, which must be of `size` if that is given. Otherwise
    /// its rows give the size, and a flat list gets [the default for its length](Size::with_cells).
    ///
    /// # Errors
    ///
    /// The text is of another size or an unsupported one, or a tile is out of range or appears twice.
    #[cfg(feature = "any-size")]
    pub fn to_any_board(&self, size: Option<Size>) -> Result<AnyBoard, ParseBoardError> {
        // Each size returns from its own arm, so that the board is not copied on the way out.
        if let Read::FastPath(tiles) = &self.1 {
            let size = size.or_else(|| match tiles.size() {
                Some((rows, columns)) => Size::new(rows, columns).ok(),
                None => Size::with_cells(tiles.count()).ok(),
            });
            if let Some(size) = size {
                by_size!(size, Fixed,
                    fixed => if let Some(Ok(board)) = tiles.rows().map(Fixed::new) {
                        return Ok(board.into());
                    },
                    wide => (),
                );
            }
        }
        self.make_from_grid(|grid| grid.to_any_board(size))
    }

    /// Makes a board with `from_tiles` if the fast path read the text. If it did not, or that fails,
    /// `from_grid` makes the board from the lexer's cells or finds the error.
    #[inline(always)]
    fn make<Board>(
        &self,
        from_tiles: impl FnOnce(&PackedTiles) -> Option<Board>,
        from_grid: impl FnOnce(&ParsedGrid) -> Result<Board, Fault>,
    ) -> Result<Board, ParseBoardError> {
        let board = match &self.1 {
            Read::FastPath(tiles) => from_tiles(tiles),
            Read::Lexed(_) => None,
        };
        // Returning the slow path's `Result` as it is would force the fast path's through memory too.
        Ok(match board {
            Some(board) => board,
            None => self.make_from_grid(from_grid)?,
        })
    }

    #[inline(never)]
    fn make_from_grid<Board>(
        &self,
        from_grid: impl FnOnce(&ParsedGrid) -> Result<Board, Fault>,
    ) -> Result<Board, ParseBoardError> {
        let board = match self.grid() {
            Some(grid) => from_grid(grid),
            None => from_grid(&ParsedGrid::read(self.0, Numbering::default())),
        };
        board.map_err(|fault| fault.locate(self.0))
    }
}

/// Reads a board as people write it: in brackets of any kind, as bare digits, or as cells split by
/// spaces, commas or semicolons and rows split by `/`, `|`, `;`, `:` or line ends. The blank is
/// `0`, `_`, `x`, `-` or `.`; or, if every numbered tile is there, a letter, `*`, `None` or `null`.
/// A name may come first, as in `start: 1230` or `b = array([[1., 2.], [3., 0.]])`. Rows of another
/// size are refused, never reflowed.
///
/// ```
/// # use sliding_puzzle_lut::Board;
/// for text in ["[[1, 2, 3], [4, 5, 0]]", "123450", "1 2 3/4 5 _", "2x3\n1,2,3\n4,5,0\n"] {
///     assert_eq!(text.parse(), Ok(Board::SOLVED));
/// }
/// assert!("1 2/3 4/5 0".parse::<Board>().is_err());
/// ```
impl<const ROWS: usize, const COLUMNS: usize> FromStr for BoardOf<ROWS, COLUMNS> {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, ParseBoardError> {
        BoardText::read(text, Numbering::default()).to_board()
    }
}

/// Reads every spelling that [`BoardOf`] does. Tiles from 10 to 15 may also be the letters a to f.
#[cfg(feature = "4x4")]
impl<const ROWS: usize, const COLUMNS: usize> FromStr for StagedBoard<ROWS, COLUMNS> {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, ParseBoardError> {
        BoardText::read(text, Numbering::default()).to_staged_board()
    }
}

/// Reads every spelling that the other boards do: see [`BoardText::to_any_board`] for its size.
#[cfg(feature = "any-size")]
impl FromStr for AnyBoard {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, ParseBoardError> {
        BoardText::read(text, Numbering::default()).to_any_board(None)
    }
}

/// Reads the goal's board.
///
/// ```
/// # use sliding_puzzle_lut::Goal;
/// assert_eq!("0 1 2/3 4 5".parse(), Ok(Goal::<2, 3>::BLANK_FIRST));
/// ```
#[cfg(feature = "any-goal")]
impl<const ROWS: usize, const COLUMNS: usize> FromStr for crate::board::Goal<ROWS, COLUMNS> {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, ParseBoardError> {
        text.parse().map(Self::new)
    }
}
