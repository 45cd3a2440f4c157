//! Writes boards as text.

use core::fmt::{self, Alignment, Write};

use crate::board::BoardOf;

/// One line, or a grid with `{:#}`. Both parse back. A width pads each line.
///
/// ```
/// # use sliding_puzzle_lut::Board;
/// assert_eq!(format!("{}", Board::SOLVED), "1 2 3/4 5 0");
/// assert_eq!(format!("{:#}", Board::SOLVED), "1 2 3\n4 5 0");
/// assert_eq!(format!("{:>13}", Board::SOLVED), "  1 2 3/4 5 0");
/// ```
impl<const ROWS: usize, const COLUMNS: usize> fmt::Display for BoardOf<ROWS, COLUMNS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cells_per_line = if f.alternate() {
            COLUMNS
        } else {
            ROWS * COLUMNS
        };
        // Every tile is one digit. `Formatter::pad` is no use here: a precision would cut tiles off.
        let padding = f
            .width()
            .unwrap_or(0)
            .saturating_sub(2 * cells_per_line - 1);
        let before = match f.align() {
            None | Some(Alignment::Left) => 0,
            Some(Alignment::Center) => padding / 2,
            Some(Alignment::Right) => padding,
        };
        let fill = |f: &mut fmt::Formatter<'_>, count: usize| {
            (0..count).try_for_each(|_| f.write_char(f.fill()))
        };
        let rows = self.rows();
        for (line, tiles) in rows.as_flattened().chunks(cells_per_line).enumerate() {
            if line > 0 {
                f.write_char('\n')?;
            }
            fill(f, before)?;
            for (cell, tile) in tiles.iter().enumerate() {
                if cell > 0 {
                    f.write_char(if cell % COLUMNS == 0 { '/' } else { ' ' })?;
                }
                f.write_char(char::from(b'0' + tile))?;
            }
            fill(f, padding - before)?;
        }
        Ok(())
    }
}

impl<const ROWS: usize, const COLUMNS: usize> fmt::Debug for BoardOf<ROWS, COLUMNS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({:?})", self.rows())
    }
}
