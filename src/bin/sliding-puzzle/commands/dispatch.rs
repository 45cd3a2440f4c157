//! Answers a small board on the spot, and hands a large one to a worker.

use std::io;

use crossbeam_channel::Sender;
use sliding_puzzle_lut::{AnyBoard, Notation};

use super::check;
use super::effort::Effort;
use super::query::{Query, Target, Walk};
use super::reply::Reply;
use super::solve::SolutionPrinter;
use crate::args::EffortOptions;
use crate::output::{Output, Page, Status};
use crate::record::Fields;
use crate::workers::Workers;

/// What is asked of each board.
#[derive(Clone)]
pub enum Question {
    Distance,
    Solution(SolutionPrinter),
    /// A grade of the moves, which are in this notation if `--notation` was given.
    Grade(Option<Notation>),
}

/// All that a thread needs to answer boards.
struct BoardSolver {
    question: Question,
    effort: Effort,
}

impl BoardSolver {
    #[inline(always)]
    fn answer(&mut self, query: Query<'_>, fields: &Fields<'_>, page: &mut Page) {
        page.totals.answers += 1;
        let (effort, kept) = (&mut self.effort, fields.kept.as_ref());
        let reply = Reply { page, kept };
        match &mut self.question {
            Question::Distance => query
                .measured(effort.bounds(query, reply.page))
                .print(reply),
            Question::Solution(printer) => printer.print(query, effort, reply),
            Question::Grade(notation) => check::print(*notation, query, fields, effort, reply),
        }
    }
}

/// A large board, its goal, its walk, and its own copy of the rest of its record.
type Job = (AnyBoard, Option<AnyBoard>, Option<Walk>, Fields<'static>);

/// Takes the boards in order, and has each one answered.
pub struct Dispatcher<'a> {
    here: BoardSolver,
    workers: Workers<(Job, Sender<Page>, Status)>,
    /// How many workers there may be. It is worked out when the first large board comes.
    threads: Option<usize>,
    is_lone: bool,
    pub target: &'a Target,
    output: &'a Output,
}

impl<'a> Dispatcher<'a> {
    pub fn new(
        question: Question,
        options: EffortOptions,
        target: &'a Target,
        output: &'a Output,
    ) -> Self {
        let effort = Effort::new(options);
        Self {
            here: BoardSolver { question, effort },
            workers: Workers::new(),
            threads: None,
            is_lone: false,
            target,
            output,
        }
    }

    /// Notes that only one board will come, so that no worker is started for it.
    pub fn expect_one(&mut self) {
        (self.is_lone, self.threads) = (true, Some(1));
    }

    pub const fn question(&self) -> &Question {
        &self.here.question
    }

    #[inline(always)]
    pub fn answer(&mut self, query: Query<'_>, fields: &Fields<'_>) {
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
    fn search(&mut self, query: Query<'_>, fields: &Fields<'_>) -> io::Result<()> {
        let (target, format) = (*self.target, self.output.format);
        let threads = *(self.threads).get_or_insert_with(|| self.here.effort.threads(self.output));
        let hire = || {
            let effort = self.here.effort.with_workspace()?;
            let question = self.here.question.clone();
            io::Result::Ok(BoardSolver { question, effort })
        };
        // A lone board takes up to about a second, and would only be slower for the threads.
        if self.is_lone && !self.here.effort.options.exact {
            return hire().map(|mut it| self.output.write(|page| it.answer(query, fields, page)));
        }
        let work = |mut worker: BoardSolver| {
            move |((board, goal, walk, fields), answer, status): (Job, Sender<Page>, Status)| {
                let mut page = Page::new(format);
                let mut query = target.of(&board);
                (query.goal, query.walk, worker.effort.status) =
                    (goal.as_ref(), walk.as_ref(), status);
                worker.answer(query, &fields, &mut page);
                // If the writer has gone, the run is ending.
                let _ = answer.send(page);
            }
        };
        let (fields, bytes) = fields.copied();
        let (goal, walk) = (query.goal.copied(), query.walk.copied());
        let job = (*query.board, goal, walk, fields);
        self.output.await_page(bytes, |answer, status| {
            (self.workers).submit((job, answer, status), threads, || hire().map(work))
        })
    }
}
