//! The limit on the search of one large board: the default budget of steps, only the cheap first iterations
//! with `--quick`, or a time limit with `--exact`.

use std::cell::Cell;
use std::time::Instant;

use sliding_puzzle_lut::{Search, SearchIn, Unit};

use super::memory::{self, ALL_BYTES};
use crate::args::EffortOptions;
use crate::output::Status;

const NO_MEMORY: &str = "was refused its memory; a lower --threads or --quick needs less, \
    and --exact needs up to 256 MB, or 400 MB of address space";
const TOO_FAR: &str = "has used all its memory, and no proof goes beyond 255 single moves";

/// The limit that all the searches for one board share.
pub struct Allowance<'a> {
    options: EffortOptions,
    status: &'a Status,
    /// When the board's clock started. That happens the first time a search goes beyond `Search::is_quick`.
    start: Cell<Option<Instant>>,
    /// Whether this allowance has stopped a search.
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

    /// Returns whether the search may go on.
    pub fn covers(&self, search: &SearchIn<impl Unit>) -> bool {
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

    /// Runs a search until its distance is proven or this allowance ends, and returns it.
    ///
    /// Every effort takes the same steps and only stops at another one, so more effort is never worse. The
    /// quick iterations come first, then the default effort's workspace, then ever larger ones.
    pub fn narrow<U: Unit>(&self, mut search: SearchIn<U>) -> SearchIn<U> {
        search.run_while(Search::is_quick);
        let (mut bytes, mut goes_on): (_, fn(&SearchIn<U>) -> bool) =
            (Search::WORKSPACE_BYTES, Search::is_worth_thinking);
        let most = if self.options.exact { ALL_BYTES } else { bytes };
        // The default effort cannot tell what is worthwhile until the search has its workspace.
        let is_default = !self.options.quick && !self.options.exact;
        while bytes <= most && search.distance().is_none() && (is_default || self.covers(&search)) {
            let asked = Instant::now();
            let wider = memory::lend(bytes, |workspace| {
                // Don't count the wait for memory against the time limit, or more threads would leave each
                // board less time.
                (self.start).set(self.start.get().map(|start| start + asked.elapsed()));
                let mut search = search.clone().with_workspace(workspace);
                search.run_while(|search| self.covers(search) && goes_on(search));
                search.into_parts().0
            });
            let Ok(wider) = wider else {
                self.obstacle.set(Some(NO_MEMORY));
                return search;
            };
            (search, bytes, goes_on) = (wider, 4 * bytes, Search::is_shortening);
        }
        let is_unproven = self.options.exact && search.run_while(|it| self.covers(it)).is_none();
        if is_unproven && !self.has_run_out.get() {
            self.obstacle.set(Some(TOO_FAR));
        }
        search
    }
}
