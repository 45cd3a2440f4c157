//! Reads any board text: an optional label, an optional size line, then the cells.

use super::cell_value::Numbering;
use super::error::{Fault, ParseBoardErrorKind as Kind};
use super::names::{hides_a_board, label_end};
use super::parsed_grid::ParsedGrid;
use super::punctuation::{EmptyPlace, is_space};

impl ParsedGrid {
    /// Finds the cells and rows of any text. It never fails, but keeps the first error in
    /// `punctuation`. Only a size line, or an empty cell for the blank, takes a second pass.
    #[inline(never)]
    pub fn read(text: &str, numbering: Numbering<'_>) -> Self {
        let label_end = label_end(text);
        // If the blank is an empty cell, a leading tab may come after it, and so is not skipped.
        let start = match numbering.has_empty_blank() && text.starts_with('\t') {
            true => label_end,
            false => text.len() - text[label_end..].trim_start_matches(is_space).len(),
        };
        let mut grid = Self::arrange(text, start, numbering, None);
        grid.try_empty_cell(text, start, numbering);
        grid.try_size_line(text, start, numbering);
        // With no cells to go by, look for a board of the commonest size.
        let cells = grid.punctuation.fault.map_or(grid.count, |_| 2 * 3);
        if label_end > 0 && hides_a_board(&text[..label_end], cells) {
            grid.punctuation.fault = Some(Fault(Kind::TilesInName, label_end - 1));
        }
        grid.punctuation.label_end = label_end;
        grid
    }

    fn has(&self, tile: i32) -> bool {
        self.punctuation.fault.is_none() && self.numbers().any(|number| number == tile)
    }

    /// Reads the text again with its one empty place as the blank, if it has no other blank. An empty
    /// place is not a cell from the start, because delimiters also pad the ends of rows.
    fn try_empty_cell(&mut self, text: &str, start: usize, numbering: Numbering<'_>) {
        let kind = match self.punctuation.empty_places {
            [1, _] if !self.has(0) => EmptyPlace::Inside,
            [0, 1] if !self.has(0) => EmptyPlace::AtEdge,
            _ => return,
        };
        let grid = Self::arrange(text, start, numbering, Some(kind));
        // Only the other rows can show that a bar at an edge has a cell beside it.
        let is_cell = kind == EmptyPlace::Inside || grid.size.is_some();
        if grid.has(0) && (is_cell || numbering.has_empty_blank()) {
            *self = grid;
        }
    }

    /// Reads the text again without its first line, if that line gives the size of the cells below it.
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
        let mut below = Self::arrange(text, end, numbering, None);
        below.try_empty_cell(text, end, numbering);
        let fits = below.count == rows * columns && below.size.is_none_or(|size| size == declared);
        // A line such as `3 2` may also be the first row, but then its tiles do not come again.
        let may_be_row =
            self.punctuation.fault.is_none() && !below.has(numbering.tile(rows as i32));
        match (below.punctuation.fault, &mut self.punctuation.fault) {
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

/// Returns the rows and columns that a line such as `3`, `2 3` or `2x3` would give as a size line.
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
