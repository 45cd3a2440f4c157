//! Writes boards as text.

use core::fmt::{self, Write};

use crate::board::BoardOf;

/// One line, or a grid with `{:#}`. Both parse back.
///
/// ```
/// # use sliding_puzzle_lut::Board;
/// assert_eq!(format!("{}", Board::SOLVED), "1 2 3/4 5 0");
/// assert_eq!(format!("{:#}", Board::SOLVED), "1 2 3\n4 5 0");
/// ```
impl<const ROWS: usize, const COLUMNS: usize> fmt::Display for BoardOf<ROWS, COLUMNS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let row_break = if f.alternate() { '\n' } else { '/' };
        for (cell, tile) in self.rows().as_flattened().iter().enumerate() {
            if cell > 0 {
                f.write_char(if cell % COLUMNS == 0 { row_break } else { ' ' })?;
            }
            write!(f, "{tile}")?;
        }
        Ok(())
    }
}

impl<const ROWS: usize, const COLUMNS: usize> fmt::Debug for BoardOf<ROWS, COLUMNS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({:?})", self.rows())
    }
}
