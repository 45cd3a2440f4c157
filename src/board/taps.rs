//! Finds a tile, and the moves that a tap on it makes. All the board types share these functions.

use core::iter::{RepeatN, repeat_n};

use crate::puzzle::{Move, MoveSet};

/// Returns the row and column of `tile` in `cells`, or `None` if it is not there.
#[inline]
pub(crate) fn position(cells: &[u8], columns: usize, tile: u8) -> Option<(usize, usize)> {
    let cell = cells.iter().position(|&other| other == tile)?;
    cell.checked_div(columns).zip(cell.checked_rem(columns))
}

/// Returns the moves that take the blank in a straight line to the row and column `tile`. There are
/// none unless that is in the blank's row or column.
#[inline]
pub(crate) fn moves(blank: (usize, usize), tile: Option<(usize, usize)>) -> RepeatN<Move> {
    let (row, column) = tile.unwrap_or(blank);
    let along = |from: usize, to: usize, back: Move| {
        let direction = if to < from { back } else { back.opposite() };
        repeat_n(direction, from.abs_diff(to))
    };
    match (row == blank.0, column == blank.1) {
        (true, _) => along(blank.1, column, Move::Left),
        (false, true) => along(blank.0, row, Move::Up),
        (false, false) => repeat_n(Move::Up, 0),
    }
}

/// Returns the move that slides `tile`, given the tile that each of [`Move::ALL`] would slide.
#[inline]
pub(crate) const fn move_for_tile(
    tile: u8,
    [up, down, left, right]: [Option<u8>; 4],
) -> Option<Move> {
    const fn is(beside: Option<u8>, tile: u8) -> bool {
        matches!(beside, Some(other) if other == tile)
    }
    MoveSet::of([
        is(up, tile),
        is(down, tile),
        is(left, tile),
        is(right, tile),
    ])
    .first()
}
