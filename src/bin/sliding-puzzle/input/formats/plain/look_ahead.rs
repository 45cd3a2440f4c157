//! The lines that have been looked at and not yet taken, and the grids that they make.

use std::collections::VecDeque;
use std::mem::{replace, take};
use std::ops::{Index, Range};

use sliding_puzzle_lut::lexing::{Gap, Marks, ParsedGrid, Run};

use super::line::{Kind, Line};
use crate::failure::Outcome;
use crate::input::bytes::Source;
use crate::input::context::Context;
use crate::input::lines::{is_rule, peek_text};
use crate::record::{Entry, Origin};
use crate::spelling::Spelled;

pub struct LookAhead<'a, 'b> {
    pub source: &'a mut Source<'b>,
    pub context: &'a Context<'a>,
    lines: VecDeque<Line>,
    /// The length of the last line that was looked at. The source still has it, so it can be given back.
    unconsumed: Option<usize>,
    last_was_empty: bool,
    /// The lines that last made a grid, by their numbers, with their text and what came of it.
    numbers: Vec<u64>,
    text: String,
    read: Result<Spelled, Option<Box<ParsedGrid>>>,
}

impl<'a, 'b> LookAhead<'a, 'b> {
    pub fn new(source: &'a mut Source<'b>, context: &'a Context<'a>) -> Self {
        Self {
            source,
            context,
            lines: VecDeque::new(),
            unconsumed: None,
            last_was_empty: false,
            numbers: Vec::new(),
            text: String::new(),
            read: Err(None),
        }
    }

    /// Lets a short cut read on from the source. `false` if lines wait here that cannot go back to it.
    pub fn hand_over(&mut self) -> Outcome<bool> {
        if self.unconsumed.is_some() && self.lines.len() == 1 && self.lines[0].board.is_some() {
            (self.lines, self.unconsumed) = (VecDeque::new(), None);
        }
        self.consume().map(|()| self.lines.is_empty())
    }

    fn consume(&mut self) -> Outcome {
        (self.unconsumed.take()).map_or(Ok(()), |length| self.source.skip_line(length))
    }

    /// Waits for this line if it has not come yet. A run of empty lines counts as one.
    pub fn peek(&mut self, index: usize) -> Outcome<Option<&Line>> {
        let mut follows_hashes = false;
        while self.lines.len() <= index {
            self.consume()?;
            let (number, spelling) = (self.source.line, self.context.options.spelling);
            let Some((text, comment)) = peek_text(self.source, self.context)? else {
                break;
            };
            self.unconsumed = Some(text.len());
            let Some(mut line) = Line::new(number, text, !comment.is_empty(), spelling) else {
                follows_hashes |= is_rule(comment);
                continue;
            };
            line.follows_hashes = take(&mut follows_hashes);
            let was_empty = replace(&mut self.last_was_empty, line.kind == Kind::Empty);
            if !(was_empty && self.last_was_empty) {
                self.lines.push_back(line);
            }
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
        let rows = self.lines.range(range).filter(has_cells);
        if !rows.clone().map(|line| &line.number).eq(&self.numbers) {
            self.numbers.clear();
            self.text.clear();
            for line in rows.clone() {
                self.text.extend([&line.text, "\n"]);
                self.numbers.push(line.number);
            }
            self.text.pop();
            let spelling = self.context.options.spelling;
            // Brackets and quotes may run on from line to line, and only a first line may have a label.
            let stands_alone = |(nth, Line { marks, .. }): (usize, &Line)| {
                marks.fault.is_none() && marks.deepest == 0 && (nth == 0 || marks.label_end == 0)
            };
            let (text, numbering) = (&self.text, spelling.numbering());
            let grid = match self.numbers.len() == 1 || rows.clone().enumerate().all(stands_alone) {
                true => ParsedGrid::of_runs(text, numbering, |push| stack(rows, push)),
                false => spelling.grid(text),
            };
            self.read = Spelled::of(&grid).ok_or_else(|| Some(Box::new(grid)));
        }
        self.read.as_ref().ok().copied()
    }

    pub fn skip(&mut self) -> Option<Line> {
        self.lines.pop_front()
    }

    /// Takes the first `count` lines, which have been peeked at, as one board.
    pub fn take(&mut self, count: usize) -> Entry<'_> {
        let board = self.board(0..count);
        self.lines.drain(..count);
        let origin = match self.numbers[..] {
            [number] => Origin::Line(number),
            _ => Origin::Lines(self.numbers.clone()),
        };
        let mut entry = Entry::new(&self.text, origin);
        (entry.board, entry.grid) = (board, self.read.as_mut().err().and_then(Option::take));
        entry
    }
}

/// Hands over the runs of lines that stand one below another, and gives their marks.
fn stack<'a>(rows: impl Iterator<Item = &'a Line>, push: &mut dyn FnMut(Run)) -> Marks {
    let (mut all, mut offset) = (None::<Marks>, 0);
    for line @ Line { marks, .. } in rows {
        for (nth, mut run) in line.runs.iter().map(|it| it.shifted(offset)).enumerate() {
            run.gap = if nth == 0 { Gap::LineEnd } else { run.gap };
            push(run);
        }
        let [walls, edges] = all.map_or([0; 2], |it| it.empty_cells);
        all.get_or_insert(*marks).empty_cells =
            [walls + marks.empty_cells[0], edges + marks.empty_cells[1]];
        offset += (line.text.len() + "\n".len()) as u32;
    }
    all.unwrap_or_default()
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
