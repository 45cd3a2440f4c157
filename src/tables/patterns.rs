//! The generated tables of the search: the pattern databases, which are its heuristic, and the
//! table that prunes duplicate sequences of moves.

pub(crate) use super::formats::patterns::{Group, MAX_GROUPS, PatternDatabase, weight};
use super::formats::pruning::Pruning;

// These define `DATABASES` and `PRUNING`, and the statics that they refer to.
include!(concat!(env!("OUT_DIR"), "/databases.rs"));
include!(concat!(env!("OUT_DIR"), "/pruning.rs"));

/// Returns the pattern database of a size with no more rows than columns. Call it only in
/// constants: a call at run time would link the databases of every size.
pub(crate) const fn database(rows: usize, columns: usize) -> PatternDatabase {
    let mut index = 0;
    while DATABASES[index].0.0 != rows || DATABASES[index].0.1 != columns {
        index += 1;
    }
    DATABASES[index].1
}

#[cfg(test)]
mod tests {
    extern crate std;

    use std::collections::{HashSet, VecDeque};
    use std::vec;
    use std::vec::Vec;

    use super::*;
    use crate::puzzle::MoveSet;

    /// Returns the cells above, below, left and right of `cell`, where they exist.
    fn beside(cell: usize, (rows, columns): (usize, usize)) -> [Option<usize>; 4] {
        [
            cell.checked_sub(columns),
            (cell / columns + 1 < rows).then(|| cell + columns),
            (cell % columns > 0).then(|| cell - 1),
            (cell % columns + 1 < columns).then(|| cell + 1),
        ]
    }

    /// Returns the fewest moves of a group's tiles for each placement of them, by a 0-1
    /// breadth-first search. Unlike the generator, it tracks the blank's exact cell, and moves of
    /// other tiles cost 0.
    ///
    /// A state is a number in base `cells`. Its lowest digit is the blank's cell, and the others
    /// are the tiles' cells.
    fn fewest_moves(shape: (usize, usize), homes: &[u8]) -> Vec<u8> {
        let cells = shape.0 * shape.1;
        let beside: Vec<_> = (0..cells).map(|cell| beside(cell, shape)).collect();
        let home = (homes.iter().rev()).fold(0, |state, &cell| state * cells + usize::from(cell));
        let mut moves = vec![u8::MAX; cells.pow(homes.len() as u32 + 1)];
        let mut queue = VecDeque::from([home * cells + cells - 1]);
        moves[queue[0]] = 0;
        while let Some(state) = queue.pop_front() {
            let (blank, mut tiles) = (state % cells, [0; 25]);
            for digit in (1..=homes.len() as u32).map(|tile| cells.pow(tile)) {
                tiles[state / digit % cells] = digit;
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
        moves.chunks(cells).map(least).collect()
    }

    fn check_database(&(shape, database): &((usize, usize), PatternDatabase)) {
        let (cells, columns) = (shape.0 * shape.1, shape.1);
        for groups in database.partitions {
            let mut every_home: Vec<u8> = groups.iter().flat_map(|it| it.homes).copied().collect();
            every_home.sort_unstable();
            assert!(every_home.into_iter().eq(0..cells as u8 - 1));
        }
        for &Group { homes, first_key } in database.partitions.iter().copied().flatten() {
            let placements = fewest_moves(shape, homes).into_iter().enumerate();
            let placements = placements.filter(|&(_, moves)| moves < u8::MAX);
            let checked = placements.inspect(|&(placement, moves)| {
                let distances = (0..).zip(homes).map(|(tile, &home)| {
                    let (cell, home) = (placement / cells.pow(tile) % cells, usize::from(home));
                    (cell / columns).abs_diff(home / columns)
                        + (cell % columns).abs_diff(home % columns)
                });
                let excess = (usize::from(moves) - distances.sum::<usize>()) / 2;
                let stored = database.excess(first_key + placement as u32);
                assert_eq!(stored as usize, excess.min(3), "{shape:?} {placement}");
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

    /// Counts the boards at each depth of a breadth-first search, with or without pruning.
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
            ((3, 4), 248_838),
            ((4, 4), 786_432),
            ((2, 5), 55_000),
            ((3, 5), 784_690),
            ((4, 5), 324_000),
            ((5, 5), 585_942),
        ];
        assert_eq!(sizes, expected[..if cfg!(feature = "5x5") { 6 } else { 2 }]);
        assert_eq!(PRUNING.0.len(), 131_072);
    }
}
