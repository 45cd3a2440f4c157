//! More memory or more steps never give a worse answer, on patterned boards as on shuffled ones.

use std::ops::RangeInclusive;

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus as Random;
use sliding_puzzle_lut::{AnyBoard, BeamSearch, Search, Size};

use crate::oracle::{self, patterned};

const DEFAULT: usize = Search::WORKSPACE_BYTES;

fn square(cells: &[u8]) -> AnyBoard {
    AnyBoard::from_cells(Size::with_cells(cells.len()).unwrap(), cells).unwrap()
}

fn start(board: AnyBoard, bytes: usize) -> BeamSearch<Vec<u8>> {
    board.search().unwrap().with_workspace(vec![0; bytes])
}

/// Returns the range of a search, once the oracle has replayed its solution.
fn checked(search: &Search) -> RangeInclusive<u16> {
    let (board, moves) = (search.board(), search.solution().map(|it| it as usize));
    let end = oracle::replay(board.cells(), board.size().columns(), moves);
    assert_eq!(end, Some(oracle::solved(board.size().cells())), "{board}");
    search.distance_bounds()
}

fn think(board: AnyBoard, bytes: usize) -> RangeInclusive<u16> {
    let mut search = start(board, bytes);
    while search.think() {}
    assert!(search.steps() < Search::BUDGET / 3 * 5 + 30_000, "{board}");
    checked(&search)
}

fn assert_each_is_within_the_last(board: AnyBoard, ranges: &[RangeInclusive<u16>]) {
    let is_within = |pair: &[RangeInclusive<u16>]| {
        pair[0].contains(pair[1].start()) && pair[0].contains(pair[1].end())
    };
    assert!(ranges.windows(2).all(is_within), "{board}: {ranges:?}");
}

fn assert_memory_only_helps(board: AnyBoard, sizes: &[usize]) {
    let ranges = Vec::from_iter(sizes.iter().map(|&bytes| think(board, bytes)));
    assert_each_is_within_the_last(board, &ranges);
}

#[test]
fn a_workspace_loses_no_proof_that_a_bare_search_finishes() {
    let board = "1 3 2 4 5/6 7 8 9 10/11 12 13 14 15/17 16 18 19 20/21 22 23 24 0";
    for bytes in [0, 20_000, DEFAULT] {
        assert_eq!(think(board.parse().unwrap(), bytes), 32..=32);
    }
}

#[test]
fn more_memory_never_widens_the_range() {
    let random = &mut Random::seed_from_u64(49);
    for round in 0..6 {
        let swapped = patterned::swapped(4, round % 2 == 0, |below| random.random_range(0..below));
        let shuffled = AnyBoard::shuffled("10x3".parse().unwrap(), random.random());
        let mut sizes = [0, 4000, 20_000, 70_000].map(|bytes| random.random_range(0..=bytes));
        sizes.sort_unstable();
        assert_memory_only_helps(square(&swapped), &sizes);
        assert_memory_only_helps(shuffled, &sizes);
    }
}

#[test]
fn any_two_workspaces_give_the_same_passes_as_far_as_both_go() {
    let random = &mut Random::seed_from_u64(50);
    for size in ["5x5", "2x9", "8x8"] {
        let board = AnyBoard::shuffled(size.parse().unwrap(), random.random());
        let solutions = |bytes| {
            let (mut search, mut seen) = (start(board, bytes), Vec::new());
            search.run_while(|search| {
                seen.push(search.solution().to_string());
                search.is_shortening()
            });
            seen.dedup();
            seen
        };
        let (small, large) = (
            solutions(random.random_range(4000..50_000)),
            solutions(60_000),
        );
        assert!(small.len() > 1 && large.starts_with(&small), "{board}");
    }
}

#[test]
fn a_solution_that_is_offered_between_slices_never_breaks_a_segment() {
    // The beam stalls on this board, so segments follow the widest pass.
    let board = square(&patterned::swapped(6, true, {
        let mut cells = [0, 27].into_iter();
        move |_| cells.next().unwrap()
    }));
    let mut ahead = start(board, DEFAULT);
    ahead.run_while(|search| search.steps() < 1_500_000);
    let (mut behind, before) = (ahead.clone(), checked(&ahead));
    ahead.run_while(|search| search.distance_bounds().end() == before.end());
    behind.run(30_000);
    assert!(behind.offer(ahead.solution()));
    behind.run_while(|search| checked(search).end() < before.end() && search.steps() < 2_000_000);
    assert!(checked(&behind).end() < before.end());
}

#[test]
fn a_search_with_a_workspace_can_walk_and_take_a_larger_one() {
    let goal = AnyBoard::solved("5x5".parse().unwrap());
    let mut late = goal
        .search()
        .unwrap()
        .walked(300, 7)
        .with_workspace(vec![0; 60_000]);
    let mut early = start(goal, 20_000).walked(300, 7);
    early.run_while(Search::is_shortening);
    let mut early = early.with_workspace(vec![0; 60_000]);
    early.run_while(Search::is_shortening);
    late.run_while(Search::is_shortening);
    assert!(late.solution().eq(early.solution()));
    assert!(
        late.solution().len()
            < AnyBoard::walked(goal.size(), 300, 7)
                .solution()
                .unwrap()
                .len()
    );
}

#[test]
#[ignore = "a sweep"]
fn more_memory_never_widens_the_range_of_a_patterned_or_shuffled_board() {
    let random = &mut Random::seed_from_u64(51);
    for side in [5, 6, 8] {
        let turned = patterned::rearranged(side).map(|(_, cells)| square(&cells));
        let swapped = [true, false, true, false].map(|are_neighbours| {
            patterned::swapped(side, are_neighbours, |it| random.random_range(0..it))
        });
        let shuffled = AnyBoard::shuffled(turned[0].size(), random.random());
        for board in turned
            .into_iter()
            .chain(swapped.map(|it| square(&it)))
            .chain([shuffled])
        {
            assert_memory_only_helps(board, &[0, 100_000, DEFAULT, 5 * DEFAULT]);
        }
    }
    let far_for_the_beam = "1 2 12 4 5 15 7 0/9 17 3 11 13 6 14 8/18 10 19 20 21 22 23 16/\
        25 26 27 28 29 30 39 24/33 34 35 36 37 38 32 31/41 42 43 44 46 47 56 40/\
        49 50 51 52 45 54 48 55/57 58 59 60 53 61 62 63";
    assert_eq!(think(far_for_the_beam.parse().unwrap(), DEFAULT), 45..=45);
}

#[test]
#[ignore = "a sweep"]
fn segments_shorten_the_boards_on_which_the_beam_stalls() {
    // The widest pass alone gives 966 and 2,720 moves.
    for (side, nth, most) in [(8, 2, 850), (10, 1, 2370)] {
        let board = square(&patterned::rearranged(side)[nth].1);
        assert!(*think(board, DEFAULT).end() <= most);
    }
}
