//! Lookups for an arbitrary goal.
//!
//! Goals whose blanks are in cells that mirror each other form a *class*: corner, edge or centre.
//! Each class has one set of tables, for its canonical goal. A [`Symmetry`] converts a board to the
//! canonical form that those tables are indexed by.

use super::formats::get;
use super::formats::rank_symmetries::RankSymmetry;
use super::{
    Census, DistanceTable, GoalTables, Hashing, MoveSets, Paths, RankSymmetries, SAVES_FLASH,
    Tables,
};
use crate::puzzle::{MoveSet, Path, Symmetry, Tiles, UNREACHABLE};

/// The tables that the feature `any-goal` adds to one size.
pub(super) struct AnyGoalTables {
    /// The tables of each class of goal, starting with the standard goal's.
    pub(super) classes: &'static [(GoalTables, MoveSets)],
    /// The tables that count pushes, for each class in the same order.
    #[cfg(feature = "pushes")]
    pub(super) pushes: &'static [GoalTables],
    /// The stored solutions for a goal with its blank in each cell but the last, which is the
    /// standard goal's. It is empty beyond six cells.
    pub(super) paths: &'static [Paths],
    pub(super) symmetries: RankSymmetries,
}

/// The symmetry and the tables that answer queries for one goal.
#[derive(Clone, Copy)]
pub(crate) struct Lookup<const ROWS: usize, const COLUMNS: usize> {
    pub(crate) symmetry: Symmetry<ROWS, COLUMNS>,
    /// The distances to the canonical goal. Like `census` and `move_sets`, they are indexed by
    /// boards in canonical form.
    pub(crate) distances: DistanceTable<ROWS, COLUMNS>,
    pub(crate) census: Census<ROWS, COLUMNS>,
    move_sets: MoveSets,
    /// The stored solutions. Like `rank_symmetry`, they are empty beyond six cells.
    paths: Paths,
    rank_symmetry: RankSymmetry,
}

impl<const ROWS: usize, const COLUMNS: usize> Lookup<ROWS, COLUMNS> {
    const HASHING: Hashing = Tables::<ROWS, COLUMNS>::HASHING;
    const TABLES: &AnyGoalTables = &Tables::<ROWS, COLUMNS>::SIZE.any_goal;

    // Inlined, so that only the fields that the caller reads are linked.
    #[inline(always)]
    pub(crate) const fn new(goal: Tiles<ROWS, COLUMNS>) -> Self {
        let symmetry = Symmetry::ordering(goal);
        // The classes are separate constants, because indexing their list at run time would link
        // every table in it.
        let (second, third) = const { (Self::class_or_standard(1), Self::class_or_standard(2)) };
        let (class, move_sets) = if symmetry.blank() == second.0.blank {
            second
        } else if symmetry.blank() == third.0.blank {
            third
        } else {
            const { Self::class_or_standard(0) }
        };
        let mut lookup = Self {
            symmetry,
            distances: DistanceTable::of(class),
            census: Census(class.census),
            move_sets: if SAVES_FLASH {
                MoveSets(&[])
            } else {
                move_sets
            },
            paths: Paths(&[]),
            rank_symmetry: RankSymmetry::NONE,
        };
        if let (Hashing::Row { hash, paths }, false) = (Self::HASHING, SAVES_FLASH) {
            lookup.paths = match get(const { Self::TABLES.paths }, goal.blank()) {
                Some(other_paths) => other_paths,
                None => paths,
            };
            let rank_of_names = hash.rank(symmetry.names_as_tiles());
            lookup.rank_symmetry =
                const { Self::TABLES.symmetries }.get(rank_of_names, goal.blank());
        }
        lookup
    }

    /// Returns the tables of class `index`, or the standard goal's if this size has fewer classes.
    const fn class_or_standard(index: usize) -> (GoalTables, MoveSets) {
        let classes = Self::TABLES.classes;
        assert!(classes.len() <= 3, "a corner, an edge and the centre");
        classes[if index < classes.len() { index } else { 0 }]
    }

    /// Returns the distance from `tiles` in one of this goal's tables, or [`UNREACHABLE`].
    #[inline(always)]
    pub(crate) const fn distance_in<const PUSHES: bool>(
        &self,
        table: DistanceTable<ROWS, COLUMNS, PUSHES>,
        tiles: Tiles<ROWS, COLUMNS>,
    ) -> u8 {
        let (Hashing::Row { hash, .. }, false) = (Self::HASHING, SAVES_FLASH) else {
            return table.get(self.symmetry.apply(tiles));
        };
        match get(table.bytes, self.rank_symmetry.rank(hash, tiles)) {
            Some(distance) => distance,
            None => UNREACHABLE,
        }
    }

    /// Returns the moves that bring `tiles` closer to the goal. The set is empty if the goal is
    /// unreachable.
    #[inline(always)]
    pub(crate) const fn closer_moves(&self, tiles: Tiles<ROWS, COLUMNS>) -> MoveSet {
        self.symmetry.undo_moves(match Self::HASHING {
            Hashing::Row { hash, .. } => self.move_sets.get(self.rank_symmetry.rank(hash, tiles)),
            Hashing::Quad(_) => self.move_sets.get(Tables::slot(self.symmetry.apply(tiles))),
            Hashing::Triple(hash) => match hash.key(self.symmetry.apply(tiles)) {
                Some(key) => MoveSet(self.move_sets.get(key.slot).0 & !key.unreachable_mask()),
                None => MoveSet(0),
            },
        })
    }

    /// Returns the shortest solution of a board that can reach the goal. `distance` must be that
    /// board's distance.
    #[inline]
    pub(crate) fn path(&self, tiles: Tiles<ROWS, COLUMNS>, distance: u8) -> Option<Path> {
        if let Hashing::Row { hash, .. } = Self::HASHING {
            return self
                .paths
                .get(self.rank_symmetry.rank(hash, tiles), distance);
        }
        // Moves are made on the canonical board, so the symmetry is applied only once.
        let mut canonical = self.symmetry.apply(tiles);
        let (mut path, mut blank) = (Path::EMPTY, canonical.blank());
        for _ in 0..distance {
            let (direction, reflected) = self
                .symmetry
                .first_move(self.move_sets.get(Tables::slot(canonical)));
            path.push(direction);
            (canonical, blank) = canonical.slide_legally(blank, reflected);
        }
        Some(path)
    }
}

#[cfg(feature = "pushes")]
impl<const ROWS: usize, const COLUMNS: usize> Tables<ROWS, COLUMNS> {
    pub(crate) const PUSH_DISTANCES: DistanceTable<ROWS, COLUMNS, true> =
        DistanceTable::of(Self::push_class(0));

    /// Returns the tables that count pushes for class `index`, or for an earlier class if there are too few.
    const fn push_class(index: usize) -> GoalTables {
        Self::SIZE.any_goal.pushes[index % Self::SIZE.any_goal.pushes.len()]
    }
}

#[cfg(feature = "pushes")]
impl<const ROWS: usize, const COLUMNS: usize> Lookup<ROWS, COLUMNS> {
    /// Returns this goal's distances and census in pushes. They are not stored in the struct, so that a
    /// goal that counts only moves links neither.
    #[inline(always)]
    pub(crate) const fn in_pushes(
        &self,
    ) -> (DistanceTable<ROWS, COLUMNS, true>, Census<ROWS, COLUMNS>) {
        let (second, third) = const {
            (
                Tables::<ROWS, COLUMNS>::push_class(1),
                Tables::<ROWS, COLUMNS>::push_class(2),
            )
        };
        let class = match self.distances.goal_blank {
            blank if blank == second.blank => second,
            blank if blank == third.blank => third,
            _ => const { Tables::<ROWS, COLUMNS>::push_class(0) },
        };
        (DistanceTable::of(class), Census(class.census))
    }
}
