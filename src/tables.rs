//! The generated tables, and the only code that knows how they are laid out.

use crate::inversions::Inversions;
use crate::moves::Move;
use crate::row_codes::RowCodes;
use crate::tiles::Tiles;

// Each table is a `static` of its own, so a program links only those that it reads.
include!(concat!(env!("OUT_DIR"), "/tables.rs"));

/// Stands for the distance of a board that cannot reach the goal.
pub(crate) const UNSOLVABLE: u8 = u8::MAX;

/// The 2x3 distance by way of the `phf` map, or `None` if the tiles are no board.
pub(crate) fn phf_distance(tiles: Tiles<2, 3>) -> Option<i8> {
    if !RowCodes::are_exact(tiles) {
        return None;
    }
    PHF_MAP.get(&RowCodes::new(tiles).phf_key()).copied()
}

/// The 2x3 perfect hash: a board's rank is the sum of one entry for each of its rows.
///
/// The top six bits of the entries add the set of tiles in the top row and take away the set that
/// the bottom row lacks. They cancel only for a permutation, so one bounds check validates it.
struct RowHash {
    top: [u16; 256],
    bottom: [u16; 256],
    distances: [u8; 720],
}

impl RowHash {
    #[inline]
    const fn rank(&self, tiles: Tiles<2, 3>) -> usize {
        let codes = RowCodes::new(tiles);
        self.top[codes.top as usize].wrapping_add(self.bottom[codes.bottom as usize]) as usize
    }

    #[inline]
    const fn distance(&self, tiles: Tiles<2, 3>) -> Option<u8> {
        if RowCodes::are_exact(tiles) {
            get(&self.distances, self.rank(tiles))
        } else {
            None
        }
    }
}

/// The distances to [`Tiles::ordered`] with the blank in one cell.
#[derive(Clone, Copy)]
struct Goal {
    blank: usize,
    /// Whether `halves` holds two entries a byte, the first in the low nibble.
    nibbles: bool,
    /// Half the distance of each board that can reach the goal, by [`Inversions::number`].
    halves: &'static [u8],
}

impl Goal {
    // Inlined so that the fields of the standard goal fold into constants.
    #[inline(always)]
    const fn distance<const ROWS: usize, const COLUMNS: usize>(
        self,
        inversions: Inversions<ROWS, COLUMNS>,
    ) -> u8 {
        let blank = inversions.blank();
        // A move is one step of the blank and one swap, so both counts share the distance's parity.
        let steps = blank / COLUMNS + blank % COLUMNS + self.blank / COLUMNS + self.blank % COLUMNS;
        let swaps = inversions.are_odd() as usize + self.blank;
        if steps % 2 != swaps % 2 {
            return UNSOLVABLE;
        }
        let index = inversions.number() as usize / 2;
        let (byte, shift, mask) = if self.nibbles {
            (index / 2, index % 2 * 4, 0xf)
        } else {
            (index, 0, 0xff)
        };
        match get(self.halves, byte) {
            Some(entries) => 2 * ((entries >> shift) & mask) + (steps % 2) as u8,
            None => UNSOLVABLE,
        }
    }
}

struct Size {
    rows: usize,
    columns: usize,
    max_distance: u8,
    standard: Goal,
    /// For each distance in turn, how many boards have it in each block of ranks.
    census: &'static [u8],
    /// By the cell of the goal's blank, the table of that cell's class.
    #[cfg(feature = "any-goal")]
    goals: &'static [Goal],
}

/// What the tables know about one size.
pub(crate) struct Tables<const ROWS: usize, const COLUMNS: usize>;

impl<const ROWS: usize, const COLUMNS: usize> Tables<ROWS, COLUMNS> {
    const SIZE: &Size = {
        let mut index = 0;
        while SIZES[index].rows != ROWS || SIZES[index].columns != COLUMNS {
            index += 1;
            assert!(
                index < SIZES.len(),
                "no table for this size: enable the feature named ROWSxCOLUMNS, if there is one"
            );
        }
        &SIZES[index]
    };
    // Picked out at compile time, or `SIZE` would link every table that it points to.
    const STANDARD: Goal = Self::SIZE.standard;
    const CENSUS: &[u8] = Self::SIZE.census;
    pub(crate) const MAX_DISTANCE: u8 = Self::SIZE.max_distance;
    /// Whether this is 2x3, which has a hash of its own and a table of hints.
    pub(crate) const HASHED: bool = ROWS == 2 && COLUMNS == 3;

    /// The distance of rows that are not known to be a board, or `None` if they are none.
    #[inline(always)]
    pub(crate) const fn checked_distance(rows: [[u8; COLUMNS]; ROWS]) -> Option<u8> {
        if Self::HASHED {
            return ROW_HASH.distance(Tiles(Tiles::pack(rows).0));
        }
        let inversions = Inversions::new(rows);
        if inversions.is_permutation {
            Some(Self::STANDARD.distance(inversions))
        } else {
            None
        }
    }

    #[inline(always)]
    pub(crate) const fn distance(tiles: Tiles<ROWS, COLUMNS>) -> u8 {
        if !Self::HASHED {
            return Self::STANDARD.distance(Inversions::new(tiles.unpack()));
        }
        match get(&ROW_HASH.distances, ROW_HASH.rank(Tiles(tiles.0))) {
            Some(distance) => distance,
            None => UNSOLVABLE,
        }
    }

    #[cfg(feature = "any-goal")]
    #[inline]
    pub(crate) const fn distance_to(tiles: Tiles<ROWS, COLUMNS>, goal: Tiles<ROWS, COLUMNS>) -> u8 {
        match get(const { Self::SIZE.goals }, goal.blank()) {
            Some(table) => table.distance(Inversions::new(tiles.relative_to(goal).unpack())),
            None => UNSOLVABLE,
        }
    }

    /// The stored hint of a [`HASHED`](Self::HASHED) board.
    #[inline]
    pub(crate) const fn hint(tiles: Tiles<ROWS, COLUMNS>) -> Option<Move> {
        match get(&HINTS, ROW_HASH.rank(Tiles(tiles.0))) {
            Some(hint) => hint,
            None => None,
        }
    }

    /// How many boards are at `distance` in each [`Tiles::BLOCK`] of ranks.
    pub(crate) fn census(distance: u8) -> &'static [u8] {
        let blocks = Self::CENSUS.len() / (usize::from(Self::MAX_DISTANCE) + 1);
        Self::CENSUS
            .chunks(blocks)
            .nth(distance.into())
            .unwrap_or_default()
    }
}

/// `slice::get` for `const fn`. Plain indexing would leave a panic path in the lookups.
#[inline]
const fn get<T: Copy>(table: &[T], index: usize) -> Option<T> {
    if index < table.len() {
        Some(table[index])
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_2x3_tables_keep_their_sizes() {
        assert_eq!(size_of_val(&ROW_HASH), 1744);
        assert_eq!(size_of_val(&HINTS), 720);
        assert_eq!(Tables::<2, 3>::CENSUS.len(), 616);
    }

    #[test]
    fn the_phf_map_keeps_its_size() {
        #[cfg(not(feature = "ptrhash"))]
        let (index, expected) = (size_of_val(PHF_MAP.disps), 4800);
        #[cfg(feature = "ptrhash")]
        let (index, expected) = (PHF_MAP.pilots.len() + size_of_val(PHF_MAP.remap), 3155);
        assert_eq!(PHF_MAP.len(), 720);
        assert_eq!(size_of_val(PHF_MAP.entries) + index, expected);
    }

    #[test]
    fn the_ranked_tables_keep_their_sizes() {
        for size in SIZES {
            let expected = match size.rows * size.columns {
                4 => (6, 42, 1),
                6 => (180, 616, 2),
                8 => (20_160, 7474, 2),
                9 => (90_720, 19_296, 3),
                cells => panic!("pin the tables of {cells} cells"),
            };
            assert_eq!(
                (size.standard.halves.len(), size.census.len()),
                (expected.0, expected.1)
            );
            #[cfg(feature = "any-goal")]
            {
                let classes = size
                    .goals
                    .iter()
                    .enumerate()
                    .filter(|(cell, goal)| goal.blank == *cell);
                assert_eq!(classes.count(), expected.2);
                assert!(
                    size.goals
                        .iter()
                        .all(|goal| goal.halves.len() == expected.0)
                );
            }
        }
    }
}
