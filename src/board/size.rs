//! A size that is chosen at run time.

use core::fmt;
use core::str::FromStr;

use super::BoardError;
use crate::puzzle::{MAX_CELLS, MAX_SIDE, MAX_STAGED_SIDE};

/// The rows and columns of an [`AnyBoard`](crate::AnyBoard), from 2x2 to 10x10.
///
/// ```
/// let size: sliding_puzzle_lut::Size = "3x4".parse()?;
/// assert_eq!((size.rows(), size.columns(), size.cells()), (3, 4, 12));
/// assert_eq!(size.to_string(), "3x4");
/// # Ok::<(), sliding_puzzle_lut::ParseSizeError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
// The high four bits hold `rows - 2`, and the low four `columns - 2`. So a match on a size is one
// jump, and the compiler knows that neither side is 0.
pub struct Size(pub(crate) u8);

pub(super) const SUPPORTED: &str = "the sizes are 2x2 to 10x10 (rows x columns)";

impl Size {
    /// The most rows, and the most columns, of any size.
    pub const MAX_SIDE: usize = MAX_SIDE;

    /// Every size: by rows, and then by columns.
    pub const ALL: [Self; 81] = {
        let (mut all, mut index) = ([Self(0); 81], 0);
        while index < all.len() {
            all[index] = Self::of(2 + index / 9, 2 + index % 9);
            index += 1;
        }
        all
    };

    /// Makes a size from its numbers of rows and columns.
    ///
    /// # Errors
    ///
    /// `rows` or `columns` is below 2 or above 10.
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

    /// Infers the size of a board from its number of cells, as for a flat list.
    ///
    /// Up to 5x5, it is the size with that many cells and no more rows than columns. A larger size
    /// must be square: 24 cells are more likely a 5x5 board with one missing than a 4x6 board.
    ///
    /// # Errors
    ///
    /// No size up to 5x5, and no square up to 10x10, has that many cells.
    #[inline]
    pub fn with_cells(cells: usize) -> Result<Self, BoardError> {
        const BY_CELLS: [Option<Size>; MAX_CELLS + 1] = {
            let (mut sizes, mut index) = ([None; MAX_CELLS + 1], 0);
            while index < Size::ALL.len() {
                let size = Size::ALL[index];
                if size.rows() == size.columns()
                    || (size.rows() < size.columns() && !size.is_wide())
                {
                    sizes[size.cells()] = Some(size);
                }
                index += 1;
            }
            sizes
        };
        let size = BY_CELLS.get(cells).copied().flatten();
        size.ok_or(BoardError::UnsupportedCellCount {
            found: cells.try_into().unwrap_or(u32::MAX),
        })
    }

    /// Makes a size that is known to be supported, without checking it.
    #[inline(always)]
    pub(crate) const fn of(rows: usize, columns: usize) -> Self {
        Self((16 * (rows - 2) + columns - 2) as u8)
    }

    /// Returns the number of rows.
    #[inline]
    #[must_use]
    pub const fn rows(self) -> usize {
        2 + self.0 as usize / 16
    }

    /// Returns the number of columns.
    #[inline]
    #[must_use]
    pub const fn columns(self) -> usize {
        2 + self.0 as usize % 16
    }

    /// Returns the number of cells.
    #[inline]
    #[must_use]
    pub const fn cells(self) -> usize {
        self.rows() * self.columns()
    }

    /// Returns whether the size has more than nine cells, which is too many for a table of every
    /// board's distance.
    #[inline]
    #[must_use]
    pub const fn is_large(self) -> bool {
        self.cells() > crate::puzzle::MAX_WHOLE_CELLS
    }

    /// Returns whether the size has more than five rows or columns, and so no `StagedBoard` type.
    pub(crate) const fn is_wide(self) -> bool {
        self.rows() > MAX_STAGED_SIDE || self.columns() > MAX_STAGED_SIDE
    }
}

/// The default size is 2x3, that of [`Board`](crate::Board).
impl Default for Size {
    fn default() -> Self {
        Self::of(2, 3)
    }
}

/// Converts a size to `(rows, columns)`.
impl From<Size> for (usize, usize) {
    fn from(size: Size) -> Self {
        (size.rows(), size.columns())
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SIDES: [&[u8]; 9] = [b"2", b"3", b"4", b"5", b"6", b"7", b"8", b"9", b"10"];
        let bytes = [SIDES[self.rows() - 2], b"x", SIDES[self.columns() - 2]]
            .into_iter()
            .flatten();
        let mut name = [0; "10x10".len()];
        let length = name
            .iter_mut()
            .zip(bytes)
            .map(|(place, &byte)| *place = byte)
            .count();
        f.pad(core::str::from_utf8(&name[..length]).or(Err(fmt::Error))?)
    }
}

impl fmt::Debug for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Size({self})")
    }
}

/// Parses text such as `3x4`: the rows, then `x`, `X` or `×`, then the columns.
impl FromStr for Size {
    type Err = ParseSizeError;

    fn from_str(text: &str) -> Result<Self, ParseSizeError> {
        let (rows, columns) = text.split_once(['x', 'X', '×']).ok_or(ParseSizeError)?;
        let side = |text: &str| text.trim().parse().or(Err(ParseSizeError));
        Self::new(side(rows)?, side(columns)?).or(Err(ParseSizeError))
    }
}

/// The error from parsing text that is not a supported [`Size`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct ParseSizeError;

impl fmt::Display for ParseSizeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(SUPPORTED)
    }
}

impl core::error::Error for ParseSizeError {}
