//! From a board that is held as one number, beside a map with the same key.

use rustc_hash::FxHashMap;
use sliding_puzzle_lut::BoardOf;

use crate::questions::{Pool, Rows};
use crate::race::Race;
use crate::{REFUSED, moves, oracle};

pub fn race<const R: usize, const C: usize>(race: &mut Race, pool: &Pool<R, C>, count: usize) {
    let name = |call: &str| &*format!("{R}x{C} number {call}").leak();

    let by_index = |rows: Rows<R, C>| (index(rows.as_flattened()), pool.distance(rows));
    let map: FxHashMap<u32, i8> = pool.boards.iter().copied().map(by_index).collect();
    let indices = pool.ask(count, by_index);
    let from_index = race.time(name("from_index"), &indices, |index| {
        BoardOf::<R, C>::from_index(index).map_or(REFUSED, |board| moves(board.distance()))
    });
    let peer = race.time(name("index to FxHashMap"), &indices, |index| {
        *map.get(&index).unwrap_or(&REFUSED)
    });
    race.compare(from_index, peer);

    let by_digits = |rows: Rows<R, C>| (oracle::packed(rows.as_flattened()), pool.distance(rows));
    let map: FxHashMap<u64, i8> = pool.boards.iter().copied().map(by_digits).collect();
    let numbers = pool.ask(count, by_digits);
    let from_packed = race.time(name("from_packed"), &numbers, |packed| {
        BoardOf::<R, C>::from_packed(packed).map_or(REFUSED, |board| moves(board.distance()))
    });
    let peer = race.time(name("packed to FxHashMap"), &numbers, |packed| {
        *map.get(&packed).unwrap_or(&REFUSED)
    });
    race.compare(from_packed, peer);

    // With only `distance`, the compiler drops the work of finding the tiles. These rows keep it.
    let board = |rows| BoardOf::<R, C>::new(rows).ok();
    let indices = pool.ask(count, |rows| (by_index(rows).0, board(rows)));
    race.time_throughput(
        name("from_index, whole board"),
        &indices,
        BoardOf::from_index,
    );
    let numbers = pool.ask(count, |rows| (by_digits(rows).0, board(rows)));
    race.time_throughput(name("from_packed, whole board"), &numbers, |packed| {
        BoardOf::from_packed(packed).ok()
    });
}

/// Returns the lexicographic rank of a permutation.
fn index(cells: &[u8]) -> u32 {
    (0..cells.len()).fold(0, |rank, cell| {
        let lower = cells[cell..].iter().filter(|&&tile| tile < cells[cell]);
        rank * (cells.len() - cell) as u32 + lower.count() as u32
    })
}
