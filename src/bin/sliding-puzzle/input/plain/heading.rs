//! The lines above a board: labels, size lines and the count. What follows shows which they are.

use super::Reader;
use super::extent::Expected;
use super::line::Kind;
use crate::failure::Outcome;
use crate::size::Size;

/// How many labels, rules and empty lines may stand between a line and the board that it is for.
const MAX_LEAD: usize = 8;

/// What a line such as `3 2` turns out to be.
pub enum SizeLine {
    /// `None` if the size is not supported.
    Size(Option<Size>),
    /// It disagrees with the grid below it, so up to `end` they are one bad board.
    Mismatch { end: usize },
    /// A first row, a count or a bad board.
    No,
}

impl Reader<'_, '_> {
    /// The first line after `at` that has cells, if only lines that `may_pass` come between.
    fn next_board(&mut self, at: usize, may_pass: &[Kind]) -> Outcome<Option<usize>> {
        for index in at + 1..=at + MAX_LEAD {
            match self.lines.kind(index)? {
                Some(Kind::Row | Kind::Open | Kind::Whole) => return Ok(Some(index)),
                Some(kind) if may_pass.contains(&kind) => {}
                _ => break,
            }
        }
        Ok(None)
    }

    /// Whether the words in the first line are a label, and not a bad board.
    pub(super) fn is_label(&mut self) -> Outcome<bool> {
        let last_character = self.lines.text(0).trim_end().chars().next_back();
        // `A =` and `Goal:` promise a board of any kind, and MATLAB leaves an empty line before it.
        if matches!(last_character, Some('=' | ':'))
            && self.next_board(0, &[Kind::Empty, Kind::Rule])?.is_some()
        {
            return Ok(true);
        }
        if last_character == Some('=') {
            return Ok(false);
        }
        let Some(start) = self.next_board(0, &[Kind::Words, Kind::Rule])? else {
            return Ok(false);
        };
        let is_size_line = !matches!(self.size_line(start)?, SizeLine::No);
        Ok(is_size_line || self.lines.board_end(start, self.expected())? > start + 1)
    }

    /// A line that could be a size is one if the board below it has that size.
    pub(super) fn size_line(&mut self, at: usize) -> Outcome<SizeLine> {
        let line = &self.lines[at];
        let is_allowed = |&shape: &(usize, usize)| {
            self.context
                .options
                .size
                .is_none_or(|size| size.shape() == shape)
        };
        let Some(shape @ (rows, columns)) = line.size.filter(is_allowed) else {
            return Ok(SizeLine::No);
        };
        let (size, is_lone_number, is_written_as_size) = (
            Size::with_shape(shape),
            line.outline.cells == 1,
            line.is_written_as_size,
        );
        let Some(start) = self.next_board(at, &[Kind::Empty, Kind::Rule, Kind::Words])? else {
            return Ok(SizeLine::No);
        };
        let is_adjacent = start == at + 1;
        let may_be_row = is_adjacent && self.lines[at].is_spelled_like(&self.lines[start]);
        if may_be_row && self.own_size_line.is_some() {
            return Ok(SizeLine::No);
        }
        // Both readings can be good. In a run of grids, the last one shows whether each has a size.
        let is_same_size = self
            .expected()
            .is_some_and(|expected| expected.shape == shape);
        let is_repeated = is_same_size && (self.had_size_line || !self.follows_grid);
        let may_be_grid = may_be_row && !is_repeated && self.expected().is_some();
        if may_be_grid && (is_same_size || self.starts_good_grid(at)?) {
            return Ok(SizeLine::No);
        }

        // A lone 2 may be the count of some taller grids.
        let is_certain = !(is_lone_number && rows == 2);
        let end = self
            .lines
            .board_end(start, Some(Expected { shape, is_certain }))?;
        let (board, starts_with_row) = (
            self.lines.board(start..end),
            self.lines[start].kind == Kind::Row,
        );
        let rows_below = || self.lines.rows(start..end).map(|line| line.outline);
        let (height, tiles) = (
            rows_below().count(),
            rows_below().fold(0, |tiles, row| tiles | row.tiles),
        );
        let has_width = |cells| rows_below().any(|row| row.cells == cells);
        let (is_flat, has_such_rows) = (
            height == 1 && has_width(rows * columns),
            height == rows && has_width(columns),
        );
        let has_that_size = match board {
            Some(board) => size.and_then(|size| board.shaped(size)).is_some(),
            // The board is bad, so go by how it is laid out.
            None if may_be_row => {
                // A row's tiles do not come again below it.
                let comes_again = self.lines[at].outline.tiles & !tiles == 0;
                let is_likely = comes_again || (is_repeated && self.declared_size.is_some());
                let is_in_use = self.had_size_line || self.expected().is_none();
                is_likely && is_in_use && !self.starts_good_grid(at)?
            }
            None if is_flat => true,
            None if starts_with_row => is_written_as_size || has_such_rows,
            None => size.is_some() && !is_lone_number,
        };
        if has_that_size {
            return Ok(SizeLine::Size(size));
        }
        // Above a good board, a large number is a line of its own rather than a wrong size.
        let is_stray_line = board.is_some() && rows * columns > 9;
        let belongs_to_board = is_written_as_size || (starts_with_row && height > 1);
        if is_adjacent && belongs_to_board && !may_be_row && !is_stray_line {
            let end = self.lines.board_end(start, self.expected())?;
            return Ok(SizeLine::Mismatch { end });
        }
        Ok(SizeLine::No)
    }

    fn starts_good_grid(&mut self, at: usize) -> Outcome<bool> {
        let end = self.lines.board_end(at, self.expected())?;
        Ok(self.lines.board(at..end).is_some())
    }

    /// The number in the first line, if it stands alone and is neither a size nor a row.
    pub(super) fn count(&mut self) -> Outcome<Option<u64>> {
        if self.lines.peek(0)?.is_none() {
            return Ok(None);
        }
        let digits = self.lines.text(0).trim().trim_end_matches([',', ';']);
        // A longer number is more likely a board with a slip in it, unless it is round.
        let longest = self
            .context
            .options
            .size
            .map_or(3, |size| (size.cells() - 2).min(3));
        let is_plausible = digits.len() <= longest || digits.ends_with("000");
        let Some(count) = digits.parse::<u32>().ok().filter(|_| is_plausible) else {
            return Ok(None);
        };
        if self.lines.peek(1)?.is_none() {
            return Ok(None);
        }
        let (first, next) = (&self.lines[0], &self.lines[1]);
        let is_row = first.outline.cells > 1 && next.outline.is_bare && first.is_spelled_like(next);
        let is_count = !is_row && !matches!(self.size_line(0)?, SizeLine::Size(_));
        Ok(is_count.then_some(count.into()))
    }
}
