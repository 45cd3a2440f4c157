//! Writes boards as text.

use core::fmt::{self, Alignment, Write};

#[cfg(feature = "any-size")]
use crate::any::AnyBoard;
use crate::board::BoardOf;
#[cfg(feature = "4x4")]
use crate::staged::StagedBoard;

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
        write_board(&self.cells(), COLUMNS, f)
    }
}

/// One line, or with `{:#}` a grid with aligned columns. Both parse back. A width pads each line.
///
/// ```
/// # use sliding_puzzle_lut::Board3x4;
/// assert_eq!(format!("{}", Board3x4::SOLVED), "1 2 3 4/5 6 7 8/9 10 11 0");
/// assert_eq!(format!("{:#}", Board3x4::SOLVED), " 1  2  3  4\n 5  6  7  8\n 9 10 11  0");
/// ```
#[cfg(feature = "4x4")]
impl<const ROWS: usize, const COLUMNS: usize> fmt::Display for StagedBoard<ROWS, COLUMNS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_board(&self.cells(), COLUMNS, f)
    }
}

/// As a board of a fixed size prints.
#[cfg(feature = "any-size")]
impl fmt::Display for AnyBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_board(self.cells(), self.size().columns(), f)
    }
}

fn write_board(cells: &[u8], columns: usize, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let is_aligned = f.alternate() && cells.len() > 10;
    let is_wide = |tile: &&u8| is_aligned || **tile >= 10;
    let cells_per_line = if f.alternate() { columns } else { cells.len() };
    for (line, tiles) in cells.chunks(cells_per_line).enumerate() {
        // `Formatter::pad` is no use here: a precision would cut tiles off.
        let length = 2 * tiles.len() - 1 + tiles.iter().filter(is_wide).count();
        let padding = f.width().unwrap_or(0).saturating_sub(length);
        let before = match f.align() {
            None | Some(Alignment::Left) => 0,
            Some(Alignment::Center) => padding / 2,
            Some(Alignment::Right) => padding,
        };
        if line > 0 {
            f.write_char('\n')?;
        }
        (0..before).try_for_each(|_| f.write_char(f.fill()))?;
        for (cell, tile) in tiles.iter().enumerate() {
            if cell > 0 {
                f.write_char(if cell % columns == 0 { '/' } else { ' ' })?;
            }
            if is_wide(&tile) {
                f.write_char(if *tile < 10 {
                    ' '
                } else {
                    char::from(b'0' + tile / 10)
                })?;
            }
            f.write_char(char::from(b'0' + tile % 10))?;
        }
        (before..padding).try_for_each(|_| f.write_char(f.fill()))?;
    }
    Ok(())
}

impl<const ROWS: usize, const COLUMNS: usize> fmt::Debug for BoardOf<ROWS, COLUMNS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({:?})", self.rows())
    }
}

#[cfg(feature = "4x4")]
impl<const ROWS: usize, const COLUMNS: usize> fmt::Debug for StagedBoard<ROWS, COLUMNS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "StagedBoard({:?})", self.rows())
    }
}

#[cfg(feature = "any-size")]
impl fmt::Debug for AnyBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "AnyBoard({self})")
    }
}
