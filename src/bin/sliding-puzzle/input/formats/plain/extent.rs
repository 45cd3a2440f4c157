//! Where the board that starts at a line ends: the longest reading that is a good board wins. Failing
//! one, the rows that belong together are one bad board. Each function gives the index after the last line.

use sliding_puzzle_lut::Size;

use super::Shape;
use super::line::{Kind, Line};
use super::look_ahead::LookAhead;
use crate::failure::{Failure, MAX_BOARD_BYTES, Outcome};
use crate::input::lines::{Outline, SHORT_ROW};
use crate::spelling::Spelled;

/// More rows than any size has, with one to spare for a stray line.
const TOO_MANY_ROWS: usize = Size::MAX_SIDE + 2;

/// The size that a grid should have.
#[derive(Clone, Copy)]
pub struct Expected {
    pub shape: Shape,
    /// If not, a good grid of another size may come instead, so a full one waits for its end.
    pub is_certain: bool,
}

impl LookAhead<'_, '_> {
    pub fn board_end(&mut self, start: usize, expected: Option<Expected>) -> Outcome<usize> {
        let Line { kind, outline, .. } = self[start];
        // Only a size line can tell that so long a flat list is the top row of a grid that is too large.
        let is_too_long = outline.cells > Size::MAX_SIDE
            && expected.is_some_and(|it| it.shape.1 == outline.cells);
        match kind {
            Kind::Row => self.grid_end(start, expected),
            Kind::Whole if is_too_long => self.grid_end(start, expected),
            Kind::Open => self.brackets_end(start),
            _ => Ok(start + 1),
        }
    }

    fn grid_end(&mut self, start: usize, expected: Option<Expected>) -> Outcome<usize> {
        let (end, below_rule) = (self.likely_end(start, expected)?, start + 2);
        let is_ruled = end > below_rule && self[start + 1].kind == Kind::Rule;
        if !is_ruled || self.board(start..end).is_some() {
            return Ok(end);
        }
        // The rule may be between boards after all, and the row above it all that is left of one.
        let rest = below_rule..self.likely_end(below_rule, expected)?;
        let is_stray = self.board(rest).is_some_and(|it| self.is_stray(start, &it));
        Ok(if is_stray { start + 1 } else { end })
    }

    /// Whether a row beside a good board has no tile that would make them one larger board.
    fn is_stray(&self, row: usize, board: &Spelled) -> bool {
        self[row].outline.tiles_beyond(board.size().cells()) == 0
    }

    fn likely_end(&mut self, start: usize, expected: Option<Expected>) -> Outcome<usize> {
        let (first, board) = (self[start].outline, self[start].board);
        let shape = expected.map(|expected| expected.shape);
        // Someone is waiting for the answer.
        let size = self.context.options.size;
        let has_no_such_rows = size.is_some_and(|it| it.columns() != first.cells);
        if board.is_some() && (self.source.is_terminal || has_no_such_rows) {
            return Ok(start + 1);
        }
        if let Some((rows, columns)) = shape.filter(|_| expected.is_some_and(|it| it.is_certain)) {
            // A short board passes for a row, also when a spreadsheet has dropped its 0.
            if first.cells + usize::from(first.is_bare) >= rows * columns {
                return Ok(start + 1);
            } else if first.cells == columns
                && board.and_then(|it| it.shape()).map(Into::into) != shape
            {
                return self.rows_end(start, rows, shape);
            }
        }
        let end = self.rows_end(start, shape.map_or(usize::MAX, |_| TOO_MANY_ROWS), shape)?;
        if self.board(start..end).is_some() {
            return Ok(end);
        }
        let run = Vec::from_iter((start..end).filter(|&row| self[row].kind != Kind::Rule));
        let (rows, columns) = shape.unwrap_or((run.len(), 0));
        let (grid, below) = run.split_at(rows.min(run.len()));
        // A row that brings more tiles than a typo could shows that the grid is taller than expected.
        let is_taller = |&row: &usize| self[row].outline.tiles_beyond(rows * columns) > 1;
        let is_expected = shape.is_some()
            && !below.first().is_some_and(is_taller)
            && grid.iter().any(|&row| self[row].outline.cells == columns);
        let expected_end = grid[grid.len() - 1] + 1;
        if is_expected && self.board(start..expected_end).is_some() {
            Ok(expected_end)
        } else if let Some(last) = self.last_of_good_or_stray_rows(&run) {
            Ok(last + 1)
        } else if is_expected {
            Ok(expected_end)
        } else if run.len() == TOO_MANY_ROWS {
            self.rows_end(start, usize::MAX, shape)
        } else {
            Ok(end)
        }
    }

    /// After the rows that follow one another from `start`, up to `limit` of them.
    fn rows_end(&mut self, start: usize, limit: usize, shape: Option<Shape>) -> Outcome<usize> {
        let (mut last, mut rows, mut rows_since_rule) = (start, 1, 1);
        let mut tiles = self[start].outline.tiles;
        for next in start + 1.. {
            if rows == limit || self.peek(next)?.is_none() {
                break;
            }
            let line = &self[next];
            // A rule under a single row is inside the grid, as in a box or a Markdown table.
            if line.kind == Kind::Rule && rows_since_rule == 1 {
                rows_since_rule = 0;
                continue;
            }
            if !is_next_row(&self[last], line, tiles, rows_since_rule == 0, shape) {
                break;
            }
            tiles |= line.outline.tiles;
            (last, rows, rows_since_rule) = (next, rows + 1, rows_since_rule + 1);
            self.check_length(start, next)?;
        }
        Ok(last + 1)
    }

    /// For rows that are no board together: the last of the longest good one at their top, or else of the
    /// stray ones above a good one. Rows may part only where the width changes, at words or beside a board.
    fn last_of_good_or_stray_rows(&mut self, run: &[usize]) -> Option<usize> {
        let belong_together = |&above: &usize, &row: &usize| {
            let (above, row) = (&self[above], &self[row]);
            above.outline.cells == row.outline.cells
                && row.kind != Kind::Words
                && above.board.or(row.board).is_none()
        };
        let groups = Vec::from_iter(run.chunk_by(belong_together));
        let last_line = |group: usize| groups[group][groups[group].len() - 1];
        let longest = |lines: &mut Self, first: usize| {
            let mut lasts = (first..groups.len().min(first + Size::MAX_SIDE)).rev();
            lasts.find_map(|last| Some((last, lines.board(groups[first][0]..last_line(last) + 1)?)))
        };
        (0..groups.len()).find_map(|first| {
            let (last, board) = longest(self, first)?;
            let is_apart = groups.get(last + 1).is_none_or(|below| {
                let is_other_width = self[below[0]].outline.cells != board.size().columns();
                let near = if is_other_width { &below[..1] } else { below };
                self[below[0]].kind == Kind::Words
                    || near.iter().all(|&row| self.is_stray(row, &board))
                    || longest(self, last + 1).is_some()
            });
            match first.checked_sub(1).map(last_line) {
                Some(above) => (is_apart && self.is_stray(above, &board)).then_some(above),
                None => is_apart.then(|| last_line(last)),
            }
        })
    }

    /// Where the brackets close. If they never do, after the last line that has any.
    fn brackets_end(&mut self, start: usize) -> Outcome<usize> {
        let (first, mut tiles) = (self[start].marks, self[start].outline.tiles);
        let (mut left_open, mut end) = (first.left_open, start + 1);
        for next in start + 1.. {
            let Some(line) = self.peek(next)?.filter(|line| line.kind != Kind::Empty) else {
                break;
            };
            let is_new = line.outline.cells <= SHORT_ROW || !line.outline.repeats(tiles);
            let starts_another = (line.board.is_some() && tiles != 0) || line.marks.deepest >= 2;
            if starts_another && !(line.kind == Kind::Row && is_new) {
                break;
            }
            left_open += line.marks.left_open;
            tiles |= line.outline.tiles;
            // With one bracket round the whole grid, its rows have none.
            let is_bare_row = line.kind == Kind::Row && first.deepest == 1 && end == next;
            if line.marks.left_open != 0 || line.marks.deepest != 0 || is_bare_row {
                end = next + 1;
            }
            self.check_length(start, next)?;
            if left_open <= 0 {
                break;
            }
        }
        Ok(end)
    }

    fn check_length(&self, first: usize, last: usize) -> Outcome {
        let text: usize = (first..=last).map(|line| self[line].text.len()).sum();
        if text + (last - first) > MAX_BOARD_BYTES {
            return Err(Failure::board_too_long(self[first].number));
        }
        Ok(())
    }
}

/// Whether `line` belongs to the grid that has these `tiles` so far, and ends in `last`.
fn is_next_row(
    last: &Line,
    line: &Line,
    tiles: u128,
    follows_rule: bool,
    shape: Option<Shape>,
) -> bool {
    let (above, row) = (last.outline, line.outline);
    let is_expected_row =
        shape.is_some_and(|(_, columns)| columns == row.cells && columns == above.cells);
    // Grids with nothing between them stay one, so that `--size` can be advised for them all.
    let is_flat = line.board.is_some() || (row.looks_flat() && above.looks_flat());
    let may_start_board = follows_rule || row.cells > SHORT_ROW || (is_flat && !is_expected_row);
    let is_flat_list = |it: &Outline| it.is_long_row() && it.looks_flat();
    let is_unlike = match row.cells.abs_diff(above.cells) {
        0 => false,
        // One of these rows may have an empty cell at its edge.
        1 if last.marks.has_bar && !row.repeats(tiles) => false,
        _ if follows_rule && !last.marks.has_bar => true,
        1 => [above, row].iter().any(is_flat_list),
        _ => row.cells.max(above.cells) >= SHORT_ROW,
    };
    let is_size_line = line.is_written_as_size && !above.is_bare;
    let starts_board = (may_start_board || line.follows_hashes) && row.repeats(tiles);
    let is_row =
        line.kind == Kind::Row || (line.kind == Kind::Words && row.is_spelled_like(&above));
    is_row && !(is_size_line || is_unlike || starts_board)
}
