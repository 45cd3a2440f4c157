//! What can be told without a table: whether a goal is within reach, and how near it is at best.

use super::StagedBoard;
use crate::puzzle::in_bounds;

/// For each tile, its row and column in a goal.
type Homes = [(u8, u8); 32];

impl<const ROWS: usize, const COLUMNS: usize> StagedBoard<ROWS, COLUMNS> {
    /// Whether moves can reach [`SOLVED`](Self::SOLVED), as they can from half of all boards.
    ///
    /// ```
    /// # use sliding_puzzle_lut::Board4x4;
    /// let loyd: Board4x4 = "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0".parse()?;
    /// assert!(!loyd.is_solvable());
    /// # Ok::<(), sliding_puzzle_lut::ParseBoardError>(())
    /// ```
    #[must_use]
    pub fn is_solvable(self) -> bool {
        self.can_reach(Self::SOLVED)
    }

    /// Whether moves can reach `goal`. Neither board needs to be [solvable](Self::is_solvable).
    ///
    /// ```
    /// # use sliding_puzzle_lut::Board4x4;
    /// assert!(!Board4x4::SOLVED.can_reach(Board4x4::BLANK_FIRST));
    /// ```
    #[must_use]
    pub fn can_reach(self, goal: Self) -> bool {
        self.parity() == goal.parity()
    }

    fn parity(self) -> u32 {
        parity(self.rows.as_flattened(), self.blank())
    }

    pub(super) fn homes(&self) -> Homes {
        let mut homes = [(0, 0); 32];
        for (cell, &tile) in self.rows.as_flattened().iter().enumerate() {
            homes[in_bounds(tile, 32)] = ((cell / COLUMNS) as u8, (cell % COLUMNS) as u8);
        }
        homes
    }

    /// No solution is shorter. Each move takes one tile one step, so the steps of all tiles count
    /// (the Manhattan distance). Tiles in their home row cannot pass each other there, so all but
    /// the most that are already in order take two more steps, out and back; and so for columns.
    pub(crate) fn lower_bound(self, goal: Self) -> u16 {
        let (homes, mut moves) = (goal.homes(), 0);
        let (mut rows, mut columns) = ([Piles::default(); ROWS], [Piles::default(); COLUMNS]);
        for ((row, tiles), in_row) in (0_u8..).zip(&self.rows).zip(&mut rows) {
            for ((column, &tile), in_column) in (0_u8..).zip(tiles).zip(&mut columns) {
                let (home_row, home_column) = homes[in_bounds(tile, 32)];
                if tile != 0 {
                    moves += row.abs_diff(home_row) + column.abs_diff(home_column);
                    moves += if row == home_row {
                        in_row.add(home_column)
                    } else {
                        0
                    };
                    moves += if column == home_column {
                        in_column.add(home_row)
                    } else {
                        0
                    };
                }
            }
        }
        moves.into()
    }
}

/// Each move is one swap and one step of the blank, so it never changes whether the pairs out of
/// order and the blank's row and column add up to an odd number.
#[inline(always)]
pub(crate) fn parity(cells: &[u8], (row, column): (usize, usize)) -> u32 {
    // Bit `n` of `odd` says whether an odd number of the tiles so far are above `n`.
    let (mut odd, mut sum) = (0_u32, (row + column) as u32);
    for &tile in cells {
        sum += (odd >> tile) & 1;
        odd ^= (1 << tile) - 1;
    }
    sum % 2
}

/// How many of a line's tiles are in order, by patience sorting: a bit for the top of each pile.
#[derive(Clone, Copy, Default)]
struct Piles(u8);

impl Piles {
    /// Takes the next tile's home along the line, and gives the extra steps that it brings.
    fn add(&mut self, home: u8) -> u8 {
        let higher = self.0 >> home << home;
        self.0 = (self.0 ^ (higher & higher.wrapping_neg())) | 1 << home;
        if higher == 0 { 0 } else { 2 }
    }
}
