//! What the readers of one file share: the options, and the notes on standard error.

use std::cell::RefCell;
use std::fmt::Display;

use sliding_puzzle_lut::Size;

use crate::args::{Column, Input};
use crate::output::Output;
use crate::record::echo;
use crate::spelling::{Spelled, Spelling};

const NAMED_GOAL: &str = "a board named goal is answered like any other; \
    --pairs makes it the goal of the board before it";

#[derive(Clone, Copy)]
pub struct Options<'a> {
    pub input: &'a Input,
    pub spelling: &'a Spelling,
    /// The size that `--size` gives.
    pub size: Option<Size>,
    /// The goal that `--goal` gives.
    pub goal: Option<Spelled>,
    /// The column with the moves, which only `check` has.
    pub moves_column: Option<&'a Column>,
}

impl Options<'_> {
    /// Returns whether any option asks for a column, so that the input must be a table or JSON.
    pub fn wants_columns(&self) -> bool {
        self.columns().next().is_some()
    }

    /// Returns whether an option says where the goals are.
    pub fn has_goals(&self) -> bool {
        self.input.pairs || self.goal.is_some()
    }

    /// Returns these options with no column of moves.
    pub fn without_moves(mut self) -> Self {
        self.moves_column = None;
        self
    }

    /// Returns the columns that options ask for.
    pub fn columns(&self) -> impl Iterator<Item = &Column> {
        let boards = self.input.column.iter().chain(&self.input.goal_column);
        boards.chain(self.moves_column).chain(&self.input.keep)
    }

    /// Returns whether a column is found by its name, so that a table needs a header. The board's column
    /// is named `board` unless `--column` is given.
    pub fn names_a_column(&self) -> bool {
        self.input.column.is_none() || self.columns().any(|it| matches!(it, Column::Name(_)))
    }
}

pub struct Context<'a> {
    pub options: Options<'a>,
    output: &'a Output,
    /// The file's name, where several are read.
    pub file: Option<&'a str>,
    /// The kinds of note that have been given, of those that are given only once.
    noted: RefCell<Vec<&'static str>>,
}

impl<'a> Context<'a> {
    pub fn new(options: Options<'a>, output: &'a Output, file: Option<&'a str>) -> Self {
        Self {
            options,
            output,
            file,
            noted: RefCell::default(),
        }
    }

    /// Returns `text` after the file's name, where several are read.
    pub fn in_file(&self, text: impl Display) -> String {
        (self.file).map_or_else(|| text.to_string(), |name| format!("{name:?}, {text}"))
    }

    pub fn note(&self, text: impl Display) {
        self.output.tell(format!("note: {}", self.in_file(text)));
    }

    pub fn note_at(&self, line: u64, text: impl Display) {
        self.note(format_args!("line {line}: {text}"));
    }

    /// Gives a note that reads `kind` and then `rest`, unless one of that `kind` has been given.
    pub fn note_once(&self, line: u64, kind: &'static str, rest: impl Display) {
        if !self.noted.borrow().contains(&kind) {
            self.noted.borrow_mut().push(kind);
            self.note_at(line, format_args!("{kind}{rest}"));
        }
    }

    pub fn note_title(&self, line: u64, text: &str) {
        self.note_at(line, format_args!("skipped the header {}", echo(text)));
    }

    /// Suggests `--pairs` if a board's label has the word `goal`.
    pub fn check_label(&self, label: &str, line: u64) {
        let mut words = label.split(|character: char| !character.is_alphabetic());
        if words.any(|word| word.eq_ignore_ascii_case("goal")) && !self.options.has_goals() {
            self.note_once(line, NAMED_GOAL, "");
        }
    }
}
