//! Solves a wide board: peels rows and columns off it, until a size is left that has stages.

use super::{AnyBoard, TILES};
use crate::board::Moves;
use crate::puzzle::canvas::{Cell, WideCell};
use crate::puzzle::{MAX_SIDE, MAX_STAGED_SIDE, Move, MoveSet, Place, Shape, in_bounds};
use crate::staged::{Cornering, SolutionPath, Walk, WayBack};
use crate::tables::plans::plan;
use crate::tables::windows::{LONE_TILE, last_two};

/// The blank's home. The board sits in this corner, whatever its size.
const LAST: WideCell = Cell::at(MAX_SIDE - 1, MAX_SIDE - 1);

/// A board on the canvas, and the moves that led to it.
struct Peeling<'a> {
    /// For each cell, where its tile belongs; and for each home, where its tile is.
    homes: [WideCell; 256],
    cells: [WideCell; 256],
    /// The top left corner of what is still in play.
    first: WideCell,
    /// The caller's name for each move on the canvas.
    names: [Move; 4],
    path: &'a mut SolutionPath,
}

impl AnyBoard {
    /// The moves to a goal that this wide board can reach, if they are fewer than `best` has.
    ///
    /// A square is peeled both row first and column first. Every choice depends on the board alone, so
    /// after the first move of the path the next path is shorter: that is why hints end at the goal.
    pub(crate) fn shorten_by_peeling(&self, goal: &Self, best: &mut SolutionPath) {
        let (rows, columns) = self.size.into();
        let cornering = Cornering::new(goal.blank(), (rows, columns));
        let on_canvas =
            |(row, column): Place| Cell::at(MAX_SIDE - rows + row, MAX_SIDE - columns + column);
        let meets_a_square = rows.min(columns) > MAX_STAGED_SIDE;
        for turns_squares in [false, true]
            .into_iter()
            .filter(|&it| meets_a_square || !it)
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
            peeling.finish(turns_squares, cornering.way_back());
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

    fn size(&self) -> Shape {
        let left = |first: u8| MAX_SIDE - usize::from(first);
        (left(self.first.row()), left(self.first.column()))
    }

    /// Each cell that is in play, and the home of its tile.
    fn tiles(&self) -> impl Iterator<Item = (WideCell, WideCell)> + use<> {
        let (homes, first) = (self.homes, self.first);
        let is_in_play =
            move |cell: &WideCell| (first.column()..=LAST.column()).contains(&cell.column());
        (first.0..=LAST.0)
            .map(Cell)
            .filter(is_in_play)
            .map(move |cell| (cell, homes[cell.index()]))
    }

    fn transpose(&mut self) {
        for (cell, home) in self.tiles() {
            self.put(cell.transposed(), home.transposed());
        }
        let [up, down, left, right] = self.names;
        (self.first, self.names) = (self.first.transposed(), [left, right, up, down]);
    }

    /// Peels the shorter line each time. A column is peeled as a row of the transpose.
    fn finish(mut self, turns_squares: bool, way_back: WayBack) {
        while self.size().0.max(self.size().1) > MAX_STAGED_SIDE {
            let (rows, columns) = self.size();
            if columns > rows || (columns == rows && turns_squares) {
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

    fn peel_row(&mut self) {
        let homes @ [before_last, _] = last_two_homes(self.first);
        for home in (self.first.0..before_last.0).map(Cell) {
            while self.slide(lone_moves(home, [LAST, home].map(|it| self.cell_of(it)))) {}
        }
        let pieces = [LAST, homes[0], homes[1]];
        while self.slide(pair_moves(self.first, pieces.map(|it| self.cell_of(it)))) {}
    }

    /// Makes the move that most lowers the square of its tile's distance from home. That brings far
    /// tiles in while there is room. `false` if there is no move to choose from.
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

/// The best moves that take a tile to a cell of the top row, or `None` once it is there. The tests show
/// that one of them always stays on the board, here and for a pair.
#[inline(always)]
fn lone_moves(home: WideCell, blank_and_tile: [WideCell; 2]) -> Option<MoveSet> {
    LONE_TILE
        .best_moves(home, blank_and_tile)
        .filter(|moves| moves.0 != 0)
}

/// Of the row that starts at this cell.
#[inline(always)]
fn last_two_homes(first: WideCell) -> [WideCell; 2] {
    [MAX_SIDE - 2, MAX_SIDE - 1].map(|column| Cell::at(first.row().into(), column))
}

/// The last tile of a row cannot go home once the one before it is there, so the two go together.
///
/// Their window may not hold them yet. Then each in turn heads for the other's home, and so comes in
/// from the side that suits the last few moves. If both get there, only the blank is still outside.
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
