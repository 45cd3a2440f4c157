//! Boards of up to nine cells. This file validates a board and looks up its distance. The other
//! files add its hints, solutions, listings and goals, and the types that it shares with larger
//! boards.

mod convert;
mod deal;
mod descent;
mod error;
mod geometry;
#[cfg(feature = "any-goal")]
mod goal;
mod listing;
mod number;
mod parts;
#[cfg(feature = "pushes")]
mod pushes;
mod random;
#[cfg(feature = "4x4")]
pub(crate) mod shuffle;
#[cfg(feature = "any-size")]
mod size;
mod solution;
mod step;
pub(crate) mod taps;

use core::cmp::Ordering;

#[cfg(feature = "4x4")]
pub(crate) use convert::{narrow_cells, narrow_rows};
pub use deal::DealError;
pub use error::BoardError;
#[cfg(feature = "any-goal")]
pub use goal::Goal;
pub use listing::Boards;
#[cfg(feature = "search")]
pub(crate) use listing::half_open;
pub use parts::{Cells, Moves};
#[cfg(feature = "4x4")]
pub(crate) use random::{Digits, walk_at_random};
#[cfg(feature = "any-size")]
pub use size::{ParseSizeError, Size};
pub use solution::{Solution, Solutions};
pub use step::{PlayError, Step};

use crate::puzzle::{Tiles, UNREACHABLE};
use crate::tables::Tables;

/// A board of `ROWS` x `COLUMNS` that holds every tile once, with 0 for the blank.
///
/// Use an alias such as [`Board`](crate::Board), or this type itself in code that is generic over
/// the size. A size whose feature is off fails to build. For more than nine cells, use
/// `StagedBoard`.
///
/// A board takes eight bytes, which include its distance: that is looked up when the board is made.
/// Boards compare in the lexicographic order of their [`rows`](Self::rows).
///
/// ```
/// use sliding_puzzle_lut::{Board, BoardOf};
///
/// fn is_hardest<const ROWS: usize, const COLUMNS: usize>(board: BoardOf<ROWS, COLUMNS>) -> bool {
///     board.distance() == Some(BoardOf::<ROWS, COLUMNS>::MAX_DISTANCE)
/// }
///
/// assert!(is_hardest(Board::new([[4, 5, 0], [1, 2, 3]])?));
/// # Ok::<(), sliding_puzzle_lut::BoardError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct BoardOf<const ROWS: usize, const COLUMNS: usize> {
    /// The packed tiles, with the distance in the top byte.
    word: u64,
}

const DISTANCE_SHIFT: u32 = 56;

/// Converts a distance from a table to an `Option`, with `None` for [`UNREACHABLE`].
#[inline]
pub(crate) const fn reachable(distance: u8) -> Option<u8> {
    match distance {
        UNREACHABLE => None,
        distance => Some(distance),
    }
}

impl<const ROWS: usize, const COLUMNS: usize> BoardOf<ROWS, COLUMNS> {
    /// The standard goal: the tiles in reading order, then the blank.
    pub const SOLVED: Self = Self::from_tiles(Tiles::SOLVED);

    /// The goal with the blank first, and then the tiles in reading order.
    pub const BLANK_FIRST: Self = Self::from_tiles(Tiles::ordered(0));

    /// The [`distance`](Self::distance) of the hardest solvable board.
    pub const MAX_DISTANCE: u8 = {
        let () = Tables::<ROWS, COLUMNS>::EXIST;
        Tables::<ROWS, COLUMNS>::DISTANCES.max_distance
    };

    /// Makes a board from its rows, which must hold every tile once, with 0 for the blank.
    ///
    /// ```
    /// # use sliding_puzzle_lut::Board;
    /// assert_eq!(Board::new([[1, 2, 3], [4, 5, 0]]), Ok(Board::SOLVED));
    /// assert!(Board::new([[1, 2, 3], [4, 5, 6]]).is_err());
    /// ```
    ///
    /// # Errors
    ///
    /// A tile is out of range or appears twice. An unsolvable board is not an error.
    // Always inlined, so that a caller who wants only the distance does not pay for building the
    // board.
    #[inline(always)]
    pub const fn new(rows: [[u8; COLUMNS]; ROWS]) -> Result<Self, BoardError> {
        if let (tiles, true) = Tiles::pack(rows) {
            if let Some(distance) = Tables::checked_distance(tiles) {
                return Ok(Self::from_parts(tiles, distance));
            }
        }
        Err(BoardError::diagnose(rows))
    }

    /// Returns the tiles, row by row from the top.
    ///
    /// ```
    /// # use sliding_puzzle_lut::Board;
    /// assert_eq!(Board::SOLVED.rows(), [[1, 2, 3], [4, 5, 0]]);
    /// ```
    #[inline]
    #[must_use]
    pub const fn rows(self) -> [[u8; COLUMNS]; ROWS] {
        self.tiles().unpack()
    }

    /// Returns the fewest moves to [`SOLVED`](Self::SOLVED), or `None` if there is no solution.
    ///
    /// ```
    /// # use sliding_puzzle_lut::Board;
    /// const DISTANCE: Option<u8> = match Board::new([[4, 1, 2], [5, 0, 3]]) {
    ///     Ok(board) => board.distance(),
    ///     Err(_) => panic!("not a board"),
    /// };
    /// assert_eq!(DISTANCE, Some(5));
    /// ```
    #[inline]
    #[must_use]
    pub const fn distance(self) -> Option<u8> {
        reachable(self.raw_distance())
    }

    /// Returns whether the board can reach [`SOLVED`](Self::SOLVED). Half of all boards can.
    ///
    /// ```
    /// # use sliding_puzzle_lut::Board;
    /// assert!(!Board::new([[1, 2, 3], [5, 4, 0]])?.is_solvable());
    /// # Ok::<(), sliding_puzzle_lut::BoardError>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn is_solvable(self) -> bool {
        self.distance().is_some()
    }

    /// Returns whether the board can reach `goal`. Neither board needs to be
    /// [solvable](Self::is_solvable).
    ///
    /// ```
    /// # use sliding_puzzle_lut::Board;
    /// assert!(Board::SOLVED.can_reach(Board::BLANK_FIRST));
    /// ```
    #[inline]
    #[must_use]
    pub const fn can_reach(self, goal: Self) -> bool {
        // The unsolvable boards can all reach each other.
        self.is_solvable() == goal.is_solvable()
    }

    /// Makes a board from rows that are known to be valid, without checking them again.
    #[cfg(feature = "any-size")]
    #[inline(always)]
    pub(crate) fn from_checked(rows: [[u8; COLUMNS]; ROWS]) -> Self {
        debug_assert!(Self::new(rows).is_ok());
        Self::from_tiles(Tiles::pack(rows).0)
    }

    /// Makes a board from valid tiles, and looks up its distance.
    #[inline]
    const fn from_tiles(tiles: Tiles<ROWS, COLUMNS>) -> Self {
        Self::from_parts(tiles, Tables::DISTANCES.get(tiles))
    }

    #[inline]
    const fn from_parts(tiles: Tiles<ROWS, COLUMNS>, distance: u8) -> Self {
        let () = Tables::<ROWS, COLUMNS>::EXIST;
        Self {
            word: tiles.word | ((distance as u64) << DISTANCE_SHIFT),
        }
    }

    #[inline]
    const fn tiles(self) -> Tiles<ROWS, COLUMNS> {
        let word = self.word & ((1 << DISTANCE_SHIFT) - 1);
        Tiles { word }
    }

    /// Returns the distance as the tables store it, with [`UNREACHABLE`] for an unsolvable board.
    #[inline]
    pub(crate) const fn raw_distance(self) -> u8 {
        (self.word >> DISTANCE_SHIFT) as u8
    }
}

/// The default board is [`SOLVED`](Self::SOLVED).
impl<const ROWS: usize, const COLUMNS: usize> Default for BoardOf<ROWS, COLUMNS> {
    fn default() -> Self {
        Self::SOLVED
    }
}

impl<const ROWS: usize, const COLUMNS: usize> Ord for BoardOf<ROWS, COLUMNS> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.tiles().sort_key().cmp(&other.tiles().sort_key())
    }
}

impl<const ROWS: usize, const COLUMNS: usize> PartialOrd for BoardOf<ROWS, COLUMNS> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
