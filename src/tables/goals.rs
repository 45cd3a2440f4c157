//! Looks boards up for any goal, in the tables of its class.

use super::formats::get;
use super::formats::rank_symmetries::RankSymmetry;
use super::{Census, DistanceTable, GoalTables, Hashing, MoveSets, Paths, RankSymmetries, Tables};
use crate::puzzle::{MoveSet, Path, Symmetry, Tiles, UNREACHABLE};

/// The tables that make a goal quick would more than double its flash. So bare metal reads only
/// distances, and finds a move by looking up each neighbour.
pub(crate) const SAVES_FLASH: bool = cfg!(target_os = "none");

pub(super) struct AnyGoalTables {
    /// The standard goal's class, then one for each other class of cell that a blank can be in.
    pub(super) classes: &'static [(GoalTables, MoveSets)],
    /// Up to six cells, the paths of a goal with its blank in each cell but the last.
    pub(super) paths: &'static [Paths],
    pub(super) symmetries: RankSymmetries,
}

/// All that one goal reads.
#[derive(Clone, Copy)]
pub(crate) struct Lookup<const ROWS: usize, const COLUMNS: usize> {
    pub(crate) symmetry: Symmetry<ROWS, COLUMNS>,
    /// These take tiles after the symmetry.
    pub(crate) distances: DistanceTable<ROWS, COLUMNS>,
    pub(crate) census: Census<ROWS, COLUMNS>,
    move_sets: MoveSets,
    /// These are empty beyond six cells.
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
        // Spelled out: a list read at run time would link every table in it.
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

    const fn class_or_standard(index: usize) -> (GoalTables, MoveSets) {
        let classes = Self::TABLES.classes;
        assert!(classes.len() <= 3, "a corner, an edge and the centre");
        classes[if index < classes.len() { index } else { 0 }]
    }

    /// The distance, or [`UNREACHABLE`].
    #[inline(always)]
    pub(crate) const fn distance(&self, tiles: Tiles<ROWS, COLUMNS>) -> u8 {
        let (Hashing::Row { hash, .. }, false) = (Self::HASHING, SAVES_FLASH) else {
            return self.distances.get(self.symmetry.apply(tiles));
        };
        match get(self.distances.bytes, self.rank_symmetry.rank(hash, tiles)) {
            Some(distance) => distance,
            None => UNREACHABLE,
        }
    }

    /// The optimal moves. There are none if the goal is out of reach.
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

    /// The solution of a board that can reach the goal, whose distance this must be.
    #[inline]
    pub(crate) fn path(&self, tiles: Tiles<ROWS, COLUMNS>, distance: u8) -> Option<Path> {
        if let Hashing::Row { hash, .. } = Self::HASHING {
            return self
                .paths
                .get(self.rank_symmetry.rank(hash, tiles), distance);
        }
        // The walk stays among the boards as the table sees them.
        let mut seen = self.symmetry.apply(tiles);
        let (mut path, mut blank) = (Path::EMPTY, seen.blank());
        for _ in 0..distance {
            let (direction, reflected) = self
                .symmetry
                .first_move(self.move_sets.get(Tables::slot(seen)));
            path.push(direction);
            (seen, blank) = seen.slide_legally(blank, reflected);
        }
        Some(path)
    }
}
