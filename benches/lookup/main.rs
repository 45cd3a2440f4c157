//! The lookups beside their peers. `docs/performance.md` describes the method.

#[path = "../../tests/oracle/mod.rs"]
mod oracle;
mod race;
mod searches;

use std::collections::HashMap;
use std::hint::black_box;
use std::time::Duration;

use criterion::Criterion;
use race::{Questions, Race, Time};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rustc_hash::FxHashMap;
use sliding_puzzle_lut::{Board, BoardOf, min_moves};

/// Too many for the branch predictor to learn.
const BOARDS: usize = 16_384;
/// The searches take the first so many of the same boards.
const SEARCHED_BOARDS: usize = 512;
/// What a contender answers when it refuses a board. No question has this answer.
const REFUSED: i8 = i8::MIN;

type Rows<const R: usize, const C: usize> = [[u8; C]; R];

/// The oracle's distance for each board of one size.
struct Answers<const R: usize, const C: usize>(Vec<(Rows<R, C>, i8)>);

impl<const R: usize, const C: usize> Answers<R, C> {
    fn new() -> Self {
        let distances = oracle::distances_from(&oracle::solved(R * C), C);
        let answer = |cells: Vec<u8>| {
            let mut rows = [[0; C]; R];
            rows.as_flattened_mut().copy_from_slice(&cells);
            (rows, distances.get(&cells).map_or(-1, |&moves| moves as i8))
        };
        Self(
            oracle::permutations(R * C)
                .into_iter()
                .map(answer)
                .collect(),
        )
    }

    fn solvable(mut self) -> Self {
        self.0.retain(|&(_, moves)| moves >= 0);
        self
    }

    fn draw(&self, count: usize) -> impl Iterator<Item = (Rows<R, C>, i8)> {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(720);
        (0..count).map(move |_| *self.0.choose(&mut random).unwrap())
    }
}

fn board<const R: usize, const C: usize>(rows: Rows<R, C>) -> BoardOf<R, C> {
    BoardOf::new(rows).unwrap()
}

fn moves(distance: Option<u8>) -> i8 {
    distance.map_or(-1, |moves| moves as i8)
}

#[inline(always)]
fn new_and_distance<const R: usize, const C: usize>(rows: Rows<R, C>) -> i8 {
    BoardOf::new(rows).map_or(REFUSED, |board| moves(board.distance()))
}

fn key([[a, b, c], [d, e, f]]: Rows<2, 3>) -> u64 {
    u64::from_le_bytes([a, b, c, d, e, f, 0, 0])
}

fn distances(race: &mut Race) -> Time {
    let answers = Answers::<2, 3>::new();
    let raw: Questions<_> = answers.draw(BOARDS).collect();
    let few: Questions<_> = answers.draw(SEARCHED_BOARDS).collect();
    let made = answers
        .draw(BOARDS)
        .map(|(rows, moves)| (board(rows), moves))
        .collect();

    // A length of 1,024 lets a mask stand in for the bounds check.
    let table: [i8; 1024] = std::array::from_fn(|index| answers.0.get(index).map_or(0, |x| x.1));
    let index_of = |answer| (answers.0.binary_search(&answer).unwrap() as u16, answer.1);
    let indexes = answers.draw(BOARDS).map(index_of).collect();
    let entries = || answers.0.iter().map(|&(rows, moves)| (key(rows), moves));
    let fx_map: FxHashMap<u64, i8> = entries().collect();
    let std_map: HashMap<u64, i8> = entries().collect();

    let floor = race.time("floor", &indexes, |index| table[usize::from(index) % 1024]);
    let distance = race.time("distance", &made, |board: Board| moves(board.distance()));
    let lookup = race.time("new + distance", &raw, new_and_distance);
    let fx = race.time("FxHashMap", &raw, |rows| {
        *fx_map.get(&key(rows)).unwrap_or(&REFUSED)
    });
    let phf = race.time("min_moves", &raw, |rows| min_moves(rows).unwrap_or(REFUSED));
    race.time("std HashMap", &raw, |rows| {
        *std_map.get(&key(rows)).unwrap_or(&REFUSED)
    });
    race.time("plain BFS", &few, searches::plain_bfs);
    race.time("pathfinding BFS", &few, searches::pathfinding_bfs);
    race.time("pathfinding A*", &few, searches::pathfinding_astar);
    race.compare(distance, floor);
    race.compare(lookup, fx);
    race.compare(phf, lookup);
    lookup
}

fn solutions(race: &mut Race, lookup: Time) {
    let answers = Answers::<2, 3>::new().solvable();
    let from_goal = oracle::distances_from(&oracle::solved(6), 3);
    let best_move = |(rows, moves): (Rows<2, 3>, i8)| {
        let mut neighbours = oracle::neighbours(rows.as_flattened(), 3).into_iter();
        let best = neighbours.position(|next| next.is_some_and(|n| (from_goal[&n] as i8) < moves));
        (board(rows), best.map_or(4, |index| index as i8))
    };
    let hints = answers.draw(BOARDS).map(best_move).collect();
    let hint = race.time("hint", &hints, |board| {
        board.hint().map_or(4, |step| step as i8)
    });
    race.compare(hint, lookup);

    let solution = race.time("whole solution", &answers.draw(BOARDS).collect(), walk);
    let few = answers.draw(SEARCHED_BOARDS).collect();
    let search = race.time("plain BFS, solvable", &few, searches::plain_bfs);
    race.compare(search, solution);
    let search = race.time("pathfinding BFS, solvable", &few, searches::pathfinding_bfs);
    race.compare(search, solution);
}

/// Takes every move of the solution, and answers how many there were.
fn walk<const R: usize, const C: usize>(rows: Rows<R, C>) -> i8 {
    let solution = board(rows).solution();
    solution.map_or(-1, |steps| {
        steps.map(black_box).fold(0, |count, _| count + 1)
    })
}

#[cfg(feature = "3x3")]
fn eight_puzzle(race: &mut Race) {
    let answers = Answers::<3, 3>::new().solvable();
    let raw = answers.draw(BOARDS).collect();
    let few = answers.draw(SEARCHED_BOARDS).collect();
    let lookup = race.time("3x3 new + distance", &raw, new_and_distance);
    let search = race.time("3x3 pathfinding A*", &few, searches::pathfinding_astar);
    race.compare(search, lookup);
    race.time("3x3 whole solution", &raw, walk);

    #[cfg(feature = "any-goal")]
    race.time("3x3 new + distance_to", &raw, |rows| {
        moves(board(rows).distance_to(black_box(BoardOf::SOLVED)))
    });

    let draws = answers.draw(SEARCHED_BOARDS).map(|(rows, moves)| {
        let earlier = answers
            .0
            .iter()
            .filter(|other| other.1 == moves && other.0 < rows);
        ((moves as u8, earlier.count(), board(rows)), 1)
    });
    race.time(
        "3x3 at_distance + nth",
        &draws.collect(),
        |(moves, index, expected)| {
            i8::from(BoardOf::at_distance(moves).nth(index) == Some(expected))
        },
    );
}

fn main() {
    let criterion = Criterion::default()
        .sample_size(50)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(2))
        .configure_from_args();
    let mut race = Race::new(criterion);
    let lookup = distances(&mut race);
    solutions(&mut race, lookup);
    #[cfg(feature = "3x3")]
    eight_puzzle(&mut race);
    race.report();
}
