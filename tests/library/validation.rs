//! `new` takes the permutations and nothing else, at every size.

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus as Random;
use sliding_puzzle_lut::{BoardError, BoardOf};

use crate::oracle;

/// Makes a board of one size, and says whether it holds those cells.
struct Maker {
    columns: usize,
    length: usize,
    make: fn(&[u8]) -> Result<bool, BoardError>,
}

fn rows<const R: usize, const C: usize>(cells: &[u8]) -> [[u8; C]; R] {
    std::array::from_fn(|row| cells[row * C..][..C].try_into().unwrap())
}

fn whole<const R: usize, const C: usize>() -> Maker {
    let make = |cells: &[u8]| {
        let board = BoardOf::<R, C>::new(rows(cells));
        assert_eq!(BoardOf::from_cells(cells), board);
        assert_eq!(BoardOf::from_rows(&rows::<R, C>(cells)), board);
        if cells.iter().all(|&tile| tile < 16) {
            assert_eq!(BoardOf::from_packed(oracle::packed(cells)), board);
        }
        board.map(|it| *it.cells() == *cells)
    };
    Maker {
        columns: C,
        length: R * C,
        make,
    }
}

#[cfg(feature = "4x4")]
fn staged<const R: usize, const C: usize>() -> Maker {
    use sliding_puzzle_lut::StagedBoard;
    let make = |cells: &[u8]| StagedBoard::<R, C>::new(rows(cells)).map(|it| *it.cells() == *cells);
    Maker {
        columns: C,
        length: R * C,
        make,
    }
}

/// The error blames the first cell that is at fault.
fn check(maker: &Maker, cells: &[u8]) -> bool {
    let max = (cells.len() - 1) as u8;
    let at_fault = |&cell: &usize| cells[cell] > max || cells[..cell].contains(&cells[cell]);
    let fault = (0..cells.len()).find(at_fault).map(|cell| {
        let (tile, row, column) = (
            cells[cell],
            (cell / maker.columns) as u8,
            (cell % maker.columns) as u8,
        );
        if tile <= max {
            return BoardError::Repeated { tile, row, column };
        }
        let tile = tile.into();
        BoardError::OutOfRange {
            tile,
            row,
            column,
            max,
        }
    });
    assert_eq!(
        (maker.make)(cells),
        fault.map_or(Ok(true), Err),
        "{cells:?}"
    );
    #[cfg(feature = "any-size")]
    {
        use sliding_puzzle_lut::{AnyBoard, Size};
        let size = Size::new(cells.len() / maker.columns, maker.columns).unwrap();
        assert_eq!(AnyBoard::from_cells(size, cells).err(), fault, "{cells:?}");
    }
    fault.is_none()
}

/// Puts every choice of `values` in the `changed` cells, and counts the boards among the results.
fn check_changes(maker: &Maker, cells: &mut [u8], changed: &[usize], values: &[u8]) -> usize {
    let Some((&cell, others)) = changed.split_first() else {
        return check(maker, cells).into();
    };
    let boards = values.iter().map(|&value| {
        cells[cell] = value;
        check_changes(maker, cells, others, values)
    });
    boards.sum()
}

/// Changes each one and two cells of a few boards, and each three cells if `with_triples`.
fn check_changed_cells(maker: &Maker, boards: usize, with_triples: bool) {
    let length = maker.length;
    let every_byte: Vec<u8> = (0..=u8::MAX).collect();
    // Each tile and nibble, and bytes that would pass for a tile if they were cut short or carried.
    let near_misses: Vec<u8> = (0..=length.max(17) as u8)
        .chain([31, 32, 33, 128, 254, 255])
        .collect();
    let (mut board, mut random) = (oracle::solved(length), Random::seed_from_u64(9));
    for _ in 0..boards {
        let count =
            |changed: &[usize], values| check_changes(maker, &mut board.clone(), changed, values);
        for first in 0..length {
            assert_eq!(count(&[first], &every_byte), 1);
            for second in 0..first {
                assert_eq!(count(&[first, second], &near_misses), 2);
                for third in (0..second).filter(|_| with_triples) {
                    let changed = [first, second, third];
                    // A large board has too many triples for all the near misses.
                    let few = [changed.map(|cell| board[cell]), [length as u8, 32, 255]].concat();
                    let values = if length > 9 { &few } else { &near_misses };
                    assert_eq!(
                        check_changes(maker, &mut board.clone(), &changed, values),
                        6
                    );
                }
            }
        }
        board.shuffle(&mut random);
    }
}

/// Each size that the features give.
fn makers() -> Vec<Maker> {
    vec![
        whole::<2, 3>(),
        #[cfg(feature = "2x2")]
        whole::<2, 2>(),
        #[cfg(feature = "3x2")]
        whole::<3, 2>(),
        #[cfg(feature = "2x4")]
        whole::<2, 4>(),
        #[cfg(feature = "4x2")]
        whole::<4, 2>(),
        #[cfg(feature = "3x3")]
        whole::<3, 3>(),
        #[cfg(feature = "4x4")]
        staged::<3, 4>(),
        #[cfg(feature = "4x4")]
        staged::<4, 3>(),
        #[cfg(feature = "4x4")]
        staged::<4, 4>(),
        #[cfg(feature = "5x5")]
        staged::<2, 5>(),
        #[cfg(feature = "5x5")]
        staged::<5, 2>(),
        #[cfg(feature = "5x5")]
        staged::<3, 5>(),
        #[cfg(feature = "5x5")]
        staged::<5, 3>(),
        #[cfg(feature = "5x5")]
        staged::<4, 5>(),
        #[cfg(feature = "5x5")]
        staged::<5, 4>(),
        #[cfg(feature = "5x5")]
        staged::<5, 5>(),
    ]
}

#[test]
fn changed_cells_of_the_solved_board() {
    for maker in makers() {
        check_changed_cells(&maker, 1, maker.length <= 6);
    }
}

#[test]
#[ignore = "a sweep"]
fn changed_cells_of_shuffled_boards_and_every_small_array() {
    for maker in makers() {
        check_changed_cells(&maker, 5, true);
        let length = maker.length;
        if length <= 6 {
            let values: Vec<u8> = (0..if length == 4 { 33 } else { 10 }).collect();
            let every_cell: Vec<usize> = (0..length).collect();
            let boards = check_changes(&maker, &mut vec![0; length], &every_cell, &values);
            assert_eq!(boards, (1..=length).product::<usize>());
        }
    }
}

/// A number that is too wide for its field must not pass for a tile, nor spill into the next cell.
#[cfg(feature = "any-size")]
#[test]
fn wide_numbers_are_refused_in_every_cell() {
    use sliding_puzzle_lut::{AnyBoard, Board, Size};
    for size in Size::ALL {
        for cell in 0..size.cells() {
            let (row, column) = ((cell / size.columns()) as u8, (cell % size.columns()) as u8);
            let max = size.cells() as u8 - 1;
            for offset in
                (size.cells().ilog2().max(4) + 1..63).flat_map(|bit| [1_i64 << bit, -1 << bit])
            {
                let mut cells =
                    Vec::from_iter(oracle::solved(size.cells()).into_iter().map(i64::from));
                cells[cell] += offset;
                let fault = match i32::try_from(cells[cell]) {
                    Ok(tile) => BoardError::OutOfRange {
                        tile,
                        row,
                        column,
                        max,
                    },
                    Err(_) => BoardError::Overflow { row, column },
                };
                assert_eq!(AnyBoard::from_cells(size, &cells), Err(fault));
                if size == Size::default() {
                    assert_eq!(Board::from_cells(&cells), Err(fault));
                    assert_eq!(Board::from_rows(&[&cells[..3], &cells[3..]]), Err(fault));
                }
            }
        }
    }
    let first = BoardError::Repeated {
        tile: 1,
        row: 0,
        column: 1,
    };
    assert_eq!(
        AnyBoard::from_cells(Size::default(), &[1, 1, -3, 4, 5, 0]),
        Err(first)
    );
}
