//! How near a goal is at best, told without a table.

use super::cells::{homes, placed};
use super::in_bounds;

/// No solution is shorter. Each move takes one tile one step, so the steps of all tiles count
/// (the Manhattan distance). Tiles in their home row cannot pass each other there, so all but
/// the most that are already in order take two more steps, out and back; and so for columns.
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

/// How many of a line's tiles are in order, by patience sorting: a bit for the top of each pile.
#[derive(Clone, Copy, Default)]
pub(crate) struct Piles(u16);

impl Piles {
    /// Takes a bit for the next tile's home along the line, or none if it belongs in another. Gives 1 if
    /// one more tile must now leave the line.
    #[inline(always)]
    pub(crate) fn add(&mut self, home: u16) -> u32 {
        let higher = self.0 & home.wrapping_neg();
        self.0 = (self.0 ^ (higher & higher.wrapping_neg())) | home;
        (higher != 0).into()
    }
}
