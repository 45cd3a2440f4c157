//! The `--distance` of `scramble` and `table`.

use std::ops::RangeInclusive;

use sliding_puzzle_lut::Goal;

use crate::failure::{Failure, Outcome};

pub type Distances = RangeInclusive<u8>;

/// Refuses a range that no board is in. `goal` is `None` unless one was given.
pub fn check_distances<const ROWS: usize, const COLUMNS: usize>(
    distances: Option<&Distances>,
    goal: Option<Goal<ROWS, COLUMNS>>,
) -> Outcome {
    let max = goal.unwrap_or_default().max_distance();
    if distances.is_none_or(|distances| *distances.start() <= max) {
        return Ok(());
    }
    let which = goal.map_or("", |_| " with this goal");
    Err(Failure::Usage(format!(
        "--distance is at most {max} for {ROWS}x{COLUMNS}{which}"
    )))
}

/// Says why something cannot be done for a size that has no whole table.
pub fn no_distances(what: &str, rows: usize, columns: usize) -> Failure {
    Failure::Usage(format!(
        "only sizes of up to nine cells have a table of the fewest moves; \
         {rows}x{columns} has none, so {what}"
    ))
}
