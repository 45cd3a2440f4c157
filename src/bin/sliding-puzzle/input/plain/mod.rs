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
pub use line::are_two_flat_boards;
use line::{Kind, Line};
use queue::Queue;

use super::source::Source;
use super::{Options, Sink, advice};
use crate::failure::{Failure, Outcome};
use crate::record::Entry;
use crate::size::Size;

struct Reader<'a, 'b> {
    lines: Queue<'a, 'b>,
    options: Options<'a>,
    /// From the last size line.
    declared_size: Option<Size>,
    /// The size line of the next board, if it has one of its own.
    own_size_line: Option<Line>,
    /// Whether the last board had a size line such as `3 2`, so that the next may well have one too.
    had_size_line: bool,
    /// Whether the next line comes straight after a grid, with nothing to separate them.
    follows_grid: bool,
}

pub fn read(source: &mut Source<'_>, options: Options<'_>, sink: &mut Sink<'_>) -> Outcome {
    let mut reader = Reader {
        lines: Queue::new(source),
        options,
        declared_size: None,
        own_size_line: None,
        had_size_line: true,
        follows_grid: false,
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
    sink.note(&format!(
        "line {line}: took {count} for the number of boards"
    ));
    reader.lines.skip();
    reader.read_boards(sink)?;
    let found = sink.found;
    if found == count || (options.input.pairs && found == 2 * count) {
        return Ok(());
    }
    let cause = format!("the count says {count} boards, but there are {found}");
    Err(Failure::at(
        line,
        format_args!("{cause}; if it is no count, --header skips it"),
    ))
}

impl Reader<'_, '_> {
    fn read_boards(&mut self, sink: &mut Sink<'_>) -> Outcome {
        while let Some(kind) = self.lines.kind(0)? {
            self.follows_grid &= kind == Kind::Row;
            if matches!(kind, Kind::Empty | Kind::Rule)
                || (kind == Kind::Words && self.is_label()?)
            {
                self.lines.skip();
                continue;
            }
            let end = match self.size_line(0)? {
                SizeLine::Size(size) => {
                    (self.declared_size, self.own_size_line) = (size, self.lines.skip());
                    continue;
                }
                SizeLine::Mismatch { end } => end,
                SizeLine::No => self.lines.board_end(0, self.expected())?,
            };
            let mut entry = self.lines.take(end);
            entry.declared_size = self.declared_size;
            self.advise(&mut entry, kind, sink);
            self.had_size_line =
                (self.own_size_line.take()).is_some_and(|line| !line.is_written_as_size());
            self.follows_grid = kind == Kind::Row;
            sink.put(entry.into())?;
        }
        Ok(())
    }

    fn expected(&self) -> Option<Expected> {
        let Options {
            size, goal_size, ..
        } = self.options;
        Some(Expected {
            shape: size.or(self.declared_size).or(goal_size)?.shape(),
            is_certain: size.is_some() || self.own_size_line.is_some() || self.follows_grid,
        })
    }

    /// Names the option that would have the entry read in another way. `kind` is its first line's.
    fn advise(&self, entry: &mut Entry, kind: Kind, sink: &Sink<'_>) {
        let is_first = sink.found == 0 && !self.options.input.header;
        let may_be_header =
            is_first && entry.text.lines().next().is_some_and(advice::may_be_header);
        let rows = entry.text.lines().count();
        if rows == 1 {
            advice::check_columns(entry);
        }
        if entry.board.is_some() {
            if let Some(line) = entry
                .place
                .first_line()
                .filter(|_| may_be_header && rows == 1)
            {
                sink.note(&advice::read_as_board(line));
            }
            return;
        }
        entry.advice = match (kind, rows) {
            _ if may_be_header => Some(advice::HEADER.into()),
            (Kind::Words, _) => Some(
                "words are a label only directly above a grid, and `#` starts a comment".into(),
            ),
            (Kind::Row, 4..) if self.expected().is_none() => {
                Some("if these are several grids, --size splits them".into())
            }
            _ => entry.advice.take(),
        };
    }
}
