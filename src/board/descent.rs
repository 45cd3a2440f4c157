//! Derives optimal moves and solutions from a table of distances alone: a move is optimal if the
//! board after it is closer to the goal.

use crate::puzzle::{Move, MoveSet, Path, Reflection, Tiles, UNREACHABLE};
use crate::tables::{DistanceTable, Tables};

/// Finds shortest paths to one goal, by always moving to a board with a lower distance.
///
/// Its methods take tiles in the canonical form that `distances` is indexed by, but return moves on
/// the caller's original board. So ties are broken in the same order for every goal.
#[derive(Clone, Copy)]
pub(super) struct Descent<const ROWS: usize, const COLUMNS: usize> {
    pub(super) distances: DistanceTable<ROWS, COLUMNS>,
    pub(super) reflection: Reflection<ROWS, COLUMNS>,
}

impl<const ROWS: usize, const COLUMNS: usize> Descent<ROWS, COLUMNS> {
    pub(super) const STANDARD: Self = Self {
        distances: Tables::DISTANCES,
        reflection: Reflection::NONE,
    };

    #[inline]
    const fn slide(
        self,
        tiles: Tiles<ROWS, COLUMNS>,
        direction: Move,
    ) -> Option<Tiles<ROWS, COLUMNS>> {
        tiles.slide(self.reflection.of_move(direction))
    }

    /// Returns the moves that bring `tiles` closer to the goal. `distance` must be their distance.
    #[inline]
    pub(super) const fn closer_moves(self, tiles: Tiles<ROWS, COLUMNS>, distance: u8) -> MoveSet {
        let mut after = [UNREACHABLE; 4];
        let mut index = 0;
        while index < after.len() {
            if let Some(next) = self.slide(tiles, Move::ALL[index]) {
                after[index] = self.distances.get(next);
            }
            index += 1;
        }
        MoveSet::closer(distance, after)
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
        for distance in (0..super::reachable(self.distances.get(tiles))?).rev() {
            let direction = self.closer_moves(tiles, distance + 1).first()?;
            path.push(direction);
            tiles = self.slide(tiles, direction)?;
        }
        Some(path)
    }
}
