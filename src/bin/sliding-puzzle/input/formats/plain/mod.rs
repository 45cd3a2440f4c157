//! Plain text: boards on one line or as grids, with their labels, size lines and count.
//!
//! `line` says what each line could be, `look_ahead` holds them, `extent` finds where a board ends, and
//! `heading` knows the lines that stand above one. `regular` has short cuts past all four.
//! `docs/cli.md` states the rules.

mod extent;
mod heading;
mod line;
mod look_ahead;
mod regular;

use extent::Expected;
use heading::SizeLine;
use line::Kind;
use look_ahead::LookAhead;
use sliding_puzzle_lut::Size;

use crate::failure::{Failure, Outcome};
use crate::input::bytes::Source;
use crate::input::context::{Context, Options};
use crate::input::lines::{HEADER, HEADER_OR_BOARD, refuse_two_columns};
use crate::input::records::{EMPTY_FIELD, Sink};
use crate::record::Record;

/// Rows and columns, of a size that may not be supported.
type Shape = (usize, usize);

const HASH: &str = "# starts a comment; if it is the blank, say so with --blank='#'";
const LABEL: &str = "words are a label only directly above a grid, and `#` starts a comment";

struct Reader<'a, 'b> {
    lines: LookAhead<'a, 'b>,
    context: &'a Context<'a>,
    /// From the last size line.
    declared_size: Option<Size>,
    /// If the next board has a size line of its own, whether that is one such as `3 2`.
    own_size_line: Option<bool>,
    /// Whether the last board had a size line such as `3 2`, so the next may well have one too.
    had_size_line: bool,
    /// Whether the next line comes straight after a grid, with nothing to separate them.
    follows_grid: bool,
    /// Whether the last board had rows, and was not one quoted field. `""` is then an empty row.
    was_grid: bool,
}

/// What the preamble could not tell of the first line, since only the next ones can show it.
#[derive(Clone, Copy, PartialEq)]
pub enum FirstLine {
    TitleOrRow,
    /// It counts up from 0 in separate fields, and more follows.
    HeaderOrRow,
    /// It counts up from 0, but is read as a board.
    Numbered,
    Other,
}

pub fn read(source: &mut Source<'_>, first_line: FirstLine, sink: &mut Sink<'_, '_>) -> Outcome {
    let context = sink.context;
    let mut reader = Reader {
        lines: LookAhead::new(source, context),
        context,
        declared_size: None,
        own_size_line: None,
        had_size_line: true,
        follows_grid: false,
        was_grid: false,
    };
    let is_header = match (first_line, reader.kind(0)?) {
        (FirstLine::TitleOrRow, kind) => kind == Some(Kind::Words),
        (FirstLine::HeaderOrRow, Some(_)) => {
            let end = reader.board_end(0)?;
            if end == 1 && reader.lines[0].board.is_some() && !context.options.input.header {
                return Err(Failure::at(reader.lines[0].number, HEADER_OR_BOARD));
            }
            context.options.input.header && (end == 1 || reader.lines.board(0..end).is_none())
        }
        _ => false,
    };
    if is_header {
        context.note_title(reader.lines[0].number, &reader.lines[0].text);
        reader.lines.skip();
    } else if matches!(first_line, FirstLine::HeaderOrRow | FirstLine::Numbered) {
        context.numbered_row.set(Some(reader.lines[0].number));
    }
    let count = (sink.found == 0).then(|| reader.count()).transpose()?;
    let Some(count) = count.flatten() else {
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
    let mut cause = format!("the count says {count} boards, but there are {found}");
    if !context.options.input.header {
        cause += "; if it is no count, --header skips it";
    }
    Err(Failure::at(line, cause))
}

impl Reader<'_, '_> {
    fn read_boards(&mut self, sink: &mut Sink<'_, '_>) -> Outcome {
        while let Some(kind) = self.kind(0)? {
            self.follows_grid &= kind == Kind::Row;
            let is_empty = kind == Kind::Empty || (kind == Kind::Missing && self.was_grid);
            if kind == Kind::Words && self.is_label()? {
                (self.context).check_label(&self.lines[0].text, self.lines[0].number);
                self.lines.skip();
            } else if is_empty || kind == Kind::Rule {
                self.lines.skip();
                if kind == Kind::Empty && self.own_size_line.is_none() {
                    self.put_lone_grids(sink)?;
                }
            } else {
                match self.size_line(0)? {
                    SizeLine::Size(size) => {
                        self.declared_size = size;
                        self.own_size_line = self.lines.skip().map(|it| !it.is_written_as_size);
                    }
                    SizeLine::Mismatch(end) => self.put(end, sink)?,
                    SizeLine::No => self.board_end(0).and_then(|end| self.put(end, sink))?,
                }
            }
        }
        Ok(())
    }

    /// Makes one record of the first `count` lines, and answers any lone boards that follow.
    fn put(&mut self, count: usize, sink: &mut Sink<'_, '_>) -> Outcome {
        let (kind, first_line) = (self.lines[0].kind, self.lines[0].number);
        let (context, label_end) = (self.context, self.lines[0].marks.label_end);
        let near = first_line - 1..=self.lines[count - 1].number + 1;
        let is_numbered = context.numbered_row.get() == Some(first_line);
        let is_lone_board = count == 1 && self.lines[0].board.is_some();
        let record = &mut Record::from(self.lines.take(count));
        let entry = &mut record.board;
        entry.declared_size = self.declared_size;
        if kind == Kind::Missing {
            entry.refuse(EMPTY_FIELD);
        } else if count == 1 {
            refuse_two_columns(entry, context.options.spelling);
        }
        if entry.board.is_some() {
            context.check_label(&entry.text[..label_end], first_line);
        } else if is_numbered {
            entry.advice = Some(HEADER);
        } else if (context.row_with_hash.get()).is_some_and(|at| near.contains(&at)) {
            entry.advice = Some(HASH);
        } else if kind == Kind::Words {
            entry.advice = Some(LABEL);
        }
        if is_numbered && !is_lone_board {
            context.numbered_row.set(None);
        }
        let first_row = entry.text.lines().next().unwrap_or_default();
        self.was_grid = count > 1 && first_row.matches('"').count() % 2 == 0;
        self.follows_grid = kind == Kind::Row && !is_lone_board;
        self.had_size_line = self.own_size_line.take() == Some(true);
        sink.put(record);
        if is_lone_board {
            self.put_lone_boards(sink)?;
        }
        Ok(())
    }

    fn board_end(&mut self, start: usize) -> Outcome<usize> {
        self.lines.board_end(start, self.expected())
    }

    fn expected(&self) -> Option<Expected> {
        let Options { size, goal, .. } = self.context.options;
        let likely = size.or(self.declared_size).or(goal.map(|it| it.size()));
        Some(Expected {
            shape: likely?.into(),
            is_certain: size.is_some() || self.own_size_line.is_some() || self.follows_grid,
        })
    }
}
