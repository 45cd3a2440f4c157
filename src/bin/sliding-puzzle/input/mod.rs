//! Turns arguments and files into records. Nothing here answers a board.
//!
//! The input goes one way, through four modules:
//!
//! 1. `source` decodes it.
//! 2. `lines` says what each line is by itself.
//! 3. `formats` reads the lines as plain text, a table or JSON.
//! 4. `records` picks the board and its fields out of what a format has found.
//!
//! The imports make no circle: `records` uses `lines`, and `formats` drives the other three. They share
//! only the options and notes of the `context`.

mod context;
mod formats;
mod lines;
mod records;
mod source;

use std::path::Path;

use context::Context;
pub use context::Options;
pub use lines::{DELIMITERS, Likeness, Outline, SPACES, Splitter, failed_cell, is_title, likeness};
use records::{Keeper, Sink};
pub use records::{NO_COLUMN, Take, board_text};
use sliding_puzzle_lut::Size;
use source::Source;

use crate::args::Input;
use crate::failure::{Failure, MAX_BOARD_BYTES, Outcome};
use crate::output::Output;
use crate::record::{Entry, Origin, Record};

/// Reads the arguments or the files, and gives `take` a record for each board, in order. Notes and
/// errors go to `output`.
pub fn read(options: Options<'_>, output: &Output, take: &mut dyn Take) -> Outcome {
    let Input { board, file, .. } = options.input;
    if !board.is_empty() {
        return read_arguments(options, take);
    }
    let keeper = Keeper::new(&options.input.keep);
    let paths = file.iter().map(AsRef::as_ref);
    for path in paths.chain(file.is_empty().then_some(Path::new("-"))) {
        let name = path.to_string_lossy();
        let context = Context::new(options, output, (file.len() > 1).then_some(&name));
        let mut sink = Sink::new(&context, &keeper, take);
        let source = Source::open(path, options.input.encoding, output);
        let reading = source.and_then(|mut source| formats::read(&mut source, &mut sink));
        // An error ends only its own file.
        if let Err(Failure::Input(message)) = sink.finish(reading) {
            output.tell_error(context.in_file(message));
        }
    }
    Ok(())
}

fn read_arguments(options: Options<'_>, take: &mut dyn Take) -> Outcome {
    let words = options.input.board.iter();
    let words: Vec<_> = words.map(|word| word.to_string_lossy()).collect();
    let has_moves = options.moves_column.is_some();
    let (parts, moves) = words.split_at(if has_moves { 1 } else { words.len() });
    // Quoted rows, as in `'1 2' '3 0'`, stay rows.
    let are_rows = parts.iter().all(|part| part.trim().contains(' '));
    let text = parts.join(if are_rows { "\n" } else { " " });
    if text.len() > MAX_BOARD_BYTES {
        return Err(Failure::Input("a board's text is longer than 4 KiB".into()));
    }
    let board = Entry::of(&text, Origin::Argument, options.spelling);
    let mut record = Record::new(board, None, None);
    record.fields.moves = has_moves.then(|| moves.join(" ").into());
    let is_board = |count: usize| options.spelling.board(&words[..count].join(" ")).is_some();
    let most_words = words.len().min(Size::MAX_SIDE * Size::MAX_SIDE);
    if has_moves && record.board.board.is_none() && (2..=most_words).any(is_board) {
        record.board.advice = Some("the board is one argument, so put quotes round its spaces");
    }
    take.record(&record, None);
    Ok(())
}
