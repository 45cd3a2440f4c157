//! The bound of a size that has a pattern database, and the problem as that database sees it.
//!
//! The tables know only a goal whose blank is in the corner. If the blank is two cells from there, the
//! goal is two moves from one that they know, and the bound must give up those two. A solution read
//! backwards is just as long, so the search may run from the goal to the board if that gives up less.

use super::arrangement::Arrangement;
use super::bound::{Bound, Orientation};
use super::geometry::{CELLS, Geometry};
use super::position::{Neighbour, Position, detours};
use super::problem::Problem;
use crate::puzzle::{MoveSet, in_bounds};
use crate::staged::Cornering;

/// The database knows only one goal: the tiles in order, with the blank in the last cell. So the goal
/// is cornered as for the stages, and each tile is named after the cell that it is then in. A board
/// that is taller than wide is transposed too.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub(super) geometry: &'static Geometry,
    goal: Arrangement<CELLS>,
    /// The walk to the corner weakens the bound, so the search runs towards whichever of the board and
    /// the goal has the shorter one.
    orientation: Orientation,
}

impl Frame {
    pub(super) fn new(geometry: &'static Geometry, problem: &Problem) -> Self {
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

/// The problem's board, or else its goal, in the frame.
#[inline(never)]
fn arrangement(problem: &Problem, is_reversed: bool, of_board: bool) -> Arrangement<CELLS> {
    let either = |is_board| {
        if is_board {
            &problem.board
        } else {
            &problem.goal
        }
    };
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

impl Bound for Frame {
    type Position = Position;
    type Neighbour = Neighbour;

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
    fn look(&self, position: &Position, direction: u32) -> Neighbour {
        let excess = |_, key| self.geometry.database.excess(key);
        position.neighbour(self.geometry, direction, excess)
    }

    #[inline(always)]
    fn recall(&self, position: &Position, direction: u32, memo: u32) -> Neighbour {
        position.neighbour(self.geometry, direction, |view, _| (memo >> (2 * view)) % 4)
    }

    #[inline(always)]
    fn detours(next: &Neighbour) -> (u32, u32) {
        (next.detour, detours(next.excesses))
    }

    #[inline(always)]
    fn enter(position: &mut Position, next: &Neighbour) -> u32 {
        position.enter(next)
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
