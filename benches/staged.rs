//! The length and the time of large boards' solutions. `docs/performance.md` describes the method.

#[path = "../tests/oracle/mod.rs"]
mod oracle;

use std::hint::black_box;
use std::time::Instant;

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus as Random;
use sliding_puzzle_lut::{Board3x3, Board4x4, StagedBoard};

const BOARDS: usize = 10_000;
const ROUNDS: usize = 15;

/// Korf's boards (Artificial Intelligence 27, 1985): 16 cells a line, then the fewest moves to the
/// goal that has the blank first.
const KORF: &str = include_str!("../tests/korf100.txt");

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

fn nanoseconds_each<Board: Copy>(
    boards: &[Board],
    take_every_move: impl Fn(Board) -> usize,
) -> f64 {
    let start = Instant::now();
    for &board in boards {
        black_box(take_every_move(board));
    }
    start.elapsed().as_secs_f64() * 1e9 / boards.len() as f64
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
    let (mut time, mut unit) = (f64::MAX, f64::MAX);
    for _ in 0..rounds {
        time = time.min(nanoseconds_each(&boards, |board| {
            board.solution().unwrap().map(black_box).count()
        }));
        unit = unit.min(nanoseconds_each(small, |board| {
            board.solution().unwrap().map(black_box).count()
        }));
    }
    let (longest, bound) = (
        lengths.iter().max().unwrap(),
        StagedBoard::<R, C>::MAX_SOLUTION_LENGTH,
    );
    println!(
        "| {R}x{C} | {:.1} | {longest} | {bound} | {:.1} | {:.0} |",
        mean(&lengths),
        time / 1000.0,
        time / unit
    );
}

fn report_korf() {
    let (mut total, mut fewest) = (0, 0);
    for line in KORF.lines() {
        let numbers: Vec<u16> = line
            .split_whitespace()
            .map(|word| word.parse().unwrap())
            .collect();
        let (board, goal) = (
            Board4x4::from_cells(&numbers[..16]).unwrap(),
            Board4x4::BLANK_FIRST,
        );
        assert!(
            board
                .solution_to(goal)
                .unwrap()
                .distance_bounds()
                .contains(&numbers[16])
        );
        (total, fewest) = (total + length(board, goal), fewest + numbers[16]);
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
