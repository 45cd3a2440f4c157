//! Answers a small board on the spot, and hands a large one to a worker.

use sliding_puzzle_lut::AnyBoard;

use super::check::Checker;
use super::effort::Effort;
use super::query::Query;
use super::reply::Reply;
use super::solve::Solver;
use crate::args::EffortOptions;
use crate::kept::Kept;
use crate::output::{Output, Page, Promise};
use crate::spelling::Spelling;
use crate::workers::Workers;

#[derive(Clone)]
pub enum Question {
    Distance,
    Solution(Solver),
    Grade(Checker),
}

/// What a record has beside its board and goal.
#[derive(Clone, Copy, Default)]
pub struct Fields<'a> {
    pub kept: Option<&'a Kept>,
    pub moves: Option<&'a str>,
    pub notation: Option<&'a str>,
}

/// All that a thread needs to answer boards.
#[derive(Clone)]
struct Respondent {
    question: Question,
    effort: Effort,
}

impl Respondent {
    #[inline(always)]
    fn answer(&mut self, query: Query<'_>, fields: Fields<'_>, page: &mut Page) {
        page.totals.answers += 1;
        let (effort, kept) = (&mut self.effort, fields.kept);
        match &mut self.question {
            Question::Distance => {
                let bounds = effort.bounds(query, page);
                query.measured(bounds).print(Reply { page, kept });
            }
            Question::Solution(solver) => solver.print(query, effort, Reply { page, kept }),
            Question::Grade(checker) => checker.print(query, fields, effort, Reply { page, kept }),
        }
    }
}

/// A large board, with its own copy of what it needs from its record.
struct Job {
    board: AnyBoard,
    goal: Option<AnyBoard>,
    kept: Option<Kept>,
    moves: Option<String>,
    notation: Option<String>,
    promise: Promise,
}

pub struct Dispatcher<'a> {
    pub uses_workers: bool,
    here: Respondent,
    submit: Box<dyn FnMut(Job)>,
    output: &'a Output,
}

impl<'a> Dispatcher<'a> {
    pub fn new(
        question: Question,
        options: EffortOptions,
        spelling: &'static Spelling,
        output: &'a Output,
    ) -> Self {
        let effort = Effort::new(options);
        let here = Respondent { question, effort };
        let (mut worker, format) = (here.clone(), output.format);
        let mut workers = Workers::new(options.threads, move |job: Job| {
            let (board, goal) = (&job.board, job.goal.as_ref());
            let fields = Fields {
                kept: job.kept.as_ref(),
                moves: job.moves.as_deref(),
                notation: job.notation.as_deref(),
            };
            let mut page = Page::new(format);
            worker.effort.status = job.promise.status.clone();
            worker.answer(
                Query {
                    board,
                    goal,
                    spelling,
                },
                fields,
                &mut page,
            );
            job.promise.keep(page);
        });
        let submit = Box::new(move |job| workers.submit(job));
        Self {
            uses_workers: true,
            here,
            submit,
            output,
        }
    }

    pub const fn question(&self) -> &Question {
        &self.here.question
    }

    #[inline(always)]
    pub fn answer(&mut self, query: Query<'_>, fields: Fields<'_>) {
        if query.board.size().is_large() && self.uses_workers {
            return self.hand_over(query, fields);
        }
        self.output.write(
            #[inline(always)]
            |page| self.here.answer(query, fields, page),
        );
    }

    #[inline(never)]
    fn hand_over(&mut self, query: Query<'_>, fields: Fields<'_>) {
        let texts = [fields.moves, fields.notation].into_iter().flatten();
        let bytes = texts.map(str::len).sum::<usize>() + fields.kept.map_or(0, Kept::bytes);
        self.output.await_page(bytes, |promise| {
            (self.submit)(Job {
                board: *query.board,
                goal: query.goal.copied(),
                kept: fields.kept.cloned(),
                moves: fields.moves.map(Into::into),
                notation: fields.notation.map(Into::into),
                promise,
            });
        });
    }
}
