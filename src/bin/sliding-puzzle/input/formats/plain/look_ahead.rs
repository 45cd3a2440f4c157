//! The lines that have been looked at and not yet taken.

use std::collections::VecDeque;
use std::ops::{Index, Range};

use super::line::{Kind, Line};
use crate::failure::Outcome;
use crate::input::bytes::Source;
use crate::input::context::Context;
use crate::input::lines::{is_rule, peek_text};
use crate::record::{Entry, Place};
use crate::spelling::Spelled;

pub struct LookAhead<'a, 'b> {
    pub source: &'a mut Source<'b>,
    context: &'a Context<'a>,
    lines: VecDeque<Line>,
    pub has_had_long_rows: bool,
    last_was_empty: bool,
    last_was_hashes: bool,
    /// The lines that were last joined, by their numbers, with their text and the board they make.
    joined: Vec<u64>,
    joined_text: String,
    joined_board: Option<Spelled>,
}

impl<'a, 'b> LookAhead<'a, 'b> {
    pub fn new(source: &'a mut Source<'b>, context: &'a Context<'a>) -> Self {
        Self {
            source,
            context,
            lines: VecDeque::new(),
            has_had_long_rows: false,
            last_was_empty: false,
            last_was_hashes: false,
            joined: Vec::new(),
            joined_text: String::new(),
            joined_board: None,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// Waits for this line if it has not come yet. A run of empty lines counts as one.
    pub fn peek(&mut self, index: usize) -> Outcome<Option<&Line>> {
        let spelling = self.context.options.spelling;
        while self.lines.len() <= index {
            let Some(text) = peek_text(self.source, self.context)? else {
                break;
            };
            if let Some(mut line) = Line::new(&text, spelling) {
                line.follows_hashes = std::mem::take(&mut self.last_was_hashes);
                let was_empty =
                    std::mem::replace(&mut self.last_was_empty, line.kind == Kind::Empty);
                if !(was_empty && self.last_was_empty) {
                    self.lines.push_back(line);
                }
            } else {
                self.last_was_hashes |= text.comment.is_some_and(is_rule);
            }
            let length = text.text.len();
            self.source.skip_line(length)?;
        }
        Ok(self.lines.get(index))
    }

    pub fn kind(&mut self, index: usize) -> Outcome<Option<Kind>> {
        Ok(self.peek(index)?.map(|line| line.kind))
    }

    pub fn set_kind(&mut self, index: usize, kind: Kind) {
        self.lines[index].kind = kind;
    }

    /// The lines in a range that have cells.
    pub fn rows(&self, range: Range<usize>) -> impl Iterator<Item = &Line> {
        self.lines.range(range).filter(has_cells)
    }

    /// The board that these lines make, if it is a good one.
    pub fn board(&mut self, range: Range<usize>) -> Option<Spelled> {
        let rows = self.lines.range(range.clone()).filter(has_cells);
        if !rows.clone().map(|line| &line.number).eq(&self.joined) {
            self.joined.clear();
            self.joined_text.clear();
            for line in rows {
                let line_end = if self.joined.is_empty() { "" } else { "\n" };
                self.joined_text.extend([line_end, &line.text]);
                self.joined.push(line.number);
            }
            self.joined_board = match range.len() {
                1 => self[range.start].board,
                _ => self.context.options.spelling.board(&self.joined_text),
            };
        }
        self.joined_board
    }

    pub fn skip(&mut self) -> Option<Line> {
        self.lines.pop_front()
    }

    /// Takes the first `count` lines, which have been peeked at, as one board.
    pub fn take(&mut self, count: usize) -> Entry<'_> {
        let board = self.board(0..count);
        self.has_had_long_rows |= count > 1 && self[0].outline.is_long_row();
        self.lines.drain(..count);
        let place = match self.joined[..] {
            [number] => Place::Line(number),
            _ => Place::Lines(self.joined.clone()),
        };
        Entry::new(&self.joined_text, place, board)
    }
}

fn has_cells(line: &&Line) -> bool {
    !matches!(line.kind, Kind::Rule | Kind::Empty)
}

impl Index<usize> for LookAhead<'_, '_> {
    type Output = Line;

    fn index(&self, index: usize) -> &Line {
        &self.lines[index]
    }
}
