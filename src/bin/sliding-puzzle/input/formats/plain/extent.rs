//! Where the board that starts at a line ends. Each function gives the index after its last line.

use sliding_puzzle_lut::Size;

use super::Shape;
use super::line::{Kind, Line};
use super::look_ahead::LookAhead;
use crate::failure::{Failure, MAX_BOARD_BYTES, Outcome};
use crate::input::lines::SHORT_ROW;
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
        let tall = expected.map(|it| it.shape).filter(|it| it.0 > SHORT_ROW);
        if let Some(end) = tall.map_or(Ok(None), |it| self.tall_grid_end(start, it))? {
            return Ok(end);
        }
        let first = self[start].outline;
        // A program may be waiting for the answer to a whole board. So that is taken for a top row only
        // where the size or an earlier grid has rows so long.
        let is_expected =
            self.has_had_long_rows || expected.is_some_and(|it| it.shape.1 == first.cells);
        match self[start].kind {
            Kind::Row => self.grid_end(start, expected),
            Kind::Whole if is_expected && first.is_long_row() => self.grid_end(start, expected),
            Kind::Open => self.brackets_end(start),
            _ => Ok(start + 1),
        }
    }

    /// A padded row such as `03 12` reads as two rows, unless a good grid of the expected size has it.
    fn tall_grid_end(&mut self, start: usize, (rows, columns): Shape) -> Outcome<Option<usize>> {
        let numbers = |line: &Line| {
            let parts = line.text.split(|it: char| !it.is_ascii_digit());
            parts.filter(|it| !it.is_empty()).count()
        };
        for row in start..start + rows {
            if self.peek(row)?.is_none_or(|line| numbers(line) != columns) {
                return Ok(None);
            }
        }
        Ok(self.board(start..start + rows).map(|_| start + rows))
    }

    fn grid_end(&mut self, start: usize, expected: Option<Expected>) -> Outcome<usize> {
        let (end, below_rule) = (self.likely_end(start, expected)?, start + 2);
        let is_ruled = end > below_rule && self[start + 1].kind == Kind::Rule;
        if !is_ruled || self.board(start..end).is_some() {
            return Ok(end);
        }
        // The rule may be between boards after all, and the row above it all that is left of one.
        let rest = below_rule..self.likely_end(below_rule, expected)?;
        let is_stray = self
            .board(rest)
            .is_some_and(|board| self.is_stray(start, &board));
        Ok(if is_stray { start + 1 } else { end })
    }

    /// Whether a row beside a good board has no tile that would make them one larger board.
    fn is_stray(&self, row: usize, board: &Spelled) -> bool {
        self[row].outline.tiles_beyond(board.size().cells()) == 0
    }

    fn likely_end(&mut self, start: usize, expected: Option<Expected>) -> Outcome<usize> {
        let first = self[start].outline;
        let shape = expected.map(|expected| expected.shape);
        if let Some((rows, columns)) = shape.filter(|_| expected.is_some_and(|it| it.is_certain)) {
            // A short board passes for a row, also when a spreadsheet has dropped its 0.
            if first.cells + usize::from(first.is_bare) >= rows * columns {
                return Ok(start + 1);
            }
            if first.cells == columns {
                return self.rows_end(start, rows, shape);
            }
        }
        let end = self.rows_end(start, shape.map_or(usize::MAX, |_| TOO_MANY_ROWS), shape)?;
        if self.board(start..end).is_some() {
            return Ok(end);
        }
        // A line such as `a b c` may be hexadecimal tiles or a label. With it these lines are no
        // board, so it is a label if the rows above it are one.
        let words = (start..end).find(|&row| self[row].kind == Kind::Words);
        if let Some(words) = words.filter(|&words| self.board(start..words).is_some()) {
            return Ok(words);
        }
        let run: Vec<usize> = (start..end)
            .filter(|&row| self[row].kind != Kind::Rule)
            .collect();
        if let Some(end) = self.end_of_stray_or_good_rows(&run) {
            return Ok(end);
        }
        let Some((rows, columns)) = shape else {
            return Ok(end);
        };
        let grid = &run[..rows.min(run.len())];
        if grid.iter().any(|&row| self[row].outline.cells == columns) {
            Ok(grid[grid.len() - 1] + 1)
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

    /// A line of another width is a bad board of its own, if the grid beside it is good without it.
    fn end_of_stray_or_good_rows(&mut self, run: &[usize]) -> Option<usize> {
        let widths: Vec<usize> = run.iter().map(|&row| self[row].outline.cells).collect();
        let mut first = 0;
        for group in widths.chunk_by(PartialEq::eq) {
            let after = first + group.len();
            let lines = run[first]..run[after - 1] + 1;
            if let Some(board) = self.board(lines.clone()) {
                let mut beside = [run[..first].last(), run.get(after)].into_iter().flatten();
                if beside.all(|&row| self.is_stray(row, &board)) {
                    return Some(run[..first].last().map_or(lines.end, |stray| stray + 1));
                }
            }
            first = after;
        }
        None
    }

    /// Where the brackets close. If they never do, after the last line that has any.
    fn brackets_end(&mut self, start: usize) -> Outcome<usize> {
        let first = self[start].outline;
        let (mut left_open, mut tiles, mut end) = (first.left_open, first.tiles, start + 1);
        for next in start + 1.. {
            let Some(line) = self.peek(next)?.filter(|line| line.kind != Kind::Empty) else {
                break;
            };
            let starts_another = match line.kind {
                Kind::Row => false,
                Kind::Whole if line.outline.is_long_row() && !line.outline.repeats(tiles) => false,
                Kind::Whole if line.board.is_some() && tiles != 0 => true,
                _ => line.outline.deepest >= 2,
            };
            if starts_another {
                break;
            }
            left_open += line.outline.left_open;
            tiles |= line.outline.tiles;
            // With one bracket round the whole grid, its rows have none.
            let is_bare_row = (line.kind == Kind::Row || line.outline.is_long_row())
                && first.deepest == 1
                && end == next;
            if line.outline.has_brackets() || is_bare_row {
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
    let is_flat = row.looks_flat() && (above.looks_flat() || line.board.is_some());
    let may_start_board = follows_rule || row.cells > SHORT_ROW || (is_flat && !is_expected_row);
    let is_unlike = match row.cells.abs_diff(above.cells) {
        0 => false,
        1 => {
            follows_rule && !above.has_bar
                || [above, row]
                    .iter()
                    .any(|it| it.is_long_row() && it.looks_flat())
        }
        _ => follows_rule && !above.has_bar || row.cells.max(above.cells) >= SHORT_ROW,
    };
    let is_size_line = line.is_written_as_size && !above.is_bare;
    let starts_board = (may_start_board || line.follows_hashes) && row.repeats(tiles);
    let is_row =
        line.kind == Kind::Row || (line.kind == Kind::Words && row.is_spelled_like(&above));
    let is_row = is_row || (line.kind == Kind::Whole && row.goes_on_from(&above, tiles));
    is_row && !(is_size_line || is_unlike || starts_board)
}
