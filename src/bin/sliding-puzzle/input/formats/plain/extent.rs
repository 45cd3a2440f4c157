//! Finds where a record ends. This is the only place that does, for good and bad boards alike.
//!
//! A record runs on while a bracket or quote is open, or while the next line is a row of nearly the
//! same width that has a new tile and repeats fewer than two. Each function takes the index of a queued
//! line, and an *end* is the index after a record's last line.

use super::line::{Line, Shape};
use super::look_ahead::LookAhead;
use crate::failure::{BOARD_TOO_LONG, Failure, MAX_BOARD_BYTES, Outcome};
use crate::input::lines::OUT_OF_RANGE;

impl LookAhead<'_, '_> {
    /// Returns the end of the record that starts at `start`. If its `size` is known, it ends as soon
    /// as it is full, with no wait for another line.
    pub fn record_end(&mut self, start: usize, size: Option<Shape>) -> Outcome<usize> {
        let (first, width) = (&self[start], self[start].cells.cells);
        // Whoever types a board at a terminal is waiting for its answer.
        let is_typed = first.is_board && self.source.is_terminal;
        let most_rows = match size {
            _ if first.is_open() => return self.closing_end(start),
            _ if !first.is_row || self.is_column || is_typed => 1,
            Some((rows, columns)) if width == columns => rows,
            Some(_) if first.is_board => 1,
            _ => usize::MAX,
        };
        self.rows_end(start, most_rows, true)
    }

    /// Returns whether the record that starts at `start` has several lines.
    pub fn is_grid(&mut self, start: usize) -> Outcome<bool> {
        Ok(self.record_end(start, None)? > start + 1)
    }

    /// Returns whether the record that starts at `start` is a good board.
    pub fn starts_good_board(&mut self, start: usize) -> Outcome<bool> {
        let end = self.record_end(start, None)?;
        Ok(self.board(start..end).is_some())
    }

    /// Returns the end of the rows that run on from `start`, up to `most_rows` of them.
    ///
    /// A good board may be followed by a larger one, whose first row repeats nothing. So at a border, a
    /// comment or a change of width, `looks_below` checks whether another good board starts there.
    fn rows_end(&mut self, start: usize, most_rows: usize, looks_below: bool) -> Outcome<usize> {
        let (mut end, mut tiles) = (start + 1, 0);
        while end - start < most_rows && self.peek(end)?.is_some() {
            let (above, line) = (&self[end - 1], &self[end]);
            tiles |= above.cells.tiles | above.cells.letter_tiles;
            if !is_next_row(above, line, tiles) {
                break;
            }
            // A box has a border under every row, and a Markdown table under its first.
            let is_boxed = end == start + 1 || above.borders_above > 0;
            let has_border = line.borders_above > 0 && !is_boxed;
            let is_divided = has_border || line.starts_with_word;
            let is_unlike = above.cells.cells != line.cells.cells || line.is_board;
            // If the row above has a comment above it too, these are notes on rows and not between grids.
            let has_comment = line.has_comment_above && !above.has_comment_above;
            if is_divided || is_unlike || has_comment {
                // The record ends if two of these hold: a good board is above, one is below, and a
                // border or a word is between them.
                let mut is_over = self.board(start..end).is_some();
                if looks_below && is_over != is_divided {
                    let next_end = self.rows_end(end, usize::MAX, false)?;
                    is_over = self.board(end..next_end).is_some();
                }
                if is_over {
                    break;
                }
            }
            end += 1;
            self.check_length(start, end)?;
        }
        Ok(end)
    }

    /// Returns the end of a record whose first line leaves a bracket or a quote open. If that is never
    /// closed, the record ends at an empty line or before the next board.
    fn closing_end(&mut self, start: usize) -> Outcome<usize> {
        let (mut left_open, mut is_quoted) = (0, false);
        let (mut end, mut tiles) = (start, 0);
        loop {
            left_open += self[end].left_open;
            is_quoted ^= self[end].has_lone_quote();
            tiles |= self[end].cells.tiles;
            end += 1;
            self.check_length(start, end)?;
            let is_open = left_open > 0 || (is_quoted && self[start].has_lone_quote());
            if !is_open || self.peek(end)?.is_none_or(|it| is_outside(it, tiles)) {
                return Ok(end);
            }
        }
    }

    fn check_length(&self, start: usize, end: usize) -> Outcome {
        let lines = self.queue.range(start..end);
        let fits = lines.map(|line| line.text.len() + 1).sum::<usize>() <= MAX_BOARD_BYTES + 1;
        (fits.then_some(())).ok_or_else(|| Failure::at(self[start].number, BOARD_TOO_LONG))
    }
}

/// Returns whether `line` continues a grid that ends in the row `above` and has the set of `tiles`.
fn is_next_row(above: &Line, line: &Line, tiles: u128) -> bool {
    let row = line.cells;
    let difference = above.cells.cells.abs_diff(row.cells);
    // A line that may be words or a size is a row only if it looks exactly like its neighbour.
    let is_name = |it: &Line| it.cells.is_bare || it.is_named || it.cells.words > 0;
    let is_doubtful = |it: &Line| it.has_times_sign || (it.is_words && is_name(it));
    let is_alike = match is_doubtful(above) || is_doubtful(line) {
        true => above.is_spelled_like(line) && !(above.starts_with_word && line.is_words),
        false => difference <= 1 || (above.may_lack_hash && line.may_lack_hash),
    };
    let has_new_tile = (row.tiles | row.letter_tiles) & (!tiles | OUT_OF_RANGE) != 0;
    let may_follow = line.is_row && !line.is_named && line.borders_above < 2;
    may_follow && is_alike && has_new_tile && !row.repeats(tiles)
}

/// Returns whether `line` is outside a record that is still open and has the set of `tiles`.
fn is_outside(line: &Line, tiles: u128) -> bool {
    // By themselves, `10` and `23 24` read as single digits. A row that closes a bracket is inside too.
    let is_inner = line.cells.is_bare || (line.is_row && line.text.contains([']', ')', '}']));
    line.is_empty || (line.cells.repeats(tiles) && (line.is_board || !is_inner))
}
