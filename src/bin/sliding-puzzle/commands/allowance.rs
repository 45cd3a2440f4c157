//! The share of search that one large board gets: a budget of steps, less with `--quick`, or time
//! with `--exact`.

use std::cell::Cell;
use std::time::Instant;

use memmap2::MmapMut;
use sliding_puzzle_lut::Search;

use crate::args::EffortOptions;
use crate::output::Status;

/// What all the threads take together. With the tables, that stays under 256 MB.
pub const ALL_BYTES: usize = 240_000_000;
/// About twice what a desktop does, so that a proof which would take more is out of reach.
const MOST_STEPS_PER_SECOND: f64 = 1e8;
const NO_MEMORY: &str = "was refused the memory that --exact needs, which is up to 256 MB";
const TOO_FAR: &str = "has used all its memory, and no proof goes beyond 255 moves";

/// Which shortest solution is found depends on it, so it is the same for any number of threads.
pub fn workspace_bytes(options: EffortOptions) -> usize {
    Search::WORKSPACE_BYTES * if options.exact { 4 } else { 1 }
}

/// All the searches for one board draw on it.
pub struct Allowance<'a> {
    options: EffortOptions,
    status: &'a Status,
    /// Of its first search beyond the quick ones, if there has been one.
    start: Cell<Option<Instant>>,
    pub has_run_out: Cell<bool>,
    /// Why `--exact` gave up with time to spare, if it did.
    pub obstacle: Cell<Option<&'static str>>,
}

impl<'a> Allowance<'a> {
    pub fn new(options: EffortOptions, status: &'a Status) -> Self {
        Self {
            options,
            status,
            start: Cell::new(None),
            has_run_out: Cell::new(false),
            obstacle: Cell::new(None),
        }
    }

    /// Whether the search may go on.
    pub fn covers(&self, search: &Search) -> bool {
        if search.is_quick() {
            return true;
        }
        let is_covered = !self.options.quick && {
            let start = self.start.get().unwrap_or_else(Instant::now);
            self.start.set(Some(start));
            self.status.set(search.distance_bounds(), start);
            match self.options.exact {
                true => start.elapsed() < self.options.time_limit,
                false => search.is_worth_thinking(),
            }
        };
        self.has_run_out.set(self.has_run_out.get() || !is_covered);
        is_covered
    }

    /// Runs a search as far as this goes.
    pub fn narrow(&self, search: Search, workspace: &mut [u8]) -> Search {
        let (exact, time_limit) = (self.options.exact, self.options.time_limit);
        let most_steps = (time_limit.as_secs_f64() * MOST_STEPS_PER_SECOND) as u64;
        let mut search = search.with_workspace(workspace);
        search.run_while(|search| {
            self.covers(search) && (!exact || search.is_quick() || search.is_worth(most_steps))
        });
        let search = search.into_parts().0;
        if !exact || search.distance().is_some() {
            return search;
        }
        // The time will run out first, so a wider beam gets the rest of this thread's share.
        let share = ALL_BYTES / self.options.threads.unwrap_or(1) - workspace_bytes(self.options);
        let Ok(mut wider) = MmapMut::map_anon(share) else {
            self.obstacle.set(Some(NO_MEMORY));
            return search;
        };
        let mut search = search.with_workspace(&mut wider[..]);
        if search.run_while(|search| self.covers(search)).is_none() && !self.has_run_out.get() {
            self.obstacle.set(Some(TOO_FAR));
        }
        search.into_parts().0
    }
}
