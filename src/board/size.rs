//! A size that is chosen at run time.

use core::fmt;
use core::str::FromStr;

use super::BoardError;
use crate::puzzle::MAX_SIDE;

/// The rows and columns of an [`AnyBoard`](crate::AnyBoard), from 2x2 to 5x5.
///
/// ```
/// let size: sliding_puzzle_lut::Size = "3x4".parse()?;
/// assert_eq!((size.rows(), size.columns(), size.cells()), (3, 4, 12));
/// assert_eq!(size.to_string(), "3x4");
/// # Ok::<(), sliding_puzzle_lut::ParseSizeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    rows: u8,
    columns: u8,
}

pub(super) const SUPPORTED: &str = "the sizes are 2x2 to 5x5 (rows x columns)";

impl Size {
    /// The most rows, and the most columns, of any size.
    pub const MAX_SIDE: usize = MAX_SIDE;

    /// Every size: by rows, and then by columns.
    pub const ALL: [Self; 16] = {
        let (mut sizes, mut index) = ([Self::of(2, 2); 16], 0);
        while index < sizes.len() {
            sizes[index] = Self::of(2 + index / 4, 2 + index % 4);
            index += 1;
        }
        sizes
    };

    /// The size with so many rows and columns.
    ///
    /// # Errors
    ///
    /// One of them is below 2 or above 5.
    pub fn new(rows: usize, columns: usize) -> Result<Self, BoardError> {
        if let (2..=MAX_SIDE, 2..=MAX_SIDE) = (rows, columns) {
            return Ok(Self::of(rows, columns));
        }
        Err(BoardError::UnsupportedSize {
            rows: rows.try_into().unwrap_or(u16::MAX),
            columns: columns.try_into().unwrap_or(u16::MAX),
        })
    }

    /// The size of a flat list: that with so many cells, and no more rows than columns.
    ///
    /// # Errors
    ///
    /// No size has so many cells.
    pub fn with_cells(cells: usize) -> Result<Self, BoardError> {
        let size = Self::ALL.into_iter().find(|size| size.cells() == cells);
        size.ok_or(BoardError::UnsupportedCellCount {
            found: cells.try_into().unwrap_or(u32::MAX),
        })
    }

    /// For a size that is known to be supported.
    pub(crate) const fn of(rows: usize, columns: usize) -> Self {
        Self {
            rows: rows as u8,
            columns: columns as u8,
        }
    }

    /// The number of rows.
    #[must_use]
    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    /// The number of columns.
    #[must_use]
    pub const fn columns(self) -> usize {
        self.columns as usize
    }

    /// The number of cells.
    #[must_use]
    pub const fn cells(self) -> usize {
        self.rows() * self.columns()
    }

    /// Whether the size is too large for a whole table, as it is beyond nine cells.
    #[must_use]
    pub const fn is_large(self) -> bool {
        self.cells() > crate::puzzle::MAX_WHOLE_CELLS
    }
}

/// The default size is 2x3, that of [`Board`](crate::Board).
impl Default for Size {
    fn default() -> Self {
        Self::of(2, 3)
    }
}

/// The rows and the columns.
impl From<Size> for (usize, usize) {
    fn from(size: Size) -> Self {
        (size.rows(), size.columns())
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = [b'0' + self.rows, b'x', b'0' + self.columns];
        f.pad(core::str::from_utf8(&name).or(Err(fmt::Error))?)
    }
}

/// Reads the rows, an `x`, `X` or `×`, and the columns.
impl FromStr for Size {
    type Err = ParseSizeError;

    fn from_str(text: &str) -> Result<Self, ParseSizeError> {
        let (rows, columns) = text.split_once(['x', 'X', '×']).ok_or(ParseSizeError)?;
        let side = |text: &str| text.trim().parse().or(Err(ParseSizeError));
        Self::new(side(rows)?, side(columns)?).or(Err(ParseSizeError))
    }
}

/// The text names no [`Size`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct ParseSizeError;

impl fmt::Display for ParseSizeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(SUPPORTED)
    }
}

impl core::error::Error for ParseSizeError {}
