//! Arranges cells into rows. The weakest separator in use splits cells, and any stronger one splits
//! rows.

use super::cell_value::Numbering;
use super::error::{Fault, ParseBoardErrorKind as Kind};
use super::pieces::is_bar;
use super::punctuation::Gap;
use super::scanner::{EmptyCells, Placed, Scanner};
use crate::puzzle::{MAX_CELLS, MAX_SIDE, MAX_STAGED_CELLS, MAX_STAGED_SIDE};

/// Numbers in rows of equal length, which may or may not be a board.
#[derive(Clone, Debug)]
pub(super) struct ParsedGrid {
    /// `None` for a flat list.
    pub(super) size: Option<(usize, usize)>,
    pub(super) cell_count: usize,
    /// The first cells, and their offsets in the text. Any more are only counted. A number that
    /// does not fit is `i32::MAX`.
    numbers: [i32; MAX_CELLS],
    offsets: [u32; MAX_CELLS],
    /// If a stand-in was taken for the blank, the fault to report should it not be one.
    pub(super) stand_in: Option<Fault>,
}

/// The cells as they came, and what they show about the spelling.
#[derive(Default)]
struct Survey {
    /// The text of a board that fits here is walked only once.
    first_cells: [Placed; MAX_STAGED_CELLS],
    cells: usize,
    hexadecimal_letters: usize,
    depth: usize,
    first: Gap,
    weakest: Gap,
    strongest: Gap,
}

impl Survey {
    #[inline]
    fn add(&mut self, cell: Placed) {
        if let Some(place) = self.first_cells.get_mut(self.cells) {
            *place = cell;
        }
        if self.cells == 1 {
            (self.first, self.weakest) = (cell.gap, cell.gap);
        }
        if self.cells > 0 {
            self.weakest = self.weakest.min(cell.gap);
            self.strongest = self.strongest.max(cell.gap);
        }
        self.cells += 1;
        self.hexadecimal_letters += usize::from(cell.number.is_none() && as_hex(cell).is_some());
    }

    /// One letter is a blank. Several are tiles, if the board is too large for the ten digits.
    fn is_hexadecimal(&self) -> bool {
        self.cells > 10 && self.hexadecimal_letters > 1
    }
}

fn as_hex(cell: Placed) -> Option<i64> {
    cell.first_character?.to_digit(16).map(i64::from)
}

impl ParsedGrid {
    pub(super) fn read(text: &str, start: usize, numbering: Numbering<'_>) -> Result<Self, Fault> {
        let read = |empty_cells| {
            Self::from_cells(Scanner {
                text,
                start,
                numbering,
                empty_cells,
            })
        };
        let has_blank = |grid: &Self| grid.numbers().contains(&0);
        let grid = read(EmptyCells::Nowhere);
        if grid.as_ref().is_ok_and(has_blank)
            || !(numbering.has_empty_blank() || text.contains(is_bar))
        {
            return grid;
        }
        // Only the other rows can show that a bar at an edge has a cell beside it.
        let at_edges =
            |grid: &Self| has_blank(grid) && (grid.size.is_some() || numbering.has_empty_blank());
        (read(EmptyCells::BetweenWalls).ok().filter(has_blank))
            .or_else(|| read(EmptyCells::AtEdgesToo).ok().filter(at_edges))
            .map_or(grid, Ok)
    }

    pub(super) fn numbers(&self) -> &[i32] {
        &self.numbers[..self.cell_count.min(MAX_CELLS)]
    }

    pub(super) fn offset(&self, cell: usize) -> usize {
        self.offsets[cell] as usize
    }

    fn from_cells(cells: Scanner<'_>) -> Result<Self, Fault> {
        let mut survey = Survey::default();
        survey.depth = cells.for_each(|cell| {
            survey.add(cell);
            Ok(())
        })?;
        let (first, weakest, strongest) = (survey.first, survey.weakest, survey.strongest);
        let split_where = |ends_row: &dyn Fn(Gap) -> bool| Self::split(cells, &survey, ends_row);
        if survey.cells == 0 {
            Err(Fault(Kind::Empty, cells.start))
        } else if weakest == Gap::Nothing {
            split_where(&|gap| gap > weakest)
        } else if strongest <= Gap::Quote {
            // Spaces, tabs and commas mix freely, but a pattern such as `1,2 3,4 5,0` shows rows.
            match split_where(&|gap| gap != first) {
                Err(Fault(Kind::RaggedRows { .. }, _)) => split_where(&|_| false),
                rows => rows,
            }
        } else if weakest < strongest {
            // In one pair of brackets, long lines that make no board's rows are a flat list that wraps.
            let may_wrap = survey.depth == 1 && strongest == Gap::LineEnd;
            match split_where(&|gap| gap > weakest.max(Gap::Quote)) {
                Err(Fault(Kind::RaggedRows { expected, .. }, _))
                    if may_wrap && expected > MAX_STAGED_SIDE =>
                {
                    split_where(&|_| false)
                }
                Ok(Self {
                    size: Some((_, columns)),
                    ..
                }) if may_wrap && columns > MAX_SIDE => split_where(&|_| false),
                rows => rows,
            }
        } else {
            // One separator throughout: a flat list if it can split cells, or else one column.
            let is_flat = match weakest {
                Gap::Semicolon => true,
                Gap::RowMark => !cells.text[cells.start..].contains(['/', ':']),
                Gap::LineEnd => survey.depth > 0,
                _ => false,
            };
            split_where(&|_| !is_flat)
        }
    }

    fn split(
        cells: Scanner<'_>,
        survey: &Survey,
        ends_row: &dyn Fn(Gap) -> bool,
    ) -> Result<Self, Fault> {
        let mut grid = Self {
            size: None,
            cell_count: 0,
            numbers: [0; MAX_CELLS],
            offsets: [0; MAX_CELLS],
            stand_in: None,
        };
        let (mut row_start, mut row_offset) = (0, cells.start);
        let mut add = |cell: Placed| {
            if grid.cell_count > 0 && ends_row(cell.gap) {
                grid.end_row(row_start, row_offset)?;
                (row_start, row_offset) = (grid.cell_count, cell.offset);
            }
            let letter = || as_hex(cell).filter(|_| survey.is_hexadecimal());
            let number = (cell.number).or_else(|| Some(cells.numbering.tile(letter()?)));
            grid.push(cell, number)
        };
        match survey.first_cells.get(..survey.cells) {
            Some(all) => all.iter().try_for_each(|&cell| add(cell))?,
            None => cells.for_each(add).map(drop)?,
        }
        // A single row is a flat list, unless brackets of its own say that it is a row.
        if grid.size.is_some() || survey.depth == 2 {
            grid.end_row(row_start, row_offset)?;
        }
        Ok(grid)
    }

    #[inline]
    fn push(&mut self, cell: Placed, number: Option<i64>) -> Result<(), Fault> {
        if number.is_none() {
            let cause = (cell.first_character).map_or(Kind::EmptyCell, Kind::UnexpectedCharacter);
            let earlier = self.stand_in.replace(Fault(cause, cell.offset));
            earlier.map_or(Ok(()), Err)?;
        }
        if self.cell_count < MAX_CELLS {
            self.numbers[self.cell_count] = number.unwrap_or(0).try_into().unwrap_or(i32::MAX);
            self.offsets[self.cell_count] = cell.offset.try_into().unwrap_or(u32::MAX);
        }
        self.cell_count += 1;
        Ok(())
    }

    fn end_row(&mut self, first_cell: usize, offset: usize) -> Result<(), Fault> {
        let found = self.cell_count - first_cell;
        let (rows, expected) = self.size.unwrap_or((0, found));
        if found != expected {
            return Err(Fault(Kind::RaggedRows { expected, found }, offset));
        }
        self.size = Some((rows + 1, expected));
        Ok(())
    }
}
