//! What the readers of one file share: the options, and the notes on standard error.

use std::cell::Cell;
use std::fmt::Display;

use sliding_puzzle_lut::TokenKind;

use crate::args::{Column, Input};
use crate::output::Output;
use crate::size::Size;
use crate::spelling::Spelling;

const NAMED_GOAL: &str = "a board named goal is answered like any other; \
    --pairs makes it the goal of the board before it";

#[derive(Clone, Copy)]
pub struct Options<'a> {
    pub input: &'a Input,
    pub spelling: &'a Spelling,
    /// From `--size`.
    pub size: Option<Size>,
    /// The size of `--goal`.
    pub goal_size: Option<Size>,
    /// Only for `check`.
    pub moves_column: Option<&'a Column>,
}

impl Options<'_> {
    pub fn wants_columns(&self) -> bool {
        self.input.column.is_some()
            || self.input.goal_column.is_some()
            || self.moves_column.is_some()
    }

    /// Whether a table needs a header. The board's column is `board` unless one is given.
    pub fn names_a_column(&self) -> bool {
        let is_name = |column: &Column| matches!(column, Column::Name(_));
        let mut others = self.input.goal_column.iter().chain(self.moves_column);
        self.input.column.as_ref().is_none_or(is_name) || others.any(is_name)
    }
}

pub struct Context<'a> {
    pub options: Options<'a>,
    output: &'a Output,
    /// Only where several files are read.
    pub file: Option<&'a str>,
    has_noted_goal: Cell<bool>,
    /// The last line that would be all cells if its `#` were the blank and no comment.
    pub row_with_hash: Cell<Option<u64>>,
}

impl<'a> Context<'a> {
    pub fn new(options: Options<'a>, output: &'a Output, file: Option<&'a str>) -> Self {
        let Options {
            input, goal_size, ..
        } = options;
        Self {
            options,
            output,
            file,
            has_noted_goal: Cell::new(input.pairs || input.lines || goal_size.is_some()),
            row_with_hash: Cell::new(None),
        }
    }

    pub fn in_file(&self, text: impl Display) -> String {
        (self.file).map_or_else(|| text.to_string(), |name| format!("{name:?}, {text}"))
    }

    pub fn note(&self, text: impl Display) {
        self.output
            .tell(format_args!("note: {}", self.in_file(text)));
    }

    pub fn note_at(&self, line: u64, text: impl Display) {
        self.note(format_args!("line {line}: {text}"));
    }

    /// Points to `--pairs`, once, if a board's label has the word `goal`.
    pub fn check_label(&self, label: &str, line: u64) {
        let mut words = label.split(|character: char| !character.is_alphabetic());
        if words.any(|word| word.eq_ignore_ascii_case("goal")) && !self.has_noted_goal.replace(true)
        {
            self.note_at(line, NAMED_GOAL);
        }
    }

    /// The same for a label in the board's own text.
    #[inline]
    pub fn check_board_label(&self, text: &str, line: u64) {
        if text
            .trim_ascii_start()
            .starts_with(|first: char| first.is_ascii_alphabetic())
        {
            let label = self.options.spelling.tokens(text).next();
            if let Some(label) = label.filter(|token| token.kind == TokenKind::Label) {
                self.check_label(label.text, line);
            }
        }
    }
}
