//! Answers a small board on the spot, and hands a large one to a worker.

use std::io;

use sliding_puzzle_lut::AnyBoard;

use super::check::Checker;
use super::effort::Effort;
use super::query::{Fields, Query};
use super::reply::Reply;
use super::solve::Solver;
use crate::args::EffortOptions;
use crate::kept::Kept;
use crate::output::{Format, Output, Page, Promise};
use crate::spelling::Spelling;
use crate::workers::Workers;

#[derive(Clone)]
pub enum Question {
    Distance,
    Solution(Solver),
    Grade(Checker),
}

/// All that a thread needs to answer boards.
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

    fn take_job(&mut self, job: Job, spelling: &Spelling, format: Format) {
        let (board, goal, mut page) = (&job.board, job.goal.as_ref(), Page::new(format));
        let fields = Fields {
            kept: job.kept.as_ref(),
            moves: job.moves.as_deref(),
            notation: job.notation.as_deref(),
        };
        self.effort.status = job.promise.status.clone();
        self.answer(
            Query {
                board,
                goal,
                spelling,
            },
            fields,
            &mut page,
        );
        job.promise.keep(page);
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
    here: Respondent,
    workers: Workers<Job>,
    /// Whether only one board will come.
    is_lone: bool,
    spelling: &'static Spelling,
    output: &'a Output,
}

impl<'a> Dispatcher<'a> {
    pub fn new(
        question: Question,
        options: EffortOptions,
        is_lone: bool,
        spelling: &'static Spelling,
        output: &'a Output,
    ) -> Self {
        let effort = Effort::new(EffortOptions {
            threads: is_lone.then_some(1).or(options.threads),
            ..options
        });
        Self {
            here: Respondent { question, effort },
            workers: Workers::new(),
            is_lone,
            spelling,
            output,
        }
    }

    pub const fn question(&self) -> &Question {
        &self.here.question
    }

    #[inline(always)]
    pub fn answer(&mut self, query: Query<'_>, fields: Fields<'_>) {
        if !query.board.size().is_large() {
            return self.output.write(
                #[inline(always)]
                |page| self.here.answer(query, fields, page),
            );
        }
        if let Err(error) = self.search(query, fields) {
            self.output.give_up(format_args!(
                "cannot get a thread or the memory for a search: {error}; \
                 a lower --threads needs less, and so does --quick"
            ));
        }
    }

    #[inline(never)]
    fn search(&mut self, query: Query<'_>, fields: Fields<'_>) -> io::Result<()> {
        let (threads, spelling, format) = (
            self.here.effort.threads(),
            self.spelling,
            self.output.format,
        );
        let respondent = || {
            let (question, effort) = (
                self.here.question.clone(),
                self.here.effort.with_workspace()?,
            );
            io::Result::Ok(Respondent { question, effort })
        };
        // A lone board takes under a second, and would only be slower for the threads.
        if self.is_lone && !self.here.effort.options.exact {
            let mut respondent = respondent()?;
            self.output
                .write(|page| respondent.answer(query, fields, page));
            return Ok(());
        }
        let texts = [fields.moves, fields.notation].into_iter().flatten();
        let bytes = texts.map(str::len).sum::<usize>() + fields.kept.map_or(0, Kept::bytes);
        self.output.await_page(bytes, |promise| {
            let job = Job {
                board: *query.board,
                goal: query.goal.copied(),
                kept: fields.kept.cloned(),
                moves: fields.moves.map(Into::into),
                notation: fields.notation.map(Into::into),
                promise,
            };
            self.workers.submit(job, threads, || {
                let mut worker = respondent()?;
                Ok(move |job| worker.take_job(job, spelling, format))
            })
        })
    }
}
