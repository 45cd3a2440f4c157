//! The lines above a board: labels, size lines and the count. What follows shows which they are.

use std::ops::Range;

use sliding_puzzle_lut::Size;

use super::extent::Expected;
use super::line::{Kind, Line};
use super::{Reader, Shape};
use crate::failure::Outcome;

/// How many labels, rules and empty lines may stand between a line and the board that it is for.
const MAX_LEAD: usize = 8;

/// What a line such as `3 2` turns out to be.
pub enum SizeLine {
    Size(Option<Size>),
    /// It disagrees with the grid below it, so up to this line they are one bad board.
    Mismatch(usize),
    /// A first row, a count or a bad board.
    No,
}

impl Reader<'_, '_> {
    /// The kind of a line that no row stands above. Words such as `face` may be a first row.
    pub(super) fn kind(&mut self, at: usize) -> Outcome<Option<Kind>> {
        if self.lines.kind(at)? == Some(Kind::Words) {
            self.lines.set_kind(at, Kind::Row);
            if !self.belongs_to_grid_below(at)? {
                self.lines.set_kind(at, Kind::Words);
            }
        }
        self.lines.kind(at)
    }

    /// A line that is spelled like the next row is a row too, unless the grid is good only without it.
    fn belongs_to_grid_below(&mut self, at: usize) -> Outcome<bool> {
        let first = self.lines[at].outline;
        if !first.is_spelled_like(&first) {
            return Ok(false);
        }
        let next = at + 1 + usize::from(self.lines.kind(at + 1)? == Some(Kind::Rule));
        let is_alike =
            (self.lines.peek(next)?).is_some_and(|line| first.is_spelled_like(&line.outline));
        Ok(is_alike && (self.starts_good_grid(at)? || !self.starts_good_grid(next)?))
    }

    /// The first line after `at` that has cells, if only lines that `may_pass` come between.
    fn next_board(&mut self, at: usize, may_pass: &[Kind]) -> Outcome<Option<usize>> {
        for index in at + 1..=at + MAX_LEAD {
            match self.kind(index)? {
                Some(Kind::Row | Kind::Open | Kind::Whole) => return Ok(Some(index)),
                Some(kind) if may_pass.contains(&kind) => {}
                _ => break,
            }
        }
        Ok(None)
    }

    /// Whether the words in the first line are a label, and not a bad board.
    pub(super) fn is_label(&mut self) -> Outcome<bool> {
        let last_character = self.lines[0].text.trim_end().chars().next_back();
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
        Ok(is_size_line || self.board_end(start)? > start + 1)
    }

    /// A line that could be a size is one if the board below it has that size.
    pub(super) fn size_line(&mut self, at: usize) -> Outcome<SizeLine> {
        let given = self.context.options.size;
        let is_allowed = |&shape: &Shape| given.is_none_or(|size| shape == size.into());
        // Two numbers from 11 up are far likelier a row than a size that is too large.
        let is_likely = |it: &Shape| it.0 <= Size::MAX_SIDE || it.1 > 2;
        let shape = self.lines[at].size.filter(is_allowed).filter(is_likely);
        let Some(shape @ (rows, columns)) = shape else {
            return Ok(SizeLine::No);
        };
        let Some(start) = self.next_board(at, &[Kind::Empty, Kind::Rule, Kind::Words])? else {
            return Ok(SizeLine::No);
        };
        let (line, is_adjacent) = (self.lines[at].clone(), start == at + 1);
        let may_be_row = is_adjacent && line.may_be_row_above(&self.lines[start]);
        if may_be_row && self.is_first_row(at, shape)? {
            return Ok(SizeLine::No);
        }

        // A lone number may be the count of some taller grids.
        let is_certain = line.runs.len() > 1 || line.is_written_as_size || rows > Size::MAX_SIDE;
        let below = start..(self.lines).board_end(start, Some(Expected { shape, is_certain }))?;
        // And a lone 4 that of some flat 2x2 boards: no grid has two rows that are boards.
        let boards = self.lines.rows(below.clone()).filter_map(|row| row.board);
        if boards.filter(|it| it.shape().is_none()).count() > 1 {
            return Ok(SizeLine::No);
        }
        let Ok(size) = Size::new(rows, columns) else {
            let widths = self.lines.rows(below).map(|row| row.outline.cells);
            let fits = widths.eq(vec![columns; rows]);
            return Ok(if fits {
                SizeLine::Size(None)
            } else {
                SizeLine::No
            });
        };
        let board = self.lines.board(below.clone());
        if board.is_none() && is_adjacent && self.lacks_only_the_blank(at..below.end) {
            return Ok(SizeLine::No);
        }
        let has_that_size = match board {
            Some(board) => board.shaped(size).is_some(),
            None if may_be_row => self.is_unlike_row(at, shape, below.clone())?,
            None => self.is_laid_out_as(&line, shape, below.clone()),
        };
        if has_that_size {
            return Ok(SizeLine::Size(Some(size)));
        }

        // Above a good board, a large number is a line of its own rather than a wrong size.
        let is_stray = board.is_some() && rows * columns > 9;
        let is_grid = self.lines[start].kind == Kind::Row && self.lines.rows(below).count() > 1;
        if is_adjacent && (line.is_written_as_size || is_grid) && !may_be_row && !is_stray {
            return Ok(SizeLine::Mismatch(self.board_end(start)?));
        }
        Ok(SizeLine::No)
    }

    /// So does a grid whose blank is written as spaces. Its first row may then look like a size.
    fn lacks_only_the_blank(&self, lines: Range<usize>) -> bool {
        let add =
            |(cells, tiles), row: &Line| (cells + row.outline.cells, tiles | row.outline.tiles);
        let (cells, tiles) = self.lines.rows(lines).fold((0, 0), add);
        Size::with_cells(cells + 1).is_ok() && tiles == (2 << cells) - 2
    }

    fn expects(&self, shape: Shape) -> bool {
        self.expected().is_some_and(|known| known.shape == shape)
    }

    /// In a run of grids, the last one shows whether each has a size line.
    fn repeats_size(&self, shape: Shape) -> bool {
        self.expects(shape) && (self.had_size_line || !self.follows_grid)
    }

    /// For `3 2` above rows of two, where both readings can be good: whether it is surely a row.
    fn is_first_row(&mut self, at: usize, shape: Shape) -> Outcome<bool> {
        if self.own_size_line.is_some() {
            return Ok(true);
        }
        if self.expected().is_none() || self.repeats_size(shape) {
            return Ok(false);
        }
        Ok(self.expects(shape) || self.starts_good_grid(at)?)
    }

    /// For the same line above a bad grid: whether it is more likely the size.
    fn is_unlike_row(&mut self, at: usize, shape: Shape, below: Range<usize>) -> Outcome<bool> {
        // A row's tiles do not come again below it.
        let tiles = (self.lines.rows(below)).fold(0, |tiles, row| tiles | row.outline.tiles);
        let comes_again = self.lines[at].outline.tiles & !tiles == 0;
        let is_likely = comes_again || (self.repeats_size(shape) && self.declared_size.is_some());
        let is_in_use = self.had_size_line || self.expected().is_none();
        Ok(is_likely && is_in_use && !self.starts_good_grid(at)?)
    }

    /// A bad board has no size, but its lines may show the one that was meant.
    fn is_laid_out_as(&self, size_line: &Line, shape: Shape, below: Range<usize>) -> bool {
        let ((rows, columns), lines) = (shape, || self.lines.rows(below.clone()));
        let has_layout = |height, width| {
            lines().count() == height && lines().any(|line| line.outline.cells == width)
        };
        has_layout(1, rows * columns)
            || match self.lines[below.start].kind {
                Kind::Row if below.len() > 1 || !self.lines[below.start].outline.is_long_row() => {
                    size_line.is_written_as_size || has_layout(rows, columns)
                }
                _ => size_line.outline.cells > 1,
            }
    }

    fn starts_good_grid(&mut self, at: usize) -> Outcome<bool> {
        let end = self.board_end(at)?;
        Ok(self.lines.board(at..end).is_some())
    }

    /// The number in the first line, if it stands alone and is neither a size nor a row.
    pub(super) fn count(&mut self) -> Outcome<Option<u64>> {
        if self.lines.peek(0)?.is_none() {
            return Ok(None);
        }
        let digits = self.lines[0].text.trim().trim_end_matches([',', ';']);
        // A longer number is more likely a board with a typo in it, unless it is round.
        let size = self.context.options.size;
        let longest = size.map_or(3, |size| (size.cells() - 2).min(3));
        let is_plausible = digits.len() <= longest || digits.ends_with("000");
        let Some(count) = digits.parse::<u32>().ok().filter(|_| is_plausible) else {
            return Ok(None);
        };
        if self.kind(1)?.is_none() {
            return Ok(None);
        }
        let (first, next) = (&self.lines[0], &self.lines[1]);
        let is_row = match first.outline.is_bare {
            true => first.outline.cells > 1 && next.outline.is_bare && first.may_be_row_above(next),
            false => self.belongs_to_grid_below(0)?,
        };
        let is_count = !is_row && !matches!(self.size_line(0)?, SizeLine::Size(_));
        Ok(is_count.then_some(count.into()))
    }
}
