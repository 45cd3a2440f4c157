//! Helpers for the cells of a large board, given as a slice in reading order.
//!
//! They are always inlined. A `StagedBoard` passes its constant width and gets code specialised for
//! its size, while an `AnyBoard` passes a width that is known only at run time.
//!
//! Wherever it appears, `TILES` must be a power of two that is greater than every tile's number.

use super::{Place, in_bounds};

/// Iterates over the cells, yielding the row and column of each with the tile that it holds.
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

/// Returns a function from a tile to its *home*: the row and column that it has in `goal`.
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
