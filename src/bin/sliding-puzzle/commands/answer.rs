//! Answers each record, or says why it cannot.

use serde::Serialize;

use super::check::Checker;
use super::effort::Effort;
use super::problem::Problem;
use super::reply::Reply;
use super::solve::Solver;
use crate::failure::Outcome;
use crate::input::Options;
use crate::output::Output;
use crate::record::{Record, echo};
use crate::refusal::{Diagnosis, Refusal};
use crate::spelling::Spelled;

pub enum Question {
    Distance,
    Solution(Solver),
    Grade(Checker),
}

pub struct Answerer<'a> {
    question: Question,
    options: Options<'a>,
    effort: Effort<'a>,
    diagnosis: Diagnosis<'a>,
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
    pub fn new(question: Question, options: Options<'a>, output: &'a Output) -> Self {
        Self {
            question,
            options,
            effort: Effort::new(&options.input.effort, output),
            diagnosis: Diagnosis::new(options.spelling, options.size, options.has_goals()),
        }
    }

    /// `file` is given where several are read.
    pub fn answer(&mut self, record: &Record<'_>, file: Option<&str>) -> Outcome {
        self.print(record, file)?;
        self.effort.count_answer()
    }

    #[inline]
    fn print(&mut self, record: &Record<'_>, file: Option<&str>) -> Outcome {
        let (entry, size, effort) = (&record.board, self.options.size, &self.effort);
        let has_paragraphs =
            matches!(&self.question, Question::Solution(solver) if solver.draws_steps);
        if has_paragraphs && effort.answered() > 0 && !effort.output.json {
            effort.output.write_line("")?;
        }
        let own_goal = (record.goal.as_ref()).map(|entry| entry.sized_board(size, None));
        let goal = (own_goal.as_ref()).map_or(self.options.goal.as_ref(), Option::as_deref);
        // The board comes first in the input, and so does its fault.
        let spelled = entry.sized_board(size, goal.and_then(Spelled::shape));
        let Some(Spelled { board, .. }) = spelled.as_deref() else {
            return self.refuse(
                record,
                &self.diagnosis.of(entry, goal.map(Spelled::size)),
                file,
            );
        };
        if let (Some(entry), None) = (&record.goal, goal) {
            return self.refuse(record, &self.diagnosis.of(entry, Some(board.size())), file);
        }
        if let Some(goal) = goal.filter(|goal| goal.size() != board.size()) {
            return self.refuse(
                record,
                &self.diagnosis.of_other_size(entry, board.size(), goal),
                file,
            );
        }
        let goal = goal.map(|goal| &goal.board);
        let (spelling, output, kept) = (self.options.spelling, effort.output, record.kept.as_ref());
        let (problem, reply) = (
            Problem {
                board,
                goal,
                spelling,
            },
            Reply { output, kept },
        );
        match &mut self.question {
            Question::Distance => problem.measured(effort.bounds(problem)?).print(reply),
            Question::Solution(solver) => solver.print(problem, effort, reply),
            Question::Grade(checker) => checker.print(problem, record, effort, reply),
        }
    }

    pub fn finish(&self) {
        let output = self.effort.output;
        if self.effort.answered() == 1 && self.effort.gave_up.get() {
            output.tell("note: --exact searches on until the fewest moves are proven");
        }
        if let (Question::Grade(checker), []) = (&self.question, &*self.options.input.board) {
            checker.tell_counts(output);
        }
    }

    #[cold]
    fn refuse(
        &mut self,
        record: &Record<'_>,
        refusal: &Refusal<'_>,
        file: Option<&str>,
    ) -> Outcome {
        let (line, input, error) = (refusal.line, refusal.input, &*refusal.message);
        let (output, mut verdict) = (self.effort.output, None);
        output.saw_bad_record.set(true);
        let kept = record.kept.as_ref();
        let reply = Reply { output, kept };
        if let Question::Grade(checker) = &mut self.question {
            checker.invalid += 1;
            verdict = Some("invalid");
        }
        let place = file.map(|name| format!("{name:?}, ")).unwrap_or_default();
        let cause = format!("{place}{error}; read {}", echo(input));
        if output.json {
            reply.write_json(&Invalid {
                verdict,
                line,
                input,
                error,
                file,
            })?;
        } else if let Some(verdict) = verdict {
            // A verdict's own line explains it.
            return writeln!(reply, "{verdict} board: {cause}");
        } else if line.is_some() {
            reply.write_line("invalid")?;
        }
        output.tell_error(cause);
        output.flush()
    }
}
