//! Answers each record, or says why it cannot.

use serde::Serialize;

use super::graded::{Graded, Problem};
use super::solve::Solver;
use crate::board::Board;
use crate::failure::Outcome;
use crate::output::Output;
use crate::record::{Entry, Record, echo};
use crate::refusal::Refusal;
use crate::size::Size;
use crate::spelling::Spelling;

pub enum Question {
    Distance,
    Solution(Solver),
}

pub struct Answerer<'a> {
    question: Question,
    /// From `--size` and `--goal`.
    size: Option<Size>,
    goal: Option<Board>,
    spelling: &'a Spelling,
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
        spelling: &'a Spelling,
        output: &'a Output,
    ) -> Self {
        Self {
            question,
            size,
            goal,
            spelling,
            output,
        }
    }

    /// `file` is given where several are read.
    pub fn answer(&mut self, record: &Record<'_>, file: Option<&str>) -> Outcome {
        let (size, spelling, output) = (self.size, self.spelling, self.output);
        if let Question::Solution(solver) = &mut self.question {
            solver.start_paragraph(output)?;
        }
        let own_goal = record
            .goal
            .as_ref()
            .map(|entry| (entry, entry.sized_board(size, None)));
        let goal = own_goal
            .as_ref()
            .map_or(&self.goal, |(_, goal)| goal)
            .as_ref();
        let entry = &record.board;
        // The board comes first in the input, and so does its fault.
        let Some(board) = &entry.sized_board(size, goal.and_then(Board::shape)) else {
            let refusal = Refusal::of(entry, spelling, size, goal.map(Board::size));
            return self.refuse(entry, &refusal, file);
        };
        if let Some((entry, None)) = own_goal {
            return self.refuse(
                entry,
                &Refusal::of(entry, spelling, size, Some(board.size())),
                file,
            );
        }
        if let Some(goal) = goal.filter(|goal| goal.size() != board.size()) {
            let refusal = Refusal::of_other_size(entry, spelling, board.size(), goal.size());
            return self.refuse(entry, &refusal, file);
        }
        let problem = Problem { board, goal };
        match &mut self.question {
            Question::Distance if output.json => output.write_json(&Graded::new(problem)),
            Question::Distance => {
                output.write_line(itoa::Buffer::new().format(Graded::new(problem).distance))
            }
            Question::Solution(solver) => solver.print(problem, output),
        }
    }

    #[cold]
    fn refuse(&mut self, entry: &Entry<'_>, refusal: &Refusal, file: Option<&str>) -> Outcome {
        let (line, input, error) = (refusal.line, entry.text, &*refusal.message);
        self.output.saw_bad_board.set(true);
        if self.output.json {
            self.output.write_json(&Invalid {
                line,
                input,
                error,
                file,
            })?;
        } else if line.is_some() {
            self.output.write_line("invalid")?;
        }
        let file = file.map(|name| format!("{name:?}, ")).unwrap_or_default();
        self.output
            .tell(format_args!("error: {file}{error}; read {}", echo(input)));
        self.output.flush()
    }
}
