//! Every board of every size against the oracle: distances, moves, geometry, listings and goals.

#[cfg(feature = "any-goal")]
mod goals;
mod listings;
mod moves;

use listings::{check_graded, check_listing};
pub use moves::MOVES;
use moves::{Answers, Expected};
use sliding_puzzle_lut::{BoardOf, Move};

use crate::oracle::{self, Cells};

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

fn check_geometry<const R: usize, const C: usize>(cells: &Cells) {
    let start = board::<R, C>(cells);
    assert_eq!(start.rows().as_flattened(), cells);
    assert_eq!(*start.cells(), **cells);
    assert!(start.cells().into_iter().eq(cells.iter().copied()));
    for (cell, &tile) in cells.iter().enumerate() {
        assert_eq!(start.get(cell / C, cell % C), Some(tile));
    }
    for (row, column) in [(R, 0), (0, C), (usize::MAX, usize::MAX)] {
        assert_eq!(start.get(row, column), None);
    }

    let (blank, beside) = oracle::blank_and_beside(cells, C);
    assert_eq!(start.blank(), (blank / C, blank % C));
    let legal = MOVES
        .into_iter()
        .zip(beside)
        .filter(|(_, cell)| cell.is_some());
    assert_eq!(start.legal_moves().len(), legal.clone().count());
    assert!(
        start
            .legal_moves()
            .eq(legal.map(|(direction, _)| direction))
    );
    for tile in (0..=16).chain([255]) {
        let side = beside
            .iter()
            .position(|cell| cell.is_some_and(|cell| cells[cell] == tile));
        assert_eq!(start.move_for_tile(tile), side.map(|side| MOVES[side]));
    }
    for (direction, next) in MOVES.into_iter().zip(oracle::neighbours(cells, C)) {
        assert_eq!(start.slide(direction), next.as_deref().map(board));
        assert_eq!(start.tile_moved_by(direction), next.map(|next| next[blank]));
        if let Some(next) = start.slide(direction) {
            assert_eq!(next.slide(direction.opposite()), Some(start));
        }
    }
}

fn check_constants<const R: usize, const C: usize>(max_distance: usize) {
    assert_eq!(BoardOf::<R, C>::SOLVED, board(&oracle::solved(R * C)));
    assert_eq!(usize::from(BoardOf::<R, C>::MAX_DISTANCE), max_distance);
    assert_eq!((BoardOf::<R, C>::ROWS, BoardOf::<R, C>::COLUMNS), (R, C));
    let in_const = const {
        let moved = BoardOf::<R, C>::SOLVED.slide(Move::Up).unwrap();
        let moved = BoardOf::<R, C>::from_index(moved.index()).unwrap();
        let Ok(moved) = BoardOf::<R, C>::from_packed(moved.packed()) else {
            panic!("a packed board was refused");
        };
        let tile = moved.get(R - 1, C - 1).unwrap();
        (moved.hint(), moved.move_for_tile(tile), moved.blank())
    };
    assert_eq!(
        in_const,
        (Some(Move::Down), Some(Move::Down), (R - 2, C - 1))
    );
}

/// Checks the distance, index and packed form of every board, and the listings. Only one board in
/// `stride` gets the slower checks of its geometry and solutions.
fn check_size<const R: usize, const C: usize>(counts: &[usize], stride: u32) -> Expected {
    check_constants::<R, C>(counts.len() - 1);
    let expected = Expected::new(&oracle::solved(R * C), C);
    let (mut all, mut graded) = (Vec::new(), Vec::new());
    for (index, cells) in (0..).zip(oracle::permutations(R * C)) {
        let start = board::<R, C>(&cells);
        assert_eq!(
            (start.index(), BoardOf::from_index(index)),
            (index, Some(start))
        );
        let packed = oracle::packed(&cells);
        assert_eq!(
            (start.packed(), BoardOf::from_packed(packed)),
            (packed, Ok(start))
        );
        let distance = expected.distances.get(&cells);
        assert_eq!(start.distance(), distance, "{cells:?}");
        all.push(start);
        graded.extend(distance.map(|moves| (start, moves)));
        if index % stride == 0 {
            check_geometry::<R, C>(&cells);
            let answers = Answers {
                distance: start.distance(),
                hint: start.hint(),
                optimal_moves: start.optimal_moves(),
                solution: start.solution(),
                solutions: start.solutions(),
            };
            expected.check(&cells, answers);
        }
    }
    for index in [all.len() as u32, u32::MAX] {
        assert_eq!(BoardOf::<R, C>::from_index(index), None);
    }

    assert!(all.is_sorted_by(|before, after| before < after));
    check_listing(BoardOf::all(), &all);
    check_graded(
        &graded,
        BoardOf::solvable(),
        BoardOf::at_distance,
        BoardOf::within,
    );
    for (distance, &count) in (0..).zip(counts) {
        assert_eq!(BoardOf::<R, C>::at_distance(distance).len(), count);
    }
    expected
}

#[test]
fn size_2x3() {
    check_size::<2, 3>(COUNTS_2X3, 1);
}

/// The twelve solvable boards form a ring; the maximum of 6 is in OEIS A151944.
#[cfg(feature = "2x2")]
#[test]
fn size_2x2() {
    check_size::<2, 2>(&[1, 2, 2, 2, 2, 2, 1], 1);
}

#[cfg(feature = "3x2")]
#[test]
fn size_3x2() {
    check_size::<3, 2>(COUNTS_2X3, 1);
}

#[cfg(feature = "2x4")]
#[test]
fn size_2x4() {
    check_size::<2, 4>(COUNTS_2X4, 1);
}

#[cfg(feature = "4x2")]
#[test]
fn size_4x2() {
    check_size::<4, 2>(COUNTS_2X4, 1);
}

#[cfg(feature = "3x3")]
#[test]
fn size_3x3() {
    check_size::<3, 3>(COUNTS_3X3, 37);
}

#[cfg(feature = "3x3")]
#[test]
#[ignore = "a sweep"]
fn every_solution_of_every_3x3_board() {
    let distances = check_size::<3, 3>(COUNTS_3X3, 1).distances;
    let counts = || {
        distances
            .iter()
            .map(|(cells, _)| distances.solution_count(&cells))
    };
    assert_eq!((counts().sum(), counts().max()), (500_881, Some(64)));
}
