//! From distances to moves: a move is optimal if the board after it is closer.

use crate::puzzle::{Move, MoveSet, Reflection, Tiles, UNREACHABLE};
use crate::tables::{DistanceTable, Tables};

/// Points the way to one goal. It takes tiles as the table sees them, and gives moves as the
/// caller does, so that the tie-break is the same under every reflection.
#[derive(Clone, Copy)]
pub(super) struct Compass<const ROWS: usize, const COLUMNS: usize> {
    pub(super) distances: DistanceTable<ROWS, COLUMNS>,
    pub(super) reflection: Reflection<ROWS, COLUMNS>,
}

impl<const ROWS: usize, const COLUMNS: usize> Compass<ROWS, COLUMNS> {
    pub(super) const STANDARD: Self = Self {
        distances: Tables::DISTANCES,
        reflection: Reflection::NONE,
    };

    #[inline]
    pub(super) const fn slide(
        self,
        tiles: Tiles<ROWS, COLUMNS>,
        direction: Move,
    ) -> Option<Tiles<ROWS, COLUMNS>> {
        tiles.slide(self.reflection.of_move(direction))
    }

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
}
