//! A heuristic that needs no table: the Manhattan distance plus linear conflicts.

use super::cells::{homes, placed};
use super::in_bounds;

/// Returns a lower bound on the moves from `cells` to `goal`.
///
/// A move shifts one tile by one cell, so a solution takes at least the sum of the tiles' Manhattan
/// distances. Tiles that are in their home row but in the wrong order cannot pass each other there
/// (a *linear conflict*). All but the longest subsequence that is in order must leave the row and
/// come back, which takes two more moves each. Columns are counted likewise.
#[inline(always)]
pub(crate) fn lower_bound<const TILES: usize>(cells: &[u8], goal: &[u8], columns: usize) -> u16 {
    let (home_of, mut moves) = (homes::<TILES>(goal, columns), 0);
    let (mut in_rows, mut in_columns) = ([Piles::default(); 16], [Piles::default(); 16]);
    for ((row, column), tile) in placed(cells, columns).filter(|&(_, tile)| tile != 0) {
        let (home_row, home_column) = home_of(tile);
        moves += row.abs_diff(home_row) + column.abs_diff(home_column);
        if row == home_row {
            moves += 2 * in_rows[in_bounds(row as u8, 16)].add(1 << home_column) as usize;
        }
        if column == home_column {
            moves += 2 * in_columns[in_bounds(column as u8, 16)].add(1 << home_row) as usize;
        }
    }
    moves as u16
}

/// Counts the linear conflicts in one row or column.
///
/// It finds the longest increasing subsequence of the tiles' homes by patience sorting. Bit `n` is
/// set if the tile whose home is at position `n` of the line is on top of a pile.
#[derive(Clone, Copy, Default)]
pub(crate) struct Piles(u16);

impl Piles {
    /// Adds the line's next tile. Returns 1 if one more tile must now leave the line, or else 0.
    ///
    /// `home` is `1 << n` if the tile belongs at position `n` of this line, and 0 if it belongs in
    /// another line.
    #[inline(always)]
    pub(crate) fn add(&mut self, home: u16) -> u32 {
        let higher = self.0 & home.wrapping_neg();
        self.0 = (self.0 ^ (higher & higher.wrapping_neg())) | home;
        (higher != 0).into()
    }
}
