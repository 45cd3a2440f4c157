//! Reads a board: an optional label, an optional size line, then the cells.

use core::str::FromStr;

use super::cell_value::Numbering;
use super::error::{Fault, ParseBoardError, ParseBoardErrorKind as Kind};
use super::names::hides_a_board;
use super::parsed_grid::ParsedGrid;
use super::pieces::skip_space;
use super::tokens::label;
use crate::board::{BoardError, BoardOf};
#[cfg(feature = "4x4")]
use crate::staged::StagedBoard;
#[cfg(feature = "any-size")]
use crate::{any::AnyBoard, board::Size};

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
pub struct BoardText<'a> {
    text: &'a str,
    grid: ParsedGrid,
}

impl<'a> BoardText<'a> {
    /// Finds the cells and rows, in any spelling that [`BoardOf::from_str`] reads.
    ///
    /// # Errors
    ///
    /// The text is not numbers in rows of equal length. The tiles are not checked yet.
    pub fn parse(text: &'a str) -> Result<Self, ParseBoardError> {
        Self::parse_with_blank(text, None)
    }

    /// Like [`parse`](Self::parse), with one more way to spell the blank, such as `#`, `-1` or `9`.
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
    /// As for [`parse`](Self::parse).
    pub fn parse_with_blank(text: &'a str, blank: Option<&str>) -> Result<Self, ParseBoardError> {
        Self::parse_numbered(text, Numbering::new(blank, false))
    }

    /// For the command, whose tiles may be counted from 0.
    #[doc(hidden)]
    pub fn parse_numbered(
        text: &'a str,
        numbering: Numbering<'_>,
    ) -> Result<Self, ParseBoardError> {
        let grid = read_named_grid(text, numbering).map_err(|fault| fault.locate(text))?;
        Ok(Self { text, grid })
    }

    /// The `(rows, columns)`, or `None` for a flat list, which suits any size with as many cells.
    #[must_use]
    pub const fn size(&self) -> Option<(usize, usize)> {
        self.grid.size
    }

    /// The number of cells.
    #[must_use]
    pub const fn cell_count(&self) -> usize {
        self.grid.cell_count
    }

    /// The `(rows, columns)` that a line such as `3`, `2 3` or `2x3` gives, if it is a size line.
    /// Only the lines below it can tell whether it is one, or the first row.
    ///
    /// ```
    /// assert_eq!(sliding_puzzle_lut::BoardText::size_line("2x3"), Some((2, 3)));
    /// ```
    #[doc(hidden)]
    #[must_use]
    pub fn size_line(line: &str) -> Option<(usize, usize)> {
        let parts = line
            .split([' ', '\t', ',', ';', 'x', 'X', '×'])
            .filter(|part| !part.is_empty());
        let mut sides = parts.map(|part| match part.as_bytes() {
            &[digit @ b'2'..=b'9'] => Some(usize::from(digit - b'0')),
            _ => None,
        });
        let rows = sides.next()??;
        let columns = sides.next().unwrap_or(Some(rows))?;
        sides.next().is_none().then_some((rows, columns))
    }

    /// The board that the text spells.
    ///
    /// # Errors
    ///
    /// The text is of another size, or a tile is out of range or appears twice.
    pub fn to_board<const ROWS: usize, const COLUMNS: usize>(
        &self,
    ) -> Result<BoardOf<ROWS, COLUMNS>, ParseBoardError> {
        self.check_size((ROWS, COLUMNS))?;
        BoardOf::from_cells(self.grid.numbers()).map_err(|error| self.locate(error, COLUMNS))
    }

    /// The large board that the text spells.
    ///
    /// ```
    /// # use sliding_puzzle_lut::{Board4x4, BoardText};
    /// assert_eq!(BoardText::parse("123456789abcdef0")?.to_staged_board(), Ok(Board4x4::SOLVED));
    /// # Ok::<(), sliding_puzzle_lut::ParseBoardError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`to_board`](Self::to_board).
    #[cfg(feature = "4x4")]
    pub fn to_staged_board<const ROWS: usize, const COLUMNS: usize>(
        &self,
    ) -> Result<StagedBoard<ROWS, COLUMNS>, ParseBoardError> {
        self.check_size((ROWS, COLUMNS))?;
        StagedBoard::from_cells(self.grid.numbers()).map_err(|error| self.locate(error, COLUMNS))
    }

    /// The board that the text spells, of the `size` given. Without one it has the size of its rows,
    /// or as a flat list [that of its length](Size::with_cells).
    ///
    /// # Errors
    ///
    /// As for [`to_board`](Self::to_board), or no board has that size.
    #[cfg(feature = "any-size")]
    pub fn to_any_board(&self, size: Option<Size>) -> Result<AnyBoard, ParseBoardError> {
        let size = match (size, self.size()) {
            (Some(size), _) => Ok(size),
            (None, Some((rows, columns))) => Size::new(rows, columns),
            (None, None) => Size::with_cells(self.cell_count()).or_else(|error| {
                // If only the blank is missing, that is the better thing to say.
                let with_blank = Size::with_cells(self.cell_count() + 1).ok();
                with_blank
                    .filter(|_| self.lacks_only_the_blank())
                    .ok_or(error)
            }),
        };
        let size = size.map_err(|error| self.locate(error, 0))?;
        self.check_size(size.into())?;
        AnyBoard::from_cells(size, self.grid.numbers())
            .map_err(|error| self.locate(error, size.columns()))
    }

    fn check_size(&self, expected: (usize, usize)) -> Result<(), ParseBoardError> {
        let (found, numbers) = (self.cell_count(), self.grid.numbers());
        let cells = expected.0 * expected.1;
        let fail = |kind: Kind| Err(Fault(kind, self.grid.offsets[0]).locate(self.text));
        if let Some(fault) = self.grid.stand_in {
            if found != cells || !(1..found as i64).all(|tile| numbers.contains(&tile)) {
                return Err(fault.locate(self.text));
            }
        }
        match self.size() {
            Some(found) if found != expected => fail(Kind::WrongSize { expected, found }),
            _ if found + 1 == cells && self.lacks_only_the_blank() => {
                fail(Kind::MissingBlank { found })
            }
            _ => {
                BoardError::check_cell_count(cells, found).or_else(|error| fail(Kind::Board(error)))
            }
        }
    }

    fn lacks_only_the_blank(&self) -> bool {
        (1..=self.cell_count() as i64).all(|tile| self.grid.numbers().contains(&tile))
    }

    fn locate(&self, error: BoardError, columns: usize) -> ParseBoardError {
        let cell = match error {
            BoardError::OutOfRange { row, column, .. }
            | BoardError::Overflow { row, column }
            | BoardError::Repeated { row, column, .. } => {
                usize::from(row) * columns + usize::from(column)
            }
            _ => 0,
        };
        Fault(Kind::Board(error), self.grid.offsets[cell]).locate(self.text)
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
        BoardText::parse(text)?.to_board()
    }
}

/// Reads every spelling that [`BoardOf`] does. Tiles from 10 to 15 may also be the letters a to f.
#[cfg(feature = "4x4")]
impl<const ROWS: usize, const COLUMNS: usize> FromStr for StagedBoard<ROWS, COLUMNS> {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, ParseBoardError> {
        BoardText::parse(text)?.to_staged_board()
    }
}

/// Reads every spelling that the other boards do: see [`BoardText::to_any_board`] for its size.
#[cfg(feature = "any-size")]
impl FromStr for AnyBoard {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, ParseBoardError> {
        BoardText::parse(text)?.to_any_board(None)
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

fn read_named_grid(text: &str, numbering: Numbering<'_>) -> Result<ParsedGrid, Fault> {
    let Some(label) = label(text) else {
        return read_grid(text, 0, numbering);
    };
    let (name, after_name) = (label.text, label.offset + label.text.len());
    let grid = read_grid(text, after_name, numbering);
    // With no cells to go by, look for a board of the commonest size.
    if hides_a_board(name, grid.as_ref().map_or(2 * 3, |grid| grid.cell_count)) {
        return Err(Fault(Kind::TilesInName, after_name - 1));
    }
    grid
}

fn read_grid(text: &str, offset: usize, numbering: Numbering<'_>) -> Result<ParsedGrid, Fault> {
    // If the blank is nothing, then a first tab may have it for a cell.
    let is_cell_first = numbering.has_empty_blank() && text.starts_with('\t');
    let start = if is_cell_first {
        offset
    } else {
        skip_space(text, offset)
    };
    let first_line = text[start..].split_once(['\n', '\r']).map(|(line, _)| line);
    let Some((declared, line)) =
        first_line.and_then(|line| Some((BoardText::size_line(line)?, line)))
    else {
        return ParsedGrid::read(text, start, numbering);
    };
    let whole = ParsedGrid::read(text, start, numbering);
    let below = ParsedGrid::read(text, start + line.len(), numbering);
    if let Ok(grid) = &below {
        let (rows, columns) = declared;
        let fits =
            grid.cell_count == rows * columns && grid.size.is_none_or(|size| size == declared);
        // A line such as `3 2` may also be the first row, but then its tiles do not come again.
        let may_be_row = whole.is_ok() && !grid.numbers().contains(&numbering.tile(rows as i64));
        if fits && !may_be_row {
            let mut grid = grid.clone();
            grid.size = Some(declared);
            return Ok(grid);
        }
    }
    whole.map_err(|fault| match below {
        Ok(_) => Fault(Kind::SizeLineMismatch { declared }, start),
        Err(Fault(Kind::Empty, _)) => fault,
        Err(fault_below) => fault_below,
    })
}
