//! `from_packed` accepts the packed boards and no other number. `sizes` checks every board's index
//! and packed form, and `validation` checks which tile an error blames.

use sliding_puzzle_lut::{Board, BoardError, BoardOf};

use crate::oracle;

/// Calls a function, given by name, for each size that the features enable.
macro_rules! for_each_size {
    ($check:ident) => {
        $check::<2, 3>();
        #[cfg(feature = "2x2")]
        $check::<2, 2>();
        #[cfg(feature = "3x2")]
        $check::<3, 2>();
        #[cfg(feature = "2x4")]
        $check::<2, 4>();
        #[cfg(feature = "4x2")]
        $check::<4, 2>();
        #[cfg(feature = "3x3")]
        $check::<3, 3>();
    };
}

#[test]
fn a_bit_above_the_first_cell_is_too_many_digits() {
    fn check<const R: usize, const C: usize>() {
        let expected = (R * C) as u8;
        for board in [BoardOf::<R, C>::SOLVED, BoardOf::BLANK_FIRST] {
            for bit in 4 * expected..64 {
                let found = bit / 4 + 1;
                assert_eq!(
                    BoardOf::<R, C>::from_packed(board.packed() | 1 << bit),
                    Err(BoardError::TooManyDigits { expected, found })
                );
            }
        }
        assert!(BoardOf::<R, C>::from_packed(u64::MAX).is_err());
    }
    for_each_size!(check);
}

#[test]
fn errors_name_their_cause() {
    let message = |packed| Board::from_packed(packed).unwrap_err().to_string();
    assert_eq!(
        message(0x1_2345_6780),
        "expected 6 hexadecimal digits, one for each cell, found 9"
    );
    assert_eq!(
        message(0x41_250f),
        "tile 15 is out of range in row 2, column 3: tiles are 1 to 5, and the blank is 0"
    );
    assert_eq!(
        message(0x4_1250),
        "the blank (tile 0) appears twice, again in row 2, column 3"
    );
}

#[test]
fn both_directions_are_evaluated_in_a_const() {
    const BOARD: Result<Board, BoardError> = Board::from_packed(0x41_2503);
    const REFUSED: Result<Board, BoardError> = Board::from_packed(0x41_2502);
    assert_eq!(BOARD, Board::new([[4, 1, 2], [5, 0, 3]]));
    assert_eq!(REFUSED, Board::new([[4, 1, 2], [5, 0, 2]]));
    const PACKED: u64 = Board::SOLVED.packed();
    assert_eq!(PACKED, 0x12_3450);
}

/// Up to six cells this tries every digit in every cell. Beyond that it tries every tile.
#[test]
#[ignore = "a sweep"]
fn only_permutations_are_accepted() {
    fn check<const R: usize, const C: usize>() {
        let base = if R * C <= 6 { 16 } else { (R * C) as u8 };
        let (mut cells, mut boards) = (vec![0; R * C], oracle::permutations(R * C).into_iter());
        loop {
            if let Ok(board) = BoardOf::<R, C>::from_packed(oracle::packed(&cells)) {
                assert_eq!(*board.cells(), *cells);
                assert_eq!(boards.next().as_ref(), Some(&cells));
            }
            let Some(cell) = cells.iter().rposition(|&digit| digit + 1 < base) else {
                break;
            };
            cells[cell] += 1;
            cells[cell + 1..].fill(0);
        }
        assert_eq!(boards.next(), None);
    }
    for_each_size!(check);
}
