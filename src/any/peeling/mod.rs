//! Solves a board with more than five rows or columns, by *peeling*: it solves the top row or the
//! left column, one or two tiles at a time, and repeats on the rest. Once at most 5x5 is left, the
//! stage tables finish the board.

use super::{AnyBoard, TILES};
use crate::board::Moves;
use crate::puzzle::canvas::{Cell, WideCell};
use crate::puzzle::{MAX_SIDE, MAX_STAGED_SIDE, Move, MoveSet, Place, Shape, in_bounds};
use crate::staged::{Cornering, SolutionPath, Walk, WayBack};
use crate::tables::plans::plan;
use crate::tables::windows::{LONE_TILE, last_two};

/// The blank's home on the canvas. A board of any size has its bottom right cell here.
const LAST: WideCell = Cell::at(MAX_SIDE - 1, MAX_SIDE - 1);

/// The state of the solver: a board on the canvas, and the moves made so far.
struct Peeling<'a> {
    /// For each cell, the home of the tile in it.
    homes: [WideCell; 256],
    /// The inverse of `homes`: for each home, the cell that its tile is in.
    cells: [WideCell; 256],
    /// The top left cell of the part that is still unsolved.
    first: WideCell,
    /// For each move on the canvas, the corresponding move on the caller's board, which may be a
    /// reflection of it.
    names: [Move; 4],
    path: &'a mut SolutionPath,
}

impl AnyBoard {
    /// Solves this board by peeling, and replaces `best` with the solution if that is shorter. The
    /// board must have more than five rows or columns, and be able to reach `goal`.
    ///
    /// If the unsolved part is ever square, the board is solved twice: taking the row of each
    /// square first, and taking its column first. Every choice depends only on the current board.
    /// So the board after a solution's first move always gets a shorter solution, which is why
    /// following hints reaches the goal.
    pub(crate) fn shorten_by_peeling(&self, goal: &Self, best: &mut SolutionPath) {
        let (rows, columns) = self.size.into();
        let cornering = Cornering::new(goal.blank(), (rows, columns));
        let on_canvas =
            |(row, column): Place| Cell::at(MAX_SIDE - rows + row, MAX_SIDE - columns + column);
        let has_square_part = rows.min(columns) > MAX_STAGED_SIDE;
        for columns_first in [false, true]
            .into_iter()
            .filter(|&it| has_square_part || !it)
        {
            let mut path = SolutionPath::EMPTY;
            let mut peeling = Peeling {
                homes: [LAST; 256],
                cells: [LAST; 256],
                first: on_canvas((0, 0)),
                names: cornering.names(),
                path: &mut path,
            };
            for (place, home) in cornering.tiles::<TILES>(self.cells(), goal.cells()) {
                peeling.put(on_canvas(place), on_canvas(home));
            }
            peeling.finish(columns_first, cornering.way_back());
            if path.length < best.length {
                best.set(&path);
            }
        }
    }
}

impl Peeling<'_> {
    #[inline]
    fn put(&mut self, cell: WideCell, home: WideCell) {
        (self.homes[cell.index()], self.cells[home.index()]) = (home, cell);
    }

    #[inline]
    fn cell_of(&self, home: WideCell) -> WideCell {
        self.cells[home.index()]
    }

    /// Returns the rows and columns of the unsolved part.
    fn size(&self) -> Shape {
        let left = |first: u8| MAX_SIDE - usize::from(first);
        (left(self.first.row()), left(self.first.column()))
    }

    /// Iterates over the unsolved cells, yielding each with the home of its tile.
    fn tiles(&self) -> impl Iterator<Item = (WideCell, WideCell)> + use<> {
        let (homes, first) = (self.homes, self.first);
        let is_unsolved =
            move |cell: &WideCell| (first.column()..=LAST.column()).contains(&cell.column());
        (first.0..=LAST.0)
            .map(Cell)
            .filter(is_unsolved)
            .map(move |cell| (cell, homes[cell.index()]))
    }

    fn transpose(&mut self) {
        for (cell, home) in self.tiles() {
            self.put(cell.transposed(), home.transposed());
        }
        let [up, down, left, right] = self.names;
        (self.first, self.names) = (self.first.transposed(), [left, right, up, down]);
    }

    /// Solves the whole board. Each round peels the top row or the left column, whichever is
    /// shorter. If they are equal, it takes the column when `columns_first` is set. A column is
    /// peeled as the top row of the transposed board.
    fn finish(mut self, columns_first: bool, way_back: WayBack) {
        while self.size().0.max(self.size().1) > MAX_STAGED_SIDE {
            let (rows, columns) = self.size();
            if columns > rows || (columns == rows && columns_first) {
                self.transpose();
            }
            self.peel_row();
            self.first = self.first.beside(Move::Down);
        }
        if self.size().0 > self.size().1 {
            self.transpose();
        }
        const PEELED: usize = MAX_SIDE - MAX_STAGED_SIDE;
        let staged = |cell: WideCell| {
            Cell::at(
                usize::from(cell.row()) - PEELED,
                usize::from(cell.column()) - PEELED,
            )
        };
        let tiles = self
            .tiles()
            .map(|(cell, home)| (staged(cell), staged(home)));
        let stages = plan(self.size().0, self.size().1).unwrap_or_default();
        let rest = Walk::new(tiles, self.names, way_back).finish(stages);
        rest.moves().for_each(|direction| self.path.push(direction));
    }

    /// Brings home the tiles of the top unsolved row: one at a time, and the last two together.
    fn peel_row(&mut self) {
        let homes @ [before_last, _] = last_two_homes(self.first);
        for home in (self.first.0..before_last.0).map(Cell) {
            while self.slide(lone_moves(home, [LAST, home].map(|it| self.cell_of(it)))) {}
        }
        let pieces = [LAST, homes[0], homes[1]];
        while self.slide(pair_moves(self.first, pieces.map(|it| self.cell_of(it)))) {}
    }

    /// Makes one of `moves`, or returns `false` if none is legal. It picks the move that most
    /// reduces the squared distance of the sliding tile from its home, which brings distant tiles
    /// closer while there is still room.
    #[inline(always)]
    fn slide(&mut self, moves: Option<MoveSet>) -> bool {
        let (blank, moves) = (self.cell_of(LAST), moves.map_or(0, |moves| moves.0));
        let legal_moves = Moves(MoveSet(moves & blank.moves_within(self.first, LAST).0));
        let change = |&direction: &Move| {
            let (target, square) = (blank.beside(direction), |it: u8| i16::from(it).pow(2));
            let home = self.homes[target.index()];
            square(blank.distance_to(home)) - square(target.distance_to(home))
        };
        let Some(direction) = legal_moves.min_by_key(change) else {
            return false;
        };
        let target = blank.beside(direction);
        self.put(blank, self.homes[target.index()]);
        self.put(target, LAST);
        self.path.push(self.names[in_bounds(direction as u8, 4)]);
        true
    }
}

/// Returns the best moves for bringing one tile to `home` in the top row, or `None` once it is
/// there. Some of the moves may leave the board, but the tests show that at least one never does.
#[inline(always)]
fn lone_moves(home: WideCell, blank_and_tile: [WideCell; 2]) -> Option<MoveSet> {
    LONE_TILE
        .best_moves(home, blank_and_tile)
        .filter(|moves| moves.0 != 0)
}

/// Returns the last two cells of the row that starts at `first`.
#[inline(always)]
fn last_two_homes(first: WideCell) -> [WideCell; 2] {
    [MAX_SIDE - 2, MAX_SIDE - 1].map(|column| Cell::at(first.row().into(), column))
}

/// Returns the best moves for bringing home the last two tiles of the row that starts at `first`,
/// or `None` once both are home. They are placed together, because the last tile cannot get home
/// without disturbing the one before it. The tests show that at least one of the moves stays on the
/// board.
///
/// While a piece is outside the window of the table for two tiles, each tile in turn is moved
/// towards the other's home, so that it enters from the side that suits the last few moves. If both
/// get there, only the blank is still outside, and it moves towards the window.
#[inline(always)]
fn pair_moves(first: WideCell, pieces @ [blank, left, right]: [WideCell; 3]) -> Option<MoveSet> {
    let (homes, window) = (
        last_two_homes(first),
        last_two(MAX_SIDE as u8 - first.column()),
    );
    if [left, right] == homes {
        return None;
    }
    let is_below = blank.row() >= first.row() + window.rows;
    (window.best_moves(homes[0], pieces))
        .or_else(|| lone_moves(homes[0], [blank, right]))
        .or_else(|| lone_moves(homes[1], [blank, left]))
        .or(Some(MoveSet::of([is_below, false, false, !is_below])))
}

#[cfg(test)]
mod tests;
