//! Answers a board of up to nine cells on the calling thread, and hands a larger one to a worker thread.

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

/// The work for a worker thread: a large board, its goal if one was given, the walk that made it if any,
/// and an owned copy of the other fields of its record.
type Job = (AnyBoard, Option<AnyBoard>, Option<Walk>, Fields<'static>);

/// Answers boards, itself or through worker threads, and keeps the answers in the order of the input.
pub struct Dispatcher<'a> {
    /// The solver that answers small boards on the calling thread.
    here: BoardSolver,
    workers: Workers<(Job, Sender<Page>, Status)>,
    /// How many workers there may be. It is worked out when the first large board comes.
    threads: Option<usize>,
    /// Whether only one board will come.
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

    /// Notes that only one board will come. It is then searched on the calling thread, or with `--exact` by
    /// a single worker.
    pub fn expect_one(&mut self) {
        (self.is_lone, self.threads) = (true, Some(1));
    }

    pub const fn question(&self) -> &Question {
        &self.here.question
    }

    /// Answers one board, or queues it for a worker if it is large.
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

    /// Has a large board answered, usually by a worker. It fails if a thread or a workspace cannot be had.
    #[inline(never)]
    fn search(&mut self, query: Query<'_>, fields: &Fields<'_>) -> io::Result<()> {
        let (target, format) = (*self.target, self.output.format);
        let threads = *(self.threads).get_or_insert_with(|| self.here.effort.threads(self.output));
        let hire = || {
            let effort = self.here.effort.with_workspace()?;
            let question = self.here.question.clone();
            io::Result::Ok(BoardSolver { question, effort })
        };
        // Without `--exact`, a single board takes about a second at most, and starting threads would only
        // slow it down.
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
