//! A large board and its goal, of a size that is known only at run time, and the frame in which the
//! tables see them.

use super::geometry::{CELLS, Geometry};
use crate::puzzle::{Move, in_bounds};
use crate::staged::{LongPath, StagedBoard};

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Layout {
    /// The tile in each cell.
    pub(super) tiles: [u8; CELLS],
    pub(super) blank: u8,
}

impl Layout {
    fn new(cells: impl Iterator<Item = (u8, u8)>, blank: u8) -> Self {
        let mut tiles = [0; CELLS];
        cells.for_each(|(cell, tile)| tiles[in_bounds(cell, CELLS)] = tile);
        Self { tiles, blank }
    }

    /// Each cell, and its tile.
    pub(super) fn cells(&self, geometry: &Geometry) -> impl Iterator<Item = (u8, u8)> {
        (0..geometry.count()).zip(self.tiles)
    }

    #[inline(always)]
    pub(super) fn tile(&self, cell: u8) -> u8 {
        self.tiles[in_bounds(cell, CELLS)]
    }

    #[inline(always)]
    pub(super) fn move_blank(&mut self, target: u8) {
        (self.tiles).swap(in_bounds(self.blank, CELLS), in_bounds(target, CELLS));
        self.blank = target;
    }

    /// Whether the move could be made.
    fn slide(&mut self, geometry: &Geometry, direction: Move) -> bool {
        let is_legal = geometry.cell(self.blank).legal_moves.contains(direction);
        if is_legal {
            self.move_blank(geometry.cell(self.blank).beside[in_bounds(direction as u8, 4)]);
        }
        is_legal
    }
}

#[derive(Clone, Copy)]
pub(super) struct Problem {
    geometry: &'static Geometry,
    /// If so, both layouts are transposed.
    is_tall: bool,
    board: Layout,
    goal: Layout,
}

impl Problem {
    pub(super) fn new<const ROWS: usize, const COLUMNS: usize>(
        board: StagedBoard<ROWS, COLUMNS>,
        goal: StagedBoard<ROWS, COLUMNS>,
    ) -> Self {
        let geometry = const {
            &if ROWS > COLUMNS {
                Geometry::new(COLUMNS, ROWS)
            } else {
                Geometry::new(ROWS, COLUMNS)
            }
        };
        let is_tall = ROWS > COLUMNS;
        let place = |cell: u8| match is_tall {
            true => cell % COLUMNS as u8 * ROWS as u8 + cell / COLUMNS as u8,
            false => cell,
        };
        let layout = |board: StagedBoard<ROWS, COLUMNS>| {
            Layout::new(
                (0..geometry.count()).map(place).zip(board.cells()),
                place(board.blank),
            )
        };
        Self {
            geometry,
            is_tall,
            board: layout(board),
            goal: layout(goal),
        }
    }

    /// `None` if the blank is at that edge.
    pub(super) fn after(mut self, direction: Move) -> Option<Self> {
        let direction = self.transposed(direction);
        self.board.slide(self.geometry, direction).then_some(self)
    }

    pub(super) fn is_solved(&self) -> bool {
        self.board == self.goal
    }

    /// Turns the caller's move into that of the layouts, and back.
    fn transposed(&self, direction: Move) -> Move {
        Move::from_low_bits(direction as u8 ^ (2 * u8::from(self.is_tall)))
    }
}

/// The tables know only one goal: the tiles in order, with the blank in the last cell. So the goal
/// is reflected to bring its blank near that corner, the blank is walked the rest of the way, and
/// each tile is named after the cell that it is then in.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub(super) geometry: &'static Geometry,
    pub(super) start: Layout,
    pub(super) goal: Layout,
    /// The caller's name for each move.
    names: [Move; 4],
    /// That walk weakens the bound, so the search runs from the goal to the board if it is shorter so.
    is_reversed: bool,
}

impl Frame {
    pub(super) fn new(problem: &Problem) -> Self {
        let geometry = problem.geometry;
        let (rows, columns) = (geometry.rows, geometry.columns);
        let to_a_corner = |layout: &Layout| {
            let cell = geometry.cell(layout.blank);
            cell.row.min(rows - 1 - cell.row) + cell.column.min(columns - 1 - cell.column)
        };
        let is_reversed = to_a_corner(&problem.board) < to_a_corner(&problem.goal);
        let (start, goal) = match is_reversed {
            true => (&problem.goal, &problem.board),
            false => (&problem.board, &problem.goal),
        };

        let blank = geometry.cell(goal.blank);
        let flips = [blank.row < rows / 2, blank.column < columns / 2];
        let reflect = |cell: u8| {
            let cell = geometry.cell(cell);
            let row = if flips[0] {
                rows - 1 - cell.row
            } else {
                cell.row
            };
            row * columns
                + if flips[1] {
                    columns - 1 - cell.column
                } else {
                    cell.column
                }
        };
        let [mut start, mut goal] = [start, goal].map(|layout| {
            let cells = layout
                .cells(geometry)
                .map(|(cell, tile)| (reflect(cell), tile));
            Layout::new(cells, reflect(layout.blank))
        });

        let (mut cornered, mut homes) = (goal, [0; CELLS]);
        while cornered.slide(geometry, Move::Down) || cornered.slide(geometry, Move::Right) {}
        for (cell, tile) in cornered.cells(geometry) {
            homes[in_bounds(tile, CELLS)] = cell;
        }
        for layout in [&mut start, &mut goal] {
            let tiles = layout.tiles.iter_mut().take(geometry.count().into());
            tiles.for_each(|tile| *tile = homes[in_bounds(*tile, CELLS)]);
        }

        let name = |direction: Move| {
            let is_flipped = flips[direction as usize / 2];
            problem.transposed(if is_flipped {
                direction.opposite()
            } else {
                direction
            })
        };
        Self {
            geometry,
            start,
            goal,
            names: Move::ALL.map(name),
            is_reversed,
        }
    }

    /// The length of the walk from the goal to the corner.
    pub(super) fn walk(&self) -> u8 {
        self.geometry
            .distance(self.goal.blank, self.geometry.count() - 1)
    }

    /// Extends a path that ends in the corner to the goal.
    pub(super) fn walk_back(&self, path: &mut LongPath) {
        let blank = self.geometry.cell(self.goal.blank);
        (blank.column + 1..self.geometry.columns).for_each(|_| path.push_or_cancel(Move::Left));
        (blank.row + 1..self.geometry.rows).for_each(|_| path.push_or_cancel(Move::Up));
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
