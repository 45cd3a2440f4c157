//! Conversions, errors, and the traits that callers rely on.

use std::error::Error;
use std::fmt::Debug;
use std::hash::Hash;
use std::iter::FusedIterator;

use sliding_puzzle_lut::{Board, Board2x3, BoardError, Boards, Move, Moves, Solution};

#[test]
fn converts_from_what_callers_hold() {
    let expected = Board::new([[4, 1, 2], [5, 0, 3]]);
    let nested: Vec<Vec<i32>> = vec![vec![4, 1, 2], vec![5, 0, 3]];
    assert_eq!(Board::from_rows(&nested), expected);
    assert_eq!(Board::from_rows(&[[4_u64, 1, 2], [5, 0, 3]]), expected);
    assert_eq!(Board::from_rows(&[&[4_i8, 1, 2][..], &[5, 0, 3]]), expected);
    assert_eq!(Board::from_cells(&[4_usize, 1, 2, 5, 0, 3]), expected);
    assert_eq!(Board::try_from(&[4_u8, 1, 2, 5, 0, 3][..]), expected);
    assert_eq!(Board::try_from([[4, 1, 2], [5, 0, 3]]), expected);
    assert_eq!(
        <[[u8; 3]; 2]>::from(expected.unwrap()),
        [[4, 1, 2], [5, 0, 3]]
    );
}

#[test]
fn errors_name_the_tile_and_the_cell() {
    let message = |rows: &[&[i64]]| Board::from_rows(rows).unwrap_err().to_string();
    for tile in [-5, 6, 256] {
        assert_eq!(
            message(&[&[1, 2, 3], &[4, 5, tile]]),
            format!(
                "tile {tile} is out of range in row 2, column 3: \
                 tiles are 1 to 5, and the blank is 0"
            )
        );
    }
    assert_eq!(
        message(&[&[1, 2, 3], &[4, 5, 1 << 32]]),
        "a number is out of range in row 2, column 3: it is too large to be a tile"
    );
    assert_eq!(
        message(&[&[0, 0, 3], &[4, 5, 1]]),
        "the blank (tile 0) appears twice, again in row 1, column 2"
    );
}

#[test]
fn a_wrong_shape_is_not_reflowed() {
    let message = |rows: &[&[u8]]| Board::from_rows(rows).unwrap_err().to_string();
    assert_eq!(
        message(&[&[1, 2], &[3, 4], &[5, 0]]),
        "expected 2 rows, found 3"
    );
    assert_eq!(message(&[]), "expected 2 rows, found 0");
    assert_eq!(
        message(&[&[1, 2, 3, 4], &[5, 0]]),
        "expected 3 cells in row 1, found 4"
    );
    assert_eq!(
        message(&[&[1, 2, 3], &[4, 0]]),
        "expected 3 cells in row 2, found 2"
    );
    let flat = Board::from_cells(&[1, 2, 3, 4, 5, 0, 6]).unwrap_err();
    assert_eq!(flat.to_string(), "expected 6 cells, found 7");
}

#[test]
fn types_are_small_and_have_the_usual_traits() {
    fn value<T: Copy + Ord + Hash + Debug + Send + Sync>() -> usize {
        size_of::<T>()
    }
    fn error<T: Copy + Eq + Error + Send + Sync + 'static>() -> usize {
        size_of::<T>()
    }
    fn length<T: Clone + Debug + ExactSizeIterator + FusedIterator + Send + Sync>(
        items: T,
    ) -> usize {
        items.len()
    }
    assert_eq!(
        (value::<Board>(), value::<Move>(), error::<BoardError>()),
        (8, 1, 8)
    );
    assert_eq!(length::<Boards>(Board2x3::all()), 720);
    #[cfg(feature = "any-goal")]
    assert_eq!(
        length(<sliding_puzzle_lut::Goal>::default().solvable()),
        360
    );
    assert_eq!(length::<Moves>(Board::default().optimal_moves()), 0);
    assert_eq!(length::<Solution>(Board::default().solution().unwrap()), 0);
}

#[test]
fn debug_is_readable() {
    let board = Board::new([[1, 0, 3], [4, 2, 5]]).unwrap();
    assert_eq!(format!("{board:?}"), "Board([[1, 0, 3], [4, 2, 5]])");
    assert_eq!(format!("{:?}", board.solution().unwrap()), "[Down, Right]");
    assert_eq!(format!("{:?}", board.solutions()), "[[Down, Right]]");
    assert_eq!(format!("{:?}", board.optimal_moves()), "[Down]");
    assert_eq!(
        format!("{:?}", Board::solvable()),
        "Boards { remaining: 360, .. }"
    );
}

#[test]
fn moves_are_the_numbers_0_to_3() {
    let moves = [Move::Up, Move::Down, Move::Left, Move::Right];
    for number in 0..=u8::MAX {
        let direction = Move::try_from(number).ok();
        assert_eq!(direction.as_ref(), moves.get(usize::from(number)));
        assert!(direction.is_none_or(|direction| u8::from(direction) == number));
    }
}
