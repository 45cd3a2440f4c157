//! A problem as the tables see it.

use super::geometry::{CELLS, Geometry};
use super::problem::{Arrangement, Problem};
use crate::puzzle::canvas::Cell;
use crate::puzzle::{MAX_STAGED_SIDE, Mirror, Move, in_bounds};
use crate::staged::{LongPath, Walk};
use crate::tables::plans::Plan;

/// The tables know only one goal: the tiles in order, with the blank in the last cell. So the goal
/// is reflected to bring its blank near that corner, the blank is walked the rest of the way, and
/// each tile is named after the cell that it is then in.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub(super) geometry: &'static Geometry,
    pub(super) start: Arrangement,
    pub(super) goal: Arrangement,
    /// The caller's name for each move.
    names: [Move; 4],
    /// That walk weakens the bound, so the search runs from the goal to the board if it is shorter so.
    is_reversed: bool,
}

impl Frame {
    pub(super) fn new(problem: &Problem) -> Self {
        let geometry = problem.geometry;
        let (rows, columns) = (geometry.rows, geometry.columns);
        let to_a_corner = |arrangement: &Arrangement| {
            let cell = geometry.cell(arrangement.blank);
            cell.row.min(rows - 1 - cell.row) + cell.column.min(columns - 1 - cell.column)
        };
        let is_reversed = to_a_corner(&problem.board) < to_a_corner(&problem.goal);
        let (start, goal) = match is_reversed {
            true => (&problem.goal, &problem.board),
            false => (&problem.board, &problem.goal),
        };

        let size = (rows.into(), columns.into());
        let place = |cell: u8| {
            (
                geometry.cell(cell).row.into(),
                geometry.cell(cell).column.into(),
            )
        };
        let mirror = Mirror::normalising(place(goal.blank), size);
        let reflect = |cell: u8| mirror.of_place(place(cell), size) as u8;
        let [mut start, mut goal] = [start, goal].map(|arrangement| {
            let cells = arrangement
                .cells(geometry)
                .map(|(cell, tile)| (reflect(cell), tile));
            Arrangement::new(cells, reflect(arrangement.blank))
        });

        let (mut cornered, mut homes) = (goal, [0; CELLS]);
        while cornered.slide(geometry, Move::Down) || cornered.slide(geometry, Move::Right) {}
        for (cell, tile) in cornered.cells(geometry) {
            homes[in_bounds(tile, CELLS)] = cell;
        }
        for arrangement in [&mut start, &mut goal] {
            let tiles = arrangement.tiles.iter_mut().take(geometry.count().into());
            tiles.for_each(|tile| *tile = homes[in_bounds(*tile, CELLS)]);
        }

        let names = mirror.undone_moves();
        Self {
            geometry,
            start,
            goal,
            names: names.map(|direction| problem.transposition.of_move(direction)),
            is_reversed,
        }
    }

    /// The length of the walk from the goal to the corner.
    pub(super) fn walk(&self) -> u8 {
        self.geometry
            .distance(self.goal.blank, self.geometry.count() - 1)
    }

    /// The stages' path from a board of this frame to its goal.
    pub(super) fn staged_path(&self, plan: Plan, board: &Arrangement) -> LongPath {
        let (geometry, side) = (self.geometry, MAX_STAGED_SIDE as u8);
        let on_canvas = |cell: u8| {
            let cell = geometry.cell(cell);
            Cell::at(
                (side - geometry.rows + cell.row).into(),
                (side - geometry.columns + cell.column).into(),
            )
        };
        let tiles = (board.cells(geometry)).map(|(cell, home)| (on_canvas(cell), on_canvas(home)));
        let blank = geometry.cell(self.goal.blank);
        let way_back = [
            (Move::Left, geometry.columns - 1 - blank.column),
            (Move::Up, geometry.rows - 1 - blank.row),
        ];
        Walk::new(tiles, Move::ALL, way_back).finish(plan)
    }

    /// The caller's solution by the stages alone.
    pub(super) fn staged_solution(&self, plan: Plan) -> LongPath {
        self.solution(&self.staged_path(plan, &self.start))
    }

    /// The move from `start` that the caller would name so, unless the caller starts at the other end.
    pub(super) fn first_move(&self, name: Move) -> Option<Move> {
        let is_named = |&direction: &Move| self.names[in_bounds(direction as u8, 4)] == name;
        Move::ALL
            .into_iter()
            .find(is_named)
            .filter(|_| !self.is_reversed)
    }

    /// The caller's solution, from a path between `start` and `goal`.
    pub(super) fn solution(&self, path: &LongPath) -> LongPath {
        let moves = path
            .moves()
            .map(|direction| self.names[in_bounds(direction as u8, 4)]);
        match self.is_reversed {
            true => LongPath::of(moves.rev().map(Move::opposite)),
            false => LongPath::of(moves),
        }
    }
}
