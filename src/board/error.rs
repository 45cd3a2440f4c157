//! The error for invalid boards, and the checks that find its cause.

use core::fmt;

#[cfg(feature = "any-size")]
use super::size::{SUPPORTED, Size};

/// The reason why some numbers are not a valid board.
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
        /// The number that was given.
        tile: i32,
        /// The row that the number is in.
        row: u8,
        /// The column that the number is in.
        column: u8,
        /// The highest tile of this size.
        max: u8,
    },
    /// A number is so far out of range that it does not fit an `i32`.
    Overflow {
        /// The row that the number is in.
        row: u8,
        /// The column that the number is in.
        column: u8,
    },
    /// A tile, or the blank, appears more than once.
    Repeated {
        /// The tile; 0 is the blank.
        tile: u8,
        /// The row of the tile's second appearance.
        row: u8,
        /// The column of the tile's second appearance.
        column: u8,
    },
    /// A flat list has too few or too many cells.
    WrongCellCount {
        /// The number of cells that the board should have.
        expected: u8,
        /// The number of cells given, capped at `u32::MAX`.
        found: u32,
    },
    /// There are too few or too many rows.
    WrongRowCount {
        /// The number of rows that the board should have.
        expected: u8,
        /// The number of rows given, capped at `u32::MAX`.
        found: u32,
    },
    /// A row has too few or too many cells.
    WrongRowLength {
        /// The row that has the wrong length.
        row: u8,
        /// The number of cells that each row should have.
        expected: u8,
        /// The number of cells in the row, capped at `u32::MAX`.
        found: u32,
    },
    /// A [packed](crate::BoardOf::packed) board has more hexadecimal digits than its size has cells.
    TooManyDigits {
        /// The number of cells, each of which takes one digit.
        expected: u8,
        /// The number of digits given, without leading zeros.
        found: u8,
    },
    /// The number of rows or of columns is below 2 or above 10.
    #[cfg(feature = "any-size")]
    UnsupportedSize {
        /// The number of rows given, capped at `u16::MAX`.
        rows: u16,
        /// The number of columns given, capped at `u16::MAX`.
        columns: u16,
    },
    /// The size of a flat list [cannot be inferred](Size::with_cells) from its length.
    #[cfg(feature = "any-size")]
    UnsupportedCellCount {
        /// The number of cells given, capped at `u32::MAX`.
        found: u32,
    },
    /// A goal is not of its board's size, or a board is not of the size asked for.
    #[cfg(feature = "any-size")]
    WrongSize {
        /// The size that was required.
        expected: Size,
        /// The size that was given.
        found: Size,
    },
}

/// Caps a count at `u32::MAX`. Storing a `usize` would make the error larger than eight bytes.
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

    /// Converts the number in one cell to a byte, or returns the error for a number that does not
    /// fit. `max` is the highest tile, and is only used in that error.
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

    /// Returns the error for the first tile that is out of range or repeated. The rows must be
    /// invalid.
    #[cold]
    #[inline(never)]
    pub(crate) const fn diagnose<const ROWS: usize, const COLUMNS: usize>(
        rows: [[u8; COLUMNS]; ROWS],
    ) -> Self {
        // The braces borrow a copy. Borrowing `rows` itself would make every caller copy the rows
        // to memory before the check, even for a valid board.
        Self::first_fault::<ROWS, COLUMNS, 1>(&{ rows }, ROWS * COLUMNS, COLUMNS)
    }

    /// Returns the error for the first tile that is out of range or repeated, in an invalid board
    /// whose size may be known only at run time.
    ///
    /// The board has `cells` cells in `columns` columns, and they are the first bytes of `store`.
    /// `WORDS` is the number of 32-bit words that it takes to hold one bit for each tile.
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

/// A cell's row and column, which print as "in row 1, column 2", counted from 1.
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
            Self::TooManyDigits { expected, found } => {
                write!(
                    f,
                    "expected {expected} hexadecimal digits, one for each cell, found {found}"
                )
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
