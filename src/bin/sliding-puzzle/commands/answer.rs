//! Answers each record, or says why it cannot.

use serde::Serialize;

use super::check::Checker;
use super::graded::{Graded, Problem};
use super::solve::Solver;
use crate::board::Board;
use crate::failure::Outcome;
use crate::output::Output;
use crate::record::{Entry, Record, echo};
use crate::refusal::{Diagnosis, Refusal};
use crate::size::Size;
use crate::spelling::Spelling;

pub enum Question<'a> {
    Distance,
    Solution(Solver),
    Grade(&'a mut Checker),
}

pub struct Answerer<'a> {
    question: Question<'a>,
    /// From `--size` and `--goal`.
    size: Option<Size>,
    goal: Option<Board>,
    diagnosis: Diagnosis<'a>,
    output: &'a Output,
}

#[derive(Serialize)]
struct Invalid<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    verdict: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<u64>,
    input: &'a str,
    error: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
}

impl<'a> Answerer<'a> {
    pub fn new(
        question: Question<'a>,
        size: Option<Size>,
        goal: Option<Board>,
        spelling: &'a Spelling,
        output: &'a Output,
    ) -> Self {
        Self {
            question,
            size,
            goal,
            diagnosis: Diagnosis::new(spelling, size),
            output,
        }
    }

    /// `file` is given where several are read.
    pub fn answer(&mut self, record: &Record<'_>, file: Option<&str>) -> Outcome {
        let (size, output) = (self.size, self.output);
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
            let refusal = self.diagnosis.of(entry, goal.map(Board::size));
            return self.refuse(entry, &refusal, file);
        };
        if let Some((entry, None)) = own_goal {
            return self.refuse(entry, &self.diagnosis.of(entry, Some(board.size())), file);
        }
        if let Some(goal) = goal.filter(|goal| goal.size() != board.size()) {
            let refusal = self
                .diagnosis
                .of_other_size(entry, board.size(), goal.size());
            return self.refuse(entry, &refusal, file);
        }
        let problem = Problem { board, goal };
        match &mut self.question {
            Question::Distance if output.json => output.write_json(&Graded::new(problem)),
            Question::Distance => Graded::new(problem).print_distance(output),
            Question::Solution(solver) => solver.print(problem, output),
            Question::Grade(checker) => checker.print(problem, record, output),
        }
    }

    #[cold]
    fn refuse(&mut self, entry: &Entry<'_>, refusal: &Refusal, file: Option<&str>) -> Outcome {
        let (line, input, error) = (refusal.line, &*entry.text, &*refusal.message);
        self.output.saw_bad_record.set(true);
        let verdict = match &mut self.question {
            Question::Grade(checker) => Some(checker.count_invalid()),
            _ => None,
        };
        let place = file.map(|name| format!("{name:?}, ")).unwrap_or_default();
        let cause = format!("{place}{error}; read {}", echo(input));
        if self.output.json {
            self.output.write_json(&Invalid {
                verdict,
                line,
                input,
                error,
                file,
            })?;
        } else if let Some(verdict) = verdict {
            // A verdict's own line explains it.
            return writeln!(self.output, "{verdict} board: {cause}");
        } else if line.is_some() {
            self.output.write_line("invalid")?;
        }
        self.output.tell(format_args!("error: {cause}"));
        self.output.flush()
    }
}
