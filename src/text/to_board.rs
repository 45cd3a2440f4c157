//! Makes a board of parsed cells, or finds the cell that is at fault.

use super::error::{Fault, ParseBoardErrorKind as Kind};
use super::parsed_grid::ParsedGrid;
use crate::board::BoardError;
use crate::puzzle::MAX_CELLS;
#[cfg(feature = "any-size")]
use crate::{any::AnyBoard, board::Size};

impl ParsedGrid {
    /// Checks that the cells have the `expected` size, and returns the board that `make` builds of them.
    pub(super) fn to_board<Board>(
        &self,
        expected: (usize, usize),
        make: impl FnOnce(&[i32]) -> Result<Board, BoardError>,
    ) -> Result<Board, Fault> {
        let (found, cells) = (self.count, expected.0 * expected.1);
        let is_stand_in_wrong = |_: &Fault| found != cells || !self.has_tiles_up_to(found - 1);
        let stand_in = self.stand_in.filter(is_stand_in_wrong);
        self.punctuation.fault.or(stand_in).map_or(Ok(()), Err)?;
        let kind = match self.size {
            Some(found) if found != expected => Kind::WrongSize { expected, found },
            _ if found + 1 == cells && self.has_tiles_up_to(found) => Kind::MissingBlank { found },
            _ => {
                let mut numbers = [0; MAX_CELLS];
                (numbers.iter_mut().zip(self.numbers())).for_each(|(cell, number)| *cell = number);
                let board = BoardError::check_cell_count(cells, found)
                    .and_then(|()| make(&numbers[..found]));
                return board.map_err(|error| self.blame(error, expected.1));
            }
        };
        Err(Fault(kind, self.cells()[0].start()))
    }

    /// Returns the cells as a board of `size`. Without one, the rows give the size, and a flat list
    /// gets the default for its length.
    #[cfg(feature = "any-size")]
    pub fn to_any_board(&self, size: Option<Size>) -> Result<AnyBoard, Fault> {
        self.punctuation.fault.map_or(Ok(()), Err)?;
        let size = match (size, self.size) {
            (Some(size), _) => Ok(size),
            (None, Some((rows, columns))) => Size::new(rows, columns),
            // If only the blank is missing, that is the better thing to say.
            (None, None) => Size::with_cells(self.count).or_else(|error| {
                let lacks_blank = |_: &Size| self.has_tiles_up_to(self.count);
                (Size::with_cells(self.count + 1).ok().filter(lacks_blank)).ok_or(error)
            }),
        };
        let size = size.map_err(|error| self.blame(error, 0))?;
        self.to_board(size.into(), |cells| AnyBoard::from_cells(size, cells))
    }

    pub(super) fn has_tiles_up_to(&self, last: usize) -> bool {
        (1..=last as i32).all(|tile| self.numbers().any(|number| number == tile))
    }

    fn blame(&self, error: BoardError, columns: usize) -> Fault {
        use BoardError::{OutOfRange, Overflow, Repeated};
        let (row, column) = match error {
            OutOfRange { row, column, .. } | Repeated { row, column, .. } => (row, column),
            _ => (0, 0),
        };
        let error = match error {
            OutOfRange { tile: i32::MAX, .. } => Overflow { row, column },
            _ => error,
        };
        let cell = self.cells()[usize::from(row) * columns + usize::from(column)];
        Fault(Kind::Board(error), cell.start())
    }
}
