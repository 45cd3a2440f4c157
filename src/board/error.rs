//! Why some numbers are no board.

use core::fmt;

#[cfg(feature = "any-size")]
use super::size::{SUPPORTED, Size};

/// Why some numbers are no board.
///
/// Fields count rows and columns from 0; messages count them from 1.
///
/// ```
/// use sliding_puzzle_lut::{Board, BoardError};
///
/// let error = Board::new([[1, 2, 3], [4, 1, 0]]).unwrap_err();
/// assert_eq!(error, BoardError::Repeated { tile: 1, row: 1, column: 1 });
/// assert_eq!(error.to_string(), "tile 1 appears twice, again in row 2, column 2");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BoardError {
    /// A number is negative, or above the highest tile.
    OutOfRange {
        /// The number.
        tile: i32,
        /// Its row.
        row: u8,
        /// Its column.
        column: u8,
        /// The highest tile of this size.
        max: u8,
    },
    /// A number is so far out of range that it does not fit an `i32`.
    Overflow {
        /// Its row.
        row: u8,
        /// Its column.
        column: u8,
    },
    /// A tile, or the blank, appears more than once.
    Repeated {
        /// The tile; 0 is the blank.
        tile: u8,
        /// The row of its second appearance.
        row: u8,
        /// The column of its second appearance.
        column: u8,
    },
    /// A flat list has too few or too many cells.
    WrongCellCount {
        /// The cells of this size.
        expected: u8,
        /// The cells given, up to `u32::MAX`.
        found: u32,
    },
    /// There are too few or too many rows.
    WrongRowCount {
        /// The rows of this size.
        expected: u8,
        /// The rows given, up to `u32::MAX`.
        found: u32,
    },
    /// A row has too few or too many cells.
    WrongRowLength {
        /// The row.
        row: u8,
        /// The columns of this size.
        expected: u8,
        /// The cells in the row, up to `u32::MAX`.
        found: u32,
    },
    /// No board has so many rows and columns.
    #[cfg(feature = "any-size")]
    UnsupportedSize {
        /// The rows given, up to `u16::MAX`.
        rows: u16,
        /// The columns given, up to `u16::MAX`.
        columns: u16,
    },
    /// A flat list of so many cells has [no size of its own](Size::with_cells).
    #[cfg(feature = "any-size")]
    UnsupportedCellCount {
        /// The cells given, up to `u32::MAX`.
        found: u32,
    },
    /// A goal is not of its board's size, or a board is not of the size asked for.
    #[cfg(feature = "any-size")]
    WrongSize {
        /// The size that it should have.
        expected: Size,
        /// The size that it has.
        found: Size,
    },
}

/// Keeps the error at eight bytes.
fn saturate(count: usize) -> u32 {
    count.try_into().unwrap_or(u32::MAX)
}

impl BoardError {
    pub(crate) fn check_cell_count(expected: usize, found: usize) -> Result<(), Self> {
        if found == expected {
            return Ok(());
        }
        let (expected, found) = (expected as u8, saturate(found));
        Err(Self::WrongCellCount { expected, found })
    }

    pub(crate) fn check_row_count(expected: usize, found: usize) -> Result<(), Self> {
        if found == expected {
            return Ok(());
        }
        let (expected, found) = (expected as u8, saturate(found));
        Err(Self::WrongRowCount { expected, found })
    }

    pub(crate) fn check_row_length(row: u8, expected: usize, found: usize) -> Result<(), Self> {
        if found == expected {
            return Ok(());
        }
        let (expected, found) = (expected as u8, saturate(found));
        Err(Self::WrongRowLength {
            row,
            expected,
            found,
        })
    }

    /// The number in one cell, if it fits a byte.
    #[inline]
    pub(crate) fn narrow_tile(
        number: impl TryInto<i32>,
        row: u8,
        column: u8,
        max: u8,
    ) -> Result<u8, Self> {
        let tile = number.try_into().or(Err(Self::Overflow { row, column }))?;
        u8::try_from(tile).or(Err(Self::OutOfRange {
            tile,
            row,
            column,
            max,
        }))
    }

    /// Names the first fault in rows that are known to have one.
    #[cold]
    #[inline(never)]
    pub(crate) const fn diagnose<const ROWS: usize, const COLUMNS: usize>(
        rows: [[u8; COLUMNS]; ROWS],
    ) -> Self {
        // A copy is lent. If `rows` itself were, every caller would first copy it, even for a good board.
        Self::first_fault::<ROWS, COLUMNS, 1>(&{ rows }, ROWS * COLUMNS, COLUMNS)
    }

    /// The same for a board of so many `cells` and `columns`, whose tiles are the first in `store`. A
    /// set of them takes so many words.
    #[inline(always)]
    pub(crate) const fn first_fault<const ROWS: usize, const COLUMNS: usize, const WORDS: usize>(
        store: &[[u8; COLUMNS]; ROWS],
        cells: usize,
        columns: usize,
    ) -> Self {
        let max = (cells - 1) as u8;
        let (mut seen, mut cell) = ([0_u32; WORDS], 0);
        let tile = loop {
            let tile = store[cell / COLUMNS][cell % COLUMNS];
            if tile > max {
                break tile;
            }
            let (word, bit) = (tile as usize / 32 % WORDS, 1 << (tile % 32));
            // If no other cell is at fault, the last one is.
            if seen[word] & bit != 0 || cell >= max as usize || cell >= ROWS * COLUMNS - 1 {
                break tile;
            }
            seen[word] |= bit;
            cell += 1;
        };
        let (row, column) = ((cell / columns) as u8, (cell % columns) as u8);
        if tile <= max {
            return Self::Repeated { tile, row, column };
        }
        let tile = tile as i32;
        Self::OutOfRange {
            tile,
            row,
            column,
            max,
        }
    }
}

/// A row and a column, which print counted from 1.
struct InCell(u8, u8);

impl fmt::Display for InCell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [row, column] = [self.0, self.1].map(|index| u16::from(index) + 1);
        write!(f, "in row {row}, column {column}")
    }
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::OutOfRange {
                tile,
                row,
                column,
                max,
            } => {
                let place = InCell(row, column);
                write!(
                    f,
                    "tile {tile} is out of range {place}: tiles are 1 to {max}, and the blank is 0"
                )
            }
            Self::Overflow { row, column } => {
                let place = InCell(row, column);
                write!(
                    f,
                    "a number is out of range {place}: it is too large to be a tile"
                )
            }
            Self::Repeated { tile, row, column } => {
                match tile {
                    0 => f.write_str("the blank (tile 0)")?,
                    _ => write!(f, "tile {tile}")?,
                }
                write!(f, " appears twice, again {}", InCell(row, column))
            }
            Self::WrongCellCount { expected, found } => {
                write!(f, "expected {expected} cells, found {found}")
            }
            Self::WrongRowCount { expected, found } => {
                write!(f, "expected {expected} rows, found {found}")
            }
            Self::WrongRowLength {
                row,
                expected,
                found,
            } => {
                let row = u16::from(row) + 1;
                write!(f, "expected {expected} cells in row {row}, found {found}")
            }
            #[cfg(feature = "any-size")]
            Self::UnsupportedSize { rows, columns } => {
                write!(f, "{rows}x{columns} is not supported; {SUPPORTED}")
            }
            #[cfg(feature = "any-size")]
            Self::UnsupportedCellCount { found } => {
                match Size::ALL.iter().find(|size| size.cells() as u32 == found) {
                    Some(size) => write!(
                        f,
                        "a list of {found} cells may lack a tile; if it is of a size such as {size}, give that or write it in rows"
                    ),
                    None => write!(f, "no board has {found} cells in all; {SUPPORTED}"),
                }
            }
            #[cfg(feature = "any-size")]
            Self::WrongSize { expected, found } => {
                write!(f, "expected {expected} (rows x columns), found {found}")
            }
        }
    }
}

impl core::error::Error for BoardError {}
