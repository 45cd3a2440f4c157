//! The heuristic of a size that has a pattern database (Korf and Felner, 2002). This file turns a problem
//! into the form that the database knows, and `pattern_position` reads the database.
//!
//! The database is built for a goal whose blank is in the last cell. If the true goal's blank is, say, two
//! cells from there, the search measures to a goal that is two moves from the true one, and must subtract
//! two from each estimate. That is the *overshoot*. A solution read backwards is just as long, so the
//! search runs from the goal to the board if that has a smaller overshoot.

use super::geometry::{CELLS, Geometry};
use super::pattern_position::{Position, Successor, detours};
use super::{Heuristic, Orientation};
use crate::puzzle::{MoveSet, in_bounds};
use crate::search::{arrangement::Arrangement, problem::Problem};
use crate::staged::Cornering;

/// The pattern database of one size, and one problem's goal as that database sees it.
///
/// The problem is reflected to bring the goal's blank near the last cell, and transposed if it is taller
/// than wide. Each tile is then numbered by its home: the cell that it has in the goal once the goal's
/// blank has been moved to the last cell.
#[derive(Clone, Copy)]
pub(crate) struct PatternHeuristic {
    pub(crate) geometry: &'static Geometry,
    goal: Arrangement<CELLS>,
    orientation: Orientation,
}

impl PatternHeuristic {
    pub(crate) fn new(geometry: &'static Geometry, problem: &Problem) -> Self {
        let cornering = |blank: u8| Cornering::new(problem.place(blank), problem.size());
        let [of_board, of_goal] = [problem.board.blank, problem.goal.blank].map(cornering);
        let walk = |it: Cornering| it.way_back()[0].1 + it.way_back()[1].1;
        let is_reversed = walk(of_board) < walk(of_goal);
        let names @ [up, down, left, right] = if is_reversed { of_board } else { of_goal }.names();
        let is_tall = problem.size().0 > problem.size().1;
        let names = if is_tall {
            [left, right, up, down]
        } else {
            names
        };
        Self {
            geometry,
            goal: arrangement(problem, is_reversed, is_reversed),
            orientation: Orientation { names, is_reversed },
        }
    }
}

/// Returns the problem's board if `of_board` is true and otherwise its goal, reflected and renumbered for
/// the database. `is_reversed` says whether the search runs from the goal to the board.
#[inline(never)]
fn arrangement(problem: &Problem, is_reversed: bool, of_board: bool) -> Arrangement<CELLS> {
    let either = |is_board: bool| [&problem.goal, &problem.board][usize::from(is_board)];
    let (size @ (rows, columns), end) = (problem.size(), either(is_reversed));
    let number = |(row, column)| match rows > columns {
        true => (column * rows + row) as u8,
        false => (row * columns + column) as u8,
    };
    let cornering = Cornering::new(problem.place(end.blank), size);
    let tiles = cornering.tiles::<CELLS>(problem.cells(either(of_board)), problem.cells(end));
    let mut arrangement = Arrangement::EMPTY;
    for (cell, home) in tiles.map(|(place, home)| (number(place), number(home))) {
        arrangement.tiles[in_bounds(cell, CELLS)] = home;
        if home + 1 == problem.cell_count() {
            arrangement.blank = cell;
        }
    }
    arrangement
}

impl Heuristic for PatternHeuristic {
    type Position = Position;
    type Successor = Successor;

    fn start(&self, problem: &Problem) -> Position {
        let is_reversed = self.orientation.is_reversed;
        Position::new(
            self.geometry,
            arrangement(problem, is_reversed, !is_reversed),
        )
    }

    fn measure(&self, position: &Position) -> (u32, u32) {
        let manhattan = position.distances(self.geometry).sum();
        (manhattan, detours(position.excesses))
    }

    #[inline(always)]
    fn is_goal(&self, position: &Position) -> bool {
        position.arrangement == self.goal
    }

    #[inline(always)]
    fn legal_moves(&self, position: &Position) -> MoveSet {
        self.geometry.cell(position.arrangement.blank).legal_moves
    }

    #[inline(always)]
    fn successor(&self, position: &Position, direction: u32) -> Successor {
        let excess = |_, key| self.geometry.database.excess(key);
        position.successor(self.geometry, direction, excess)
    }

    #[inline(always)]
    fn predecessor(&self, position: &Position, direction: u32, undo_bits: u32) -> Successor {
        position.successor(self.geometry, direction, |view, _| {
            (undo_bits >> (2 * view)) % 4
        })
    }

    #[inline(always)]
    fn detours(next: &Successor) -> (u32, u32) {
        (next.detour, detours(next.excesses))
    }

    #[inline(always)]
    fn apply(position: &mut Position, next: &Successor) -> u32 {
        position.apply(next)
    }

    #[inline(always)]
    fn overshoot(&self) -> u32 {
        let corner = self.geometry.count() - 1;
        self.geometry.distance(self.goal.blank, corner).into()
    }

    fn orientation(&self) -> Orientation {
        self.orientation
    }
}
