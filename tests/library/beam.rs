//! The search with a workspace: every solution is replayed, and every range holds the distance.

use std::ops::RangeInclusive;

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus as Random;
use sliding_puzzle_lut::{AnyBoard, BeamSearch, Move, Search, Size};

use crate::oracle::{self, Cells};
use crate::staged::shuffle;

/// Those that have a fixed type.
pub fn fixed_sizes() -> impl Iterator<Item = Size> {
    (Size::ALL.into_iter()).filter(|size| size.rows().max(size.columns()) <= 5)
}

fn large_sizes() -> impl Iterator<Item = Size> {
    fixed_sizes().filter(|size| size.is_large())
}

/// Thin, tall and square ones of those that have none.
pub fn some_wide_sizes() -> impl Iterator<Item = Size> {
    ["2x6", "9x3", "6x6", "10x10"]
        .into_iter()
        .map(|size| size.parse().unwrap())
}

fn start(board: AnyBoard, goal: AnyBoard, workspace: Vec<u8>) -> BeamSearch<Vec<u8>> {
    board
        .search_to(goal)
        .unwrap()
        .unwrap()
        .with_workspace(workspace)
}

pub fn width(boards: usize) -> Vec<u8> {
    vec![0; boards * Search::BYTES_PER_BOARD]
}

/// Runs for a budget of steps, and checks the search whenever it asks whether to go on.
pub fn watch(
    board: AnyBoard,
    goal: AnyBoard,
    workspace: Vec<u8>,
    budget: u64,
) -> RangeInclusive<u16> {
    let mut search = start(board, goal, workspace);
    let mut before = search.distance_bounds();
    let mut check = |search: &Search| {
        let (bounds, moves) = (search.distance_bounds(), search.solution());
        assert!(before.contains(bounds.start()) && before.contains(bounds.end()));
        assert_eq!(moves.len(), usize::from(*bounds.end()));
        let moves = moves.map(|direction| direction as usize);
        let end = oracle::replay(board.cells(), board.size().columns(), moves);
        assert_eq!(end.as_deref(), Some(goal.cells()), "{board} to {goal}");
        before = bounds;
        search.is_worth(budget)
    };
    search.run_while(&mut check);
    check(&search);
    search.distance_bounds()
}

/// A goal with its blank in each cell, and a board that is shuffled for it.
pub fn shuffled(size: Size, random: &mut Random) -> Vec<(AnyBoard, AnyBoard)> {
    let pair = |cell| {
        let mut goal = shuffle(size.cells(), random);
        let blank = oracle::blank_and_beside(&goal, size.columns()).0;
        goal.swap(blank, cell);
        let goal = AnyBoard::from_cells(size, &goal).unwrap();
        (AnyBoard::shuffled_to(goal, random.random()), goal)
    };
    (0..size.cells()).map(pair).collect()
}

#[test]
fn every_size_and_goal_gets_shorter_solutions() {
    let random = &mut Random::seed_from_u64(28);
    for size in large_sizes() {
        let (mut staged, mut shortened) = (0, 0);
        for (board, goal) in shuffled(size, random) {
            staged += start(board, goal, Vec::new()).distance_bounds().end();
            shortened += watch(board, goal, width(256), 150_000).end();
        }
        assert!(
            f64::from(shortened) < 0.92 * f64::from(staged),
            "{size}: {shortened} of {staged}"
        );
    }
}

#[test]
fn a_workspace_changes_no_distance() {
    let random = &mut Random::seed_from_u64(4);
    for size in large_sizes() {
        for (_, goal) in shuffled(size, random) {
            let board = AnyBoard::walked_to(goal, 42, random.random());
            let fewest = board
                .search_to(goal)
                .unwrap()
                .unwrap()
                .run(u64::MAX)
                .unwrap();
            assert_eq!(watch(board, goal, width(300), u64::MAX), fewest..=fewest);
        }
    }
}

#[test]
fn a_tiny_or_empty_workspace_gives_a_longer_solution_at_worst() {
    let (random, one) = (&mut Random::seed_from_u64(2), Search::BYTES_PER_BOARD);
    for size in large_sizes().chain(some_wide_sizes()) {
        for (board, goal) in shuffled(size, random).into_iter().step_by(4) {
            for bytes in [0, 1, one - 1, one, 2 * one + 1, 7 * one, 100 * one] {
                watch(board, goal, vec![0xff; bytes], 20_000);
            }
        }
    }
}

#[test]
fn slices_and_what_the_workspace_held_change_nothing() {
    const STEPS: u64 = 60_000;
    let random = &mut Random::seed_from_u64(7);
    let state = |search: &Search| {
        (
            search.distance_bounds(),
            search.steps(),
            search.solution().to_string(),
        )
    };
    for size in large_sizes().chain(some_wide_sizes()) {
        let stride = 6.max(size.cells() / 3);
        for (board, goal) in shuffled(size, random).into_iter().step_by(stride) {
            let mut whole = start(board, goal, width(150));
            whole.run(STEPS);
            let expected = state(&whole);
            // The workspace is full of this very search's boards.
            let mut workspace = whole.into_parts().1;
            for longest in [1, 40, 5000] {
                let (mut sliced, mut left) = (start(board, goal, workspace), STEPS);
                while left > 0 {
                    let slice = random.random_range(0..=longest.min(left));
                    sliced.run(slice);
                    left -= slice;
                    assert!(sliced.steps() <= STEPS - left);
                }
                assert_eq!(state(&sliced), expected, "{board} to {goal}");
                workspace = sliced.into_parts().1;
            }
        }
    }
}

/// Gives the sum of the best solutions, and of the published fewest moves.
fn check_published(boards: impl Iterator<Item = (Cells, u16)>) -> (u16, u16) {
    boards.fold((0, 0), |(found, published), (cells, fewest)| {
        let size = Size::with_cells(cells.len()).unwrap();
        let goal = AnyBoard::from_cells(size, &Vec::from_iter(0..cells.len())).unwrap();
        let bounds = watch(
            AnyBoard::from_cells(size, &cells).unwrap(),
            goal,
            vec![0; Search::WORKSPACE_BYTES],
            Search::BUDGET,
        );
        assert!(bounds.contains(&fewest), "{cells:?}");
        assert!(
            cells.len() == 25 || bounds == (fewest..=fewest),
            "{cells:?}"
        );
        (found + bounds.end(), published + fewest)
    })
}

#[test]
fn some_published_boards() {
    check_published(oracle::korf_boards().skip(1).step_by(20));
    let (found, fewest) = check_published(oracle::korf_felner_boards().step_by(10));
    assert!(found <= fewest + 5 * 15, "{found} for {fewest}");
}

#[test]
#[ignore = "a sweep"]
fn every_published_board() {
    assert_eq!(check_published(oracle::korf_boards()), (5305, 5305));
    assert!(check_published(oracle::korf_felner_boards()).0 <= 50 * 112);
}

#[test]
fn a_workspace_adds_no_step_to_a_proof_that_is_out_of_reach() {
    let (cells, _) = oracle::korf_felner_boards().next().unwrap();
    let size = Size::with_cells(25).unwrap();
    let goal = AnyBoard::from_cells(size, &Vec::from_iter(0..25)).unwrap();
    let mut search = start(
        AnyBoard::from_cells(size, &cells).unwrap(),
        goal,
        width(256),
    );
    assert_eq!(search.run_while(|search| search.is_worth(30_000_000)), None);
    let mut bare = start(search.board(), goal, Vec::new());
    bare.run_while(|search| search.is_worth(30_000_000));
    assert!(search.steps() < bare.steps() + 200_000, "{search:?}");
    assert!(bare.steps() < 10_000_000, "{bare:?}");
}

#[test]
fn only_a_shorter_solution_is_taken_when_offered() {
    let board: AnyBoard = "2 7 6 3/11 14 10 4/0 13 15 8/1 5 9 12".parse().unwrap();
    let moves = |text: &str| Vec::from_iter(text.chars().map(|it| Move::try_from(it).unwrap()));
    let shortest = "URDLDRRULULDDRUURULLDDDRUURURDDD";
    let mut search = board.search().unwrap();
    let staged = search.distance_bounds();
    for useless in [
        "",
        "L",
        &shortest[..31],
        &format!("{shortest}U"),
        &format!("L{shortest}"),
    ] {
        assert!(!search.offer(moves(useless)), "{useless}");
    }
    assert!(!search.offer([Move::Up, Move::Down].into_iter().cycle()));
    assert_eq!(search.distance_bounds(), staged);
    assert!(search.offer(moves(shortest)));
    assert_eq!(search.run_while(Search::is_quick), Some(32));
}

#[test]
fn the_optimal_moves_are_those_that_the_oracle_finds_closer() {
    let random = &mut Random::seed_from_u64(29);
    for size in fixed_sizes() {
        for (moves, (_, goal)) in (0..).zip(shuffled(size, random)) {
            let board = AnyBoard::walked_to(goal, moves + moves / 4, random.random());
            let distance = |cells: &[u8]| oracle::ida_star(cells, goal.cells(), size.columns());
            let fewest = distance(board.cells());
            let neighbours = oracle::neighbours(board.cells(), size.columns());
            let closer = neighbours.map(|next| next.is_some_and(|next| distance(&next) < fewest));
            let mut search = board.search_to(goal).unwrap().unwrap();
            search.run(u64::MAX);
            let found = search.optimal_moves_while(|_| true).unwrap();
            assert!(
                found.eq(Move::ALL.into_iter().filter(|&it| closer[it as usize])),
                "{board} to {goal}"
            );
        }
    }
    let far: AnyBoard = "15 4 14 7/11 3 10 6/2 13 9 5/8 1 0 12".parse().unwrap();
    let mut search = far.search().unwrap();
    assert!(search.optimal_moves_while(|_| true).is_none());
    search.run(u64::MAX);
    assert!(search.optimal_moves_while(|_| false).is_none());
}

#[test]
fn hints_make_par_from_the_furthest_deals() {
    let random = &mut Random::seed_from_u64(40);
    for size in large_sizes() {
        let par = if size.cells() <= 16 { 40 } else { 30 };
        for (_, goal) in shuffled(size, random).into_iter().step_by(3) {
            let mut board = AnyBoard::deal_to(goal, par..=par, random.random()).unwrap();
            for _ in 0..par {
                board = board.play(board.hint_to(goal).unwrap()).unwrap();
            }
            assert_eq!(board, goal);
        }
    }
}

#[test]
fn hints_never_go_round_in_a_circle_whatever_the_goal() {
    let random = &mut Random::seed_from_u64(41);
    for size in large_sizes() {
        for (mut board, goal) in shuffled(size, random) {
            let mut left = board.solution_to(goal).unwrap().unwrap().len();
            while board != goal {
                board = board.play(board.hint_to(goal).unwrap()).unwrap();
                left = left.checked_sub(1).expect("no more hints than moves");
            }
        }
    }
}

#[test]
fn the_search_of_a_walk_has_that_board_and_no_more_moves_than_the_walk() {
    let random = &mut Random::seed_from_u64(22);
    for size in Size::ALL {
        let goal = AnyBoard::shuffled(size, random.random());
        for moves in [0, 1, 22, 61, 300, 9000] {
            let (bits, at_goal) = (random.random(), goal.search_to(goal).unwrap().unwrap());
            let (search, board) = (
                at_goal.walked(moves, bits),
                AnyBoard::walked_to(goal, moves, bits),
            );
            let asked = board.search_to(goal).unwrap().unwrap().distance_bounds();
            assert_eq!((search.board(), search.moves_played()), (board, 0));
            let (least, most) = search.distance_bounds().into_inner();
            assert!(least == *asked.start() && most <= moves.min(*asked.end()));
            let solution = search.solution().map(|direction| direction as usize);
            let end = oracle::replay(board.cells(), size.columns(), solution);
            assert_eq!(end.as_deref(), Some(goal.cells()));
        }
    }
}

#[test]
fn a_walk_never_steps_straight_back_and_can_end_anywhere_it_may() {
    for size in Size::ALL.into_iter().filter(|size| size.cells() <= 25) {
        let goal = oracle::solved(size.cells());
        // No walk of five moves or fewer can close a loop, so its length is its distance.
        let near = oracle::Distances::within(&goal, size.columns(), 5);
        for moves in 0..=5 {
            let ends =
                (0..2000).map(|bits| AnyBoard::walked(size, moves.into(), bits).cells().to_vec());
            let expected = near.iter().filter(|it| it.1 == moves).map(|it| it.0);
            assert_eq!(
                std::collections::BTreeSet::from_iter(ends),
                expected.collect()
            );
        }
        assert!(AnyBoard::walked(size, u16::MAX, 1).is_solvable());
    }
    let walked = sliding_puzzle_lut::Board5x5::walked(100, 2026);
    assert_eq!(
        AnyBoard::from(walked),
        AnyBoard::walked(Size::new(5, 5).unwrap(), 100, 2026)
    );
    assert_eq!(
        walked.to_string(),
        "12 6 7 15 0/2 17 8 3 9/14 18 10 5 24/21 16 22 4 19/1 11 13 23 20"
    );
}
