//! The generated stage tables, for sizes that are too large to store every board's distance.

pub(crate) use super::formats::stage::{Placement, Stage};
use crate::puzzle::canvas::Cell;

/// The stages that solve a board of one size, in the order in which they run.
pub(crate) type Plan = &'static [&'static Stage];

// Defines `PLANS`, and the statics that it refers to.
include!(concat!(env!("OUT_DIR"), "/plans.rs"));

/// Returns the plan of a size, or of its transpose if it has more rows than columns. For a fixed
/// size, call it only in constants: a call at run time links the stages of every size.
pub(crate) const fn plan(rows: usize, columns: usize) -> Option<Plan> {
    let mut index = 0;
    while index < PLANS.len() {
        let ((short, long), plan) = PLANS[index];
        if (short == rows && long == columns) || (short == columns && long == rows) {
            return Some(plan);
        }
        index += 1;
    }
    None
}

#[cfg(test)]
mod tests {
    extern crate std;

    use std::collections::VecDeque;
    use std::vec::Vec;

    use rustc_hash::FxHashMap;

    use super::*;

    /// The row and column of the blank, and then those of each tile of the stage.
    type Pieces = [(i8, i8); 7];

    /// Finds the distance of every placement by an independent breadth-first search. All it takes
    /// from `stage` is which cells are unsolved, and which are the tiles' homes.
    fn distances(stage: &Stage) -> FxHashMap<Pieces, u8> {
        let cells = (0..5).flat_map(|row| (0..5).map(move |column| (row, column)));
        let cells: Vec<(i8, i8)> = cells
            .filter(|&at| stage.place(cell(at)).is_some())
            .collect();
        let mut end = [(-9, -9); 7];
        for (piece, home) in end[1..].iter_mut().zip(stage.homes) {
            *piece = (home.0 as i8 / 8, home.0 as i8 % 8);
        }
        let is_last = cells.len() - stage.homes.len() == 3;
        let mut queue = VecDeque::new();
        for &blank in &cells {
            if !end[1..].contains(&blank) && (!is_last || blank == (4, 4)) {
                end[0] = blank;
                queue.push_back((end, 0));
            }
        }
        let mut distances: FxHashMap<Pieces, u8> = queue.iter().copied().collect();
        while let Some((pieces, moves)) = queue.pop_front() {
            let (row, column) = pieces[0];
            for to in [
                (row - 1, column),
                (row + 1, column),
                (row, column - 1),
                (row, column + 1),
            ] {
                let mut next = pieces.map(|at| if at == to { pieces[0] } else { at });
                next[0] = to;
                if cells.contains(&to) && !distances.contains_key(&next) {
                    distances.insert(next, moves + 1);
                    queue.push_back((next, moves + 1));
                }
            }
        }
        distances
    }

    fn cell((row, column): (i8, i8)) -> Cell {
        Cell((8 * row + column) as u8)
    }

    #[test]
    fn every_entry_of_every_stage_equals_an_independent_search() {
        let mut stages: Vec<&Stage> = PLANS.iter().flat_map(|(_, plan)| *plan).copied().collect();
        stages.sort_by_key(|&stage| &raw const *stage);
        stages.dedup_by_key(|&mut stage| &raw const *stage);
        for stage in stages {
            let (distances, home) = (distances(stage), stage.placement(cell((4, 4)), |home| home));
            assert_eq!(distances.len().div_ceil(4), stage.remainders.len());
            assert_eq!(distances.values().max(), Some(&stage.max_moves));
            for (pieces, moves) in distances {
                let tile = |home| stage.homes.iter().position(|&other| other == home).unwrap();
                let placement =
                    stage.placement(cell(pieces[0]), |home| cell(pieces[1 + tile(home)]));
                assert_eq!(stage.remainder(placement), moves % 3, "{pieces:?}");
                assert_eq!(stage.is_done(placement, home), moves == 0, "{pieces:?}");
            }
        }
    }

    #[test]
    fn the_plans_keep_their_sizes() {
        let sizes: Vec<_> = PLANS
            .iter()
            .map(|&(shape, plan)| {
                let bytes: usize = plan.iter().map(|stage| stage.remainders.len()).sum();
                (shape, bytes)
            })
            .collect();
        let expected = [
            ((3, 4), 48_330),
            ((4, 4), 179_370),
            ((2, 5), 5220),
            ((3, 5), 56_520),
            ((4, 5), 202_721),
            ((5, 5), 322_416),
        ];
        assert_eq!(sizes, expected[..if cfg!(feature = "5x5") { 6 } else { 2 }]);
    }
}
