//! The cells of a large board, in reading order. A `StagedBoard` has the functions on them compiled for
//! its size, and an `AnyBoard` calls them with its own.
//!
//! `TILES` is a power of two that is above every tile.

use super::{Place, in_bounds};

/// Each cell's row and column, and its tile.
#[inline(always)]
pub(crate) fn placed(cells: &[u8], columns: usize) -> impl Iterator<Item = (Place, u8)> {
    // Counting is quicker than dividing by a width that is known only at run time.
    let mut next = (0, 0);
    cells.iter().map(move |&tile| {
        let place @ (row, column) = next;
        next = if column + 1 < columns {
            (row, column + 1)
        } else {
            (row + 1, 0)
        };
        (place, tile)
    })
}

/// Gives each tile's row and column in a goal.
#[inline(always)]
pub(crate) fn homes<const TILES: usize>(
    goal: &[u8],
    columns: usize,
) -> impl Fn(u8) -> Place + use<TILES> {
    let mut homes = [(0, 0); TILES];
    for ((row, column), tile) in placed(goal, columns) {
        homes[in_bounds(tile, TILES)] = (row as u8, column as u8);
    }
    move |tile| {
        let (row, column) = homes[in_bounds(tile, TILES)];
        (row.into(), column.into())
    }
}
