//! A size that is chosen at run time.

use core::fmt;
use core::str::FromStr;

use Shape::*;

use super::BoardError;
use crate::puzzle::{MAX_SIDE, in_bounds};

/// The rows and columns of an [`AnyBoard`](crate::AnyBoard), from 2x2 to 5x5.
///
/// ```
/// let size: sliding_puzzle_lut::Size = "3x4".parse()?;
/// assert_eq!((size.rows(), size.columns(), size.cells()), (3, 4, 12));
/// assert_eq!(size.to_string(), "3x4");
/// # Ok::<(), sliding_puzzle_lut::ParseSizeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size(pub(crate) Shape);

/// Not two numbers, so that a match on a size is one jump, and has no arm for a size that cannot be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[rustfmt::skip]
pub(crate) enum Shape {
    S2x2, S2x3, S2x4, S2x5,
    S3x2, S3x3, S3x4, S3x5,
    S4x2, S4x3, S4x4, S4x5,
    S5x2, S5x3, S5x4, S5x5,
}

pub(super) const SUPPORTED: &str = "the sizes are 2x2 to 5x5 (rows x columns)";

impl Size {
    /// The most rows, and the most columns, of any size.
    pub const MAX_SIDE: usize = MAX_SIDE;

    /// Every size: by rows, and then by columns.
    #[rustfmt::skip]
    pub const ALL: [Self; 16] = [
        Self(S2x2), Self(S2x3), Self(S2x4), Self(S2x5),
        Self(S3x2), Self(S3x3), Self(S3x4), Self(S3x5),
        Self(S4x2), Self(S4x3), Self(S4x4), Self(S4x5),
        Self(S5x2), Self(S5x3), Self(S5x4), Self(S5x5),
    ];

    /// The size with so many rows and columns.
    ///
    /// # Errors
    ///
    /// One of them is below 2 or above 5.
    #[inline]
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
    #[inline]
    pub fn with_cells(cells: usize) -> Result<Self, BoardError> {
        let size = Self::ALL.iter().copied().find(|size| size.cells() == cells);
        size.ok_or(BoardError::UnsupportedCellCount {
            found: cells.try_into().unwrap_or(u32::MAX),
        })
    }

    /// For a size that is known to be supported.
    #[inline(always)]
    pub(crate) const fn of(rows: usize, columns: usize) -> Self {
        Self::ALL[in_bounds((4 * (rows - 2) + columns - 2) as u8, 16)]
    }

    /// The number of rows.
    #[inline]
    #[must_use]
    pub const fn rows(self) -> usize {
        2 + self.0 as usize / 4
    }

    /// The number of columns.
    #[inline]
    #[must_use]
    pub const fn columns(self) -> usize {
        2 + self.0 as usize % 4
    }

    /// The number of cells.
    #[inline]
    #[must_use]
    pub const fn cells(self) -> usize {
        self.rows() * self.columns()
    }

    /// Whether the size is too large for a whole table, as it is beyond nine cells.
    #[inline]
    #[must_use]
    pub const fn is_large(self) -> bool {
        self.cells() > crate::puzzle::MAX_WHOLE_CELLS
    }
}

/// The default size is 2x3, that of [`Board`](crate::Board).
impl Default for Size {
    fn default() -> Self {
        Self(S2x3)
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
        let name = [b'0' + self.rows() as u8, b'x', b'0' + self.columns() as u8];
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
