//! Solves a board by following its stages' tables, one move at a time.
//!
//! No move can cancel across stages: a stage's last move brings a tile home, and later ones leave it.
//! Every choice depends on the board alone. So after a hint the solution is shorter, and hints end.

use super::long_path::LongPath;
use crate::puzzle::Move;
use crate::puzzle::canvas::{self, Cell};
use crate::tables::plans::{Placing, Stage};

/// The moves that take the blank from its corner to its place in the goal, and how often each is made.
pub(crate) type WayBack = [(Move, u8); 2];

/// A board on the canvas, and the moves that led to it.
#[derive(Clone, Copy)]
pub(crate) struct Walk {
    /// For each cell but the blank's, where its tile belongs.
    homes: [Cell; canvas::CELLS],
    blank: Cell,
    /// The caller's name for each move on the canvas.
    names: [Move; 4],
    way_back: WayBack,
    path: LongPath,
}

impl Walk {
    /// Takes the cell and the home of each tile. The blank's home is [`canvas::LAST`].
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

    /// Walks these stages, and then the way back. Of a square, it peels both the row and the column first, and keeps the
    /// shorter path. Every choice depends on the board alone, so after the first move of the path
    /// the next path is shorter: that is why hints end at the goal.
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

    fn follow(&mut self, stage: &Stage) {
        let mut cells = [canvas::LAST; canvas::CELLS];
        for cell in (0..=canvas::LAST.0).map(Cell::<8>) {
            cells[self.homes[cell.index()].index()] = cell;
        }
        let mut placing = stage.placing(self.blank, |home| cells[home.index()]);
        let home = stage.placing(canvas::LAST, |home| home);
        let (mut remainder, mut back) = (stage.remainder(placing), None);
        for _ in 0..stage.max_moves {
            if stage.is_done(placing, home) {
                break;
            }
            remainder = if remainder == 0 { 2 } else { remainder - 1 };
            let (direction, next) = self.best_move(stage, placing, remainder, back);
            let target = self.blank.beside(direction);
            self.homes[self.blank.index()] = self.homes[target.index()];
            self.homes[target.index()] = canvas::LAST;
            // Not `in_bounds`: for a Cortex-M0, the compiler would still leave a bounds check here.
            let name = self.names.get(direction as usize);
            self.path.push(*name.unwrap_or(&direction));
            (self.blank, placing, back) = (target, next, Some(direction.opposite()));
        }
    }

    /// Of the moves that lead to this remainder, the first that brings its tile nearer home, or
    /// else the first of all. The move `back` never does.
    #[inline(always)]
    fn best_move(
        &self,
        stage: &Stage,
        placing: Placing,
        remainder: u8,
        back: Option<Move>,
    ) -> (Move, Placing) {
        let mut best = None;
        for direction in Move::ALL {
            let target = self.blank.beside(direction);
            let Some(place) = stage.place(target).filter(|_| Some(direction) != back) else {
                continue;
            };
            let next = stage.slide(placing, place);
            // Until a stage is done, some move gets closer. So if no other does, the last needs no lookup.
            let is_last_hope = direction == Move::Right && best.is_none();
            if is_last_hope || stage.remainder(next) == remainder {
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
        best.unwrap_or((Move::Up, placing))
    }
}

fn shorter(path: LongPath, other: Option<LongPath>) -> LongPath {
    other
        .filter(|other| other.length < path.length)
        .unwrap_or(path)
}
