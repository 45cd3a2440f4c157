//! Every board of every size against the oracle: distances, moves, listings and goals.

mod oracle;

use std::collections::HashMap;

use oracle::Cells;
use sliding_puzzle_lut::{BoardOf, Move, Solution};

/// The oracle's order of neighbours, and the documented tie-break.
const MOVES: [Move; 4] = [Move::Up, Move::Down, Move::Left, Move::Right];

/// Boards at each distance: OEIS A090034, A090035 and A089473.
const COUNTS_2X3: &[usize] = &[
    1, 2, 3, 5, 6, 7, 10, 12, 12, 16, 23, 25, 28, 39, 44, 40, 29, 21, 18, 12, 6, 1,
];
#[cfg(any(feature = "2x4", feature = "4x2"))]
const COUNTS_2X4: &[usize] = &[
    1, 2, 3, 6, 10, 14, 19, 28, 42, 61, 85, 119, 161, 215, 293, 396, 506, 632, 788, 985, 1194,
    1414, 1664, 1884, 1999, 1958, 1770, 1463, 1076, 667, 361, 190, 88, 39, 19, 7, 1,
];
#[cfg(feature = "3x3")]
const COUNTS_3X3: &[usize] = &[
    1, 2, 4, 8, 16, 20, 39, 62, 116, 152, 286, 396, 748, 1024, 1893, 2512, 4485, 5638, 9529, 10878,
    16993, 17110, 23952, 20224, 24047, 15578, 14560, 6274, 3910, 760, 221, 2,
];

fn board<const R: usize, const C: usize>(cells: &[u8]) -> BoardOf<R, C> {
    BoardOf::from_cells(cells).unwrap()
}

/// Replays by the oracle's rules: each move is legal, and the goal comes after exactly `moves`.
fn assert_replays<const R: usize, const C: usize>(
    solution: Option<Solution<R, C>>,
    start: &[u8],
    goal: &[u8],
    moves: Option<u8>,
) {
    assert_eq!(solution.is_some(), moves.is_some(), "{start:?} to {goal:?}");
    let (Some(mut solution), Some(moves)) = (solution, moves) else {
        return;
    };
    let mut cells = start.to_vec();
    for remaining in (1..=moves.into()).rev() {
        assert_eq!(solution.len(), remaining);
        let direction = solution.next().unwrap();
        let index = MOVES.iter().position(|&known| known == direction).unwrap();
        cells = oracle::neighbours(&cells, C)[index].take().unwrap();
    }
    assert_eq!(cells, goal, "from {start:?}");
    assert_eq!(
        (solution.len(), solution.next(), solution.next()),
        (0, None, None)
    );
}

fn optimal_moves(cells: &Cells, columns: usize, distances: &HashMap<Cells, u8>) -> Vec<Move> {
    let is_closer = |next: &Cells| distances.get(next) < distances.get(cells);
    (MOVES.into_iter().zip(oracle::neighbours(cells, columns)))
        .filter_map(|(direction, next)| next.filter(is_closer).map(|_| direction))
        .collect()
}

fn check_board<const R: usize, const C: usize>(cells: &Cells, distances: &HashMap<Cells, u8>) {
    let start = board::<R, C>(cells);
    let distance = distances.get(cells).copied();
    assert_eq!(start.rows().as_flattened(), cells);
    assert_eq!(start.distance(), distance, "{start}");

    let blank = cells.iter().position(|&tile| tile == 0).unwrap();
    for (direction, next) in MOVES.into_iter().zip(oracle::neighbours(cells, C)) {
        assert_eq!(start.slide(direction), next.as_deref().map(board));
        assert_eq!(start.tile_moved_by(direction), next.map(|next| next[blank]));
        if let Some(next) = start.slide(direction) {
            assert_eq!(next.slide(direction.opposite()), Some(start));
        }
    }

    let optimal = optimal_moves(cells, C, distances);
    assert_eq!(
        start.optimal_moves().collect::<Vec<_>>(),
        optimal,
        "{start}"
    );
    assert_eq!(start.optimal_moves().len(), optimal.len());
    assert_eq!(start.hint(), optimal.first().copied(), "{start}");
    assert_eq!(
        start.solution().and_then(|mut moves| moves.next()),
        start.hint()
    );
    assert_replays(start.solution(), cells, &oracle::solved(R * C), distance);
}

/// Stepping, jumping and mixing the two all give the expected boards.
fn check_listing<T: Copy + PartialEq + std::fmt::Debug>(
    listing: impl ExactSizeIterator<Item = T> + Clone,
    expected: &[T],
) {
    assert_eq!(listing.clone().collect::<Vec<_>>(), expected);
    assert_eq!(listing.clone().count(), expected.len());
    assert_eq!(listing.clone().last().as_ref(), expected.last());
    for index in (0..=expected.len()).step_by(1 + expected.len() / 1000) {
        assert_eq!(listing.clone().nth(index).as_ref(), expected.get(index));
    }
    let (mut listing, mut expected) = (listing, expected.iter());
    for skipped in [0, 1, 0, 7, 2, 40, 0, 1500, 3, usize::MAX, 0] {
        assert_eq!(listing.nth(skipped).as_ref(), expected.nth(skipped));
        assert_eq!(listing.len(), expected.len());
    }
}

fn check_size<const R: usize, const C: usize>(counts: &[usize]) {
    let goal = oracle::solved(R * C);
    let distances = oracle::distances_from(&goal, C);
    let permutations = oracle::permutations(R * C);
    for cells in &permutations {
        check_board::<R, C>(cells, &distances);
    }
    assert_eq!(BoardOf::<R, C>::SOLVED, board(&goal));
    assert_eq!(usize::from(BoardOf::<R, C>::MAX_DISTANCE), counts.len() - 1);
    let hint = const { BoardOf::<R, C>::SOLVED.slide(Move::Up).unwrap().hint() };
    assert_eq!(hint, Some(Move::Down));

    let mut boards: Vec<BoardOf<R, C>> = permutations.iter().map(|cells| board(cells)).collect();
    assert!(boards.is_sorted_by(|before, after| before < after));
    check_listing(BoardOf::all(), &boards);
    boards.retain(|board| board.is_solvable());
    check_listing(BoardOf::solvable(), &boards);
    for distance in 0..=u8::MAX {
        let mut expected = boards.clone();
        expected.retain(|board| board.distance() == Some(distance));
        assert_eq!(
            expected.len(),
            counts.get(usize::from(distance)).copied().unwrap_or(0)
        );
        check_listing(BoardOf::at_distance(distance), &expected);
    }
}

#[test]
fn size_2x3() {
    check_size::<2, 3>(COUNTS_2X3);
}

/// The twelve solvable boards form a ring; the maximum of 6 is in OEIS A151944.
#[cfg(feature = "2x2")]
#[test]
fn size_2x2() {
    check_size::<2, 2>(&[1, 2, 2, 2, 2, 2, 1]);
}

#[cfg(feature = "3x2")]
#[test]
fn size_3x2() {
    check_size::<3, 2>(COUNTS_2X3);
}

#[cfg(feature = "2x4")]
#[test]
fn size_2x4() {
    check_size::<2, 4>(COUNTS_2X4);
}

#[cfg(feature = "4x2")]
#[test]
fn size_4x2() {
    check_size::<4, 2>(COUNTS_2X4);
}

#[cfg(feature = "3x3")]
#[test]
fn size_3x3() {
    check_size::<3, 3>(COUNTS_3X3);
}

#[cfg(feature = "any-goal")]
mod any_goal {
    use super::*;

    fn check_goal<const R: usize, const C: usize>(goal: &[u8], boards: &[Cells]) {
        let distances = oracle::distances_from(goal, C);
        let target = board::<R, C>(goal);
        for cells in boards {
            let (start, distance) = (board::<R, C>(cells), distances.get(cells).copied());
            assert_eq!(start.distance_to(target), distance, "{start} to {target}");
            let first_move = start.solution_to(target).and_then(|mut moves| moves.next());
            assert_eq!(
                first_move,
                optimal_moves(cells, C, &distances).first().copied()
            );
            assert_replays(start.solution_to(target), cells, goal, distance);
        }
    }

    fn check_all_pairs<const R: usize, const C: usize>() {
        let boards = oracle::permutations(R * C);
        for goal in &boards {
            check_goal::<R, C>(goal, &boards);
        }
    }

    /// A shuffled goal with the blank in each cell. Every other one is itself unsolvable.
    #[cfg(any(feature = "2x4", feature = "4x2", feature = "3x3"))]
    fn check_each_blank<const R: usize, const C: usize>() {
        let boards = oracle::permutations(R * C);
        for cell in 0..R * C {
            let fits = |goal: &&Cells| {
                goal[cell] == 0 && board::<R, C>(goal).is_solvable() == (cell % 2 == 0)
            };
            let goal = boards.iter().filter(fits).nth(123 + 271 * cell).unwrap();
            check_goal::<R, C>(goal, &boards);
        }
    }

    #[test]
    fn all_pairs_of_2x3() {
        check_all_pairs::<2, 3>();
    }

    #[cfg(feature = "2x2")]
    #[test]
    fn all_pairs_of_2x2() {
        check_all_pairs::<2, 2>();
    }

    #[cfg(feature = "3x2")]
    #[test]
    fn all_pairs_of_3x2() {
        check_all_pairs::<3, 2>();
    }

    #[cfg(feature = "2x4")]
    #[test]
    fn each_blank_of_2x4() {
        check_each_blank::<2, 4>();
    }

    #[cfg(feature = "4x2")]
    #[test]
    fn each_blank_of_4x2() {
        check_each_blank::<4, 2>();
    }

    #[cfg(feature = "3x3")]
    #[test]
    fn each_blank_of_3x3() {
        check_each_blank::<3, 3>();
    }

    /// OEIS A089474 and A089483.
    #[cfg(feature = "3x3")]
    #[test]
    fn the_farthest_3x3_boards_are_the_published_ones() {
        for (goal, farthest, count) in [
            ([1, 2, 3, 8, 0, 4, 7, 6, 5], 30, 148),
            ([1, 0, 2, 3, 4, 5, 6, 7, 8], 31, 2),
        ] {
            let goal = board::<3, 3>(&goal);
            let distances = BoardOf::all().filter_map(|start| start.distance_to(goal));
            let far: Vec<u8> = distances.filter(|&moves| moves >= farthest).collect();
            assert_eq!(far, vec![farthest; count]);
        }
    }

    #[test]
    fn a_distance_is_evaluated_in_a_const() {
        const GOAL: BoardOf<2, 3> = BoardOf::SOLVED.slide(Move::Left).unwrap();
        const DISTANCE: Option<u8> = BoardOf::SOLVED.distance_to(GOAL);
        assert_eq!(DISTANCE, Some(1));
    }
}
