//! The lookups in pushes, beside a map of the same boards and beside the lookup in moves.

use std::hint::black_box;

use rustc_hash::FxHashMap;
use sliding_puzzle_lut::{BoardOf, Goal};

use crate::questions::{NO_HINT, Pool, Rows};
use crate::race::Race;
use crate::{BOARDS, REFUSED, distance, map_key, moves, oracle, query};

/// Times the standard goal, and `other_goal` as a goal that is chosen at run time.
pub fn race<const R: usize, const C: usize>(race: &mut Race, count: usize, other_goal: &[u8]) {
    let name = |call: &str| &*format!("{R}x{C} pushes {call}").leak();
    let solved = oracle::solved(R * C);
    let (pool, fewest) = (
        Pool::<R, C>::solvable(&solved),
        oracle::pushes::distances(&solved, C, 40),
    );
    let answered = |rows: Rows<R, C>| (rows, fewest[rows.as_flattened()] as i8);
    let map = FxHashMap::from_iter(
        pool.boards
            .iter()
            .map(|&rows| (map_key(rows), answered(rows).1)),
    );
    let questions = pool.ask(count, answered);
    let lookup = race.time(name("push_distance"), &questions, |rows| {
        query(rows, |board| moves(board.push_distance()))
    });
    let peer = race.time(name("FxHashMap"), &questions, |rows| {
        *map.get(&map_key(rows)).unwrap_or(&REFUSED)
    });
    let in_moves = race.time(name("distance in moves"), &pool.distances(count), distance);
    race.compare(lookup, peer);
    race.compare(lookup, in_moves);

    let hints = pool.ask(BOARDS, |rows| {
        let closer = oracle::pushes::closer(&fewest, rows.as_flattened(), C);
        (rows, closer.first().map_or(NO_HINT, |push| push.0 as i8))
    });
    race.time_throughput(name("push_hint"), &hints, |rows| {
        query(rows, |board| {
            board
                .push_hint()
                .map_or(NO_HINT, |push| push.direction() as i8)
        })
    });
    race.time_throughput(name("push_solution"), &pool.ask(BOARDS, answered), |rows| {
        query(rows, |board| {
            board
                .push_solution()
                .map_or(-1, |it| it.map(black_box).count() as i8)
        })
    });

    let (pool, fewest) = (
        Pool::<R, C>::solvable(other_goal),
        oracle::pushes::distances(other_goal, C, 40),
    );
    let goal = black_box(Goal::new(BoardOf::<R, C>::from_cells(other_goal).unwrap()));
    let questions = pool.ask(count, |rows| (rows, fewest[rows.as_flattened()] as i8));
    let lookup = race.time(name("Goal push_distance"), &questions, |rows| {
        query(rows, |board| moves(goal.push_distance(board)))
    });
    let in_moves = race.time(
        name("Goal distance in moves"),
        &pool.distances(count),
        |rows| query(rows, |board| moves(goal.distance(board))),
    );
    race.compare(lookup, in_moves);
}
