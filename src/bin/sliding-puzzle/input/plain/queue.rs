//! The lines that have been looked at and not yet taken.

use std::collections::VecDeque;
use std::ops::{Index, Range};

use super::line::{Kind, Line};
use crate::board::Board;
use crate::failure::Outcome;
use crate::input::source::Source;
use crate::input::text_line;
use crate::record::{Entry, Place};

pub struct Queue<'a, 'b> {
    source: &'a mut Source<'b>,
    lines: VecDeque<Line>,
    last_was_empty: bool,
}

impl<'a, 'b> Queue<'a, 'b> {
    pub fn new(source: &'a mut Source<'b>) -> Self {
        Self {
            source,
            lines: VecDeque::new(),
            last_was_empty: false,
        }
    }

    /// Waits for this line if it has not come yet. A run of empty lines counts as one.
    pub fn peek(&mut self, index: usize) -> Outcome<Option<&Line>> {
        while self.lines.len() <= index {
            let Some(text) = text_line::peek(self.source)? else {
                break;
            };
            self.source.skip_line()?;
            if let Some(line) = Line::new(text) {
                let was_empty =
                    std::mem::replace(&mut self.last_was_empty, line.kind == Kind::Empty);
                if !(was_empty && self.last_was_empty) {
                    self.lines.push_back(line);
                }
            }
        }
        Ok(self.lines.get(index))
    }

    pub fn kind(&mut self, index: usize) -> Outcome<Option<Kind>> {
        Ok(self.peek(index)?.map(|line| line.kind))
    }

    /// The lines in a range that have cells.
    pub fn rows(&self, range: Range<usize>) -> impl Iterator<Item = &Line> {
        self.lines
            .range(range)
            .filter(|line| !matches!(line.kind, Kind::Rule | Kind::Empty))
    }

    pub fn text(&self, range: Range<usize>) -> String {
        self.rows(range)
            .map(|line| &*line.text)
            .collect::<Vec<_>>()
            .join("\n")
    }

    /// The board that these lines make, if it is a good one.
    pub fn board(&self, range: Range<usize>) -> Option<Board> {
        if range.len() == 1 {
            self[range.start].board
        } else {
            Board::parse(&self.text(range))
        }
    }

    pub fn skip(&mut self) -> Option<Line> {
        self.lines.pop_front()
    }

    /// Takes the first `count` lines, which have been peeked at, as one board.
    pub fn take(&mut self, count: usize) -> Entry {
        if count == 1 {
            let Line {
                number,
                text,
                board,
                ..
            } = self.lines.pop_front().expect("the line was peeked at");
            return Entry::already_read(text, Place::Line(number), board);
        }
        let numbers = self.rows(0..count).map(|line| line.number).collect();
        let entry = Entry::new(self.text(0..count), Place::Lines(numbers));
        self.lines.drain(..count);
        entry
    }
}

impl Index<usize> for Queue<'_, '_> {
    type Output = Line;

    fn index(&self, index: usize) -> &Line {
        &self.lines[index]
    }
}
