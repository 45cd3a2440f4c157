//! Finds a board's distance, solution or grade: by lookup, or by a search within its allowance.

use std::num::NonZero;
use std::{thread, time::Duration};

use sliding_puzzle_lut::{AnyBoard, Grade, MoveText, Push, SearchIn, Unit};

use super::allowance::Allowance;
use super::query::{Bounds, Query, SAME_SIZE};
use crate::args::EffortOptions;
use crate::output::{Output, Page, Status};

const WHY_FEWER: &str = "so that each board has a core for its whole --time-limit";

/// What a search has found out about a board. The default stands for a board with no solution.
#[derive(Default)]
pub struct Found {
    pub bounds: Bounds,
    /// The best solution found. A single move is a push of one tile.
    pub solution: Vec<Push>,
    /// Every move or push that starts a shortest solution, if those were asked for and are known.
    pub best: Option<Vec<Push>>,
}

/// The options that limit the search of a board, and the place where that search shows its progress.
pub struct Effort {
    pub options: EffortOptions,
    pub status: Status,
}

impl Effort {
    /// Returns how many boards to search at once, and tells the user if that is fewer than `--threads`
    /// asked for. The cores are counted here and not at start-up, because counting them reads files.
    pub fn threads(&self, output: &Output) -> usize {
        let cores = || thread::available_parallelism().map_or(1, NonZero::get);
        let has_time_limit = self.options.exact && self.options.time_limit < Duration::MAX;
        let threads = self.options.threads.unwrap_or_else(cores);
        let most = if has_time_limit { cores() } else { threads };
        if threads > most {
            output.tell(format!("note: --threads is lowered to {most}, {WHY_FEWER}"));
        }
        threads.min(most)
    }

    /// Returns the range that the board's distance is in.
    #[inline(always)]
    pub fn bounds(&self, query: &Query<'_>, page: &mut Page) -> Bounds {
        match query.board.size().is_large() {
            true => self.search(query, false, page).bounds,
            false => query.bounds(),
        }
    }

    /// Grades a record's moves, which are `None` if they could not be read.
    pub fn grade(
        &self,
        query: &Query<'_>,
        moves: Option<MoveText<'_>>,
        page: &mut Page,
    ) -> Grade<AnyBoard> {
        let (board, goal) = (query.board, query.goal_or_solved());
        let steps = moves.into_iter().flatten();
        let grade = self.allow(query, page, |limit| match query.in_pushes {
            true => board.grade_in_pushes_by(
                goal,
                steps,
                |it| limit.covers(it),
                |it, _| limit.narrow(it),
            ),
            false => board.grade_by(goal, steps, |it| limit.covers(it), |it, _| limit.narrow(it)),
        });
        grade.expect(SAME_SIZE)
    }

    /// Searches a board until its allowance ends. If `wants_best` is set and the allowance lasts, it also
    /// finds every move or push that starts a shortest solution.
    #[inline(never)]
    pub fn search(&self, query: &Query<'_>, wants_best: bool, page: &mut Page) -> Found {
        // A walk is replayed from the goal, so that the first solution is no longer than the walk.
        let goal = query.goal_or_solved();
        let start = query.walk.map_or(query.board, |_| &goal);
        let Some(search) = start.search_to(goal).expect(SAME_SIZE) else {
            return Found::default();
        };
        self.allow(query, page, |limit| match query.in_pushes {
            true => find(search.in_pushes(), query, wants_best, limit),
            false => find(search, query, wants_best, limit),
        })
    }

    /// Calls `work` with a new allowance. If the allowance cut the search short, it
    /// records that on `page`, with a message under `--exact`.
    fn allow<T>(
        &self,
        query: &Query<'_>,
        page: &mut Page,
        work: impl FnOnce(&Allowance<'_>) -> T,
    ) -> T {
        let (exact, seconds) = (self.options.exact, self.options.time_limit.as_secs_f64());
        let allowance = Allowance::new(self.options, &self.status);
        let result = work(&allowance);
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

/// Takes the query's walk if it has one, and runs `search` until its allowance ends.
fn find<U: Unit>(
    mut search: SearchIn<U>,
    query: &Query<'_>,
    wants_best: bool,
    allowance: &Allowance<'_>,
) -> Found {
    if let Some(&(length, random)) = query.walk {
        search = search.walked(length, random);
    }
    let search = allowance.narrow(search);
    let had_run_out = allowance.has_run_out.get();
    let best = wants_best.then(|| search.optimal_pushes_while(|it| allowance.covers(it)));
    // Running out while listing the best moves is not reported: only an unproven distance counts as
    // giving up.
    allowance.has_run_out.set(had_run_out);
    Found {
        bounds: Some(search.distance_bounds()),
        solution: search.solution().map(Into::into).collect(),
        best: best.flatten().map(Vec::from_iter),
    }
}
