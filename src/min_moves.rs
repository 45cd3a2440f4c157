//! The lookup in the `phf` map.

use crate::error::BoardError;
use crate::tables;
use crate::tiles::Tiles;

/// The fewest moves from a 2x3 board to `[[1, 2, 3], [4, 5, 0]]`, or -1 if there is no way.
///
/// This answers from a [`phf::Map`]. [`Board`](crate::Board) gives the same answers several times
/// faster, from smaller tables, and in a `const`.
///
/// ```
/// use sliding_puzzle_lut::min_moves;
///
/// assert_eq!(min_moves([[4, 1, 2], [5, 0, 3]]), Ok(5));
/// assert_eq!(min_moves([[1, 2, 3], [5, 4, 0]]), Ok(-1));
/// assert!(min_moves([[1, 2, 3], [4, 5, 6]]).is_err());
/// ```
///
/// # Errors
///
/// A tile is above 5 or appears twice.
pub fn min_moves(rows: [[u8; 3]; 2]) -> Result<i8, BoardError> {
    tables::phf_distance(Tiles::pack(rows)).ok_or_else(|| BoardError::diagnose(rows))
}
