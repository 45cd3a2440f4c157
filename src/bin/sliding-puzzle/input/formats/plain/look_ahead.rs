//! Holds the lines of plain text that have been read, but not yet made into records.

use std::collections::VecDeque;
use std::ops::{Index, Range};

use super::line::Line;
use crate::failure::{BOARD_TOO_LONG, Failure, MAX_BOARD_BYTES, Outcome};
use crate::input::context::Options;
use crate::input::lines::{
    is_border, is_box_side, is_empty, may_have_hash_for_blank, strip_comment,
};
use crate::input::source::Source;
use crate::spelling::Spelled;

/// A queue of lines, which leaves out comments and borders. Several empty lines count as one.
pub struct LookAhead<'a, 'b> {
    pub(super) source: &'a mut Source<'b>,
    pub options: Options<'a>,
    pub queue: VecDeque<Line>,
    /// Whether the text is a table of one column. That has no labels, and only quotes and brackets join
    /// its lines.
    pub is_column: bool,
    /// Whether the source still has the line that was read last, so that the fast path can start there.
    is_unconsumed: bool,
    /// What has been left out since the last line, in the fields that the next line inherits.
    left_out: Line,
}

impl<'a, 'b> LookAhead<'a, 'b> {
    pub fn new(source: &'a mut Source<'b>, options: Options<'a>) -> Self {
        Self {
            source,
            options,
            queue: VecDeque::new(),
            is_column: false,
            is_unconsumed: false,
            left_out: Line::default(),
        }
    }

    /// Returns the source, at the first line that has not been read yet.
    pub fn source(&mut self) -> Outcome<&mut Source<'b>> {
        if std::mem::take(&mut self.is_unconsumed) {
            self.source.skip_line()?;
        }
        Ok(self.source)
    }

    /// Reads one more line, and queues it unless it is left out. Returns `false` at the end of the input.
    pub fn read_line(&mut self) -> Outcome<bool> {
        let (number, spelling) = (self.source()?.line, self.options.spelling);
        let Some(whole) = self.source.peek_line(MAX_BOARD_BYTES)? else {
            return Ok(false);
        };
        let text = strip_comment(whole, spelling);
        if text.len() > MAX_BOARD_BYTES {
            return Err(Failure::at(number, BOARD_TOO_LONG));
        }
        self.is_unconsumed = true;
        if may_have_hash_for_blank(whole, spelling) {
            self.left_out.may_lack_hash = true;
            (self.queue.back_mut().into_iter()).for_each(|above| above.may_lack_hash = true);
        }
        if is_border(text) {
            self.left_out.borders_above += 1;
        } else if text.len() < whole.len() && is_empty(text) {
            self.left_out.has_comment_above = true;
        } else if !is_box_side(text) {
            let line = std::mem::take(&mut self.left_out).with_text(number, text, spelling);
            if !(line.is_empty && self.queue.back().is_some_and(|last| last.is_empty)) {
                self.queue.push_back(line);
            }
        }
        Ok(true)
    }

    /// Returns the line at `index` in the queue, and waits for it if need be.
    pub fn peek(&mut self, index: usize) -> Outcome<Option<&Line>> {
        while self.queue.len() <= index && self.read_line()? {}
        Ok(self.queue.get(index))
    }

    /// Lets `read` take records straight from the text that has arrived, if no queued line comes before
    /// that text. Returns whether it took any. See [`Source::consume_with`].
    pub fn bypass(&mut self, read: impl FnOnce(&str, &mut u64) -> usize) -> Outcome<bool> {
        if self.queue.is_empty() {
            self.source()?;
        } else if self.queue.len() > 1 || self.queue[0].number != self.source.line {
            return Ok(false);
        }
        let length = self.source.consume_with(read);
        if length > 0 {
            self.queue.clear();
            self.is_unconsumed = false;
        }
        Ok(length > 0)
    }

    /// Returns the text of the queued lines in `range`.
    pub fn text(&self, range: Range<usize>) -> String {
        let lines = self.queue.range(range).map(|line| &*line.text);
        Vec::from_iter(lines).join("\n")
    }

    /// Returns the board that the queued lines in `range` make, if it is a good one.
    pub fn board(&self, range: Range<usize>) -> Option<Spelled> {
        self.options.spelling.board(&self.text(range))
    }
}

impl Index<usize> for LookAhead<'_, '_> {
    type Output = Line;

    fn index(&self, index: usize) -> &Line {
        &self.queue[index]
    }
}
