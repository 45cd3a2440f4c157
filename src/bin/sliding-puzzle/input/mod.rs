//! From arguments and bytes to records. Nothing here answers a board.
//!
//! A `source` gives bytes and lines. The `preamble` finds the format, and then `plain`, `table` or
//! `json` reads the records; `lines` does so alone for `--lines`.

mod advice;
mod columns;
mod json;
mod lines;
mod metered;
mod pairs;
mod plain;
mod preamble;
mod source;
mod table;
mod text_line;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::rc::Rc;

use pairs::Pairs;
use preamble::Format;
use source::Source;

use crate::args::Input;
use crate::failure::{Failure, MAX_BOARD_BYTES, Outcome};
use crate::output::Output;
use crate::record::{Entry, Record};
use crate::size::Size;

#[derive(Clone, Copy)]
pub struct Options<'a> {
    pub input: &'a Input,
    /// From `--size`.
    pub size: Option<Size>,
    /// The size of `--goal`.
    pub goal_size: Option<Size>,
}

/// Where a reader puts what it finds in one file.
struct Sink<'a> {
    take: &'a mut dyn FnMut(Record) -> Outcome,
    output: &'a Output,
    file: Option<Rc<str>>,
    pairs: Option<Pairs>,
    /// The records that readers have found, before any are paired.
    found: u64,
}

impl Sink<'_> {
    fn put(&mut self, record: Record) -> Outcome {
        self.found += 1;
        match &mut self.pairs {
            Some(pairs) => pairs
                .add(record.board)
                .map_or(Ok(()), |pair| self.pass_on(pair)),
            None => self.pass_on(record),
        }
    }

    fn pass_on(&mut self, record: Record) -> Outcome {
        let file = self.file.clone();
        (self.take)(Record { file, ..record })
    }

    fn note(&self, text: &str) {
        self.output
            .tell(format_args!("note: {}", self.in_file(text)));
    }

    fn in_file(&self, text: &str) -> String {
        self.file
            .as_ref()
            .map_or_else(|| text.into(), |name| format!("{name:?}, {text}"))
    }
}

/// Hands `take` a record for each board, in order. `output` takes the notes.
pub fn read(
    options: Options<'_>,
    output: &Output,
    take: &mut dyn FnMut(Record) -> Outcome,
) -> Outcome {
    let Input {
        board, file, pairs, ..
    } = options.input;
    if !board.is_empty() {
        let parts: Vec<_> = board
            .iter()
            .map(|part| part.to_string_lossy().into_owned())
            .collect();
        return take(from_arguments(&parts)?.into());
    }
    let standard_input = Path::new("-");
    let paths = file
        .iter()
        .map(AsRef::as_ref)
        .chain(file.is_empty().then_some(standard_input));
    for path in paths {
        let (bytes, name): (io::Result<Box<dyn Read>>, String) = if path == standard_input {
            (Ok(Box::new(io::stdin())), "standard input".into())
        } else {
            (
                File::open(path).map(|file| Box::new(file) as _),
                format!("{path:?}"),
            )
        };
        let mut source = Source::open(bytes, name, output)?;
        let mut sink = Sink {
            take,
            output,
            file: (file.len() > 1).then(|| path.to_string_lossy().into()),
            pairs: pairs.then(Pairs::default),
            found: 0,
        };
        read_source(&mut source, options, &mut sink).map_err(|failure| match failure {
            Failure::Input(message) => Failure::Input(sink.in_file(&message)),
            other => other,
        })?;
    }
    Ok(())
}

/// Quoted rows, as in `'1 2' '3 0'`, stay rows.
fn from_arguments(parts: &[String]) -> Outcome<Entry> {
    let are_rows = parts.iter().all(|part| part.trim().contains(' '));
    let mut entry = Entry::argument(parts.join(if are_rows { "\n" } else { " " }));
    if entry.text.len() > MAX_BOARD_BYTES {
        return Err(Failure::Input("a board's text is longer than 4 KiB".into()));
    }
    if entry.board.is_none() {
        entry.advice = advice::for_argument(&parts[0]);
    }
    Ok(entry)
}

fn read_source(source: &mut Source<'_>, options: Options<'_>, sink: &mut Sink<'_>) -> Outcome {
    if options.input.lines {
        lines::read(source, options, sink)?;
    } else {
        loop {
            match preamble::read(source, options, sink)? {
                // Something else may follow an array. The other formats run to the end.
                Format::JsonArray => json::read_array(source, options, sink)?,
                Format::JsonLines => break json::read_lines(source, options, sink)?,
                Format::Table(layout) => break table::read(source, &layout, sink)?,
                Format::Plain => break plain::read(source, options, sink)?,
                Format::Nothing => break,
            }
        }
    }
    if let Some(lone_board) = sink.pairs.take().and_then(Pairs::finish) {
        sink.pass_on(lone_board)?;
    }
    if sink.found == 0 {
        sink.note("the input has no board");
    }
    Ok(())
}
