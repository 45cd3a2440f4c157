//! The generated tables behind `BoardOf`, each handed to the reader of its format.

mod formats;

use formats::inversions::Inversions;
pub(crate) use formats::{Blocks, Census};
use formats::{Halves, Hints, RowHash};

use crate::puzzle::{Move, Tiles, UNREACHABLE};

// Defines `SIZES`, and the statics that it refers to.
include!(concat!(env!("OUT_DIR"), "/tables.rs"));

struct SizeTables {
    shape: (usize, usize),
    format: Format,
    /// The standard goal, then with `any-goal` one for each other class of cell.
    goals: &'static [GoalTables],
}

#[derive(Clone, Copy)]
#[allow(
    dead_code,
    reason = "a format is unused when the features of its sizes are off"
)]
enum Format {
    /// One entry for each rank.
    Ranked {
        hash: &'static RowHash,
        hints: Hints,
    },
    /// One entry for each board that can reach the goal.
    Halved,
}

/// The tables of [`Tiles::ordered`] with the blank in one cell.
#[derive(Clone, Copy)]
struct GoalTables {
    blank: u8,
    max_distance: u8,
    distances: &'static [u8],
    census: &'static [u8],
}

/// What the tables know about one size and the standard goal.
pub(crate) struct Tables<const ROWS: usize, const COLUMNS: usize>;

impl<const ROWS: usize, const COLUMNS: usize> Tables<ROWS, COLUMNS> {
    /// Read only in constants: at run time it would link every table that it points to.
    const SIZE: &SizeTables = {
        let mut index = 0;
        while SIZES[index].shape.0 != ROWS || SIZES[index].shape.1 != COLUMNS {
            index += 1;
            assert!(
                index < SIZES.len(),
                "no table for this size: enable the feature named ROWSxCOLUMNS, if there is one"
            );
        }
        &SIZES[index]
    };
    const FORMAT: Format = Self::SIZE.format;
    pub(crate) const DISTANCES: DistanceTable<ROWS, COLUMNS> =
        DistanceTable::of(Self::SIZE.goals[0]);
    pub(crate) const CENSUS: Census<ROWS, COLUMNS> = Census(Self::SIZE.goals[0].census);

    /// The distance of rows that are not known to be a board, or `None` if they are none.
    #[inline(always)]
    pub(crate) const fn checked_distance(rows: [[u8; COLUMNS]; ROWS]) -> Option<u8> {
        match Self::FORMAT {
            Format::Ranked { hash, .. } => {
                hash.checked_distance(Self::DISTANCES.bytes, Tiles::pack(rows))
            }
            Format::Halved => match Inversions::new(rows) {
                inversions if inversions.is_permutation => {
                    Some(Self::DISTANCES.halves().distance(inversions))
                }
                _ => None,
            },
        }
    }

    /// The stored hint, if this size stores them.
    #[inline]
    pub(crate) const fn hint(tiles: Tiles<ROWS, COLUMNS>) -> Option<Option<Move>> {
        match Self::FORMAT {
            Format::Ranked { hash, hints } => Some(hints.get(hash.rank(tiles))),
            Format::Halved => None,
        }
    }

    #[inline]
    pub(crate) const fn rank(tiles: Tiles<ROWS, COLUMNS>) -> u32 {
        match Self::FORMAT {
            Format::Ranked { hash, .. } => hash.rank(tiles) as u32,
            Format::Halved => tiles.rank(),
        }
    }
}

/// The tables of other goals: [`Tiles::ordered`], with a blank that a reflection has normalised.
#[cfg(feature = "any-goal")]
impl<const ROWS: usize, const COLUMNS: usize> Tables<ROWS, COLUMNS> {
    // Inlined, so that only the fields that the caller reads are linked.
    #[inline(always)]
    pub(crate) const fn of_goal(
        blank: usize,
    ) -> (DistanceTable<ROWS, COLUMNS>, Census<ROWS, COLUMNS>) {
        // Spelled out: a list read at run time would link every table in it.
        let (second, third) = const { (Self::goal_or_standard(1), Self::goal_or_standard(2)) };
        let goal = if blank == second.blank as usize {
            second
        } else if blank == third.blank as usize {
            third
        } else {
            const { Self::SIZE.goals[0] }
        };
        (DistanceTable::of(goal), Census(goal.census))
    }

    const fn goal_or_standard(index: usize) -> GoalTables {
        let goals = Self::SIZE.goals;
        assert!(goals.len() <= 3, "a corner, an edge and the centre");
        goals[if index < goals.len() { index } else { 0 }]
    }
}

/// The distances to one goal.
#[derive(Clone, Copy)]
pub(crate) struct DistanceTable<const ROWS: usize, const COLUMNS: usize> {
    bytes: &'static [u8],
    goal_blank: u8,
    pub(crate) max_distance: u8,
}

impl<const ROWS: usize, const COLUMNS: usize> DistanceTable<ROWS, COLUMNS> {
    const fn of(goal: GoalTables) -> Self {
        Self {
            bytes: goal.distances,
            goal_blank: goal.blank,
            max_distance: goal.max_distance,
        }
    }

    const fn halves(self) -> Halves<ROWS, COLUMNS> {
        Halves {
            bytes: self.bytes,
            goal_blank: self.goal_blank as usize,
        }
    }

    /// The distance, or [`UNREACHABLE`].
    #[inline(always)]
    pub(crate) const fn get(self, tiles: Tiles<ROWS, COLUMNS>) -> u8 {
        match Tables::<ROWS, COLUMNS>::FORMAT {
            Format::Ranked { hash, .. } => match formats::get(self.bytes, hash.rank(tiles)) {
                Some(distance) => distance,
                None => UNREACHABLE,
            },
            Format::Halved => self.halves().distance(Inversions::new(tiles.unpack())),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tables_keep_their_sizes() {
        assert_eq!(size_of::<RowHash>(), 1024);
        for size in SIZES {
            let (distances, census, classes) = match size.shape {
                (2, 2) => (6, 42, 1),
                (2, 3) => (720, 616, 2),
                (3, 2) => (180, 616, 2),
                (2, 4) | (4, 2) => (20_160, 7474, 2),
                (3, 3) => (90_720, 19_296, 3),
                shape => panic!("pin the tables of {shape:?}"),
            };
            assert_eq!(size.goals[0].census.len(), census);
            assert!(
                size.goals
                    .iter()
                    .all(|goal| goal.distances.len() == distances)
            );
            assert_eq!(
                size.goals.len(),
                if cfg!(feature = "any-goal") {
                    classes
                } else {
                    1
                }
            );
        }
    }
}
