//! Both 2x3 lookups, on every board and on what is no board.

use sliding_puzzle_lut::{Board, BoardError, min_moves};

use crate::oracle;

fn rows(cells: &[u8]) -> [[u8; 3]; 2] {
    [
        cells[..3].try_into().unwrap(),
        cells[3..].try_into().unwrap(),
    ]
}

/// Both lookups refuse the cells, and blame the first one that is at fault.
fn assert_refused(cells: [u8; 6]) {
    let at_fault = |&cell: &usize| cells[cell] > 5 || cells[..cell].contains(&cells[cell]);
    let cell = (0..6).find(at_fault).unwrap();
    let (tile, row, column) = (cells[cell], cell as u8 / 3, cell as u8 % 3);
    let expected = match tile {
        0..=5 => BoardError::Repeated { tile, row, column },
        _ => BoardError::OutOfRange {
            tile: tile.into(),
            row,
            column,
            max: 5,
        },
    };
    assert_eq!(Board::new(rows(&cells)), Err(expected), "{cells:?}");
    assert_eq!(min_moves(rows(&cells)), Err(expected), "{cells:?}");
}

#[test]
fn both_equal_a_forward_search_on_all_720_boards() {
    let boards = oracle::permutations(6);
    assert_eq!(boards.len(), 720);
    for cells in boards {
        let expected = oracle::distance(&cells, 3);
        let board = Board::new(rows(&cells)).unwrap();
        assert_eq!(board.distance(), expected, "{cells:?}");
        assert_eq!(board.is_solvable(), expected.is_some(), "{cells:?}");
        assert_eq!(board.rows(), rows(&cells));
        assert_eq!(
            min_moves(rows(&cells)),
            Ok(expected.map_or(-1, |moves| moves as i8))
        );
    }
}

#[test]
fn known_answers() {
    for (rows, moves) in [
        ([[1, 2, 3], [4, 0, 5]], 1),
        ([[1, 2, 3], [4, 5, 0]], 0),
        ([[1, 2, 3], [5, 4, 0]], -1),
        ([[1, 0, 3], [4, 2, 5]], 2),
        ([[1, 2, 0], [4, 5, 3]], 1),
        ([[1, 0, 2], [4, 5, 3]], 2),
    ] {
        assert_eq!(min_moves(rows), Ok(moves));
        assert_eq!(
            Board::new(rows).unwrap().distance(),
            u8::try_from(moves).ok()
        );
    }
}

#[test]
fn every_other_array_of_0_to_7_is_refused() {
    let mut refused = 0;
    for number in 0..8_u32.pow(6) {
        let cells: [u8; 6] = std::array::from_fn(|cell| (number >> (3 * cell)) as u8 % 8);
        if !(0..6).all(|tile| cells.contains(&tile)) {
            assert_refused(cells);
            refused += 1;
        }
    }
    assert_eq!(refused, 8_u32.pow(6) - 720);
}

#[test]
fn no_byte_passes_for_a_tile() {
    for board in oracle::permutations(6) {
        for cell in 0..6 {
            for byte in 6..=u8::MAX {
                let mut cells: [u8; 6] = board[..].try_into().unwrap();
                cells[cell] = byte;
                assert_refused(cells);
            }
        }
    }
}

#[test]
fn no_carry_between_bytes_hides_a_bad_tile() {
    let bytes = [0, 1, 5, 6, 8, 16, 32, 128, 254, 255];
    for number in 0..1_000_000 {
        assert_refused(std::array::from_fn(|cell| {
            bytes[number / 10_usize.pow(cell as u32) % 10]
        }));
    }
}

#[test]
fn a_distance_and_an_error_are_evaluated_in_a_const() {
    const DISTANCE: Option<u8> = match Board::new([[4, 5, 0], [1, 2, 3]]) {
        Ok(board) => board.distance(),
        Err(_) => None,
    };
    const REFUSED: Result<Board, BoardError> = Board::new([[1, 2, 3], [4, 5, 5]]);
    assert_eq!(DISTANCE, Some(21));
    assert_eq!(
        REFUSED,
        Err(BoardError::Repeated {
            tile: 5,
            row: 1,
            column: 2
        })
    );
}
