//! The length and the time of large boards' solutions. `docs/performance.md` describes the method.

#[path = "../tests/oracle/mod.rs"]
mod oracle;
mod timing;

use std::hint::black_box;

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus as Random;
use sliding_puzzle_lut::{Board3x3, Board4x4, StagedBoard};
use timing::{each, race};

const BOARDS: usize = 10_000;
const ROUNDS: usize = 15;

/// The length of a solution that the oracle has replayed.
fn length<const R: usize, const C: usize>(
    board: StagedBoard<R, C>,
    goal: StagedBoard<R, C>,
) -> usize {
    let solution = board.solution_to(goal).unwrap();
    let moves = solution.clone().map(|direction| direction as usize);
    assert_eq!(
        oracle::replay(&board.cells(), C, moves).unwrap(),
        *goal.cells()
    );
    solution.len()
}

fn mean(lengths: &[usize]) -> f64 {
    lengths.iter().sum::<usize>() as f64 / lengths.len() as f64
}

/// The solutions of `small` are the unit. The two sizes take turns, and the best round counts.
fn report<const R: usize, const C: usize>(small: &[Board3x3], rounds: usize) {
    let mut random = Random::seed_from_u64(1);
    let boards: Vec<_> = (0..BOARDS)
        .map(|_| StagedBoard::<R, C>::shuffled(random.random()))
        .collect();
    let lengths: Vec<usize> = boards
        .iter()
        .map(|&board| length(board, StagedBoard::SOLVED))
        .collect();
    let solve = || {
        each(&boards, |board| {
            board.solution().unwrap().map(black_box).count()
        })
    };
    let solve_small = || {
        each(small, |board| {
            board.solution().unwrap().map(black_box).count()
        })
    };
    let [time, unit] = race(rounds, [&solve, &solve_small]);
    let (time, unit) = (time / boards.len() as f64, unit / small.len() as f64);
    let (longest, bound) = (
        lengths.iter().max().unwrap(),
        StagedBoard::<R, C>::MAX_SOLUTION_LENGTH,
    );
    println!(
        "| {R}x{C} | {:.1} | {longest} | {bound} | {:.1} | {:.0} |",
        mean(&lengths),
        time * 1e6,
        time / unit
    );
}

fn report_korf() {
    let (mut total, mut fewest) = (0, 0);
    for (cells, distance) in oracle::korf_boards() {
        let (board, goal) = (Board4x4::from_cells(&cells).unwrap(), Board4x4::BLANK_FIRST);
        assert!(
            board
                .solution_to(goal)
                .unwrap()
                .distance_bounds()
                .contains(&distance)
        );
        (total, fewest) = (total + length(board, goal), fewest + distance);
    }
    println!("Korf's boards: {total} moves, and the fewest are {fewest}");
}

fn main() {
    // `cargo test --benches` only checks the answers.
    let rounds = if std::env::args().any(|argument| argument == "--bench") {
        ROUNDS
    } else {
        1
    };
    let mut random = Random::seed_from_u64(1);
    let small: Vec<Board3x3> = (0..BOARDS)
        .filter_map(|_| Board3x3::solvable().choose(&mut random))
        .collect();
    println!("| size | mean moves | longest | bound | microseconds | 3x3 solutions |");
    println!("|---|--:|--:|--:|--:|--:|");
    report::<2, 5>(&small, rounds);
    report::<3, 4>(&small, rounds);
    report::<3, 5>(&small, rounds);
    report::<4, 4>(&small, rounds);
    report::<4, 5>(&small, rounds);
    report::<5, 5>(&small, rounds);
    report_korf();
}
