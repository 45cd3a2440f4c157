//! The length and the time of wide boards' solutions. `docs/performance.md` describes the method.

#[path = "../tests/oracle/mod.rs"]
mod oracle;
mod timing;

use std::hint::black_box;

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus as Random;
use sliding_puzzle_lut::{AnyBoard, Size};
use timing::{each, race};

/// Boards, and the lengths of their solutions, which the oracle has replayed.
type Sample = (Vec<AnyBoard>, Vec<usize>);

fn shuffled(size: Size, count: usize) -> Sample {
    let random = &mut Random::seed_from_u64(1);
    let solved = |_| {
        let board = AnyBoard::shuffled(size, random.random());
        let moves = Vec::from_iter(board.solution().unwrap().map(|it| it as usize));
        let end = oracle::replay(board.cells(), size.columns(), moves.iter().copied());
        assert_eq!(end.unwrap(), oracle::solved(size.cells()));
        (board, moves.len())
    };
    (0..count).map(solved).unzip()
}

/// A move of the other sample is the unit. The two take turns, and the best round counts.
fn report(size: Size, (unit_boards, unit_lengths): &Sample, rounds: usize) {
    let count = unit_boards.len();
    let (boards, lengths) = shuffled(size, count);
    let deal = |seed| AnyBoard::deal(size, 30..=30, seed).unwrap();
    let seeds = Vec::from_iter(0..count as u128 / 10);
    let dealt = Vec::from_iter(seeds.iter().copied().map(deal));
    assert!(dealt.iter().all(|it| it.distance_bounds() == Some(30..=30)));

    let solve = |board: AnyBoard| board.solution().unwrap().map(black_box).count();
    let [time, unit, proofs, deals] = race(
        rounds,
        [
            &|| each(&boards, solve),
            &|| each(unit_boards, solve),
            &|| each(&dealt, solve),
            &|| each(&seeds, deal),
        ],
    );
    let [moves, unit_moves] = [&lengths, unit_lengths].map(|it| it.iter().sum::<usize>() as f64);
    println!(
        "| {size} | {:.0} | {} | {:.0} | {:.2} | {:.0} | {:.0} |",
        moves / count as f64,
        lengths.iter().max().unwrap(),
        time * 1e6 / count as f64,
        (time / moves) / (unit / unit_moves),
        proofs * 1e6 / dealt.len() as f64,
        deals * 1e6 / seeds.len() as f64
    );
}

fn main() {
    // `cargo test --benches` only checks the answers, and of fewer boards.
    let is_timed = std::env::args().any(|argument| argument == "--bench");
    let (count, rounds) = if is_timed { (2000, 7) } else { (20, 1) };
    let unit = shuffled("5x5".parse().unwrap(), count);
    println!(
        "| size | mean moves | longest | µs | a move, in 5x5 moves | at 30, µs | `deal`, µs |"
    );
    for size in [
        "2x6", "2x10", "3x10", "5x6", "6x6", "7x7", "8x8", "9x9", "10x10",
    ] {
        report(size.parse().unwrap(), &unit, rounds);
    }
}
