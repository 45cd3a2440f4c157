//! Writes boards as text.

use core::fmt::{self, Alignment, Write};

#[cfg(feature = "any-size")]
use crate::any::AnyBoard;
use crate::board::BoardOf;
use crate::puzzle::MAX_CELLS;
#[cfg(feature = "4x4")]
use crate::staged::StagedBoard;

/// Writes the board on one line, or with `{:#}` as a grid. Both parse back. A width pads each line.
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

/// Writes the board on one line, or with `{:#}` as a grid with aligned columns. Both parse back. A
/// width pads each line.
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

/// Writes the board on one line, such as `4 1 2/5 0 3`, or with `{:#}` as a grid with aligned columns.
/// Both parse back. A width pads each line.
#[cfg(feature = "any-size")]
impl fmt::Display for AnyBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_board(self.cells(), self.size().columns(), f)
    }
}

fn write_board(cells: &[u8], columns: usize, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let is_aligned = f.alternate() && cells.len() > 10;
    let cells_per_line = if f.alternate() { columns } else { cells.len() };
    for (line, tiles) in cells.chunks(cells_per_line).enumerate() {
        // One write of the whole line is several times as quick as one for each character.
        let (mut text, mut length) = ([0; 3 * MAX_CELLS], 0);
        for row in tiles.chunks(columns) {
            for tile in row {
                let tens = if *tile < 10 { b' ' } else { b'0' + tile / 10 };
                text[length] = tens;
                length += usize::from(is_aligned || *tile >= 10);
                (text[length], text[length + 1]) = (b'0' + tile % 10, b' ');
                length += 2;
            }
            text[length - 1] = b'/';
        }
        let text = core::str::from_utf8(&text[..length - 1]).or(Err(fmt::Error))?;
        // `Formatter::pad` is no use here: a precision would cut tiles off.
        let padding = f.width().unwrap_or(0).saturating_sub(text.len());
        let before = match f.align() {
            None | Some(Alignment::Left) => 0,
            Some(Alignment::Center) => padding / 2,
            Some(Alignment::Right) => padding,
        };
        if line > 0 {
            f.write_char('\n')?;
        }
        (0..before).try_for_each(|_| f.write_char(f.fill()))?;
        f.write_str(text)?;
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
