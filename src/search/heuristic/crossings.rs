//! The heuristic for pushes, which counts the tiles that must cross each line of the grid.
//!
//! A push slides at most one tile across the line between two columns. So if three tiles must cross one
//! such line to the left, a solution has at least three pushes that slide tiles left. The same holds for
//! each direction. A shortest solution also turns after every push, since two pushes along one row or
//! column could be joined. So five horizontal pushes need four vertical ones between them.
//!
//! IDA* still moves one tile at a time. A move costs one if it starts a push, and nothing if it continues
//! one.

use super::Heuristic;
use super::linear_conflict::{self, LinearConflict};
use crate::puzzle::canvas::WideCell;
use crate::puzzle::{Metric, Move, MoveSet, in_bounds};
use crate::search::problem::Problem;

/// The number of grid lines that are counted in each direction. It is more than any size has, so that the
/// counts of one direction fill a vector register.
const LINES: usize = 16;

/// The heuristic for pushes, for one size. It uses the board representation of [`LinearConflict`].
#[derive(Clone, Copy)]
pub(crate) struct Crossings(pub(crate) LinearConflict);

/// A board with its crossings.
#[derive(Clone, Copy)]
pub(crate) struct Position(linear_conflict::Position, Needs);

/// One move, whether it starts a push, and the crossings and the estimate after it.
pub(crate) struct Successor(linear_conflict::Successor, bool, Needs, u32);

/// The crossings that a board still needs, and the push that is in progress.
#[derive(Clone, Copy)]
struct Needs {
    /// For each direction of the blank and each grid line, the number of tiles that moves in that direction
    /// must still slide across that line. Line `n` is between rows, or columns, `n` and `n + 1`.
    counts: [[u8; LINES]; 4],
    /// The direction of the push in progress, or `None` before the first move.
    last: Option<Move>,
}

/// Returns a cell's row for a vertical move, and its column for a horizontal one.
#[inline(always)]
fn along(direction: Move, cell: WideCell) -> u8 {
    [cell.row(), cell.column()][direction as usize / 2]
}

impl Needs {
    /// Returns a lower bound on the pushes that must start after the one in progress.
    #[inline(always)]
    fn estimate(mut self, blank: WideCell) -> u32 {
        if let Some(last) = self.last {
            // The push in progress may go on, and slide one tile across each line that is ahead.
            let (here, is_forward) = (along(last, blank), last as u8 % 2 == 1);
            for (count, line) in self.counts[last as usize].iter_mut().zip(0..LINES as u8) {
                *count = count.saturating_sub(((line >= here) == is_forward).into());
            }
        }
        let most = |direction: usize| self.counts[direction].iter().copied().fold(0, u8::max);
        let (vertical, horizontal) = (most(0) + most(1), most(2) + most(3));
        let starting_with = |first: u8, second: u8| (2 * first).saturating_sub(1).max(2 * second);
        u32::from(match self.last {
            Some(Move::Up | Move::Down) => starting_with(horizontal, vertical),
            Some(_) => starting_with(vertical, horizontal),
            None => starting_with(vertical.max(horizontal), vertical.min(horizontal)),
        })
    }
}

impl Heuristic for Crossings {
    type Position = Position;
    type Successor = Successor;
    const METRIC: Metric = Metric::MultiTile;

    fn start(&self, problem: &Problem) -> Position {
        let (grid, mut counts) = (self.0.start(problem), [[0; LINES]; 4]);
        for (cell, home) in grid.tiles() {
            for back in [Move::Up, Move::Left] {
                let (from, to) = (along(back, cell), along(back, home));
                let direction = if from < to { back } else { back.opposite() };
                for line in from.min(to)..from.max(to) {
                    counts[direction as usize][in_bounds(line, LINES)] += 1;
                }
            }
        }
        Position(grid, Needs { counts, last: None })
    }

    fn measure(&self, Position(grid, needs): &Position) -> (u32, u32) {
        (0, needs.estimate(grid.blank))
    }

    #[inline(always)]
    fn is_goal(&self, position: &Position) -> bool {
        position.1.counts == [[0; LINES]; 4]
    }

    #[inline(always)]
    fn legal_moves(&self, Position(grid, needs): &Position) -> MoveSet {
        (self.0.legal_moves(grid)).without(needs.last.map(Move::opposite))
    }

    #[inline(always)]
    fn successor(&self, Position(grid, before): &Position, direction: u32) -> Successor {
        let (slide, direction) = (
            grid.successor(direction),
            Move::from_low_bits(direction as u8),
        );
        let line = along(direction, grid.blank).min(along(direction, slide.target));
        let (mut counts, last) = (before.counts, Some(direction));
        // A tile that slides away from home adds a crossing in the opposite direction. One that slides
        // towards home removes a crossing in this direction.
        let count =
            &mut counts[(direction as usize ^ slide.detour as usize) % 4][in_bounds(line, LINES)];
        *count = *count + 2 * slide.detour as u8 - 1;
        let needs = Needs { counts, last };
        Successor(
            slide,
            before.last != last,
            needs,
            needs.estimate(slide.target),
        )
    }

    #[inline(always)]
    fn predecessor(&self, position: &Position, direction: u32, undo_bits: u32) -> Successor {
        let mut back = self.successor(position, direction);
        back.2.last = Move::ALL.get(undo_bits as usize % 8).copied();
        // IDA* expects the costs of a move and of its way back to add up to one.
        back.1 = back.2.last == position.1.last;
        back
    }

    #[inline(always)]
    fn detours(next: &Successor) -> (u32, u32) {
        (next.1.into(), next.3)
    }

    /// Makes the move, and returns the index of the move before it, or 4 if there was none.
    #[inline(always)]
    fn apply(Position(grid, needs): &mut Position, next: &Successor) -> u32 {
        <LinearConflict>::apply(grid, &next.0);
        core::mem::replace(needs, next.2)
            .last
            .map_or(4, |it| it as u32)
    }
}
