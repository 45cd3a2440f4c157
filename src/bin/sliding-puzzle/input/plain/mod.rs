//! Plain text: boards on one line or as grids, with their labels, size lines and count.
//!
//! `line` says what each line could be, `queue` looks ahead, `extent` finds where a board ends, and
//! `heading` knows the lines that stand above one. `docs/cli.md` states the rules.

mod extent;
mod heading;
mod line;
mod queue;

use extent::Expected;
use heading::SizeLine;
use line::{Kind, Line, stands_alone};
use queue::Queue;

use super::advice::{self, Adviser};
use super::columns::EMPTY_FIELD;
use super::context::{Context, Options};
use super::sink::Sink;
use super::source::Source;
use crate::failure::{Failure, MAX_BOARD_BYTES, Outcome};
use crate::record::{Entry, Place};
use crate::size::Size;

struct Reader<'a, 'b> {
    lines: Queue<'a, 'b>,
    context: &'a Context<'a>,
    adviser: Adviser,
    /// From the last size line.
    declared_size: Option<Size>,
    /// The size line of the next board, if it has one of its own.
    own_size_line: Option<Line>,
    /// Whether the last board had a size line such as `3 2`, so the next may well have one too.
    had_size_line: bool,
    /// Whether the next line comes straight after a grid, with nothing to separate them.
    follows_grid: bool,
    /// Whether the last board had rows, and was not one quoted field. `""` is then an empty row.
    was_grid: bool,
}

pub fn read(source: &mut Source<'_>, sink: &mut Sink<'_, '_>) -> Outcome {
    let context = sink.context;
    let mut reader = Reader {
        lines: Queue::new(source, context),
        context,
        adviser: Adviser::default(),
        declared_size: None,
        own_size_line: None,
        had_size_line: true,
        follows_grid: false,
        was_grid: false,
    };
    let count = if sink.found == 0 {
        reader.count()?
    } else {
        None
    };
    let Some(count) = count else {
        return reader.read_boards(sink);
    };
    let line = reader.lines[0].number;
    context.note_at(line, format_args!("took {count} for the number of boards"));
    reader.lines.skip();
    reader.read_boards(sink)?;
    let found = sink.found;
    if found == count || (context.options.input.pairs && found == 2 * count) {
        return Ok(());
    }
    let cause = format!("the count says {count} boards, but there are {found}");
    Err(Failure::at(
        line,
        format_args!("{cause}; if it is no count, --header skips it"),
    ))
}

impl Reader<'_, '_> {
    fn read_boards(&mut self, sink: &mut Sink<'_, '_>) -> Outcome {
        while let Some(kind) = self.lines.kind(0)? {
            self.follows_grid &= kind == Kind::Row;
            if kind == Kind::Words && self.is_label()? {
                self.context
                    .check_label(self.lines.text(0), self.lines[0].number);
                self.lines.skip();
            } else if matches!(kind, Kind::Empty | Kind::Rule)
                || (kind == Kind::Missing && self.was_grid)
            {
                self.lines.skip();
            } else {
                match self.size_line(0)? {
                    SizeLine::Size(size) => {
                        (self.declared_size, self.own_size_line) = (size, self.lines.skip());
                    }
                    SizeLine::Mismatch { end } => self.put(end, sink)?,
                    SizeLine::No => {
                        let end = self.lines.board_end(0, self.expected())?;
                        self.put(end, sink)?;
                    }
                }
            }
        }
        Ok(())
    }

    /// Makes one record of the first `count` lines, and answers any lone boards that follow.
    fn put(&mut self, count: usize, sink: &mut Sink<'_, '_>) -> Outcome {
        let (kind, first_line) = (self.lines[0].kind, self.lines[0].number);
        let (context, has_size) = (self.context, self.expected().is_some());
        let spelling = context.options.spelling;
        let near = first_line - 1..=self.lines[count - 1].number + 1;
        let mut entry = self.lines.take(count);
        entry.declared_size = self.declared_size;
        if count == 1 {
            self.adviser.check_columns(&mut entry, spelling);
        }
        let may_be_header = sink.found == 0
            && !context.options.input.header
            && entry.text.lines().next().is_some_and(advice::may_be_header);
        if entry.board.is_some() {
            context.check_board_label(entry.text, first_line);
            if may_be_header && count == 1 {
                context.note_at(first_line, advice::read_as_board());
            }
        } else {
            let is_near_hash = (context.row_with_hash.get()).is_some_and(|at| near.contains(&at));
            entry.advice = match kind {
                _ if may_be_header => Some(advice::HEADER),
                _ if is_near_hash => Some(advice::HASH),
                Kind::Words => Some(advice::LABEL),
                Kind::Row if !has_size => advice::for_grids(entry.text, spelling).or(entry.advice),
                _ => entry.advice,
            };
            if kind == Kind::Missing {
                entry.fault = Some(EMPTY_FIELD);
            }
        }
        let first_row = entry.text.lines().next().unwrap_or_default();
        self.was_grid = count > 1 && first_row.matches('"').count() % 2 == 0;
        self.follows_grid = kind == Kind::Row;
        self.had_size_line =
            (self.own_size_line.take()).is_some_and(|line| !line.is_written_as_size);
        sink.put(&entry.into())?;
        if kind == Kind::Whole && self.lines.is_empty() {
            self.put_lone_boards(sink)?;
        }
        Ok(())
    }

    /// Most files have a good board in every line. Those need no look ahead, and so no queue.
    fn put_lone_boards(&mut self, sink: &mut Sink<'_, '_>) -> Outcome {
        let (source, spelling) = (&mut *self.lines.source, self.context.options.spelling);
        loop {
            let lines = [source.line];
            let text = source.peek_line(MAX_BOARD_BYTES)?.unwrap_or_default();
            // A label may hide a `#`.
            let is_unlabelled = !text.trim_start().starts_with(char::is_alphabetic);
            let board =
                (is_unlabelled && text.len() <= MAX_BOARD_BYTES).then(|| spelling.board(text));
            let Some(board) = board.flatten().filter(stands_alone) else {
                return Ok(());
            };
            let (mut entry, length) = (
                Entry::new(text, Place::Lines(&lines), Some(board)),
                text.len(),
            );
            entry.declared_size = self.declared_size;
            self.adviser.check_columns(&mut entry, spelling);
            sink.put(&entry.into())?;
            source.skip_line(length)?;
            self.had_size_line = false;
        }
    }

    fn expected(&self) -> Option<Expected> {
        let Options {
            size, goal_size, ..
        } = self.context.options;
        Some(Expected {
            shape: size.or(self.declared_size).or(goal_size)?.shape(),
            is_certain: size.is_some() || self.own_size_line.is_some() || self.follows_grid,
        })
    }
}
