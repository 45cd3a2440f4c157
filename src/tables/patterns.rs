//! The generated tables that steer the search.

pub(crate) use super::formats::patterns::{CELL_BITS, PatternDatabase};
use super::formats::pruning::Pruning;

// These define `DATABASES` and `PRUNING`, and the statics that they refer to.
include!(concat!(env!("OUT_DIR"), "/databases.rs"));
include!(concat!(env!("OUT_DIR"), "/pruning.rs"));

/// The database of a size that is no taller than wide. Call it only in constants: at run time it
/// would link every size's.
pub(crate) const fn database(rows: usize, columns: usize) -> PatternDatabase {
    let mut index = 0;
    while index < DATABASES.len() {
        let (shape, database) = DATABASES[index];
        if shape.0 == rows && shape.1 == columns {
            return database;
        }
        index += 1;
    }
    PatternDatabase::NONE
}

#[cfg(test)]
mod tests {
    extern crate std;

    use std::collections::{HashSet, VecDeque};
    use std::vec;
    use std::vec::Vec;

    use super::*;
    use crate::puzzle::MoveSet;

    /// The cells above, below, left and right of one.
    fn beside(cell: usize, (rows, columns): (usize, usize)) -> [Option<usize>; 4] {
        [
            cell.checked_sub(columns),
            (cell / columns + 1 < rows).then(|| cell + columns),
            (cell % columns > 0).then(|| cell - 1),
            (cell % columns + 1 < columns).then(|| cell + 1),
        ]
    }

    /// A search that knows nothing of regions: it follows the blank cell by cell, and its free
    /// moves jump the queue. A state is the blank's cell, and above it the placing.
    fn fewest_moves(shape: (usize, usize), homes: &[u8]) -> Vec<u8> {
        let beside: Vec<_> = (0..16).map(|cell| beside(cell, shape)).collect();
        let home = (homes.iter().rev()).fold(0, |state, &cell| state * 16 + usize::from(cell));
        let mut moves = vec![u8::MAX; 16 << (4 * homes.len())];
        let mut queue = VecDeque::from([home * 16 + shape.0 * shape.1 - 1]);
        moves[queue[0]] = 0;
        while let Some(state) = queue.pop_front() {
            let (blank, mut tiles) = (state % 16, [0; 16]);
            for tile in 1..=homes.len() {
                tiles[(state >> (4 * tile)) % 16] = 1 << (4 * tile);
            }
            for &cell in beside[blank].iter().flatten() {
                let next = state - blank + cell + tiles[cell] * blank - tiles[cell] * cell;
                let after = moves[state] + u8::from(tiles[cell] > 0);
                if after < moves[next] {
                    moves[next] = after;
                    match tiles[cell] {
                        0 => queue.push_front(next),
                        _ => queue.push_back(next),
                    }
                }
            }
        }
        let least = |blanks: &[u8]| blanks.iter().copied().fold(u8::MAX, u8::min);
        moves.chunks(16).map(least).collect()
    }

    fn check_database(&(shape, database): &((usize, usize), PatternDatabase)) {
        let (cells, columns) = (shape.0 * shape.1, shape.1);
        let mut every_home = database.homes.to_vec();
        every_home.sort_unstable();
        assert!(every_home.into_iter().eq(0..cells as u8 - 1));
        let solved = (database.homes.iter().rev()).fold(0, |all, &cell| all * 16 + u64::from(cell));
        for (group, homes) in database.homes.chunks(5).enumerate() {
            let others = solved & !(0xfffff << (20 * group));
            let placings = fewest_moves(shape, homes).into_iter().enumerate();
            let placings = placings.filter(|&(_, moves)| moves < u8::MAX);
            let checked = placings.inspect(|&(placing, moves)| {
                let steps = homes.iter().enumerate().map(|(tile, &home)| {
                    let (cell, home) = ((placing >> (4 * tile)) % 16, usize::from(home));
                    (cell / columns).abs_diff(home / columns)
                        + (cell % columns).abs_diff(home % columns)
                });
                let excess = (usize::from(moves) - steps.sum::<usize>()) / 2;
                let stored = database.excess(others | (placing as u64) << (20 * group));
                assert_eq!(stored as usize, excess.min(3), "{shape:?} {placing:x}");
            });
            assert_eq!(checked.count(), (cells - homes.len() + 1..=cells).product());
        }
    }

    #[test]
    #[ignore = "a sweep"]
    fn every_entry_of_every_database_equals_an_independent_search() {
        DATABASES.iter().for_each(check_database);
    }

    #[test]
    fn every_entry_of_the_smallest_database_equals_an_independent_search() {
        check_database(&DATABASES[0]);
    }

    /// The boards that runs of each length reach first, with or without the pruning.
    fn layers(shape: (usize, usize), blank: usize, prunes: bool) -> Vec<usize> {
        let mut start: Vec<u8> = (1..=(shape.0 * shape.1) as u8).collect();
        start[blank] = 0;
        let mut seen = HashSet::from([start.clone()]);
        let mut layer = vec![(start, blank, None)];
        let count = |_| {
            for (cells, blank, history) in core::mem::take(&mut layer) {
                let kept = history
                    .filter(|_| prunes)
                    .map(|it| PRUNING.keep(MoveSet(15), it).0);
                for (direction, other) in (0..).zip(beside(blank, shape)) {
                    let is_kept = (kept.unwrap_or(15) >> direction) & 1 == 1;
                    let Some(other) = other.filter(|_| is_kept) else {
                        continue;
                    };
                    let mut next = cells.clone();
                    next.swap(blank, other);
                    if seen.insert(next.clone()) {
                        let history = history.unwrap_or(direction ^ 1) << 2 | direction;
                        layer.push((next, other, Some(history)));
                    }
                }
            }
            layer.len()
        };
        (0..11).map(count).collect()
    }

    #[test]
    fn pruning_loses_no_board_and_makes_none_further() {
        for shape in [(2, 5), (3, 4), (4, 4)] {
            for blank in 0..shape.0 * shape.1 {
                assert_eq!(layers(shape, blank, true), layers(shape, blank, false));
            }
        }
    }

    #[test]
    fn the_tables_keep_their_sizes() {
        let sizes: Vec<_> = (DATABASES.iter())
            .map(|(shape, it)| (*shape, it.excesses.len()))
            .collect();
        let expected = [
            ((3, 4), 524_288),
            ((4, 4), 786_432),
            ((2, 5), 278_528),
            ((3, 5), 540_672),
        ];
        assert_eq!(sizes, expected[..if cfg!(feature = "5x5") { 4 } else { 2 }]);
        assert_eq!(PRUNING.0.len(), 131_072);
    }
}
