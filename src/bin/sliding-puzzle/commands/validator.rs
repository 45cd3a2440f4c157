//! Passes each valid record on to be answered, and reports what is wrong with each invalid one.

use serde::Serialize;
use sliding_puzzle_lut::AnyBoard;

use super::check;
use super::dispatch::{Dispatcher, Question};
use super::query::Query;
use super::reply::Reply;
use crate::input::{Options, Take};
use crate::kept::Kept;
use crate::output::{Guarded, Output, Page};
use crate::record::{Fields, Record, echo};
use crate::refusal::{Diagnosis, Refusal};
use crate::spelling::Spelled;

const MAY_BE_LONGER: &str = "note: solutions of large boards are not all known to be the shortest; \
    --json says which are";

/// Receives the records of the input, and checks their boards and goals.
pub struct Validator<'a> {
    dispatcher: Dispatcher<'a>,
    options: Options<'a>,
    diagnosis: Diagnosis<'a>,
    output: &'a Output,
    /// Whether an empty line goes between answers.
    has_paragraphs: bool,
    has_answered: bool,
}

/// The JSON answer for a record whose board or goal is invalid.
#[derive(Serialize)]
struct Invalid<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    verdict: Option<&'a str>,
    #[serde(flatten)]
    refusal: Refusal,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
}

impl Take for Validator<'_> {
    fn record(&mut self, record: &Record<'_>, file: Option<&str>) {
        let (entry, size) = (&record.board, self.options.size);
        self.start_paragraph();
        let own_goal = (record.goal.as_ref()).map(|entry| entry.sized_board(size, None));
        let goal = (own_goal.as_ref()).map_or(self.options.goal.as_ref(), Option::as_deref);
        // If both the board and the goal are invalid, report the board, which comes first in the input.
        let spelled = entry.sized_board(size, goal.and_then(Spelled::shape));
        let refusal = match (spelled.as_deref(), &record.goal, goal) {
            (None, ..) => self.diagnosis.of(entry, goal.map(Spelled::size)),
            (Some(board), Some(entry), None) => self.diagnosis.of_goal(entry, board.size()),
            (Some(board), _, Some(goal)) if goal.size() != board.size() => {
                self.diagnosis.of_other_size(entry, board.size(), goal)
            }
            (Some(Spelled { board, .. }), ..) => {
                let query = Query {
                    goal: goal.map(|it| &it.board),
                    ..self.dispatcher.target.of(board)
                };
                return self.dispatcher.answer(&query, &record.fields);
            }
        };
        self.refuse(record.fields.kept.as_ref(), refusal, file);
    }

    fn board(&mut self, board: &AnyBoard) {
        self.start_paragraph();
        let query = self.dispatcher.target.of(board);
        self.dispatcher.answer(&query, &Fields::NONE);
    }
}

impl<'a> Validator<'a> {
    pub fn new(dispatcher: Dispatcher<'a>, options: Options<'a>, output: &'a Output) -> Self {
        let draws_steps = matches!(&dispatcher.question, Question::Solution(it) if it.draws_steps);
        Self {
            dispatcher,
            options,
            diagnosis: Diagnosis::new(options.spelling, options.size, options.has_goals()),
            output,
            has_paragraphs: draws_steps && !output.format.json,
            has_answered: false,
        }
    }

    /// Writes an empty line before every answer but the first, if answers are separated that way.
    #[inline]
    fn start_paragraph(&mut self) {
        if self.has_paragraphs && std::mem::replace(&mut self.has_answered, true) {
            self.output.write(|page| page.write_line(""));
        }
    }

    /// Waits for the last answers, and prints the closing notes and, for `check`, the counts of the
    /// verdicts.
    pub fn finish(&self) {
        let totals = self.output.finish();
        self.output.write(|page| {
            if totals.answers == 1 && totals.gave_up {
                page.tell("note: --exact searches on until the fewest moves are proven");
            }
            if totals.may_be_longer {
                page.tell(MAY_BE_LONGER);
            }
            if self.is_check() && self.options.input.board.is_empty() {
                check::tell_counts(&totals, page);
            }
        });
    }

    fn is_check(&self) -> bool {
        matches!(self.dispatcher.question, Question::Grade(_))
    }

    /// Reports an invalid record, and marks the run as failed.
    #[cold]
    fn refuse(&self, kept: Option<&Kept>, refusal: Refusal, file: Option<&str>) {
        let verdict = self.is_check().then_some("invalid");
        let place = file.map(|name| format!("{name:?}, ")).unwrap_or_default();
        let cause = format!("{place}{}; read {}", refusal.error, echo(&refusal.input));
        self.output.write(|page: &mut Page| {
            page.totals.answers += 1;
            page.totals.has_failed = true;
            let mut reply = Reply { page, kept };
            if reply.page.format.json {
                reply.write_json(&Invalid {
                    verdict,
                    refusal,
                    file,
                });
            } else if let Some(verdict) = verdict {
                // `check` gives the cause in the answer itself, so it needs no separate error message.
                return writeln!(reply, "{verdict} board: {}", Guarded(&cause));
            } else if refusal.line.is_some() {
                reply.write_line("invalid");
            }
            page.tell_error(cause);
        });
    }
}
