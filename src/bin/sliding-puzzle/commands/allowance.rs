//! The share of search that one large board gets: a budget of steps, less with `--quick`, or time
//! with `--exact`.

use std::cell::Cell;
use std::time::Instant;

use sliding_puzzle_lut::Search;

use super::memory::{self, Loan};
use crate::args::EffortOptions;
use crate::output::Status;

/// Some ten times what a desktop does, so that a proof which would take more is surely out of reach.
const MOST_STEPS_PER_SECOND: f64 = 5e8;
/// How long a search that could not get memory works on its proof before it asks again.
const STEPS_BETWEEN_REQUESTS: u64 = 1_000_000;

/// All the searches for one board draw on it.
pub struct Allowance<'a> {
    options: EffortOptions,
    status: &'a Status,
    /// Of its first search beyond the quick ones, if there has been one.
    start: Cell<Option<Instant>>,
    pub has_run_out: Cell<bool>,
}

impl<'a> Allowance<'a> {
    pub fn new(options: EffortOptions, status: &'a Status) -> Self {
        Self {
            options,
            status,
            start: Cell::new(None),
            has_run_out: Cell::new(false),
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

    /// Runs a search as far as this goes. `--exact` borrows its own workspaces.
    pub fn narrow(&self, mut search: Search, workspace: &mut [u8]) -> Search {
        if self.options.exact {
            search.run_while(Search::is_quick);
            search = self.shorten(search);
        }
        let mut search = search.with_workspace(workspace);
        search.run_while(|search| self.covers(search));
        search.into_parts().0
    }

    /// Lends the search ever larger workspaces, each for as long as it can use that one.
    fn shorten(&self, mut search: Search) -> Search {
        for bytes in memory::loan_sizes() {
            let Some(_loan) = self.borrow(bytes, &mut search) else {
                break;
            };
            let Some(workspace) = memory::workspace(bytes) else {
                break;
            };
            let mut beam = search.with_workspace(workspace);
            beam.run_while(|search| search.is_shortening() && self.covers(search));
            search = beam.into_parts().0;
        }
        search
    }

    /// `None` if the search ends first.
    ///
    /// Which shortest solution is found depends on the workspaces, and must not depend on what other
    /// workers do. So a search that may be proven in time waits for its memory, with its clock
    /// stopped. Any other works on its lower bound meanwhile.
    fn borrow(&self, bytes: usize, search: &mut Search) -> Option<Loan> {
        let most_steps = (self.options.time_limit.as_secs_f64() * MOST_STEPS_PER_SECOND) as u64;
        while search.distance().is_none() && self.covers(search) {
            let asked = Instant::now();
            if let Some(loan) = Loan::new(bytes, search.is_worth(most_steps)) {
                self.start
                    .set(self.start.get().map(|start| start + asked.elapsed()));
                return Some(loan);
            }
            search.run(STEPS_BETWEEN_REQUESTS);
        }
        None
    }
}
