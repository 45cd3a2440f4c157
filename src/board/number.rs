//! Conversions between a board and one number: its index, or its tiles packed in four bits each.

use super::{BoardError, BoardOf};
use crate::puzzle::Tiles;
use crate::tables::Tables;

impl<const ROWS: usize, const COLUMNS: usize> BoardOf<ROWS, COLUMNS> {
    /// Returns this board's position in [`all`](Self::all), counted from 0. Every release gives the
    /// same index, so it is a way to store a board: it fits two bytes for up to eight cells, and
    /// three for 3x3.
    ///
    /// ```
    /// # use sliding_puzzle_lut::Board;
    /// assert_eq!(Board::SOLVED.index(), 153);
    /// ```
    #[inline]
    #[must_use]
    pub const fn index(self) -> u32 {
        Tables::rank(self.tiles())
    }

    /// Returns the board with this [`index`](Self::index), or `None` if the index is too large.
    ///
    /// For speed it links tables of its own, except on bare metal. They take under 1 KB for 2x3, and
    /// 435 KB for 3x3. `all().nth(index)` gives the same board without them.
    ///
    /// ```
    /// # use sliding_puzzle_lut::Board;
    /// assert_eq!(Board::from_index(153), Some(Board::SOLVED));
    /// assert_eq!(Board::from_index(720), None);
    /// ```
    // Always inlined, so that a caller who wants only the distance does not pay for the tiles.
    #[inline(always)]
    #[must_use]
    pub const fn from_index(index: u32) -> Option<Self> {
        match Tables::by_rank(index) {
            Some((tiles, distance)) => Some(Self::from_parts(tiles, distance)),
            None => None,
        }
    }

    /// Returns the tiles packed in four bits each, with the first cell in the highest of the digits
    /// used. In hexadecimal the number reads as the board does.
    ///
    /// ```
    /// # use sliding_puzzle_lut::Board;
    /// assert_eq!(Board::SOLVED.packed(), 0x123450);
    /// assert_eq!(Board::BLANK_FIRST.packed(), 0x012345);
    /// ```
    #[inline]
    #[must_use]
    pub const fn packed(self) -> u64 {
        self.tiles().digits()
    }

    /// Makes a board from its tiles [packed](Self::packed) in four bits each. The first cell is the
    /// highest of the digits used, so `0x412503` is `4 1 2/5 0 3`.
    ///
    /// For 3x3 it links 488 KB of tables of its own, for speed, except on bare metal.
    ///
    /// ```
    /// # use sliding_puzzle_lut::{Board, BoardError};
    /// assert_eq!(Board::from_packed(0x412503)?.distance(), Some(5));
    ///
    /// let error = Board::from_packed(0x1234560).unwrap_err();
    /// assert_eq!(error, BoardError::TooManyDigits { expected: 6, found: 7 });
    /// # Ok::<(), BoardError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The number has more hexadecimal digits than the board has cells, or a tile is out of range or
    /// appears twice.
    // Always inlined, so that a caller who wants only the distance does not pay for the tiles.
    #[inline(always)]
    pub const fn from_packed(packed: u64) -> Result<Self, BoardError> {
        match Tables::<ROWS, COLUMNS>::checked_packed_distance(packed) {
            Some(distance) => Ok(Self::from_parts(Tiles::from_digits(packed), distance)),
            None => Err(Self::diagnose_packed(packed)),
        }
    }

    /// Returns the error for a packed number that is known to be invalid.
    #[cold]
    #[inline(never)]
    const fn diagnose_packed(packed: u64) -> BoardError {
        let expected = (ROWS * COLUMNS) as u8;
        let found = (u64::BITS - packed.leading_zeros()).div_ceil(4) as u8;
        if found > expected {
            return BoardError::TooManyDigits { expected, found };
        }
        let (mut rows, mut cell) = ([[0; COLUMNS]; ROWS], 0);
        while cell < ROWS * COLUMNS {
            rows[cell / COLUMNS][cell % COLUMNS] = Tiles::<ROWS, COLUMNS>::digit(packed, cell);
            cell += 1;
        }
        BoardError::diagnose(rows)
    }
}
