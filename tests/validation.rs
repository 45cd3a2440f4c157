//! `new` takes the permutations and nothing else, at every size.

use sliding_puzzle_lut::{BoardError, BoardOf};

/// The error blames the first cell that is at fault.
fn check<const R: usize, const C: usize>(cells: &[u8]) -> bool {
    let max = (R * C - 1) as u8;
    let at_fault = |&cell: &usize| cells[cell] > max || cells[..cell].contains(&cells[cell]);
    let fault = (0..R * C).find(at_fault).map(|cell| {
        let (tile, row, column) = (cells[cell], (cell / C) as u8, (cell % C) as u8);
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
    let mut rows = [[0; C]; R];
    rows.as_flattened_mut().copy_from_slice(cells);
    let expected = fault.map_or(Ok(rows), Err);
    assert_eq!(BoardOf::new(rows).map(BoardOf::rows), expected, "{rows:?}");
    expected.is_ok()
}

/// Puts every choice of `values` in the `changed` cells, and counts the boards among the results.
fn check_changes<const R: usize, const C: usize>(
    cells: &mut [u8],
    changed: &[usize],
    values: &[u8],
) -> usize {
    let Some((&cell, others)) = changed.split_first() else {
        return check::<R, C>(cells).into();
    };
    let boards = values.iter().map(|&value| {
        cells[cell] = value;
        check_changes::<R, C>(cells, others, values)
    });
    boards.sum()
}

/// Changes one, two and three cells of boards spread over the whole size.
fn check_changed_cells<const R: usize, const C: usize>() {
    let every_byte: Vec<u8> = (0..=u8::MAX).collect();
    // Each nibble, and bytes that would pass for a tile if they were cut short or carried over.
    let near_misses: Vec<u8> = (0..=17).chain([33, 128, 254, 255]).collect();
    let all = BoardOf::<R, C>::all();
    for board in all.clone().step_by(all.len() / 3).chain([BoardOf::SOLVED]) {
        for subset in 0..1_u32 << (R * C) {
            let changed: Vec<usize> = (0..R * C).filter(|cell| subset >> cell & 1 == 1).collect();
            let (values, boards) = match changed.len() {
                1 => (&every_byte, 1),
                2 => (&near_misses, 2),
                3 => (&near_misses, 6),
                _ => continue,
            };
            let mut rows = board.rows();
            let found = check_changes::<R, C>(rows.as_flattened_mut(), &changed, values);
            assert_eq!(found, boards);
        }
    }
}

/// Tries every array of the numbers below `limit`.
fn check_every_array<const R: usize, const C: usize>(limit: u8) {
    let (every_cell, values): (Vec<usize>, Vec<u8>) = ((0..R * C).collect(), (0..limit).collect());
    let boards = check_changes::<R, C>(&mut vec![0; R * C], &every_cell, &values);
    assert_eq!(boards, (1..=R * C).product());
}

#[cfg(feature = "2x2")]
#[test]
fn size_2x2() {
    check_every_array::<2, 2>(33);
    check_changed_cells::<2, 2>();
}

#[test]
fn size_2x3() {
    check_every_array::<2, 3>(10);
    check_changed_cells::<2, 3>();
}

#[cfg(feature = "3x2")]
#[test]
fn size_3x2() {
    check_every_array::<3, 2>(10);
    check_changed_cells::<3, 2>();
}

#[cfg(feature = "2x4")]
#[test]
fn size_2x4() {
    check_changed_cells::<2, 4>();
}

#[cfg(feature = "4x2")]
#[test]
fn size_4x2() {
    check_changed_cells::<4, 2>();
}

#[cfg(feature = "3x3")]
#[test]
fn size_3x3() {
    check_changed_cells::<3, 3>();
}
