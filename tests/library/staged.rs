//! Large boards against the oracle. `src/tables/plans.rs` checks every entry of their tables.

use std::collections::HashMap;

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus as Random;
use sliding_puzzle_lut::{Board3x4, Board4x4, BoardError, StagedBoard};

use crate::oracle::{self, Cells};
use crate::sizes::MOVES;

pub fn shuffle(length: usize, random: &mut Random) -> Cells {
    let mut cells = oracle::solved(length);
    cells.shuffle(random);
    cells
}

pub fn board<const R: usize, const C: usize>(cells: &[u8]) -> StagedBoard<R, C> {
    StagedBoard::from_cells(cells).unwrap()
}

fn check_geometry<const R: usize, const C: usize>(cells: &Cells) {
    let start = board::<R, C>(cells);
    assert_eq!(
        (&*start.cells(), start.rows().as_flattened()),
        (&**cells, &**cells)
    );
    assert!((0..R * C).all(|cell| start.get(cell / C, cell % C) == Some(cells[cell])));
    assert_eq!([start.get(R, 0), start.get(0, C)], [None; 2]);
    let (blank, beside) = oracle::blank_and_beside(cells, C);
    assert_eq!(start.blank(), (blank / C, blank % C));
    let legal = MOVES
        .into_iter()
        .filter(|&direction| beside[direction as usize].is_some());
    assert!(start.legal_moves().eq(legal));
    for tile in 0..=25 {
        let side = beside
            .iter()
            .position(|cell| cell.is_some_and(|cell| cells[cell] == tile));
        assert_eq!(start.move_for_tile(tile), side.map(|side| MOVES[side]));
    }
    for (direction, next) in MOVES.into_iter().zip(oracle::neighbours(cells, C)) {
        assert_eq!(start.slide(direction), next.as_deref().map(board));
        assert_eq!(start.tile_moved_by(direction), next.map(|next| next[blank]));
    }
    for text in [
        format!("{start}"),
        format!("{start:#}"),
        format!("{cells:?}"),
        format!("{:?}", start.rows()),
    ] {
        assert_eq!(text.parse(), Ok(start), "{text}");
    }
}

fn check_solution<const R: usize, const C: usize>(cells: &Cells, goal: &Cells) {
    let (start, target) = (board::<R, C>(cells), board(goal));
    assert_eq!(start.can_reach(target), oracle::can_reach(cells, goal, C));
    assert_eq!(start.solution_to(target).is_some(), start.can_reach(target));
    if let Some(solution) = start.solution_to(target) {
        let (least, most) = solution.distance_bounds().into_inner();
        assert_eq!((usize::from(most), least % 2), (solution.len(), most % 2));
        assert!(most <= StagedBoard::<R, C>::MAX_SOLUTION_LENGTH);
        assert!((oracle::manhattan(cells, goal, C)..=most.into()).contains(&least.into()));
        let end = oracle::replay(cells, C, solution.map(|direction| direction as usize));
        assert_eq!(end.as_ref(), Some(goal), "from {cells:?}");
    }
}

fn check_hints<const R: usize, const C: usize>(
    mut board: StagedBoard<R, C>,
    goal: StagedBoard<R, C>,
) {
    let solution = |board: StagedBoard<R, C>| board.solution_to(goal).unwrap();
    let (mut left, mut hints) = (solution(board).len(), 0);
    while let Some(direction) = board.hint_to(goal) {
        assert_eq!(solution(board).next(), Some(direction));
        assert_eq!(
            board.distance_bounds_to(goal),
            Some(solution(board).distance_bounds())
        );
        assert!(goal != StagedBoard::SOLVED || board.hint() == Some(direction));
        board = board.slide(direction).unwrap();
        let before = std::mem::replace(&mut left, solution(board).len());
        assert!(left < before || goal != StagedBoard::SOLVED);
        hints += 1;
        assert!(
            hints <= StagedBoard::<R, C>::MAX_SOLUTION_LENGTH,
            "{board} to {goal}"
        );
    }
    assert_eq!(board, goal);
}

fn check_size<const R: usize, const C: usize>(boards: usize) {
    let (mut random, solved) = (Random::seed_from_u64(15), oracle::solved(R * C));
    for _ in 0..boards {
        let (cells, goal) = (shuffle(R * C, &mut random), shuffle(R * C, &mut random));
        check_geometry::<R, C>(&cells);
        check_solution::<R, C>(&cells, &solved);
        check_solution::<R, C>(&cells, &goal);
        let (start, is_solvable) = (board::<R, C>(&cells), oracle::can_reach(&cells, &solved, C));
        assert_eq!(
            [start.is_solvable(), start.hint().is_some()],
            [is_solvable; 2]
        );
        assert_eq!(start.solution_to(start).unwrap().len(), 0);
        let dealt = StagedBoard::shuffled_to(start, random.random());
        assert!(oracle::can_reach(&dealt.cells(), &cells, C));
    }
    for (cells, moves) in oracle::Distances::within(&solved, C, 9).iter() {
        let bounds = board::<R, C>(&cells).distance_bounds().unwrap();
        assert!(bounds.contains(&moves.into()), "{cells:?}");
    }
    // The blank comes into every cell of some goal.
    let others =
        (0..R * C).map(|first| board::<R, C>(&[&solved[first..], &solved[..first]].concat()));
    for goal in others.clone() {
        // Hints end with the blank's walk from a corner, which has at most four moves.
        for (cells, _) in oracle::Distances::within(&goal.cells(), C, 4).iter() {
            check_hints(board(&cells), goal);
        }
    }
    for goal in others.chain([StagedBoard::SOLVED; 20]) {
        check_hints(StagedBoard::shuffled_to(goal, random.random()), goal);
    }
}

fn check_every_size(boards: usize) {
    check_size::<3, 4>(boards);
    check_size::<4, 3>(boards);
    check_size::<4, 4>(boards);
    #[cfg(feature = "5x5")]
    {
        check_size::<2, 5>(boards);
        check_size::<5, 2>(boards);
        check_size::<3, 5>(boards);
        check_size::<5, 3>(boards);
        check_size::<4, 5>(boards);
        check_size::<5, 4>(boards);
        check_size::<5, 5>(boards);
    }
}

#[test]
fn some_boards_of_every_size() {
    check_every_size(30);
}

#[test]
#[ignore = "a sweep"]
fn many_boards_of_every_size() {
    check_every_size(2000);
}

#[cfg(feature = "5x5")]
#[test]
#[ignore = "a sweep"]
fn the_bounds_hold_the_exact_distance_of_every_2x5_board() {
    let distances = oracle::Distances::to(&oracle::solved(10), 5);
    assert_eq!(distances.len(), 1_814_400);
    for (cells, moves) in distances.iter() {
        let bounds = board::<2, 5>(&cells).distance_bounds().unwrap();
        assert!(
            bounds.contains(&moves.into()),
            "{cells:?} takes {moves}, not {bounds:?}"
        );
    }
}

#[test]
fn the_bounds_hold_the_exact_distance_near_any_4x4_goal() {
    let mut random = Random::seed_from_u64(4);
    for goal in (0..16).map(|_| shuffle(16, &mut random)) {
        for (cells, moves) in oracle::Distances::within(&goal, 4, 10).iter() {
            let solution = board::<4, 4>(&cells).solution_to(board(&goal)).unwrap();
            assert!(
                solution.distance_bounds().contains(&moves.into()),
                "{cells:?} to {goal:?}"
            );
        }
    }
}

#[test]
fn tiles_that_must_pass_each_other_raise_the_lower_bound() {
    let board: Board4x4 = "3 1 2 4/5 6 7 8/9 10 11 12/13 14 15 0".parse().unwrap();
    assert_eq!(*board.distance_bounds().unwrap().start(), 4 + 2);
}

/// Where they are not stirred, as many numbers in a row as there are arrangements give every solvable board twice.
#[cfg(feature = "5x5")]
#[test]
#[ignore = "a sweep"]
fn shuffles_are_exactly_even() {
    // From the first number that is not stirred.
    let mut boards: Vec<StagedBoard<2, 5>> = (1 << 64..)
        .take(3_628_800)
        .map(StagedBoard::shuffled)
        .collect();
    boards.sort_unstable();
    assert!(
        boards
            .chunk_by(PartialEq::eq)
            .all(|same| same.len() == 2 && same[0].is_solvable())
    );
}

#[test]
fn a_shuffle_puts_every_tile_everywhere() {
    let (mut random, mut counts) = (Random::seed_from_u64(1), HashMap::new());
    for _ in 0..16_000 {
        for place in Board4x4::shuffled(random.random())
            .cells()
            .into_iter()
            .enumerate()
        {
            *counts.entry(place).or_insert(0) += 1;
        }
    }
    // 1,000 each, give or take five standard deviations.
    assert!(counts.len() == 256 && counts.values().all(|count| (845..1155).contains(count)));
}

#[test]
fn bad_tiles_are_named() {
    for cell in 0..12 {
        for tile in (0..=255).filter(|&tile| tile != Board3x4::SOLVED.cells()[cell]) {
            let mut cells = oracle::solved(12);
            cells[cell] = tile;
            let at = |cell: usize| (cell as u8 / 4, cell as u8 % 4);
            let expected = if tile > 11 {
                let (row, column) = at(cell);
                BoardError::OutOfRange {
                    tile: tile.into(),
                    row,
                    column,
                    max: 11,
                }
            } else {
                let (row, column) = at(cells.iter().rposition(|&other| other == tile).unwrap());
                BoardError::Repeated { tile, row, column }
            };
            assert_eq!(Board3x4::from_cells(&cells), Err(expected));
        }
    }
    let error = Board3x4::try_from(&[1, 2, 3, 0][..]).unwrap_err();
    assert_eq!(error.to_string(), "expected 12 cells, found 4");
}

#[test]
fn tiles_may_be_hexadecimal_or_padded() {
    for text in [
        "123456789abcdef0",
        "1234/5678/9ABC/DEF_",
        "1 2 3 4 5 6 7 8 9 a b c d e f x",
        "01 02 03 04; 05 06 07 08; 09 10 11 12; 13 14 15 00",
        "4\n1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 15 b",
    ] {
        assert_eq!(text.parse(), Ok(Board4x4::SOLVED), "{text}");
    }
    assert!("ABCD/EFGH/IJKL/MNO_".parse::<Board4x4>().is_err());
    assert_eq!(
        format!("{:>28}", Board3x4::SOLVED),
        "   1 2 3 4/5 6 7 8/9 10 11 0"
    );
}
