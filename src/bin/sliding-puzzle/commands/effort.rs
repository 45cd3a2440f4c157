//! Finds a board's distance, solution or grade: by lookup, or by a search within its allowance.

use std::num::NonZero;
use std::{io, thread, time::Duration};

use memmap2::MmapMut;
use sliding_puzzle_lut::{AnyBoard, Grade, Move, MoveText, Push, Search, SearchIn};

use super::allowance::Allowance;
use super::query::{Bounds, Counted, Query, SAME_SIZE};
use crate::args::EffortOptions;
use crate::output::{Output, Page, Status};

const WHY_FEWER: &str =
    "one for each core, so that each board has a core for its whole --time-limit";

/// What one thread needs to search boards: the options that limit the effort, a workspace and a status
/// line.
pub struct Effort {
    pub options: EffortOptions,
    /// The workspace of the default effort. Its mapped pages take memory only once they are used.
    workspace: Option<MmapMut>,
    /// The progress of the current search, which a terminal shows.
    pub status: Status,
}

impl Effort {
    /// Makes an effort with no workspace, which is enough for small boards.
    pub fn new(options: EffortOptions) -> Self {
        Self {
            options,
            workspace: None,
            status: Status::default(),
        }
    }

    /// Makes an effort with the same options, for one more thread that searches large boards.
    pub fn with_workspace(&self) -> io::Result<Self> {
        let mut effort = Self::new(self.options);
        if !self.options.quick && !self.options.exact {
            effort.workspace = Some(MmapMut::map_anon(Search::WORKSPACE_BYTES)?);
        }
        Ok(effort)
    }

    /// Returns how many boards to search at once, and tells the user if that is fewer than `--threads`
    /// asked for. The cores are counted here and not at start-up, because counting them reads files.
    pub fn threads(&self, output: &Output) -> usize {
        let cores = || thread::available_parallelism().map_or(1, NonZero::get);
        let has_time_limit = self.options.exact && self.options.time_limit < Duration::MAX;
        let threads = self.options.threads.unwrap_or_else(cores);
        let most = if has_time_limit { cores() } else { threads };
        if threads > most {
            output.write(|page| {
                page.tell(format_args!(
                    "note: --threads is lowered to {most}, {WHY_FEWER}"
                ))
            });
        }
        threads.min(most)
    }

    /// Returns the range that the board's distance is in.
    #[inline(always)]
    pub fn bounds(&mut self, query: Query<'_>, page: &mut Page) -> Bounds {
        match (query.board.size().is_large(), query.in_pushes) {
            (false, _) => query.bounds(),
            (true, false) => Some(self.search::<Move>(query, false, page)?.0.distance_bounds()),
            (true, true) => Some(self.search::<Push>(query, false, page)?.0.distance_bounds()),
        }
    }

    /// Grades a record's moves, which are `None` if they could not be read.
    pub fn grade(
        &mut self,
        query: Query<'_>,
        moves: Option<MoveText<'_>>,
        page: &mut Page,
    ) -> Grade<AnyBoard> {
        let (board, goal, steps) = (
            query.board,
            query.goal_or_solved(),
            moves.into_iter().flatten(),
        );
        let grade = self.allow(query, page, |workspace, limit| match query.in_pushes {
            true => board.grade_in_pushes_by(
                goal,
                steps,
                |it| limit.covers(it),
                |it, _| limit.narrow(it, workspace),
            ),
            false => board.grade_by(
                goal,
                steps,
                |it| limit.covers(it),
                |it, _| limit.narrow(it, workspace),
            ),
        });
        grade.expect(SAME_SIZE)
    }

    /// Searches a board until its allowance ends, and returns the search, or `None` if there is no
    /// solution. If `wants_best` is set and the allowance lasts, it also returns every move or push that
    /// starts a shortest solution.
    #[inline(never)]
    pub fn search<U: Counted>(
        &mut self,
        query: Query<'_>,
        wants_best: bool,
        page: &mut Page,
    ) -> Option<(SearchIn<U>, Option<Vec<U>>)> {
        self.allow(query, page, |workspace, allowance| {
            let search = allowance.narrow(query.search()?, workspace);
            let had_run_out = allowance.has_run_out.get();
            let best = wants_best.then(|| U::best(&search, |search| allowance.covers(search)));
            // Running out while listing the best moves is not reported: only an unproven distance counts as
            // giving up.
            allowance.has_run_out.set(had_run_out);
            Some((search, best.flatten()))
        })
    }

    /// Calls `work` with the workspace and a new allowance. If the allowance cut the search short, it
    /// records that on `page`, with a message under `--exact`.
    fn allow<T>(
        &mut self,
        query: Query<'_>,
        page: &mut Page,
        work: impl FnOnce(&mut [u8], &Allowance<'_>) -> T,
    ) -> T {
        let (exact, seconds) = (self.options.exact, self.options.time_limit.as_secs_f64());
        let allowance = Allowance::new(self.options, &self.status);
        let workspace = self.workspace.as_deref_mut().unwrap_or_default();
        let result = work(workspace, &allowance);
        let board = query.spelling.show(query.board);
        if let Some(obstacle) = allowance.obstacle.get() {
            page.tell_error(format_args!("the search of {board} {obstacle}"));
        } else if allowance.has_run_out.get() && exact {
            page.totals.has_failed = true;
            page.tell(format_args!(
                "note: the search of {board} stopped after {seconds} s; --time-limit allows more"
            ));
        }
        page.totals.gave_up |= allowance.has_run_out.get() && !exact;
        result
    }
}
