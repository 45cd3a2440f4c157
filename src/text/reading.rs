//! Reads any board text: an optional label, an optional size line, then the cells.

use super::cell_value::Numbering;
use super::error::{Fault, ParseBoardErrorKind as Kind};
use super::lexer::{Marks, Run, lex, lex_from};
use super::names::hides_a_board;
use super::parsed_grid::ParsedGrid;

impl ParsedGrid {
    /// It refuses nothing, but keeps the fault.
    #[inline(never)]
    pub fn read(text: &str, numbering: Numbering<'_>) -> Self {
        Self::of_runs(text, numbering, |push| lex(text, numbering, push))
    }

    /// The same from the runs that `lexed` hands over. Only a size line, or an empty cell for the blank,
    /// takes another pass over the text.
    pub fn of_runs(
        text: &str,
        numbering: Numbering<'_>,
        lexed: impl FnOnce(&mut dyn FnMut(Run)) -> Marks,
    ) -> Self {
        let mut grid = Self::arrange(text, numbering, lexed);
        let (label_end, start) = (grid.marks.label_end, grid.marks.start);
        grid.try_empty_cell(text, start, numbering);
        grid.try_size_line(text, start, numbering);
        // With no cells to go by, look for a board of the commonest size.
        let cells = grid.marks.fault.map_or(grid.count, |_| 2 * 3);
        if label_end > 0 && hides_a_board(&text[..label_end], cells) {
            grid.marks.fault = Some(Fault(Kind::TilesInName, label_end - 1));
        }
        grid.marks.label_end = label_end;
        grid
    }

    fn has(&self, tile: i32) -> bool {
        self.marks.fault.is_none() && self.numbers().any(|number| number == tile)
    }

    /// Marks also pad the ends of rows, so nothing at all is a cell only for want of a blank.
    fn try_empty_cell(&mut self, text: &str, start: usize, numbering: Numbering<'_>) {
        let kind = match self.marks.empty_cells {
            [1, _] if !self.has(0) => 0,
            [0, 1] if !self.has(0) => 1,
            _ => return,
        };
        let lexed = |push: &mut dyn FnMut(Run)| lex_from(text, start, numbering, Some(kind), push);
        let grid = Self::arrange(text, numbering, lexed);
        // Only the other rows can show that a bar at an edge has a cell beside it.
        if grid.has(0) && (kind == 0 || grid.size.is_some() || numbering.has_empty_blank()) {
            *self = grid;
        }
    }

    fn try_size_line(&mut self, text: &str, start: usize, numbering: Numbering<'_>) {
        let first_line = text[start..].split_once(['\n', '\r']).map(|(line, _)| line);
        let Some((line, declared @ (rows @ ..=10, columns @ ..=10))) =
            first_line.and_then(|it| Some((it, size_line(it)?)))
        else {
            return;
        };
        // If the blank is written as spaces, the row that it is in may look like a size.
        if self.has_tiles_up_to(self.count) {
            return;
        }
        let end = start + line.len();
        let lexed = |push: &mut dyn FnMut(Run)| lex_from(text, end, numbering, None, push);
        let mut below = Self::arrange(text, numbering, lexed);
        below.try_empty_cell(text, end, numbering);
        let fits = below.count == rows * columns && below.size.is_none_or(|size| size == declared);
        // A line such as `3 2` may also be the first row, but then its tiles do not come again.
        let may_be_row = self.marks.fault.is_none() && !below.has(numbering.tile(rows as i32));
        match (below.marks.fault, &mut self.marks.fault) {
            (None, _) if fits && !may_be_row => {
                *self = below;
                self.size = Some(declared);
            }
            (None, Some(fault)) => *fault = Fault(Kind::SizeLineMismatch { declared }, start),
            (Some(Fault(Kind::Empty, _)), _) | (_, None) => {}
            (Some(fault_below), Some(fault)) => *fault = fault_below,
        }
    }
}

/// The rows and columns that a line such as `3`, `2 3` or `2x3` would give, were it a size line.
pub fn size_line(line: &str) -> Option<(usize, usize)> {
    let parts = line.split([' ', '\t', ',', ';', 'x', 'X', '×']);
    let side = |part: &str| match part.as_bytes() {
        [b'2'..=b'9'] | [b'1'..=b'9', b'0'..=b'9'] => part.parse().ok(),
        _ => None,
    };
    let mut sides = parts.filter(|part| !part.is_empty()).map(side);
    let rows = sides.next()??;
    let columns = sides.next().unwrap_or(Some(rows))?;
    sides.next().is_none().then_some((rows, columns))
}
