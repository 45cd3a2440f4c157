//! Reduces any goal to the one that the stage tables solve for, whose blank is in the bottom right
//! corner.
//!
//! First the board and the goal are reflected, to bring the goal's blank as near that corner as it
//! can be. Moving that blank down and then right into the corner gives an intermediate goal, which
//! the stages can solve for. The solution ends by undoing those moves: the *way back*.

use super::walk::WayBack;
use crate::puzzle::cells::{homes, placed};
use crate::puzzle::{Mirror, Move, Place, Shape};

/// The reduction of one goal to a goal with its blank in the bottom right corner.
#[derive(Clone, Copy)]
pub(crate) struct Cornering {
    size: Shape,
    mirror: Mirror,
    /// The row and column of the goal's blank after the reflection.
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

    /// Returns, for each move on the reflected board, the corresponding move on the original board.
    #[inline(always)]
    pub(crate) fn names(self) -> [Move; 4] {
        self.mirror.undone_moves()
    }

    /// Iterates over the tiles and the blank. For each, it yields where it is on the reflected
    /// board, and where it belongs in the intermediate goal.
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

    /// Returns the moves from the intermediate goal to the real goal, as moves on the original
    /// board.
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
