//! The generated tables behind `BoardOf`, each handed to the reader of its format.

mod formats;

pub(crate) use formats::{Blocks, Census};
use formats::{Halves, Hints, Paths, RowHash, TripleHash};

use crate::puzzle::{Move, Path, Tiles, UNREACHABLE};

// Defines `SIZES`, and the statics that it refers to.
include!(concat!(env!("OUT_DIR"), "/tables.rs"));

struct SizeTables {
    shape: (usize, usize),
    format: Format,
    hints: Hints,
    /// The standard goal, then with `any-goal` one for each other class of cell.
    goals: &'static [GoalTables],
}

#[derive(Clone, Copy)]
#[allow(
    dead_code,
    reason = "a format is unused when the features of its sizes are off"
)]
enum Format {
    /// Tables by rank, with whole distances.
    Small {
        hash: &'static RowHash,
        paths: Paths,
    },
    /// Tables by slot, with [`Halves`].
    Large(TripleHash<'static>),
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

    const HINTS: Hints = Self::SIZE.hints;

    /// The distance of tiles that are not known to be a board, or `None` if they are none.
    #[inline(always)]
    pub(crate) const fn checked_distance(tiles: Tiles<ROWS, COLUMNS>) -> Option<u8> {
        match Self::FORMAT {
            Format::Small { hash, .. } => hash.checked_distance(Self::DISTANCES.bytes, tiles),
            Format::Large(hash) => match hash.key(tiles) {
                Some(key) => Some(Self::DISTANCES.halves().distance(key)),
                None => None,
            },
        }
    }

    /// The first optimal move of a board that is solvable and not solved.
    #[inline(always)]
    pub(crate) const fn hint(tiles: Tiles<ROWS, COLUMNS>) -> Option<Move> {
        match Self::FORMAT {
            Format::Small { hash, .. } => Self::HINTS.get(hash.rank(tiles)),
            Format::Large(hash) => match hash.key(tiles) {
                Some(key) => Self::HINTS.get(key.slot),
                None => None,
            },
        }
    }

    /// The solution of a solvable board, whose distance this must be.
    #[inline]
    pub(crate) fn path(mut tiles: Tiles<ROWS, COLUMNS>, distance: u8) -> Option<Path> {
        if let Format::Small { hash, paths } = Self::FORMAT {
            return paths.get(hash.rank(tiles), distance);
        }
        let (mut path, mut blank) = (Path::EMPTY, tiles.blank());
        for _ in 0..distance {
            let direction = Self::hint(tiles)?;
            path.push(direction);
            (tiles, blank) = tiles.slide_legally(blank, direction);
        }
        Some(path)
    }

    #[inline]
    pub(crate) const fn rank(tiles: Tiles<ROWS, COLUMNS>) -> u32 {
        match Self::FORMAT {
            Format::Small { hash, .. } => hash.rank(tiles) as u32,
            Format::Large(_) => tiles.rank(),
        }
    }
}

/// The tables of other goals: [`Tiles::ordered`], with a blank that a reflection has normalised.
#[cfg(feature = "any-goal")]
impl<const ROWS: usize, const COLUMNS: usize> Tables<ROWS, COLUMNS> {
    // Inlined, so that only the fields that the caller reads are linked.
    #[inline(always)]
    pub(crate) const fn of_goal(
        blank: u8,
    ) -> (DistanceTable<ROWS, COLUMNS>, Census<ROWS, COLUMNS>) {
        // Spelled out: a list read at run time would link every table in it.
        let (second, third) = const { (Self::goal_or_standard(1), Self::goal_or_standard(2)) };
        let goal = if blank == second.blank {
            second
        } else if blank == third.blank {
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
            goal_blank: self.goal_blank,
        }
    }

    /// The distance, or [`UNREACHABLE`].
    #[inline(always)]
    pub(crate) const fn get(self, tiles: Tiles<ROWS, COLUMNS>) -> u8 {
        match Tables::<ROWS, COLUMNS>::FORMAT {
            Format::Small { hash, .. } => match formats::get(self.bytes, hash.rank(tiles)) {
                Some(distance) => distance,
                None => UNREACHABLE,
            },
            Format::Large(hash) => match hash.key(tiles) {
                Some(key) => self.halves().distance(key),
                None => UNREACHABLE,
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tables_keep_their_sizes() {
        for size in SIZES {
            // The hash, the paths, the hints, and each goal's distances; the standard goal's census.
            let (expected, classes) = match size.shape {
                (2, 2) => ([1024, 192, 6, 24, 42], 1),
                (2, 3) | (3, 2) => ([1024, 5760, 180, 720, 616], 2),
                (2, 4) | (4, 2) => ([19_900, 0, 5040, 20_160, 7474], 2),
                (3, 3) => ([39_092, 0, 45_360, 90_720, 19_296], 3),
                shape => panic!("pin the tables of {shape:?}"),
            };
            let (hash, paths) = match size.format {
                Format::Small { hash, paths } => (size_of_val(hash), size_of_val(paths.0)),
                Format::Large(hash) => {
                    let entries: usize = hash.entries.into_iter().map(size_of_val).sum();
                    (entries + size_of_val(hash.deals), 0)
                }
            };
            for goal in size.goals {
                let (hints, census) = (size.hints.0.len(), size.goals[0].census.len());
                assert_eq!([hash, paths, hints, goal.distances.len(), census], expected);
            }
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
