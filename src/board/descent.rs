//! Derives optimal moves and solutions from a table of distances alone: a move is optimal if the
//! board after it is closer to the goal.

use crate::puzzle::{Move, MoveSet, Path, Push, Reflection, Tiles};
use crate::tables::{DistanceTable, Tables};

/// Finds shortest paths to one goal, by always moving to a board with a lower distance.
///
/// Its methods take tiles in the canonical form that `distances` is indexed by, but return moves on
/// the caller's original board. So ties are broken in the same order for every goal. `PUSHES`
/// says whether the distances count pushes or single moves.
#[derive(Clone, Copy)]
pub(super) struct Descent<const ROWS: usize, const COLUMNS: usize, const PUSHES: bool = false> {
    pub(super) distances: DistanceTable<ROWS, COLUMNS, PUSHES>,
    pub(super) reflection: Reflection<ROWS, COLUMNS>,
}

impl<const ROWS: usize, const COLUMNS: usize> Descent<ROWS, COLUMNS> {
    /// The descent to the standard goal, in single moves.
    pub(super) const STANDARD: Self = Self {
        distances: Tables::DISTANCES,
        reflection: Reflection::NONE,
    };
}

#[cfg(feature = "pushes")]
impl<const ROWS: usize, const COLUMNS: usize> Descent<ROWS, COLUMNS, true> {
    /// The descent to the standard goal, in pushes.
    pub(super) const STANDARD_IN_PUSHES: Self = Self {
        distances: Tables::PUSH_DISTANCES,
        reflection: Reflection::NONE,
    };
}

impl<const ROWS: usize, const COLUMNS: usize, const PUSHES: bool> Descent<ROWS, COLUMNS, PUSHES> {
    /// Plays a move of the caller's board on the canonical `tiles`, or returns `None` if it is illegal.
    #[inline]
    const fn slide(
        self,
        tiles: Tiles<ROWS, COLUMNS>,
        direction: Move,
    ) -> Option<Tiles<ROWS, COLUMNS>> {
        tiles.slide(self.reflection.of_move(direction))
    }

    /// Returns the fewest tiles to slide in one direction to get below `distance`, or 0 if no move or push
    /// in that direction does.
    #[inline(always)]
    const fn closer_count(
        self,
        mut tiles: Tiles<ROWS, COLUMNS>,
        distance: u8,
        direction: Move,
    ) -> u8 {
        let mut count = 0;
        while let Some(next) = self.slide(tiles, direction) {
            (tiles, count) = (next, count + 1);
            let is_closer = self.distances.get(tiles) < distance;
            if is_closer || !PUSHES {
                return count * is_closer as u8;
            }
        }
        0
    }

    /// Returns the directions that bring `tiles` closer to the goal. `distance` must be their distance.
    #[inline]
    pub(super) const fn closer_moves(self, tiles: Tiles<ROWS, COLUMNS>, distance: u8) -> MoveSet {
        let (mut is_closer, mut index) = ([false; 4], 0);
        while index < is_closer.len() {
            is_closer[index] = self.closer_count(tiles, distance, Move::ALL[index]) > 0;
            index += 1;
        }
        MoveSet::of(is_closer)
    }

    /// Returns the first move or push that brings `tiles` closer to the goal, if there is one.
    #[inline]
    pub(super) const fn hint(self, tiles: Tiles<ROWS, COLUMNS>) -> Option<Push> {
        let (distance, mut index) = (self.distances.get(tiles), 0);
        while index < Move::ALL.len() {
            let direction = Move::ALL[index];
            match self.closer_count(tiles, distance, direction) {
                0 => index += 1,
                count => return Some(Push { direction, count }),
            }
        }
        None
    }

    /// Returns the first shortest path in lexicographic order of moves, or `None` if there is no
    /// solution.
    pub(super) fn first_path(self, start: Tiles<ROWS, COLUMNS>) -> Option<Path> {
        self.finish(Path::EMPTY, start)
    }

    /// Returns the shortest path that follows `path` in lexicographic order, or `None` if `path` is
    /// the last. It branches off at the last board along `path` that has a later optimal move.
    pub(super) fn next_path(self, start: Tiles<ROWS, COLUMNS>, mut path: Path) -> Option<Path> {
        let (mut walked, mut tiles, mut last_fork) = (Path::EMPTY, start, None);
        while let Some(taken) = path.pop_first() {
            if let Some(other) = self
                .closer_moves(tiles, path.length + 1)
                .after(taken)
                .first()
            {
                last_fork = Some((walked, tiles, other));
            }
            walked.push(taken);
            tiles = self.slide(tiles, taken)?;
        }
        let (mut walked, tiles, other) = last_fork?;
        walked.push(other);
        self.finish(walked, self.slide(tiles, other)?)
    }

    /// Extends `path` with the first shortest path from `tiles` to the goal, or returns `None` if
    /// there is no solution.
    fn finish(self, mut path: Path, mut tiles: Tiles<ROWS, COLUMNS>) -> Option<Path> {
        for _ in 0..super::reachable(self.distances.get(tiles))? {
            for direction in self.hint(tiles)? {
                path.push(direction);
                tiles = self.slide(tiles, direction)?;
            }
        }
        Some(path)
    }
}
