//! Turns any goal into the one that the stages know, whose blank is in the last cell.
//!
//! The board is reflected to bring the goal's blank near that corner. It is solved for the goal with
//! its blank walked there, down and then right, and the blank walks back afterwards.

use super::walk::WayBack;
use crate::puzzle::cells::{homes, placed};
use crate::puzzle::{Mirror, Move, Place, Shape};

#[derive(Clone, Copy)]
pub(crate) struct Cornering {
    size: Shape,
    mirror: Mirror,
    /// Where the reflection takes the goal's blank.
    blank: Place,
}

impl Cornering {
    #[inline(always)]
    pub(crate) fn new(goal_blank: Place, size: Shape) -> Self {
        let mirror = Mirror::normalising(goal_blank, size);
        let blank = mirror.reflect(goal_blank, size);
        Self {
            size,
            mirror,
            blank,
        }
    }

    /// The caller's name for each move.
    #[inline(always)]
    pub(crate) fn names(self) -> [Move; 4] {
        self.mirror.undone_moves()
    }

    /// The place and the home of each tile and of the blank.
    #[inline(always)]
    pub(crate) fn tiles<const TILES: usize>(
        self,
        cells: &[u8],
        goal: &[u8],
    ) -> impl Iterator<Item = (Place, Place)> {
        let (last, home_of) = (
            (self.size.0 - 1, self.size.1 - 1),
            homes::<TILES>(goal, self.size.1),
        );
        placed(cells, self.size.1).map(move |(place, tile)| {
            let home = match self.mirror.reflect(home_of(tile), self.size) {
                _ if tile == 0 => last,
                (row, column) if column == self.blank.1 && row > self.blank.0 => (row - 1, column),
                (row, column) if row == last.0 && column > self.blank.1 => (row, column - 1),
                home => home,
            };
            (self.mirror.reflect(place, self.size), home)
        })
    }

    /// From the corner to the goal, in the caller's moves.
    #[inline(always)]
    pub(crate) fn way_back(self) -> WayBack {
        let [up, _, left, _] = self.names();
        let (rows, columns) = (
            self.size.0 - 1 - self.blank.0,
            self.size.1 - 1 - self.blank.1,
        );
        [(left, columns as u8), (up, rows as u8)]
    }
}
