//! The lookups beside their peers. `docs/performance.md` describes the method.

mod by_hand;
mod calls;
mod inputs;
mod numbers;
#[path = "../../tests/oracle/mod.rs"]
mod oracle;
mod pushes;
mod questions;
mod race;
mod searches;
mod text;

use std::collections::HashMap;
use std::hint::black_box;
use std::time::Duration;

use criterion::Criterion;
use questions::{NO_HINT, Pool, Rows};
use race::{Contender, Race};
use rustc_hash::FxHashMap;
use sliding_puzzle_lut::{Board, BoardOf, Goal, Move, Solution, min_moves};

/// Too many for the branch predictor to learn.
const BOARDS: usize = 16_384;
/// Enough to spread over the whole of a large size's tables, and of a map's.
const LARGE_BOARDS: usize = 262_144;
/// The searches and the listings take the first so many of the same boards.
const FEW_BOARDS: usize = 512;
/// Other load comes in spells of seconds, so each contender gets several turns, far apart.
const ROUNDS: usize = 6;
/// What a contender answers when it refuses a board. No question has this answer.
const REFUSED: i8 = i8::MIN;

#[inline(always)]
fn query<const R: usize, const C: usize>(
    rows: Rows<R, C>,
    ask: impl Fn(BoardOf<R, C>) -> i8,
) -> i8 {
    BoardOf::new(rows).map_or(REFUSED, ask)
}

fn moves(distance: Option<u8>) -> i8 {
    distance.map_or(-1, |moves| moves as i8)
}

fn hint_number(hint: Option<Move>) -> i8 {
    hint.map_or(NO_HINT, |direction| direction as i8)
}

/// Takes every move of the solution, and answers how many there were.
fn walk<const R: usize, const C: usize>(solution: Option<Solution<R, C>>) -> i8 {
    solution.map_or(-1, |steps| {
        steps.map(black_box).fold(0, |count, _| count + 1)
    })
}

#[inline(always)]
fn distance<const R: usize, const C: usize>(rows: Rows<R, C>) -> i8 {
    query(rows, |board| moves(board.distance()))
}

#[inline(always)]
fn index<const R: usize, const C: usize>(rows: Rows<R, C>) -> u32 {
    BoardOf::new(rows).map_or(u32::MAX, BoardOf::index)
}

/// The first eight tiles, which is the quickest key that tells boards apart.
#[inline(always)]
fn map_key<const R: usize, const C: usize>(rows: Rows<R, C>) -> u64 {
    let (mut bytes, length) = ([0; 8], (R * C).min(8));
    bytes[..length].copy_from_slice(&rows.as_flattened()[..length]);
    u64::from_le_bytes(bytes)
}

fn map_of<Map: FromIterator<(u64, i8)>, const R: usize, const C: usize>(pool: &Pool<R, C>) -> Map {
    (pool.boards.iter())
        .map(|&rows| (map_key(rows), pool.distance(rows)))
        .collect()
}

/// Returns `new` + `distance`, which is the unit of the other queries.
fn distances_2x3(race: &mut Race) -> Contender {
    let pool = Pool::<2, 3>::all(&oracle::solved(6));
    let (raw, few) = (pool.distances(BOARDS), pool.distances(FEW_BOARDS));
    let made = pool.ask(BOARDS, |rows| {
        (Board::new(rows).unwrap(), pool.distance(rows))
    });
    // A length of 1,024 lets a mask stand in for the bounds check.
    let table: [i8; 1024] = std::array::from_fn(|index| pool.distance(pool.boards[index % 720]));
    let indexes = pool.ask(BOARDS, |rows| {
        (pool.index(rows) as u16, pool.distance(rows))
    });
    let (fx_map, std_map): (FxHashMap<u64, i8>, HashMap<u64, i8>) = (map_of(&pool), map_of(&pool));

    let floor = race.time("floor", &indexes, |index| table[usize::from(index) % 1024]);
    let carried = race.time("distance of a made board", &made, |board| {
        moves(board.distance())
    });
    let unit = race.time("2x3 distance", &raw, distance);
    let fx = race.time("2x3 FxHashMap", &raw, |rows| {
        *fx_map.get(&map_key(rows)).unwrap_or(&REFUSED)
    });
    let phf = race.time("min_moves", &raw, |rows| min_moves(rows).unwrap_or(REFUSED));
    race.time("2x3 std HashMap", &raw, |rows| {
        *std_map.get(&map_key(rows)).unwrap_or(&REFUSED)
    });
    race.time("2x3 simple BFS", &few, searches::simple_bfs);
    race.time("2x3 pathfinding BFS", &few, searches::pathfinding_bfs);
    race.time("2x3 pathfinding A*", &few, searches::pathfinding_astar);
    race.compare(carried, floor);
    race.compare(unit, fx);
    race.compare(phf, unit);
    inputs::race(race, &pool);
    numbers::race(race, &pool, BOARDS);
    unit
}

/// The queries of every size but the distance, from raw tiles. Returns the whole solution.
fn queries<const R: usize, const C: usize>(
    race: &mut Race,
    count: usize,
    goal: &[u8],
) -> Contender {
    let name = |query: &str| &*format!("{R}x{C} {query}").leak();
    let all = Pool::<R, C>::all(&oracle::solved(R * C));
    race.time(
        name("index"),
        &all.ask(count, |rows| (rows, all.index(rows))),
        index,
    );

    let pool = Pool::<R, C>::solvable(&oracle::solved(R * C));
    let hint = race.time(name("hint"), &pool.hints(count), |rows| {
        query(rows, |board| hint_number(board.hint()))
    });
    let solution = race.time(name("whole solution"), &pool.distances(BOARDS), |rows| {
        query(rows, |board| walk(board.solution()))
    });

    // `black_box` makes it a goal chosen at run time, which the compiler cannot fold in.
    let (pool, target) = (
        Pool::<R, C>::solvable(goal),
        BoardOf::from_cells(goal).unwrap(),
    );
    let (goal, raw) = (black_box(Goal::new(target)), pool.distances(count));
    let map: FxHashMap<u64, i8> = map_of(&pool);
    let fx = race.time(name("Goal FxHashMap"), &raw, |rows| {
        *map.get(&map_key(rows)).unwrap_or(&REFUSED)
    });
    let goal_distance = race.time(name("Goal distance"), &raw, |rows| {
        query(rows, |board| moves(goal.distance(board)))
    });
    race.time(name("distance_to"), &raw, |rows| {
        query(rows, |board| moves(board.distance_to(black_box(target))))
    });
    let goal_hint = race.time(name("Goal hint"), &pool.hints(count), |rows| {
        query(rows, |board| hint_number(goal.hint(board)))
    });
    let goal_solution = race.time(
        name("Goal whole solution"),
        &pool.distances(BOARDS),
        |rows| query(rows, |board| walk(goal.solution(board))),
    );
    race.compare(goal_distance, fx);
    race.compare(goal_hint, hint);
    race.compare(goal_solution, solution);
    solution
}

fn solutions_2x3(race: &mut Race) {
    let solution = queries::<2, 3>(race, BOARDS, &[5, 0, 3, 1, 4, 2]);
    let few = Pool::<2, 3>::solvable(&oracle::solved(6)).distances(FEW_BOARDS);
    let search = race.time(
        "2x3 pathfinding BFS, solvable",
        &few,
        searches::pathfinding_bfs,
    );
    race.compare(search, solution);
}

/// Returns the lookup.
fn distances_beside_map<const R: usize, const C: usize>(
    race: &mut Race,
    pool: &Pool<R, C>,
) -> Contender {
    let (raw, map): (_, FxHashMap<u64, i8>) = (pool.distances(LARGE_BOARDS), map_of(pool));
    let lookup = race.time(format!("{R}x{C} distance").leak(), &raw, distance);
    let fx = race.time(format!("{R}x{C} FxHashMap").leak(), &raw, |rows| {
        *map.get(&map_key(rows)).unwrap_or(&REFUSED)
    });
    inputs::race(race, pool);
    numbers::race(race, pool, LARGE_BOARDS);
    race.compare(lookup, fx);
    lookup
}

fn eight_puzzle(race: &mut Race) {
    let pool = Pool::<3, 3>::solvable(&oracle::solved(9));
    let lookup = distances_beside_map(race, &pool);
    let search = race.time(
        "3x3 pathfinding A*",
        &pool.distances(FEW_BOARDS),
        searches::pathfinding_astar,
    );
    race.compare(search, lookup);

    let textbook = [1, 2, 3, 8, 0, 4, 7, 6, 5];
    queries::<3, 3>(race, LARGE_BOARDS, &textbook);
    deals(race, "3x3 within(18..=22) + nth", &pool, |n| {
        BoardOf::<3, 3>::within(18..=22)
            .nth(n)
            .and_then(BoardOf::distance)
    });
    let goal = Goal::<3, 3>::new(BoardOf::from_cells(&textbook).unwrap());
    deals(
        race,
        "3x3 Goal within(18..=22) + nth",
        &Pool::solvable(&textbook),
        |n| goal.distance(goal.within(18..=22).nth(n)?),
    );
}

/// Draws from the boards of 18 to 22 moves, and answers the distance of the one drawn.
fn deals(
    race: &mut Race,
    name: &'static str,
    pool: &Pool<3, 3>,
    deal: impl Fn(usize) -> Option<u8>,
) {
    let mut distances: Vec<i8> = pool
        .boards
        .iter()
        .map(|&rows| pool.distance(rows))
        .collect();
    distances.retain(|moves| (18..=22).contains(moves));
    distances.sort_unstable();
    let places = pool.ask(FEW_BOARDS, |rows| {
        let place = pool.index(rows) as usize % distances.len();
        (place, distances[place])
    });
    race.time(name, &places, |place| moves(deal(place)));
}

/// Times every contender once, and returns the unit.
fn round(race: &mut Race) -> Contender {
    let unit = distances_2x3(race);
    solutions_2x3(race);
    distances_beside_map(race, &Pool::<2, 4>::solvable(&oracle::solved(8)));
    distances_beside_map(race, &Pool::<4, 2>::solvable(&oracle::solved(8)));
    distances_beside_map(race, &Pool::<3, 2>::all(&oracle::solved(6)));
    distances_beside_map(race, &Pool::<2, 2>::all(&oracle::solved(4)));
    eight_puzzle(race);
    pushes::race::<2, 3>(race, BOARDS, &[5, 0, 3, 1, 4, 2]);
    pushes::race::<3, 3>(race, LARGE_BOARDS, &[1, 2, 3, 8, 0, 4, 7, 6, 5]);
    text::race(race);
    calls::race(race);
    unit
}

fn main() {
    let criterion = Criterion::default()
        .sample_size(10)
        .nresamples(1001)
        .warm_up_time(Duration::from_millis(30))
        .measurement_time(Duration::from_millis(170))
        .configure_from_args();
    let mut race = Race::new(criterion);
    let unit = round(&mut race);
    // `cargo test` only checks the answers.
    if std::env::args().any(|argument| argument == "--bench") {
        for _ in 1..ROUNDS {
            round(&mut race);
        }
    }
    race.report(unit);
}
