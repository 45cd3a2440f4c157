//! The whole lookup in the `phf` map: check the tiles, make the key, get the answer.

use crate::board::BoardError;
use crate::phf_key::key;

static DISTANCES: phf::Map<u16, i8> = include!(concat!(env!("OUT_DIR"), "/phf_map.rs"));

/// Returns the fewest moves from a 2x3 board to `[[1, 2, 3], [4, 5, 0]]`, or -1 if there is no
/// solution.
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
    // A tile above 5 could produce the key of a valid board, so the range is checked first. A
    // repeated tile produces a key that is not in the map.
    if let [[0..=5, 0..=5, 0..=5], [0..=5, 0..=5, 0..=5]] = rows {
        if let Some(moves) = phf::Map::look_up(key(rows)) {
            return Ok(moves);
        }
    }
    Err(BoardError::diagnose(rows))
}

/// Wraps `DISTANCES.get` in a method of the map's type, for speed. rustc compiles a type's methods
/// in one codegen unit, and only then inlines `phf`'s code with this map's constants. As a plain
/// function, a lookup is a third slower.
trait LookUp {
    fn look_up(key: u16) -> Option<i8>;
}

impl LookUp for phf::Map<u16, i8> {
    fn look_up(key: u16) -> Option<i8> {
        DISTANCES.get(&key).copied()
    }
}

#[cfg(test)]
mod tests {
    use super::DISTANCES;

    #[test]
    fn the_map_keeps_its_size() {
        #[cfg(not(feature = "ptrhash"))]
        let (index, expected) = (size_of_val(DISTANCES.disps), 4800);
        #[cfg(feature = "ptrhash")]
        let (index, expected) = (DISTANCES.pilots.len() + size_of_val(DISTANCES.remap), 3155);
        assert_eq!(DISTANCES.len(), 720);
        assert_eq!(size_of_val(DISTANCES.entries) + index, expected);
    }
}
