//! Any board text, as the tokenizer reads it: an optional label, an optional size line, then the
//! cells. Every error comes from here.

use super::cell_value::Numbering;
use super::error::{Fault, ParseBoardError, ParseBoardErrorKind as Kind};
use super::names::hides_a_board;
use super::parsed_grid::ParsedGrid;
use super::pieces::skip_space;
use super::tokens::label;
use crate::board::BoardError;
#[cfg(feature = "any-size")]
use crate::board::Size;

#[derive(Clone, Debug)]
pub(super) struct Tokenized<'a> {
    text: &'a str,
    pub(super) grid: ParsedGrid,
}

impl<'a> Tokenized<'a> {
    #[inline(never)]
    pub(super) fn read(text: &'a str, numbering: Numbering<'_>) -> Result<Self, ParseBoardError> {
        let grid = read_named_grid(text, numbering).map_err(|fault| fault.locate(text))?;
        Ok(Self { text, grid })
    }

    /// What `make` makes of the cells, if they have that size.
    pub(super) fn to_board<Board>(
        &self,
        size: (usize, usize),
        make: impl FnOnce(&[i32]) -> Result<Board, BoardError>,
    ) -> Result<Board, ParseBoardError> {
        self.check_size(size)?;
        make(self.grid.numbers()).map_err(|error| self.locate(error, size.1))
    }

    /// The size of the rows, or of a flat list that of its length.
    #[cfg(feature = "any-size")]
    pub(super) fn own_size(&self) -> Result<Size, ParseBoardError> {
        let cells = self.grid.cell_count;
        let size = match self.grid.size {
            Some((rows, columns)) => Size::new(rows, columns),
            None => Size::with_cells(cells).or_else(|error| {
                // If only the blank is missing, that is the better thing to say.
                let with_blank = Size::with_cells(cells + 1).ok();
                with_blank
                    .filter(|_| self.lacks_only_the_blank())
                    .ok_or(error)
            }),
        };
        size.map_err(|error| self.locate(error, 0))
    }

    fn check_size(&self, expected: (usize, usize)) -> Result<(), ParseBoardError> {
        let (found, numbers) = (self.grid.cell_count, self.grid.numbers());
        let cells = expected.0 * expected.1;
        let fail = |kind: Kind| Err(Fault(kind, self.grid.offset(0)).locate(self.text));
        if let Some(fault) = self.grid.stand_in {
            if found != cells || !(1..found as i32).all(|tile| numbers.contains(&tile)) {
                return Err(fault.locate(self.text));
            }
        }
        match self.grid.size {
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
        (1..=self.grid.cell_count as i32).all(|tile| self.grid.numbers().contains(&tile))
    }

    fn locate(&self, error: BoardError, columns: usize) -> ParseBoardError {
        let error = match error {
            BoardError::OutOfRange {
                tile: i32::MAX,
                row,
                column,
                ..
            } => BoardError::Overflow { row, column },
            other => other,
        };
        let cell = match error {
            BoardError::OutOfRange { row, column, .. }
            | BoardError::Overflow { row, column }
            | BoardError::Repeated { row, column, .. } => {
                usize::from(row) * columns + usize::from(column)
            }
            _ => 0,
        };
        Fault(Kind::Board(error), self.grid.offset(cell)).locate(self.text)
    }
}

pub(super) fn size_line(line: &str) -> Option<(usize, usize)> {
    let parts = line
        .split([' ', '\t', ',', ';', 'x', 'X', '×'])
        .filter(|part| !part.is_empty());
    let mut sides = parts.map(|part| match part.as_bytes() {
        &[digit @ b'2'..=b'9'] => Some(usize::from(digit - b'0')),
        b"10" => Some(10),
        _ => None,
    });
    let rows = sides.next()??;
    let columns = sides.next().unwrap_or(Some(rows))?;
    sides.next().is_none().then_some((rows, columns))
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
    let Some((declared, line)) = first_line.and_then(|line| Some((size_line(line)?, line))) else {
        return ParsedGrid::read(text, start, numbering);
    };
    let whole = ParsedGrid::read(text, start, numbering);
    let below = ParsedGrid::read(text, start + line.len(), numbering);
    if let Ok(grid) = &below {
        let (rows, columns) = declared;
        let fits =
            grid.cell_count == rows * columns && grid.size.is_none_or(|size| size == declared);
        // A line such as `3 2` may also be the first row, but then its tiles do not come again.
        let may_be_row = whole.is_ok()
            && !grid
                .numbers()
                .contains(&(numbering.tile(rows as i64) as i32));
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
