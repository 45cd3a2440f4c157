//! [`AnyBoard`], the board whose size is chosen at run time.
//!
//! It stores the tiles, and forwards each query to the `BoardOf` or `StagedBoard` of its size. A
//! size with more than five rows or columns has no such type, so it is validated here and solved by
//! `peeling`.

mod convert;
mod geometry;
mod peeling;
mod random;

use core::cmp::Ordering;
use core::hash::{Hash, Hasher};

use crate::board::{BoardError, Size, reachable};
use crate::dispatch::by_size;
use crate::puzzle::MAX_CELLS;
use crate::puzzle::parity::parity;

/// The length of an array that is indexed by tile: the power of two above the highest tile.
pub(crate) const TILES: usize = MAX_CELLS.next_power_of_two();
/// The number of 32-bit words in a set with one bit for each tile.
const WORDS: usize = TILES / 32;

/// A board of any [`Size`] from 2x2 to 10x10, chosen at run time. It holds every tile once, with 0
/// for the blank.
///
/// Up to nine cells, its answers are lookups, and always exact. On a larger board it searches for
/// the exact answer, but only [near the goal](crate#which-call-promises-what). A board that is
/// further away gets a range for its distance and a short solution, which its
/// [`search`](Self::search) can improve. A program that queries an `AnyBoard` links the tables of
/// every size.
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
// The layout puts the first tiles in one aligned word, so that a small board can stay in registers.
#[repr(C, align(8))]
pub struct AnyBoard {
    /// The tiles in reading order, padded with zeros.
    tiles: [u8; MAX_CELLS],
    pub(crate) size: Size,
    /// The blank's row and column.
    blank: (u8, u8),
    /// The cached distance of a board of up to nine cells, or `UNREACHABLE` if it is unsolvable.
    /// Validating such a board finds its distance anyway. A move clears the cache.
    pub(crate) distance: Option<u8>,
}

impl AnyBoard {
    /// Returns the standard goal of a size: the tiles in reading order, then the blank.
    ///
    /// ```
    /// let goal = sliding_puzzle_lut::AnyBoard::solved("3x2".parse()?);
    /// assert_eq!(goal.to_string(), "1 2/3 4/5 0");
    /// # Ok::<(), sliding_puzzle_lut::ParseSizeError>(())
    /// ```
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
        // Returning the slow path's `Result` directly would make the fast path write its board to
        // memory too.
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
    /// The rows differ in length, their [`Size`] is not supported, or a tile is out of range or
    /// appears twice.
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

    /// Makes a board from the right number of `cells`, or returns the error for the first invalid
    /// one. A number that does not fit a byte is stored as 255, so that the check of the tiles
    /// finds it in its turn.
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

    /// Checks that the tiles are a permutation, and records where the blank is.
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

    /// Returns whether the board can reach the [`solved`](Self::solved) board of its size. Half of
    /// all boards can.
    ///
    /// ```
    /// let swapped: sliding_puzzle_lut::AnyBoard = "2 1 3 4/5 6 7 8/9 10 11 0".parse()?;
    /// assert!(!swapped.is_solvable());
    /// # Ok::<(), sliding_puzzle_lut::ParseBoardError>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn is_solvable(self) -> bool {
        match self.distance {
            Some(distance) => reachable(distance).is_some(),
            None => self.can_reach(Self::solved(self.size)) == Ok(true),
        }
    }

    /// Returns whether the board can reach `goal`. Neither board needs to be
    /// [solvable](Self::is_solvable).
    ///
    /// ```
    /// # use sliding_puzzle_lut::AnyBoard;
    /// let board: AnyBoard = "2 1/3 0".parse()?;
    /// assert_eq!(board.can_reach("2 1/0 3".parse()?), Ok(true));
    /// assert_eq!(board.can_reach("1 2/3 0".parse()?), Ok(false));
    /// # Ok::<(), sliding_puzzle_lut::ParseBoardError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The goal is of another size.
    pub fn can_reach(self, goal: Self) -> Result<bool, BoardError> {
        let parity = |board: Self| parity::<WORDS>(board.cells(), board.blank());
        Ok(parity(self) == parity(goal.check_size(self.size)?))
    }

    /// Returns the board's numbers of rows and columns.
    ///
    /// ```
    /// let board: sliding_puzzle_lut::AnyBoard = "1 2/3 4/5 0".parse()?;
    /// assert_eq!((board.size().rows(), board.size().columns()), (3, 2));
    /// # Ok::<(), sliding_puzzle_lut::ParseBoardError>(())
    /// ```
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
