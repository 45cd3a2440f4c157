//! Recognises the lines that stand above a board: labels and size lines.

use sliding_puzzle_lut::Size;

use super::line::Shape;
use super::look_ahead::LookAhead;
use crate::failure::Outcome;

/// The most labels and empty lines that may stand between a line and the board that it is for.
pub const MAX_LEAD: usize = 8;

/// What stands directly above a line.
#[derive(Clone, Copy, PartialEq)]
pub enum Above {
    /// A size line, and whether it is numbers alone, as `3 2` is.
    SizeLine(bool),
    /// A grid below a size line of numbers alone.
    SizedGrid,
    /// Any other grid.
    Grid,
    Other,
}

impl LookAhead<'_, '_> {
    /// Returns whether the line `at` is words, and not the first row of a grid. `a,b,c` could be
    /// either, so it is a row unless a good board starts only below it.
    pub fn is_only_words(&mut self, at: usize) -> Outcome<bool> {
        if !self[at].is_words || !self[at].is_row || !self.is_grid(at)? {
            return Ok(self[at].is_words);
        }
        // One typo can turn a bare row into a name, as in `q78`.
        let is_bare = self[at].cells.is_bare && !self[at].starts_with_word;
        Ok(!is_bare && !self.starts_good_board(at)? && self.starts_good_board(at + 1)?)
    }

    /// Returns the first line after `at` that has cells. Lines of words are passed, and so are empty
    /// lines if `passes_empty`.
    pub fn next_cells(&mut self, at: usize, passes_empty: bool) -> Outcome<Option<usize>> {
        for index in at + 1..=at + MAX_LEAD {
            match self.peek(index)?.map(|line| line.is_empty) {
                Some(false) if !self.is_only_words(index)? => return Ok(Some(index)),
                Some(is_empty) if passes_empty || !is_empty => {}
                _ => break,
            }
        }
        Ok(None)
    }

    /// Returns whether the first queued line is the label of a board below it.
    pub fn is_label(&mut self) -> Outcome<bool> {
        if self.is_column || !self.is_only_words(0)? {
            return Ok(false);
        }
        // `A =` and `Goal:` promise a board of any kind, and MATLAB leaves an empty line before it.
        let last = self[0].text.trim_end().chars().next_back();
        let below = 1 + usize::from(self.peek(1)?.is_some_and(|it| it.is_empty));
        let is_next = self.next_cells(0, true)? == Some(below);
        if last == Some('=') || (last == Some(':') && is_next) {
            return Ok(is_next);
        }
        let Some(start) = self.next_cells(0, false)? else {
            return Ok(false);
        };
        Ok(self.is_grid(start)? || self.size_line(start, Above::Other)?.is_some())
    }

    /// Returns the size that the line `at` gives, if the record below it has that size. `3 2` may also be
    /// the first row of a grid, and then it matters what stands `above` it.
    pub fn size_line(&mut self, at: usize, above: Above) -> Outcome<Option<Shape>> {
        let (line, given) = (&self[at], self.options.size.map(Shape::from));
        let size = (line.size).filter(|&size| given.is_none_or(|given| given == size));
        // In a table of one column, a number is a bad board.
        let size = size.filter(|_| !self.is_column || line.has_times_sign);
        let start = size.map(|_| self.next_cells(at, true)).transpose()?;
        let Some((shape @ (rows, columns), start)) = size.zip(start.flatten()) else {
            return Ok(None);
        };
        // A lone number may be the count of some taller grids, so it does not cut a good one short.
        let is_lone = self[at].cells.is_bare && !self[at].has_times_sign;
        let is_whole = is_lone && self.starts_good_board(start)?;
        let end = self.record_end(start, size.filter(|_| !is_whole))?;
        let cells: usize = self.queue.range(start..end).map(|it| it.cells.cells).sum();
        let is_full = cells.abs_diff(rows * columns) <= 1;
        // A second size line is unlikely, and so is one below a grid that had none.
        let prefers_row = matches!(above, Above::SizeLine(_) | Above::Grid);
        let own_end = self.record_end(at, None)?;
        let fits = match (self.board(start..end), self.board(at..own_end)) {
            (None, Some(_)) => false,
            (_, Some(_)) if prefers_row && own_end < end => false,
            (Some(board), _) => Size::new(rows, columns).is_ok_and(|it| board.shaped(it).is_some()),
            // A bad board has no size, but its number of cells may show the one that was meant.
            _ if is_lone || above == Above::SizedGrid => is_full,
            _ => own_end < if prefers_row { at + 2 } else { end },
        };
        Ok(fits.then_some(shape))
    }
}
