//! Far boards, with the efforts that the command gives them. `docs/performance.md` describes the
//! method. `-- pushes`, `-- patterned`, `-- exact` and `-- hardest` each run another part instead.

#[path = "../tests/oracle/mod.rs"]
mod oracle;

use std::time::{Duration, Instant};

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus as Random;
use sliding_puzzle_lut::{AnyBoard, Search, SearchIn, Size, Unit};

/// The workspace in bytes, and the time limit. Without one, the search has a budget of steps.
type Effort = (usize, Option<Duration>);

const DEFAULT: Effort = (Search::WORKSPACE_BYTES, None);
const EXACT_WORKSPACE: usize = 240_000_000;

/// A board, and its fewest moves if they are known.
type Known = (AnyBoard, Option<u16>);

fn report(name: &str, boards: &[Known], goal: AnyBoard, effort: Effort) {
    report_in(|search| search, name, boards, goal, effort);
}

/// Prints one row, in the unit that `count_in` gives a search.
fn report_in<U: Unit>(
    count_in: fn(Search) -> SearchIn<U>,
    name: &str,
    boards: &[Known],
    goal: AnyBoard,
    (bytes, limit): Effort,
) {
    let (mut workspace, mut sums, mut worst) = (vec![0; bytes], [0.0; 6], 0.0_f64);
    for &(board, fewest) in boards {
        let start = Instant::now();
        let mut search =
            count_in(board.search_to(goal).unwrap().unwrap()).with_workspace(&mut workspace);
        let staged = search.solution().count() as f64;
        let distance = search.run_while(|search| match limit {
            Some(limit) => start.elapsed() < limit,
            None => search.is_worth_thinking(),
        });
        let (time, bounds) = (
            start.elapsed().as_secs_f64() * 1e3,
            search.distance_bounds(),
        );

        let moves = search
            .solution()
            .flat_map(U::moves)
            .map(|direction| direction as usize);
        let end = oracle::replay(board.cells(), goal.size().columns(), moves);
        assert_eq!(end.unwrap(), goal.cells());
        assert!(fewest.is_none_or(|fewest| bounds.contains(&fewest)));
        let (proven, (least, most)) = (distance.map_or(0.0, |_| 100.0), bounds.into_inner());
        let figures = [
            proven,
            staged,
            most.into(),
            least.into(),
            search.steps() as f64,
            time,
        ];
        sums.iter_mut()
            .zip(figures)
            .for_each(|(sum, figure)| *sum += figure);
        worst = worst.max(time);
    }
    let [proven, staged, most, least, steps, time] = sums.map(|sum| sum / boards.len() as f64);
    println!(
        "| {name} | {} | {proven:.1}% | {staged:.1} | {most:.1} | {least:.1} | {steps:.0} | {time:.2} | {worst:.0} |",
        boards.len()
    );
}

/// The boards, and their goal with the blank first.
fn published(boards: impl Iterator<Item = (oracle::Cells, u16)>) -> (Vec<Known>, AnyBoard) {
    let board =
        |cells: &[u8]| AnyBoard::from_cells(Size::with_cells(cells.len()).unwrap(), cells).unwrap();
    let boards = Vec::from_iter(boards.map(|(cells, fewest)| (board(&cells), Some(fewest))));
    let goal = board(&Vec::from_iter(0..boards[0].0.cells().len() as u8));
    (boards, goal)
}

/// The ends of walks of 50 moves, whose distances a search with no limit finds in this range.
fn walked_5x5(distances: std::ops::RangeInclusive<u16>, count: usize) -> Vec<Known> {
    let random = &mut Random::seed_from_u64(1);
    let known = |_| {
        let board = AnyBoard::walked(
            "5x5".parse().unwrap(),
            50 + random.random_range(0..2),
            random.random(),
        );
        let fewest = board
            .search()?
            .run_while(|search| search.distance_bounds().start() <= distances.end());
        distances.contains(&fewest?).then_some((board, fewest))
    };
    (0..).filter_map(known).take(count).collect()
}

/// Prints a row for each rearranged goal, and for each kind of goal with two pairs swapped.
fn patterned(sides: &[usize], swaps: usize, effort: Effort) {
    for &side in sides {
        let (goal, random) = (
            AnyBoard::solved(Size::new(side, side).unwrap()),
            &mut Random::seed_from_u64(1),
        );
        let board =
            |cells: oracle::Cells| (AnyBoard::from_cells(goal.size(), &cells).unwrap(), None);
        for (name, cells) in oracle::patterned::rearranged(side) {
            report(
                &format!("{} {name}", goal.size()),
                &[board(cells)],
                goal,
                effort,
            );
        }
        for (name, are_neighbours) in [("neighbours", true), ("any tiles", false)] {
            let swapped = |_| {
                oracle::patterned::swapped(side, are_neighbours, |it| random.random_range(0..it))
            };
            let boards = Vec::from_iter((0..swaps).map(swapped).map(board));
            report(
                &format!("{} with two pairs of {name} swapped", goal.size()),
                &boards,
                goal,
                effort,
            );
        }
    }
}

fn pushes(count: impl Fn(usize) -> usize) {
    for (size, boards) in [
        ("3x4", 100),
        ("4x4", 300),
        ("5x5", 100),
        ("6x6", 50),
        ("10x10", 30),
    ] {
        let (goal, random) = (
            AnyBoard::solved(size.parse().unwrap()),
            &mut Random::seed_from_u64(1),
        );
        let shuffled =
            (0..count(boards)).map(|_| (AnyBoard::shuffled_to(goal, random.random()), None));
        let name = format!("shuffled {size}, in pushes");
        report_in(
            |search| search.in_pushes(),
            &name,
            &Vec::from_iter(shuffled),
            goal,
            DEFAULT,
        );
    }
}

fn main() {
    let has = |word: &str| std::env::args().any(|argument| argument == word);
    // `cargo test --benches` only checks the answers, and of one board in each row.
    let count = |boards: usize| if has("--bench") { boards } else { 1 };
    let (korf, goal_4x4) = published(oracle::korf_boards().take(count(100)));
    let (korf_felner, goal_5x5) = published(oracle::korf_felner_boards().take(count(50)));
    println!("| boards | how many | proven | staged | found | at least | steps | ms | worst ms |");
    if has("pushes") {
        return pushes(count);
    } else if has("patterned") {
        let ten_seconds = (EXACT_WORKSPACE, Some(Duration::from_secs(10)));
        return patterned(
            &[5, 6, 8, 10],
            3,
            if has("exact") { ten_seconds } else { DEFAULT },
        );
    } else if has("exact") {
        let effort = (EXACT_WORKSPACE, Some(Duration::from_secs(5)));
        report("Korf and Felner's, 5 s", &korf_felner, goal_5x5, effort);
        let (goal, random) = (
            AnyBoard::solved("6x6".parse().unwrap()),
            &mut Random::seed_from_u64(1),
        );
        let shuffled = (0..10).map(|_| (AnyBoard::shuffled_to(goal, random.random()), None));
        return report("shuffled 6x6, 5 s", &Vec::from_iter(shuffled), goal, effort);
    }
    if has("hardest") {
        for (text, fewest) in [
            ("0 9 14 13/15 11 10 12/7 8 5 6/1 2 3 4", 70),
            ("1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 0", 72),
        ] {
            let (board, effort) = (
                text.parse().unwrap(),
                (EXACT_WORKSPACE, Some(Duration::MAX)),
            );
            report(
                text,
                &[(board, Some(fewest))],
                AnyBoard::solved(board.size()),
                effort,
            );
        }
        return;
    }
    report("Korf's", &korf, goal_4x4, DEFAULT);
    report("Korf and Felner's", &korf_felner, goal_5x5, DEFAULT);
    let solved = AnyBoard::solved(goal_5x5.size());
    report(
        "5x5 at 31 to 40 moves",
        &walked_5x5(31..=40, count(500)),
        solved,
        DEFAULT,
    );
    report(
        "5x5 at 41 to 45 moves",
        &walked_5x5(41..=45, count(500)),
        solved,
        DEFAULT,
    );
    for (size, moves, boards) in [
        ("3x6", 45, 500),
        ("6x6", 45, 500),
        ("10x10", 45, 500),
        ("6x6", 100, 100),
        ("10x10", 100, 100),
    ] {
        let (goal, random) = (
            AnyBoard::solved(size.parse().unwrap()),
            &mut Random::seed_from_u64(1),
        );
        let walked =
            (0..count(boards)).map(|_| (AnyBoard::walked_to(goal, moves, random.random()), None));
        report(
            &format!("{size}, walks of {moves}"),
            &Vec::from_iter(walked),
            goal,
            DEFAULT,
        );
    }
    for (size, boards, blank) in [
        ("2x5", 1000, 0),
        ("3x4", 1000, 0),
        ("3x5", 500, 0),
        ("4x4", 1000, 0),
        ("4x4", 500, 11),
        ("4x5", 100, 0),
        ("5x5", 50, 0),
        ("5x5", 50, 13),
        ("2x6", 100, 0),
        ("2x8", 100, 0),
        ("3x10", 100, 0),
        ("6x6", 100, 0),
        ("6x6", 100, 15),
        ("7x7", 50, 0),
        ("8x8", 50, 0),
        ("10x10", 50, 0),
    ] {
        // The blank changes places with that tile, which is in the middle.
        let solved = AnyBoard::solved(size.parse().unwrap());
        let swap = |&tile: &u8| {
            if tile == blank {
                0
            } else if tile == 0 {
                blank
            } else {
                tile
            }
        };
        let goal = AnyBoard::from_cells(
            solved.size(),
            &Vec::from_iter(solved.cells().iter().map(swap)),
        )
        .unwrap();
        let random = &mut Random::seed_from_u64(1);
        let shuffled =
            (0..count(boards)).map(|_| (AnyBoard::shuffled_to(goal, random.random()), None));
        let name = format!(
            "shuffled {size}{}",
            if blank == 0 {
                ""
            } else {
                ", blank in the middle"
            }
        );
        report(&name, &Vec::from_iter(shuffled), goal, DEFAULT);
    }
}
