//! Looks boards up for any goal, in the tables of its class.

use super::formats::{RankView, get};
use super::{Census, DistanceTable, Format, GoalTables, MoveSets, Paths, RankViews, Tables};
use crate::puzzle::{MoveSet, Path, Tiles, UNREACHABLE, View};

/// The tables that make a goal quick would more than double its flash. So bare metal reads only
/// distances, and finds a move by looking up each neighbour.
pub(crate) const SAVES_FLASH: bool = cfg!(target_os = "none");

pub(super) struct AnyGoalTables {
    /// The standard goal's class, then one for each other class of cell that a blank can be in.
    pub(super) classes: &'static [(GoalTables, MoveSets)],
    /// Up to six cells, the paths of a goal with its blank in each cell but the last.
    pub(super) paths: &'static [Paths],
    pub(super) views: RankViews,
}

/// All that one goal reads.
#[derive(Clone, Copy)]
pub(crate) struct Lookup<const ROWS: usize, const COLUMNS: usize> {
    pub(crate) view: View<ROWS, COLUMNS>,
    /// These take tiles as the view sees them.
    pub(crate) distances: DistanceTable<ROWS, COLUMNS>,
    pub(crate) census: Census<ROWS, COLUMNS>,
    move_sets: MoveSets,
    /// These are empty beyond six cells.
    paths: Paths,
    rank_view: RankView,
}

impl<const ROWS: usize, const COLUMNS: usize> Lookup<ROWS, COLUMNS> {
    const FORMAT: Format = Tables::<ROWS, COLUMNS>::FORMAT;
    const TABLES: &AnyGoalTables = &Tables::<ROWS, COLUMNS>::SIZE.any_goal;

    // Inlined, so that only the fields that the caller reads are linked.
    #[inline(always)]
    pub(crate) const fn new(goal: Tiles<ROWS, COLUMNS>) -> Self {
        let view = View::ordering(goal);
        // Spelled out: a list read at run time would link every table in it.
        let (second, third) = const { (Self::class_or_standard(1), Self::class_or_standard(2)) };
        let (class, move_sets) = if view.blank() == second.0.blank {
            second
        } else if view.blank() == third.0.blank {
            third
        } else {
            const { Self::class_or_standard(0) }
        };
        let mut lookup = Self {
            view,
            distances: DistanceTable::of(class),
            census: Census(class.census),
            move_sets: if SAVES_FLASH {
                MoveSets(&[])
            } else {
                move_sets
            },
            paths: Paths(&[]),
            rank_view: RankView::NONE,
        };
        if let (Format::Small { hash, paths }, false) = (Self::FORMAT, SAVES_FLASH) {
            lookup.paths = match get(const { Self::TABLES.paths }, goal.blank()) {
                Some(other_paths) => other_paths,
                None => paths,
            };
            let rank_of_names = hash.rank(view.names_as_tiles());
            lookup.rank_view = const { Self::TABLES.views }.get(rank_of_names, goal.blank());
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
        let (Format::Small { hash, .. }, false) = (Self::FORMAT, SAVES_FLASH) else {
            return self.distances.get(self.view.apply(tiles));
        };
        match get(self.distances.bytes, self.rank_view.rank(hash, tiles)) {
            Some(distance) => distance,
            None => UNREACHABLE,
        }
    }

    /// The optimal moves. There are none if the goal is out of reach.
    #[inline(always)]
    pub(crate) const fn closer_moves(&self, tiles: Tiles<ROWS, COLUMNS>) -> MoveSet {
        self.view.undo_moves(match Self::FORMAT {
            Format::Small { hash, .. } => self.move_sets.get(self.rank_view.rank(hash, tiles)),
            Format::Medium(_) => self.move_sets.get(Tables::slot(self.view.apply(tiles))),
            Format::Large(hash) => match hash.key(self.view.apply(tiles)) {
                Some(key) => MoveSet(self.move_sets.get(key.slot).0 & !key.unreachable_mask()),
                None => MoveSet(0),
            },
        })
    }

    /// The solution of a board that can reach the goal, whose distance this must be.
    #[inline]
    pub(crate) fn path(&self, tiles: Tiles<ROWS, COLUMNS>, distance: u8) -> Option<Path> {
        if let Format::Small { hash, .. } = Self::FORMAT {
            return self.paths.get(self.rank_view.rank(hash, tiles), distance);
        }
        // The walk stays in the view's own frame.
        let mut seen = self.view.apply(tiles);
        let (mut path, mut blank) = (Path::EMPTY, seen.blank());
        for _ in 0..distance {
            let (direction, reflected) =
                self.view.first_move(self.move_sets.get(Tables::slot(seen)));
            path.push(direction);
            (seen, blank) = seen.slide_legally(blank, reflected);
        }
        Some(path)
    }
}
