//! Other goals: every one up to six cells, and beyond that one with the blank in each cell.

use sliding_puzzle_lut::{Board, Goal, Move};

use super::board;
use super::listings::check_graded;
use super::moves::{Answers, Expected};
use crate::oracle::{self, Cells};

/// The key that `Goal`'s listings are sorted by, written from their documentation.
fn listing_key<const R: usize, const C: usize>(goal: &[u8]) -> impl Fn(&[u8]) -> Cells {
    let blank = goal.iter().position(|&tile| tile == 0).unwrap();
    let mut grid: Vec<Vec<usize>> = (0..R)
        .map(|row| (row * C..(row + 1) * C).collect())
        .collect();
    if 2 * (blank / C) < R - 1 {
        grid.reverse();
    }
    if 2 * (blank % C) < C - 1 {
        grid.iter_mut().for_each(|row| row.reverse());
    }
    let flipped = grid
        .concat()
        .iter()
        .position(|&cell| cell == blank)
        .unwrap();
    if R == C && flipped / C < flipped % C {
        grid = (0..C)
            .map(|column| grid.iter().map(|row| row[column]).collect())
            .collect();
    }
    let sources = grid.concat();
    let mut names = vec![0; R * C];
    for (name, &cell) in (1..).zip(sources.iter().filter(|&&cell| cell != blank)) {
        names[usize::from(goal[cell])] = name;
    }
    move |cells| {
        sources
            .iter()
            .map(|&cell| names[usize::from(cells[cell])])
            .collect()
    }
}

/// Checks a goal's listings, and its answers for `boards`, which must start with the lowest board.
fn check_goal<const R: usize, const C: usize>(cells: &[u8], boards: &[Cells]) {
    let (expected, target) = (Expected::new(cells, C), board::<R, C>(cells));
    let goal = Goal::new(target);
    assert_eq!(goal.board(), target);
    assert_eq!(format!("{cells:?}").parse(), Ok(goal));
    assert_eq!(*Goal::<R, C>::BLANK_FIRST.board().cells(), *boards[0]);
    assert_eq!(
        goal.max_distance(),
        expected.distances.iter().next_back().unwrap().1
    );
    for cells in boards {
        let start = board(cells);
        let answers = Answers {
            distance: goal.distance(start),
            hint: goal.hint(start),
            optimal_moves: goal.optimal_moves(start),
            solution: start.solution_to(target),
            solutions: goal.solutions(start),
        };
        assert_eq!(start.distance_to(target), expected.distances.get(cells));
        assert_eq!(
            start.can_reach(target),
            expected.distances.get(cells).is_some()
        );
        expected.check(cells, answers);
    }

    let key = listing_key::<R, C>(cells);
    let mut graded: Vec<(Cells, u8)> = expected.distances.iter().collect();
    graded.sort_by_cached_key(|(cells, _)| key(cells));
    let graded: Vec<_> = graded
        .iter()
        .map(|(cells, moves)| (board(cells), *moves))
        .collect();
    check_graded(
        &graded,
        goal.solvable(),
        |moves| goal.at_distance(moves),
        |range| goal.within(range),
    );
}

/// Every so many of the goals.
fn check_pairs<const R: usize, const C: usize>(stride: usize) {
    let boards = oracle::permutations(R * C);
    for goal in boards.iter().step_by(stride) {
        check_goal::<R, C>(goal, &boards);
    }
}

/// A shuffled goal with the blank in each of these cells. Every other one is itself unsolvable.
#[cfg(any(feature = "2x4", feature = "4x2", feature = "3x3"))]
fn check_blanks<const R: usize, const C: usize>(cells: std::ops::Range<usize>) {
    let boards = oracle::permutations(R * C);
    for cell in cells {
        let fits =
            |goal: &&Cells| goal[cell] == 0 && board::<R, C>(goal).is_solvable() == (cell % 2 == 0);
        let goal = boards.iter().filter(fits).nth(123 + 271 * cell).unwrap();
        check_goal::<R, C>(goal, &boards);
    }
}

#[test]
fn every_board_to_some_goals_of_each_size() {
    check_pairs::<2, 3>(11);
    #[cfg(feature = "2x2")]
    check_pairs::<2, 2>(1);
    #[cfg(feature = "3x2")]
    check_pairs::<3, 2>(11);
    #[cfg(feature = "2x4")]
    check_blanks::<2, 4>(0..2);
    #[cfg(feature = "4x2")]
    check_blanks::<4, 2>(1..3);
}

/// The blank is in the middle of an edge, so the goal is both flipped and transposed.
#[cfg(feature = "3x3")]
#[test]
fn a_sample_of_3x3_boards_to_one_goal() {
    let boards = Vec::from_iter(oracle::permutations(9).into_iter().step_by(37));
    check_goal::<3, 3>(&[4, 7, 2, 0, 8, 1, 6, 3, 5], &boards);
}

#[test]
#[ignore = "a sweep"]
fn every_pair_of_up_to_six_cells_and_each_blank_of_eight() {
    check_pairs::<2, 3>(1);
    #[cfg(feature = "3x2")]
    check_pairs::<3, 2>(1);
    #[cfg(feature = "2x4")]
    check_blanks::<2, 4>(0..8);
    #[cfg(feature = "4x2")]
    check_blanks::<4, 2>(0..8);
}

#[cfg(feature = "3x3")]
#[test]
#[ignore = "a sweep"]
fn each_blank_of_3x3() {
    check_blanks::<3, 3>(0..9);
}

/// The last terms of OEIS A089474 and A089483.
#[cfg(feature = "3x3")]
#[test]
fn the_farthest_3x3_boards_are_the_published_ones() {
    for (goal, farthest, count) in [
        ([1, 2, 3, 8, 0, 4, 7, 6, 5], 30, 148),
        ([1, 0, 2, 3, 4, 5, 6, 7, 8], 31, 2),
    ] {
        let goal = Goal::new(board::<3, 3>(&goal));
        assert_eq!(
            (goal.max_distance(), goal.within(farthest..).len()),
            (farthest, count)
        );
    }
}

#[test]
fn the_default_goal_lists_as_the_board_does() {
    assert_eq!(Goal::default(), Goal::from(Board::SOLVED));
    assert!(Goal::default().within(..).eq(Board::within(..)));
}

#[test]
fn the_lookups_are_evaluated_in_a_const() {
    const TARGET: Board = Board::SOLVED.slide(Move::Left).unwrap();
    const GOAL: Goal = Goal::new(TARGET);
    const DISTANCES: [Option<u8>; 2] = [
        Board::SOLVED.distance_to(TARGET),
        GOAL.distance(Board::SOLVED),
    ];
    const HINT: Option<Move> = GOAL.hint(Board::SOLVED);
    const MAX_DISTANCE: u8 = GOAL.max_distance();
    assert_eq!(
        (DISTANCES, HINT, MAX_DISTANCE),
        ([Some(1); 2], Some(Move::Left), 21)
    );
}
