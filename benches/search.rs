//! The steps and the time of the search. `docs/performance.md` describes the method.

#[path = "../tests/oracle/mod.rs"]
mod oracle;
mod timing;

use std::cell::RefCell;

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus as Random;
use sliding_puzzle_lut::{AnyBoard, Board3x3, Board4x4, Search, Size};
use timing::{each, race};

const ROUNDS: usize = 5;

/// Solves the boards exactly, beside 3x3 lookups from raw tiles. Gives their distances.
fn report_exact(
    name: &str,
    boards: &[Board4x4],
    goal: Board4x4,
    width: usize,
    rounds: usize,
) -> Vec<u16> {
    let workspace = RefCell::new(vec![0; width * Search::BYTES_PER_BOARD]);
    let solve = |board: Board4x4| {
        let workspace = &mut *workspace.borrow_mut();
        let mut search = board.search_to(goal).unwrap().with_workspace(workspace);
        search.run(u64::MAX);
        search.into_parts().0
    };
    let (mut distances, mut steps) = (Vec::new(), Vec::new());
    for &board in boards {
        let search = solve(board);
        let moves = search.solution().map(|direction| direction as usize);
        assert_eq!(
            oracle::replay(&board.cells(), 4, moves).unwrap(),
            *goal.cells()
        );
        distances.push(search.distance().unwrap());
        steps.push(search.steps());
    }
    let mut small: Vec<[[u8; 3]; 3]> = Board3x3::solvable().map(Board3x3::rows).collect();
    small.shuffle(&mut Random::seed_from_u64(1));
    let look_up =
        || (0..20).for_each(|_| each(&small, |rows| Board3x3::new(rows).ok()?.distance()));
    let [time, unit] = race(rounds, [&|| each(boards, solve), &look_up]);
    let (time, unit) = (time / boards.len() as f64, unit / (20 * small.len()) as f64);
    println!(
        "| {name} | {width} | {} | {} | {} | {:.1} | {:.1} |",
        distances.iter().sum::<u16>(),
        steps.iter().sum::<u64>() / boards.len() as u64,
        steps.iter().max().unwrap(),
        time * 1e3,
        time / unit / 1e6
    );
    distances
}

/// What `AnyBoard` does, beside the staged solution alone.
fn report_near(distances: std::ops::RangeInclusive<u16>, count: usize, rounds: usize) {
    let random = &mut Random::seed_from_u64(1);
    let deal = |_| Board4x4::deal(distances.clone(), random.random()).unwrap();
    let boards: Vec<Board4x4> = (0..count).map(deal).collect();
    let excess = |board: &Board4x4| {
        board.solution().unwrap().len() - board.shortest_solution(30).unwrap().len()
    };
    let excesses: Vec<usize> = boards.iter().map(excess).collect();
    let [staged, quick] = race(
        rounds,
        [&|| each(&boards, Board4x4::solution), &|| {
            each(&boards, |board| AnyBoard::from(board).solution())
        }],
    );
    let mean = |sum: usize| sum as f64 / count as f64;
    println!(
        "| {}-{} | {:.0}% | {:.1} | {} | {:.1} | {:.1} | {:.1} |",
        distances.start(),
        distances.end(),
        100.0 * mean(excesses.iter().filter(|&&excess| excess == 0).count()),
        mean(excesses.iter().sum()),
        excesses.iter().max().unwrap(),
        staged * 1e6 / count as f64,
        quick * 1e6 / count as f64,
        quick / staged
    );
}

/// Evenly shuffled boards, and deals and searches at the limits.
fn report_size<const R: usize, const C: usize>(count: usize, rounds: usize) {
    type Fixed<const R: usize, const C: usize> = sliding_puzzle_lut::StagedBoard<R, C>;
    let (size, max) = (Size::new(R, C).unwrap(), Fixed::<R, C>::MAX_DEAL_DISTANCE);
    let random = &mut Random::seed_from_u64(1);
    let bits: Vec<u128> = (0..count).map(|_| random.random()).collect();
    let shuffled: Vec<Fixed<R, C>> = bits.iter().map(|&bits| Fixed::shuffled(bits)).collect();
    let deal = |moves: u16, bits: u128| AnyBoard::deal(size, moves..=moves, bits).unwrap();
    let few = &bits[..count / 10];
    let at_30: Vec<AnyBoard> = few.iter().map(|&bits| deal(30, bits)).collect();
    assert!(
        at_30
            .iter()
            .all(|board| board.distance_bounds() == Some(30..=30))
    );
    let [fixed, any, searched, dealt] = race(
        rounds,
        [
            &|| each(&shuffled, Fixed::distance_bounds),
            &|| each(&shuffled, |board| AnyBoard::from(board).distance_bounds()),
            &|| each(&at_30, AnyBoard::distance_bounds),
            &|| each(few, |bits| deal(max, bits)),
        ],
    );
    println!(
        "| {size} | {:.1} | {:.1} | {:.2} | {:.0} | {:.0} |",
        fixed * 1e6 / count as f64,
        any * 1e6 / count as f64,
        any / fixed,
        searched * 1e6 / few.len() as f64,
        dealt * 1e6 / few.len() as f64
    );
}

fn main() {
    // `cargo test --benches` only checks the answers, and of fewer boards.
    let is_timed = std::env::args().any(|argument| argument == "--bench");
    let (rounds, hard, count) = if is_timed {
        (ROUNDS, 100, 2000)
    } else {
        (1, 2, 20)
    };
    let (korf, fewest): (Vec<_>, Vec<_>) = (oracle::korf_boards().take(hard))
        .map(|(cells, fewest)| (Board4x4::from_cells(&cells).unwrap(), fewest))
        .unzip();
    println!(
        "| goal | width | moves in all | mean steps | most steps | ms | million 3x3 lookups |"
    );
    for width in [0, 3072] {
        let mut goal = Board4x4::BLANK_FIRST;
        assert_eq!(report_exact("Korf's", &korf, goal, width, rounds), fewest);
        for (name, tile) in [("blank on an edge", 1), ("blank in the middle", 5)] {
            goal = goal.play(goal.moves_for_tile(tile)).unwrap();
            report_exact(name, &korf, goal, width, rounds.min(2));
        }
    }

    println!(
        "\n| moves | staged is shortest | mean excess | worst | staged, µs | exact, µs | ratio |"
    );
    for distances in [1..=10, 11..=20, 21..=30, 1..=30] {
        report_near(distances, count, rounds);
    }

    println!(
        "\n| size | `StagedBoard`, µs | `AnyBoard`, µs | ratio | at 30 moves, µs | furthest deal, µs |"
    );
    report_size::<2, 5>(count, rounds);
    report_size::<3, 4>(count, rounds);
    report_size::<3, 5>(count, rounds);
    report_size::<4, 4>(count, rounds);
    report_size::<4, 5>(count, rounds);
    report_size::<5, 5>(count, rounds);
}
