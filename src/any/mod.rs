//! One board type for every size. It keeps the tiles, and puts each query to the fixed type.
//! A size that has none is checked by the same rules, and solved by `peeling`.

mod convert;
mod geometry;
mod peeling;
mod random;

use core::cmp::Ordering;
use core::hash::{Hash, Hasher};

use crate::board::{BoardError, Size};
use crate::dispatch::by_size;
use crate::puzzle::MAX_CELLS;
use crate::puzzle::parity::parity;

/// Room for every tile, in a list and in a set of bits.
pub(crate) const TILES: usize = MAX_CELLS.next_power_of_two();
const WORDS: usize = TILES / 32;

/// A board of any [`Size`] from 2x2 to 10x10, chosen at run time. It holds every tile once, with 0
/// for the blank.
///
/// Up to nine cells its answers are lookups, and always exact. Beyond that it searches by itself, but
/// only [near the goal](crate#which-call-promises-what). A board further away gets a range and a short
/// solution, which its [`search`](Self::search) improves. A program that asks it anything links the
/// tables of every size.
///
/// ```
/// use sliding_puzzle_lut::AnyBoard;
///
/// let mut board = AnyBoard::deal("4x4".parse()?, 20..=20, rand::random())?;
/// assert_eq!(board.distance_bounds(), Some(20..=20));
/// while let Some(direction) = board.hint() {
///     board = board.slide(direction).unwrap();
/// }
/// assert_eq!(board, AnyBoard::solved(board.size()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
// With its first tiles in one aligned word, a small board can stay in registers.
#[repr(C, align(8))]
pub struct AnyBoard {
    /// In reading order. Zeros fill the array after them.
    tiles: [u8; MAX_CELLS],
    pub(crate) size: Size,
    /// Its row and column.
    blank: (u8, u8),
    /// Checking a small board looks its distance up, so that is kept until it slides. It is
    /// `UNREACHABLE` for an unsolvable board.
    pub(crate) distance: Option<u8>,
}

impl AnyBoard {
    /// The standard goal of a size: the tiles in reading order, then the blank.
    #[must_use]
    pub fn solved(size: Size) -> Self {
        let mut tiles = [0; MAX_CELLS];
        for (tile, number) in tiles.iter_mut().take(size.cells() - 1).zip(1..u8::MAX) {
            *tile = number;
        }
        let blank = (size.rows() as u8 - 1, size.columns() as u8 - 1);
        Self {
            size,
            tiles,
            blank,
            distance: None,
        }
    }

    /// Makes a board of a size from a flat list of any integer type, in reading order.
    ///
    /// ```
    /// # use sliding_puzzle_lut::{AnyBoard, Size};
    /// let size = Size::new(3, 2)?;
    /// assert_eq!(AnyBoard::from_cells(size, &[1, 2, 3, 4, 5, 0])?, AnyBoard::solved(size));
    /// # Ok::<(), sliding_puzzle_lut::BoardError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The list has the wrong length, or a tile is out of range or appears twice.
    #[inline(always)]
    pub fn from_cells<T: Copy + TryInto<i32>>(size: Size, cells: &[T]) -> Result<Self, BoardError> {
        let small =
            by_size!(size, Fixed, whole => Fixed::try_cells(cells).map(Self::from), large => None);
        // Handing the slow path's result straight on would force the quick one through memory too.
        Ok(match small {
            Some(board) => board,
            None => Self::from_any_cells(size, cells)?,
        })
    }

    #[inline(never)]
    fn from_any_cells<T: Copy + TryInto<i32>>(size: Size, cells: &[T]) -> Result<Self, BoardError> {
        BoardError::check_cell_count(size.cells(), cells.len())?;
        Self::checked(size, cells.iter().copied())
    }

    /// Makes a board from nested rows of any integer type, which give its size.
    ///
    /// ```
    /// let board = sliding_puzzle_lut::AnyBoard::from_rows(&[vec![1, 2], vec![0, 3]])?;
    /// assert_eq!(board.size().to_string(), "2x2");
    /// # Ok::<(), sliding_puzzle_lut::BoardError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The rows differ in length or make no [`Size`], or a tile is out of range or appears twice.
    pub fn from_rows<T: Copy + TryInto<i32>>(rows: &[impl AsRef<[T]>]) -> Result<Self, BoardError> {
        let columns = rows.first().map_or(0, |row| row.as_ref().len());
        let size = Size::new(rows.len(), columns)?;
        let small =
            by_size!(size, Fixed, whole => Fixed::try_rows(rows).map(Self::from), large => None);
        if let Some(board) = small {
            return Ok(board);
        }
        for (row, cells) in (0..).zip(rows) {
            BoardError::check_row_length(row, columns, cells.as_ref().len())?;
        }
        Self::checked(size, rows.iter().flat_map(AsRef::as_ref).copied())
    }

    /// Names the first cell that is at fault. A number too wide for a byte stands as 255 meanwhile.
    fn checked(size: Size, cells: impl Iterator<Item: TryInto<i32>>) -> Result<Self, BoardError> {
        let (mut board, mut too_wide) = (Self::solved(size), None);
        let (columns, max) = (size.columns() as u8, size.cells() as u8 - 1);
        for (cell, (tile, number)) in (0..).zip(board.tiles.iter_mut().zip(cells)) {
            let narrow = BoardError::narrow_tile(number, cell / columns, cell % columns, max);
            (*tile, too_wide) = (narrow.unwrap_or(u8::MAX), too_wide.or(narrow.err()));
        }
        let checked = board.check_tiles();
        checked.map_err(|error| match (error, too_wide) {
            (BoardError::OutOfRange { tile: 255, .. }, Some(error)) => error,
            _ => error,
        })
    }

    fn check_tiles(mut self) -> Result<Self, BoardError> {
        by_size!(self.size, Fixed, fixed => return Fixed::new(self.to_array()).map(Self::from), wide => ());
        let seen = (self.cells().iter()).fold(0, |seen, &tile| seen | 1_u128 << tile.min(127));
        match self.position(0) {
            Some((row, column)) if seen.trailing_ones() as usize == self.size.cells() => {
                self.blank = (row as u8, column as u8);
                Ok(self)
            }
            _ => Err(BoardError::first_fault::<1, MAX_CELLS, WORDS>(
                &[self.tiles],
                self.size.cells(),
                self.size.columns(),
            )),
        }
    }

    /// Whether moves can reach the [`solved`](Self::solved) board, as they can from half of all.
    #[must_use]
    pub fn is_solvable(self) -> bool {
        self.can_reach(Self::solved(self.size)) == Ok(true)
    }

    /// Whether moves can reach `goal`.
    ///
    /// # Errors
    ///
    /// The goal is of another size.
    pub fn can_reach(self, goal: Self) -> Result<bool, BoardError> {
        let parity = |board: Self| parity::<WORDS>(board.cells(), board.blank());
        Ok(parity(self) == parity(goal.check_size(self.size)?))
    }

    /// The rows and columns.
    #[inline]
    #[must_use]
    pub const fn size(self) -> Size {
        self.size
    }

    #[inline]
    pub(crate) fn check_size(self, expected: Size) -> Result<Self, BoardError> {
        match self.size {
            found if found == expected => Ok(self),
            found => Err(BoardError::WrongSize { expected, found }),
        }
    }
}

/// The default board is the solved one of the default size, 2x3.
impl Default for AnyBoard {
    fn default() -> Self {
        Self::solved(Size::default())
    }
}

impl PartialEq for AnyBoard {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        (self.size, &self.tiles) == (other.size, &other.tiles)
    }
}

impl Eq for AnyBoard {}

impl Hash for AnyBoard {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.cells().hash(state);
    }
}

/// Boards are ordered by their size, and then by their cells.
impl Ord for AnyBoard {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.size, &self.tiles).cmp(&(other.size, &other.tiles))
    }
}

impl PartialOrd for AnyBoard {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
