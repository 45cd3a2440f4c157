//! Reads a board: an optional `name =`, an optional size line, then the cells.

use core::str::FromStr;

use super::error::{Fault, ParseBoardError, ParseBoardErrorKind as Kind};
use super::grid::Grid;
use super::names::{assigned_name, hides_a_board};
use super::words::skip_space;
use crate::board::{BoardError, BoardOf};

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
    grid: Grid,
}

impl<'a> BoardText<'a> {
    /// Finds the cells and rows, in any spelling that [`BoardOf::from_str`] reads.
    ///
    /// # Errors
    ///
    /// The text is not numbers in rows of equal length. The tiles are not checked yet.
    pub fn parse(text: &'a str) -> Result<Self, ParseBoardError> {
        let grid = read_named_grid(text).map_err(|fault| fault.locate(text))?;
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

    /// The first nine cells in reading order, with 0 for the blank. They are not checked yet.
    #[must_use]
    pub fn numbers(&self) -> &[i64] {
        self.grid.numbers()
    }

    /// The `(rows, columns)` that a line such as `3`, `2 3` or `2x3` gives, if it is a size line.
    /// Only the lines below it can tell whether it is one, or the first row.
    ///
    /// ```
    /// assert_eq!(sliding_puzzle_lut::BoardText::size_line("2x3"), Some((2, 3)));
    /// ```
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
        let (size, cell_count, numbers) = (self.size(), self.cell_count(), self.numbers());
        let fail = |kind: Kind, cell: usize| Fault(kind, self.grid.offsets[cell]).locate(self.text);
        if let Some(fault) = self.grid.stand_in {
            if cell_count != ROWS * COLUMNS
                || !(1..cell_count as i64).all(|tile| numbers.contains(&tile))
            {
                return Err(fault.locate(self.text));
            }
        }
        let expected = (ROWS, COLUMNS);
        if let Some(found) = size.filter(|&found| found != expected) {
            return Err(fail(Kind::WrongSize { expected, found }, 0));
        }
        if cell_count + 1 == ROWS * COLUMNS && !numbers.contains(&0) {
            return Err(fail(Kind::MissingBlank { found: cell_count }, 0));
        }
        if cell_count != ROWS * COLUMNS {
            let error = BoardError::wrong_cell_count(ROWS * COLUMNS, cell_count);
            return Err(fail(Kind::Board(error), 0));
        }
        BoardOf::from_cells(numbers).map_err(|error| {
            let cell = match error {
                BoardError::OutOfRange { row, column, .. }
                | BoardError::Overflow { row, column }
                | BoardError::Repeated { row, column, .. } => {
                    usize::from(row) * COLUMNS + usize::from(column)
                }
                _ => 0,
            };
            fail(Kind::Board(error), cell)
        })
    }
}

/// Reads a board as people write it: in brackets of any kind, as bare digits, or as cells split by
/// spaces, commas or semicolons and rows split by `/`, `|`, `;`, `:` or line ends. The blank is
/// `0`, `_`, `x`, `-` or `.`; or, if every numbered tile is there, a letter, `*`, `None` or `null`.
/// A name may come first, as in `b = array([[1., 2.], [3., 0.]])`. Rows of another size are refused, never reflowed.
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

fn read_named_grid(text: &str) -> Result<Grid, Fault> {
    let Some((name, after_name)) = assigned_name(text) else {
        return read_grid(text, 0);
    };
    let grid = read_grid(text, after_name);
    // With no cells to go by, look for a board of the commonest size.
    if hides_a_board(name, grid.as_ref().map_or(2 * 3, |grid| grid.cell_count)) {
        return Err(Fault(Kind::TilesInName, after_name - 1));
    }
    grid
}

fn read_grid(text: &str, offset: usize) -> Result<Grid, Fault> {
    let start = skip_space(text, offset);
    let first_line = text[start..].split_once(['\n', '\r']).map(|(line, _)| line);
    let Some((declared, line)) =
        first_line.and_then(|line| Some((BoardText::size_line(line)?, line)))
    else {
        return Grid::read(text, start);
    };
    let whole = Grid::read(text, start);
    let below = Grid::read(text, start + line.len());
    if let Ok(grid) = &below {
        let (rows, columns) = declared;
        let fits =
            grid.cell_count == rows * columns && grid.size.is_none_or(|size| size == declared);
        // A line such as `3 2` may also be the first row, but then its tiles do not come again.
        let may_be_row = whole.is_ok() && !grid.numbers().contains(&(rows as i64));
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
