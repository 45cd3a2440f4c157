//! Lookups in the generated tables.
//!
//! This file serves `BoardOf`: it picks the tables of a size at compile time, and reads them with
//! the hash that suits that size. The layout of each kind of table is in `formats/`.

mod formats;
#[cfg(feature = "any-goal")]
mod goals;
mod numbers;
#[cfg(feature = "search")]
pub(crate) mod patterns;
#[cfg(feature = "4x4")]
pub(crate) mod plans;
#[cfg(feature = "any-size")]
pub(crate) mod windows;

pub(crate) use formats::census::{Blocks, Census};
#[cfg(feature = "3x3")]
use formats::rank_hash::RankHash;
use formats::unranking::Unranking;
use formats::{halves::Halves, hints::Hints, paths::Paths};
#[cfg(feature = "any-goal")]
use formats::{move_sets::MoveSets, rank_symmetries::RankSymmetries};
use formats::{quad_hash::QuadHash, row_hash::RowHash, triple_hash::TripleHash};
#[cfg(feature = "any-goal")]
use goals::AnyGoalTables;
#[cfg(feature = "any-goal")]
pub(crate) use goals::Lookup;
use numbers::NumberTables;

use crate::puzzle::{self, MAX_WHOLE_CELLS, Move, Path, Tiles, UNREACHABLE};

// Defines `SIZES`, and the statics that it refers to.
include!(concat!(env!("OUT_DIR"), "/tables.rs"));

/// Whether to prefer a small program to fast lookups, as bare-metal targets do.
///
/// The tables that speed up a `Goal`, `from_index` and `from_packed` can more than double a program's
/// flash. Without them, a goal finds an optimal move by looking up each neighbouring board, and a rank
/// is converted to tiles by arithmetic.
pub(crate) const SAVES_FLASH: bool = cfg!(target_os = "none");

/// All the tables of one size of up to nine cells.
struct SizeTables {
    shape: (usize, usize),
    hashing: Hashing,
    hints: Hints,
    standard: GoalTables,
    numbers: NumberTables,
    #[cfg(feature = "any-goal")]
    any_goal: AnyGoalTables,
}

/// The perfect hash that maps a board to its index in the tables. It depends on the number of cells.
#[derive(Clone, Copy)]
#[allow(
    dead_code,
    reason = "a hash is unused when the features of its sizes are off"
)]
enum Hashing {
    /// For up to six cells. Tables are indexed by rank, and `paths` holds every whole solution.
    Row {
        hash: &'static RowHash,
        paths: Paths,
    },
    /// For eight cells. Tables are indexed by rank.
    Quad(&'static QuadHash),
    /// For nine cells. Tables are indexed by slot, and distances are stored as [`Halves`].
    Triple(TripleHash<'static>),
}

/// The tables of one goal, which is [`Tiles::ordered`] with the blank in cell `blank`.
#[derive(Clone, Copy)]
struct GoalTables {
    blank: u8,
    max_distance: u8,
    distances: &'static [u8],
    census: &'static [u8],
}

/// The lookups for one size and the standard goal.
pub(crate) struct Tables<const ROWS: usize, const COLUMNS: usize>;

impl<const ROWS: usize, const COLUMNS: usize> Tables<ROWS, COLUMNS> {
    /// The position of this size in `SIZES`, or the length of `SIZES` if the size has no tables.
    const INDEX: usize = {
        let mut index = 0;
        while index < SIZES.len()
            && (SIZES[index].shape.0 != ROWS || SIZES[index].shape.1 != COLUMNS)
        {
            index += 1;
        }
        index
    };
    /// Fails to compile, with a helpful message, if this size has no tables.
    ///
    /// Every constructor of a board evaluates it. The other constants are written not to fail for
    /// such a size, because the compiler would report each failure at length.
    pub(crate) const EXIST: () = if ROWS * COLUMNS > MAX_WHOLE_CELLS {
        panic!(
            "too large for `BoardOf`: use `StagedBoard`, such as `Board4x4` of the feature `4x4`"
        )
    } else if Self::INDEX == SIZES.len() {
        panic!("no table for this size: enable the feature named ROWSxCOLUMNS, if there is one")
    };
    /// The tables of this size. Read it only in constants: a use at run time would link every table
    /// that it points to.
    const SIZE: &SizeTables = &SIZES[Self::INDEX % SIZES.len()];
    const HASHING: Hashing = Self::SIZE.hashing;
    pub(crate) const DISTANCES: DistanceTable<ROWS, COLUMNS> =
        DistanceTable::of(Self::SIZE.standard);
    pub(crate) const CENSUS: Census<ROWS, COLUMNS> = Census(Self::SIZE.standard.census);

    const HINTS: Hints = Self::SIZE.hints;

    /// Validates `tiles` and looks up their distance in one step. Returns `None` if they are not a
    /// permutation, and [`UNREACHABLE`] as the distance of an unsolvable board.
    #[inline(always)]
    pub(crate) const fn checked_distance(tiles: Tiles<ROWS, COLUMNS>) -> Option<u8> {
        match Self::HASHING {
            Hashing::Row { hash, .. } => hash.checked_distance(Self::DISTANCES.bytes, tiles),
            Hashing::Quad(hash) => formats::get(Self::DISTANCES.bytes, hash.rank(tiles) as usize),
            Hashing::Triple(hash) => match hash.key(tiles) {
                Some(key) => Some(Self::DISTANCES.halves().distance(key)),
                None => None,
            },
        }
    }

    /// Returns a board's index in the tables: its rank for up to eight cells, or its slot in the
    /// triple hash for nine.
    #[inline(always)]
    const fn slot(tiles: Tiles<ROWS, COLUMNS>) -> usize {
        match Self::HASHING {
            Hashing::Row { hash, .. } => hash.rank(tiles),
            Hashing::Quad(hash) => hash.rank(tiles) as usize,
            Hashing::Triple(hash) => match hash.key(tiles) {
                Some(key) => key.slot,
                None => usize::MAX,
            },
        }
    }

    /// Returns the first optimal move of a board, which must be solvable and not yet solved.
    #[inline(always)]
    pub(crate) const fn hint(tiles: Tiles<ROWS, COLUMNS>) -> Option<Move> {
        Self::HINTS.get(Self::slot(tiles))
    }

    /// Returns the shortest solution of a solvable board. `distance` must be that board's distance.
    #[inline]
    pub(crate) fn path(mut tiles: Tiles<ROWS, COLUMNS>, distance: u8) -> Option<Path> {
        if let Hashing::Row { hash, paths } = Self::HASHING {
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

    /// Returns a board's rank, from the hash if that gives it, and otherwise by computing it.
    #[inline]
    pub(crate) const fn rank(tiles: Tiles<ROWS, COLUMNS>) -> u32 {
        match Self::HASHING {
            Hashing::Triple(_) => tiles.rank(),
            _ => Self::slot(tiles) as u32,
        }
    }
}

/// The table of every board's distance to one goal, in single moves or in pushes.
#[derive(Clone, Copy)]
pub(crate) struct DistanceTable<const ROWS: usize, const COLUMNS: usize, const PUSHES: bool = false>
{
    bytes: &'static [u8],
    goal_blank: u8,
    pub(crate) max_distance: u8,
}

impl<const ROWS: usize, const COLUMNS: usize, const PUSHES: bool>
    DistanceTable<ROWS, COLUMNS, PUSHES>
{
    const fn of(goal: GoalTables) -> Self {
        Self {
            bytes: goal.distances,
            goal_blank: goal.blank,
            max_distance: goal.max_distance,
        }
    }

    const fn halves(self) -> Halves {
        Halves {
            bytes: self.bytes,
            goal_blank: self.goal_blank,
        }
    }

    /// Returns the distance of a valid board, or [`UNREACHABLE`] if it cannot reach the goal.
    #[inline(always)]
    pub(crate) const fn get(self, tiles: Tiles<ROWS, COLUMNS>) -> u8 {
        match Tables::<ROWS, COLUMNS>::HASHING {
            Hashing::Row { .. } | Hashing::Quad(_) => {
                match formats::get(self.bytes, Tables::slot(tiles)) {
                    Some(distance) => distance,
                    None => UNREACHABLE,
                }
            }
            Hashing::Triple(hash) => match hash.key(tiles) {
                // Pushes have no parity to leave out, so each takes a whole byte.
                Some(key) if PUSHES => match formats::get(self.bytes, key.slot) {
                    Some(distance) => distance | key.unreachable_mask(),
                    None => UNREACHABLE,
                },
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
            // The bytes of the hash, paths, hints, distances and census, and then the number of
            // classes of goal.
            let (expected, _classes) = match size.shape {
                (2, 2) => ([1024, 192, 6, 24, 42], 1),
                (2, 3) | (3, 2) => ([1024, 5760, 180, 720, 616], 2),
                (2, 4) | (4, 2) => ([32_768, 0, 10_080, 40_320, 7474], 2),
                (3, 3) => ([39_092, 0, 45_360, 90_720, 19_296], 3),
                shape => panic!("pin the tables of {shape:?}"),
            };
            let (hash, paths) = match size.hashing {
                Hashing::Row { hash, paths } => (size_of_val(hash), size_of_val(paths.0)),
                Hashing::Quad(hash) => (size_of_val(hash), 0),
                Hashing::Triple(hash) => {
                    let entries: usize = hash.entries.into_iter().map(size_of_val).sum();
                    (entries + size_of_val(hash.splits), 0)
                }
            };
            let (hints, census) = (size.hints.0.len(), size.standard.census.len());
            let distances = size.standard.distances.len();
            assert_eq!([hash, paths, hints, distances, census], expected);
            #[cfg(feature = "any-goal")]
            {
                let sizes =
                    |(goal, sets): &(GoalTables, MoveSets)| [goal.distances.len(), sets.0.len()];
                assert!(
                    size.any_goal
                        .classes
                        .iter()
                        .all(|class| sizes(class) == [distances, 2 * hints])
                );
                assert_eq!(size.any_goal.classes.len(), _classes);
            }
        }
    }
}
