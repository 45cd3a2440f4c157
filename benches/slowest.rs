//! Looks for the board of each size whose hint takes longest, or with `-- pushes` its range in pushes.
//! `docs/performance.md` describes the method.

#[path = "../tests/oracle/mod.rs"]
mod oracle;
mod timing;

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus as Random;
use sliding_puzzle_lut::{AnyBoard, Move, Search, Size};
use timing::{each, race};

const CLIMBS: usize = 16;
/// A climb ends after so many changes in a row have made the board no slower.
const PATIENCE: usize = 400;

/// The steps of the search behind `hint_to`, which goes as far as deals do.
fn steps(board: AnyBoard, goal: AnyBoard, deal_limit: u16) -> u64 {
    let mut search = board.search_to(goal).unwrap().unwrap();
    search.run_while(|search| *search.distance_bounds().start() <= deal_limit);
    search.steps()
}

/// The steps of the search behind `push_distance_bounds`.
fn steps_in_pushes(board: AnyBoard, goal: AnyBoard) -> u64 {
    let mut search = board.search_to(goal).unwrap().unwrap().in_pushes();
    search.run_while(Search::is_quick);
    search.steps()
}

/// The board after a move, or after two swaps of near tiles. It can still reach the same goals.
fn changed(board: AnyBoard, random: &mut Random) -> AnyBoard {
    if random.random_ratio(1, 4) {
        return board
            .slide(board.legal_moves().choose(random).unwrap())
            .unwrap();
    }
    let (mut cells, columns) = (board.cells().to_vec(), board.size().columns());
    let mut swaps = 0;
    while swaps < 2 {
        let first = random.random_range(0..cells.len());
        let second = first + [1, 2, columns, columns + 1].choose(random).unwrap();
        if cells[first] != 0 && cells.get(second).is_some_and(|&tile| tile != 0) {
            cells.swap(first, second);
            swaps += 1;
        }
    }
    AnyBoard::from_cells(board.size(), &cells).unwrap()
}

fn climb(
    goal: AnyBoard,
    steps: impl Fn(AnyBoard) -> u64,
    patience: usize,
    random: &mut Random,
) -> (u64, AnyBoard) {
    let (mut most, mut slowest, mut failures) = (0, goal, 0);
    while failures < patience {
        let board = changed(slowest, random);
        let steps = steps(board);
        failures = if steps > most { 0 } else { failures + 1 };
        if steps >= most {
            (most, slowest) = (steps, board);
        }
    }
    (most, slowest)
}

fn report(size: Size, climbs: usize, patience: usize, in_pushes: bool) {
    let is_dealt = |moves: &u16| AnyBoard::deal(size, *moves..=*moves, 1).is_ok();
    let deal_limit = [40, 30].into_iter().find(is_dealt).unwrap();
    let corner = AnyBoard::solved(size);
    let mut to_middle = vec![Move::Up; (size.rows() - 1) / 2];
    to_middle.extend(vec![Move::Left; (size.columns() - 1) / 2]);
    for (name, goal) in [
        ("corner", corner),
        ("middle", corner.play(to_middle).unwrap()),
    ] {
        let random = &mut Random::seed_from_u64(1);
        let cost = |board| match in_pushes {
            true => steps_in_pushes(board, goal),
            false => steps(board, goal, deal_limit),
        };
        let climbed = (0..climbs).map(|_| climb(goal, cost, patience, random));
        let (steps, board) = climbed.max_by_key(|&(steps, _)| steps).unwrap();
        let moves = board.solution_to(goal).unwrap().unwrap();
        let end = oracle::replay(board.cells(), size.columns(), moves.map(|it| it as usize));
        assert_eq!(end.unwrap(), goal.cells());

        if in_pushes {
            let [seconds] = race(3, [&|| each(&[board], |it| it.push_distance_bounds(goal))]);
            println!(
                "| {size} | {name} | {steps} | {:.1} | | `{board}` |",
                seconds * 1e3
            );
            continue;
        }
        let think = |board: AnyBoard| board.search_to(goal).unwrap().unwrap().think();
        let [hint, slice] = race(
            3,
            [&|| each(&[board], |board| board.hint_to(goal)), &|| {
                each(&[board], think)
            }],
        )
        .map(|seconds| seconds * 1e3);
        println!("| {size} | {name} | {steps} | {hint:.1} | {slice:.1} | `{board}` |");
    }
}

fn main() {
    // `cargo test --benches` only checks the answers, after a short climb.
    let is_timed = std::env::args().any(|argument| argument == "--bench");
    let in_pushes = std::env::args().any(|argument| argument == "pushes");
    let climbs = if in_pushes { CLIMBS / 8 } else { CLIMBS };
    let (climbs, patience) = if is_timed { (climbs, PATIENCE) } else { (1, 2) };
    println!("| size | goal's blank | steps | `hint`, ms | one `think`, ms | board |");
    for size in [
        "2x5", "3x4", "3x5", "4x4", "4x5", "5x5", "2x10", "3x6", "6x6", "8x8", "10x10",
    ] {
        report(size.parse().unwrap(), climbs, patience, in_pushes);
    }
}
