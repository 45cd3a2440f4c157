//! Where the board that starts at a line ends. Each function gives the index after its last line.

use super::line::{Kind, Line, MAX_COLUMNS};
use super::queue::Queue;
use crate::failure::{Failure, MAX_BOARD_BYTES, Outcome};
use crate::input::text_line::{Brackets, is_bar};

/// More rows than any size has, with one to spare for a stray line.
const TOO_MANY_ROWS: usize = 6;

/// The size that a grid should have.
#[derive(Clone, Copy)]
pub struct Expected {
    pub shape: (usize, usize),
    /// If not, a good grid of another size may come instead, so a full one waits for its end.
    pub is_certain: bool,
}

impl Queue<'_, '_> {
    pub fn board_end(&mut self, start: usize, expected: Option<Expected>) -> Outcome<usize> {
        match self[start].kind {
            Kind::Row => self.grid_end(start, expected),
            Kind::Open => self.brackets_end(start),
            _ => Ok(start + 1),
        }
    }

    fn grid_end(&mut self, start: usize, expected: Option<Expected>) -> Outcome<usize> {
        let after = |rows: &[usize]| rows[rows.len() - 1] + 1;
        let shape = expected.map(|expected| expected.shape);
        if let Some(Expected {
            shape: (rows, columns),
            is_certain: true,
        }) = expected
        {
            let first = &self[start];
            // Only 2x2 is short enough to pass for a row, also when a spreadsheet has dropped its 0.
            if first.cells.count + usize::from(first.is_bare()) >= rows * columns {
                return Ok(start + 1);
            }
            if first.cells.count == columns {
                return Ok(after(&self.run_of_rows(start, rows, shape)?));
            }
        }
        let mut run =
            self.run_of_rows(start, shape.map_or(usize::MAX, |_| TOO_MANY_ROWS), shape)?;
        if self.board(start..after(&run)).is_some() {
            return Ok(after(&run));
        }
        if let Some(end) = self.end_of_stray_or_good_rows(&run) {
            return Ok(end);
        }
        if let Some((rows, columns)) = shape {
            if run
                .iter()
                .take(rows)
                .any(|&row| self[row].cells.count == columns)
            {
                run.truncate(rows);
            } else if run.len() == TOO_MANY_ROWS {
                run = self.run_of_rows(start, usize::MAX, shape)?;
            }
        }
        Ok(after(&run))
    }

    /// The indices of the rows that follow one another from `start`, up to `limit` of them.
    fn run_of_rows(
        &mut self,
        start: usize,
        limit: usize,
        shape: Option<(usize, usize)>,
    ) -> Outcome<Vec<usize>> {
        let (mut run, mut rows_since_rule) = (vec![start], 1);
        let mut bytes = self[start].text.len();
        for next in start + 1.. {
            if run.len() == limit || self.peek(next)?.is_none() {
                break;
            }
            let (last, line) = (&self[run[run.len() - 1]], &self[next]);
            // A box has a rule under each row, and a Markdown table has one under the first.
            if line.kind == Kind::Rule && rows_since_rule == 1 && last.text.contains(is_bar) {
                rows_since_rule = 0;
            } else if is_next_row(last, line, run.len(), shape) {
                run.push(next);
                rows_since_rule += 1;
                bytes = self.add_bytes(start, bytes, next)?;
            } else {
                break;
            }
        }
        Ok(run)
    }

    /// A line of another width is a bad board of its own, if the grid beside it is good without it
    /// and it has no tile that would make them one larger board.
    fn end_of_stray_or_good_rows(&self, run: &[usize]) -> Option<usize> {
        let mut first = 0;
        for group in
            run.chunk_by(|&above, &below| self[above].cells.count == self[below].cells.count)
        {
            let (lines, after) = (group[0]..group[group.len() - 1] + 1, first + group.len());
            let beside = [run[..first].last(), run.get(after)].into_iter().flatten();
            if self.board(lines.clone()).is_some_and(|board| {
                !beside
                    .clone()
                    .any(|&row| self[row].cells.go_beyond(board.size().cells()))
            }) {
                return Some(run[..first].last().map_or(lines.end, |stray| stray + 1));
            }
            first = after;
        }
        None
    }

    /// Where the brackets close. If they never do, after the last line that has any.
    fn brackets_end(&mut self, start: usize) -> Outcome<usize> {
        let first = Brackets::of(&self[start].text);
        let (mut left_open, mut has_tiles) = (first.left_open, self[start].cells.has_numbers());
        let (mut end, mut bytes) = (start + 1, self[start].text.len());
        for next in start + 1.. {
            let Some(line) = self.peek(next)?.filter(|line| line.kind != Kind::Empty) else {
                break;
            };
            let brackets = Brackets::of(&line.text);
            let starts_another = match line.kind {
                Kind::Row => false,
                Kind::Whole if line.board.is_some() && has_tiles => true,
                _ => brackets.deepest >= 2,
            };
            if starts_another {
                break;
            }
            (left_open, has_tiles) = (
                left_open + brackets.left_open,
                has_tiles || line.cells.has_numbers(),
            );
            // With one bracket round the whole grid, its rows have none.
            let is_bare_row = line.kind == Kind::Row && first.deepest == 1 && end == next;
            if !brackets.are_absent() || is_bare_row {
                end = next + 1;
            }
            bytes = self.add_bytes(start, bytes, next)?;
            if left_open <= 0 {
                break;
            }
        }
        Ok(end)
    }

    fn add_bytes(&self, start: usize, bytes: usize, next: usize) -> Outcome<usize> {
        match bytes + 1 + self[next].text.len() {
            bytes if bytes > MAX_BOARD_BYTES => Err(Failure::board_too_long(self[start].number)),
            bytes => Ok(bytes),
        }
    }
}

/// Whether `line` belongs to the grid that has `rows` rows so far, and ends in `last`.
fn is_next_row(last: &Line, line: &Line, rows: usize, shape: Option<(usize, usize)>) -> bool {
    let has_one_cell_too_many =
        line.kind == Kind::Whole && line.board.is_none() && line.cells.count == MAX_COLUMNS + 1;
    let is_row = line.kind == Kind::Row
        || (has_one_cell_too_many && rows == 1 && last.cells.count == MAX_COLUMNS);
    let is_size_line = line.is_written_as_size() && !last.is_bare();
    let is_flat_board = match rows {
        1 => shape != Some((2, 4)) && last.cells.are_two_flat_boards(line.cells),
        _ => line.board.is_some() && last.cells.count == MAX_COLUMNS,
    };
    is_row && !is_size_line && !is_flat_board
}
