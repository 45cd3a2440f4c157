//! Answers a board of up to nine cells on the calling thread, and hands a larger one to a worker thread.

use std::{io, process};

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

impl Question {
    #[inline(always)]
    fn answer(&mut self, query: &Query<'_>, fields: &Fields<'_>, effort: &Effort, page: &mut Page) {
        page.totals.answers += 1;
        let kept = fields.kept.as_ref();
        let reply = Reply { page, kept };
        match self {
            Self::Distance => (query.measured(effort.bounds(query, reply.page))).print(reply),
            Self::Solution(printer) => printer.print(query, effort, reply),
            Self::Grade(notation) => check::print(*notation, query, fields, effort, reply),
        }
    }
}

/// A worker's own copy of a large board, its goal if one was given, the walk that made it if any, and the
/// other fields of its record.
type Job = (AnyBoard, Option<AnyBoard>, Option<Walk>, Fields<'static>);

/// Answers boards, itself or through worker threads, and keeps the answers in the order of the input.
pub struct Dispatcher<'a> {
    pub question: Question,
    effort: Effort,
    /// The workers. They are set up when the first large board comes.
    workers: Option<Workers<(Job, Sender<Page>, Status)>>,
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
        let status = Status::default();
        Self {
            question,
            effort: Effort { options, status },
            workers: None,
            target,
            output,
        }
    }

    /// Answers one board, or queues it for a worker if it is large.
    #[inline(always)]
    pub fn answer(&mut self, query: &Query<'_>, fields: &Fields<'_>) {
        if !query.board.size().is_large() {
            return self.output.write(
                #[inline(always)]
                |page| self.question.answer(query, fields, &self.effort, page),
            );
        }
        if let Err(error) = self.search(query, fields) {
            (self.output).tell_error(format!(
                "cannot start a thread: {error}; try fewer --threads"
            ));
            self.output.finish();
            process::exit(1);
        }
    }

    /// Hands a large board to a worker. It fails if a thread cannot be had.
    #[inline(never)]
    fn search(&mut self, query: &Query<'_>, fields: &Fields<'_>) -> io::Result<()> {
        let hire = || Workers::new(self.effort.threads(self.output));
        let workers = self.workers.get_or_insert_with(hire);
        let (target, options, format) = (*self.target, self.effort.options, self.output.format);
        let (mut question, (fields, bytes)) = (self.question.clone(), fields.copied());
        let work = move |((board, goal, walk, fields), answer, status): (Job, Sender<_>, _)| {
            let (mut query, mut page) = (target.of(&board), Page::new(format));
            (query.goal, query.walk) = (goal.as_ref(), walk.as_ref());
            question.answer(&query, &fields, &Effort { options, status }, &mut page);
            // If the writer has gone, the run is ending.
            let _ = answer.send(page);
        };
        let (goal, walk) = (query.goal.copied(), query.walk.copied());
        let job = (*query.board, goal, walk, fields);
        let submit = |answer, status| workers.submit((job, answer, status), work);
        self.output.await_page(bytes, submit)
    }
}
