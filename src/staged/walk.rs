//! Solves a board by following its stages' tables, one move at a time.
//!
//! Two stages never make moves that cancel each other: a stage's last move brings a tile home, and
//! later stages leave that tile alone.
//!
//! Every choice depends only on the current board, and not on the moves that led to it. So the
//! board after a solution's first move always gets a shorter solution, which is why following hints
//! reaches the goal.

use super::long_path::LongPath;
use crate::puzzle::Move;
use crate::puzzle::canvas::{self, Cell};
use crate::tables::plans::{Placement, Stage};

/// The final moves of a solution, which take the blank from the corner to its cell in the goal: two
/// directions, each with a number of moves.
pub(crate) type WayBack = [(Move, u8); 2];

/// The state of the solver: a board on the canvas, and the moves made so far.
#[derive(Clone, Copy)]
pub(crate) struct Walk {
    /// For each cell, the home of the tile in it. The blank's cell holds [`canvas::LAST`].
    homes: [Cell; canvas::CELLS],
    blank: Cell,
    /// For each move on the canvas, the corresponding move on the caller's board, which may be a
    /// reflection of it.
    names: [Move; 4],
    way_back: WayBack,
    path: LongPath,
}

impl Walk {
    /// Places a board on the canvas. `tiles` yields the cell and the home of each tile, and of the
    /// blank, whose home is [`canvas::LAST`].
    #[inline]
    pub(crate) fn new(
        tiles: impl Iterator<Item = (Cell, Cell)>,
        names: [Move; 4],
        way_back: WayBack,
    ) -> Self {
        let (mut homes, mut blank) = ([canvas::LAST; canvas::CELLS], canvas::LAST);
        for (cell, home) in tiles {
            homes[cell.index()] = home;
            if home == canvas::LAST {
                blank = cell;
            }
        }
        let path = LongPath::EMPTY;
        Self {
            homes,
            blank,
            names,
            way_back,
            path,
        }
    }

    pub(crate) fn transposed(&self) -> Self {
        let [up, down, left, right] = self.names;
        let mut homes = self.homes;
        for cell in (0..=canvas::LAST.0).map(Cell::<8>) {
            homes[cell.transposed().index()] = self.homes[cell.index()].transposed();
        }
        Self {
            homes,
            blank: self.blank.transposed(),
            names: [left, right, up, down],
            ..*self
        }
    }

    /// Runs `stages` and then the way back, and returns the whole solution. Whenever the unsolved
    /// part is square, it tries both the row first and the column first, and keeps the shorter
    /// result.
    pub(crate) fn finish(mut self, mut stages: &[&Stage]) -> LongPath {
        let mut other: Option<LongPath> = None;
        while let [stage, later @ ..] = stages {
            if stage.is_square {
                let mut transposed = self.transposed();
                transposed.follow(stage);
                other = Some(shorter(transposed.finish(later), other));
            }
            self.follow(stage);
            stages = later;
        }
        for (direction, times) in self.way_back {
            (0..times).for_each(|_| self.path.push_or_cancel(direction));
        }
        shorter(self.path, other)
    }

    /// Makes the moves that complete one stage.
    fn follow(&mut self, stage: &Stage) {
        let mut cells = [canvas::LAST; canvas::CELLS];
        for cell in (0..=canvas::LAST.0).map(Cell::<8>) {
            cells[self.homes[cell.index()].index()] = cell;
        }
        let mut placement = stage.placement(self.blank, |home| cells[home.index()]);
        let home = stage.placement(canvas::LAST, |home| home);
        let (mut remainder, mut back) = (stage.remainder(placement), None);
        for _ in 0..stage.max_moves {
            if stage.is_done(placement, home) {
                break;
            }
            remainder = if remainder == 0 { 2 } else { remainder - 1 };
            let (direction, next) = self.best_move(stage, placement, remainder, back);
            let target = self.blank.beside(direction);
            self.homes[self.blank.index()] = self.homes[target.index()];
            self.homes[target.index()] = canvas::LAST;
            // This uses `get` because `in_bounds` would still leave a bounds check on a Cortex-M0.
            let name = self.names.get(direction as usize);
            self.path.push(*name.unwrap_or(&direction));
            (self.blank, placement, back) = (target, next, Some(direction.opposite()));
        }
    }

    /// Chooses the next move of a stage, and returns it with the placement after it.
    ///
    /// A move is optimal for the stage if the new placement has this `remainder`. The first optimal
    /// move that slides a tile towards its home is preferred, and otherwise the first optimal move.
    /// `back` would undo the last move, so it is never optimal and is skipped.
    #[inline(always)]
    fn best_move(
        &self,
        stage: &Stage,
        placement: Placement,
        remainder: u8,
        back: Option<Move>,
    ) -> (Move, Placement) {
        let mut best = None;
        for direction in Move::ALL {
            let target = self.blank.beside(direction);
            let Some(place) = stage.place(target).filter(|_| Some(direction) != back) else {
                continue;
            };
            let next = stage.slide(placement, place);
            // Until a stage is done, some move is optimal. So if the first three are not, the
            // fourth needs no lookup.
            let is_only_one_left = direction == Move::Right && best.is_none();
            if is_only_one_left || stage.remainder(next) == remainder {
                let home = self.homes[target.index()];
                // This takes fewer instructions than comparing the two distances from home.
                let is_nearer = match direction {
                    Move::Up => home.row() > target.row(),
                    Move::Down => home.row() < target.row(),
                    Move::Left => home.column() > target.column(),
                    Move::Right => home.column() < target.column(),
                };
                if is_nearer {
                    return (direction, next);
                }
                best = best.or(Some((direction, next)));
            }
        }
        debug_assert!(best.is_some(), "some move gets closer");
        best.unwrap_or((Move::Up, placement))
    }
}

fn shorter(path: LongPath, other: Option<LongPath>) -> LongPath {
    other
        .filter(|other| other.length < path.length)
        .unwrap_or(path)
}
