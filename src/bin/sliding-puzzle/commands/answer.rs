//! Answers each record, or says why it cannot.

use serde::Serialize;

use super::graded::{Graded, sized_goal};
use super::solve;
use crate::args::Notation;
use crate::board::Board;
use crate::failure::Outcome;
use crate::output::Output;
use crate::record::{Entry, Record, Refusal, echo};
use crate::size::{Size, Task};

#[derive(Clone, Copy)]
pub enum Question {
    Distance,
    Solution {
        notation: Notation,
        draws_steps: bool,
    },
}

pub struct Answerer<'a> {
    question: Question,
    /// From `--size` and `--goal`.
    size: Option<Size>,
    goal: Option<Board>,
    is_first: bool,
    output: &'a Output,
}

#[derive(Serialize)]
struct Invalid<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<u64>,
    input: &'a str,
    error: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
}

impl<'a> Answerer<'a> {
    pub fn new(
        question: Question,
        size: Option<Size>,
        goal: Option<Board>,
        output: &'a Output,
    ) -> Self {
        Self {
            question,
            size,
            goal,
            is_first: true,
            output,
        }
    }

    pub fn answer(&mut self, record: &Record) -> Outcome {
        let is_paragraph = matches!(
            self.question,
            Question::Solution {
                draws_steps: true,
                ..
            }
        );
        if is_paragraph && !self.output.json && !self.is_first {
            writeln!(self.output)?;
        }
        self.is_first = false;
        match self.board_and_goal(record) {
            Ok((board, goal)) => board.size().run(Answer {
                answerer: self,
                board,
                goal,
            }),
            Err((entry, refusal)) => self.refuse(record, entry, &refusal),
        }
    }

    /// Both are of one size. An error has the entry that is at fault.
    fn board_and_goal<'r>(
        &self,
        record: &'r Record,
    ) -> Result<(Board, Option<Board>), (&'r Entry, Refusal)> {
        let read = |entry: &'r Entry, goal_shape| {
            entry
                .board(self.size, goal_shape)
                .map_err(|refusal| (entry, refusal))
        };
        let goal = match &record.goal {
            // The board comes first in the input, and so does its fault.
            Some(entry) => read(&record.board, None)
                .and_then(|_| read(entry, None))
                .map(Some)?,
            None => self.goal,
        };
        let board = read(&record.board, goal.and_then(Board::shape))?;
        match goal {
            Some(goal) if goal.size() != board.size() => {
                let cause = format!(
                    "the board is {} but the goal is {} (rows x columns); --size sets the size of a flat list",
                    board.size(),
                    goal.size()
                );
                Err((&record.board, record.board.refusal(&cause)))
            }
            _ => Ok((board, goal)),
        }
    }

    fn refuse(
        &self,
        record: &Record,
        entry: &Entry,
        Refusal { line, message }: &Refusal,
    ) -> Outcome {
        self.output.saw_bad_board.set(true);
        let file = record.file.as_deref();
        if self.output.json {
            let (line, input, error) = (*line, &*entry.text, &**message);
            self.output.write_json(&Invalid {
                line,
                input,
                error,
                file,
            })?;
        } else if line.is_some() {
            writeln!(self.output, "invalid")?;
        }
        let file = file.map(|name| format!("{name:?}, ")).unwrap_or_default();
        self.output.tell(format_args!(
            "error: {file}{message}; read {}",
            echo(&entry.text)
        ));
        self.output.flush()
    }
}

struct Answer<'a> {
    answerer: &'a Answerer<'a>,
    board: Board,
    goal: Option<Board>,
}

impl Task for Answer<'_> {
    type Output = Outcome;

    fn run<const ROWS: usize, const COLUMNS: usize>(self) -> Outcome {
        let graded = Graded::<ROWS, COLUMNS>::new(self.board.sized(), sized_goal(self.goal));
        let output = self.answerer.output;
        match self.answerer.question {
            Question::Distance if output.json => output.write_json(&graded),
            Question::Distance => writeln!(output, "{}", graded.distance),
            Question::Solution {
                notation,
                draws_steps,
            } => solve::print(graded, notation, draws_steps, output),
        }
    }
}
