//! Plain text: boards on one line or as grids, with their labels, size lines and count.
//!
//! `line` says what each line could be, `look_ahead` looks ahead, `extent` finds where a board ends, and
//! `heading` knows the lines that stand above one. `regular` has short cuts past all four.
//! `docs/cli.md` states the rules.

mod extent;
mod heading;
mod line;
mod look_ahead;
mod regular;

use extent::Expected;
use heading::SizeLine;
use line::{Kind, Line};
use look_ahead::LookAhead;
use sliding_puzzle_lut::Size;

use crate::failure::{Failure, Outcome};
use crate::input::bytes::Source;
use crate::input::context::{Context, Options};
use crate::input::lines::{HEADER, SHORT_ROW, header_or_board, is_numbered, refuse_two_columns};
use crate::input::records::{EMPTY_FIELD, Sink};

/// Rows and columns, of a size that may not be supported.
type Shape = (usize, usize);

const HASH: &str = "# starts a comment; if it is the blank, say so with --blank='#'";
const LABEL: &str = "words are a label only directly above a grid, and `#` starts a comment";

struct Reader<'a, 'b> {
    lines: LookAhead<'a, 'b>,
    context: &'a Context<'a>,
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

pub fn read(
    source: &mut Source<'_>,
    may_be_title: bool,
    may_be_header: bool,
    sink: &mut Sink<'_, '_>,
) -> Outcome {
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
    if may_be_header && reader.lines.peek(0)?.is_some_and(|it| it.board.is_some()) {
        // The next line has come, so it can show that this one is only the top row of a grid.
        reader.lines.set_kind(0, Kind::Row);
        if reader.lines.board_end(0, reader.expected())? == 1 {
            return Err(header_or_board(reader.lines[0].number));
        }
    }
    if may_be_title && reader.kind(0)? == Some(Kind::Words) {
        context.note_title(reader.lines[0].number, &reader.lines[0].text);
        reader.lines.skip();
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
            if kind == Kind::Words && self.is_label()? {
                self.context
                    .check_label(&self.lines[0].text, self.lines[0].number);
                self.lines.skip();
            } else if matches!(kind, Kind::Empty | Kind::Rule)
                || (kind == Kind::Missing && self.was_grid)
            {
                self.lines.skip();
                if kind == Kind::Empty && self.lines.is_empty() && self.own_size_line.is_none() {
                    self.put_lone_grids(sink);
                }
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
        let (context, label_end) = (self.context, self.lines[0].outline.label_end);
        let near = first_line - 1..=self.lines[count - 1].number + 1;
        let is_told = context.options.input.header || context.options.input.no_header;
        let may_be_header = sink.found == 0 && !is_told && is_numbered(&self.lines[0].text);
        let mut entry = self.lines.take(count);
        entry.declared_size = self.declared_size;
        if kind == Kind::Missing {
            entry.refuse(EMPTY_FIELD);
        } else if count == 1 {
            refuse_two_columns(&mut entry, context.options.spelling);
        }
        if entry.board.is_some() {
            context.check_label(&entry.text[..label_end], first_line);
            if may_be_header && count == 1 {
                context.note_at(first_line, format_args!("read as a board; {HEADER}"));
            }
        } else if may_be_header {
            entry.advice = Some(HEADER);
        } else if (context.row_with_hash.get()).is_some_and(|at| near.contains(&at)) {
            entry.advice = Some(HASH);
        } else if kind == Kind::Words {
            entry.advice = Some(LABEL);
        }
        let first_row = entry.text.lines().next().unwrap_or_default();
        self.was_grid = count > 1 && first_row.matches('"').count() % 2 == 0;
        self.follows_grid = kind == Kind::Row;
        self.had_size_line =
            (self.own_size_line.take()).is_some_and(|line| !line.is_written_as_size);
        sink.put(&mut entry.into());
        let is_wide = |it: Expected| it.shape.0.max(it.shape.1) > SHORT_ROW;
        let may_be_rows = self.lines.has_had_long_rows || self.expected().is_some_and(is_wide);
        if kind == Kind::Whole && self.lines.is_empty() && !may_be_rows {
            self.put_lone_boards(sink)?;
        }
        Ok(())
    }

    fn expected(&self) -> Option<Expected> {
        let Options { size, goal, .. } = self.context.options;
        Some(Expected {
            shape: size
                .or(self.declared_size)
                .or(goal.map(|goal| goal.size()))?
                .into(),
            is_certain: size.is_some() || self.own_size_line.is_some() || self.follows_grid,
        })
    }
}
