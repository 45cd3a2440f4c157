//! The heuristic of a size that has no pattern database: the Manhattan distance, and its linear conflicts.
//!
//! Tiles in their home row cannot pass each other there. So all but the longest sequence that is already in
//! order must leave the row and come back, and each of those is a *conflict* that costs one detour. The same holds
//! for columns. A move changes the conflicts of one line at the most, and by one.

use super::Heuristic;
use crate::puzzle::canvas::{Cell, WideCell};
use crate::puzzle::cells::{homes, placed};
use crate::puzzle::lower_bound::Piles;
use crate::puzzle::{MAX_CELLS, MAX_SIDE, Move, MoveSet};
use crate::search::problem::{Problem, TILES};

/// The placeholder for the home of the blank, and for cells of the 10x10 grid that are outside the board.
/// It is in no row or column.
pub(crate) const NOWHERE: WideCell = Cell(u8::MAX);

/// The Manhattan distance with linear conflicts, for one size. It always estimates single moves. `PUSHES`
/// matters only to a beam search that scores with it, which then advances by a whole push in each layer.
#[derive(Clone, Copy)]
pub(crate) struct LinearConflict<const PUSHES: bool = false> {
    /// The board's last cell.
    last: WideCell,
}

/// A board with the conflicts of each row and column.
#[derive(Clone, Copy)]
pub(crate) struct Position {
    /// For each cell of a 10x10 grid, where its tile belongs.
    pub(crate) homes: [u8; MAX_CELLS],
    pub(crate) blank: WideCell,
    /// The conflicts of each line. Byte `n` has those of row `n` in its low four bits, and those of column
    /// `n` in its high four.
    pub(crate) in_lines: [u8; MAX_SIDE],
    pub(crate) conflicts: u8,
}

/// What one move would change in a [`Position`].
#[derive(Clone, Copy)]
pub(crate) struct Successor {
    pub(crate) target: WideCell,
    /// The home of the tile that slides.
    pub(crate) home: WideCell,
    /// 1 if the tile slides away from its home, or else 0.
    pub(super) detour: u32,
    /// The one line whose conflicts can change: the tile's home row if it moves up or down, and
    /// otherwise its home column.
    line: GridLine,
    /// The conflicts of the whole board after the move.
    pub(crate) conflicts: u8,
}

/// A row or a column.
#[derive(Clone, Copy)]
struct GridLine {
    number: u8,
    /// The bits to rotate a cell by, so that this line can be treated as a row: 0 for a row and 4 for a
    /// column. A rotation by 4 swaps a cell's row and column.
    rotation: u32,
}

impl<const PUSHES: bool> LinearConflict<PUSHES> {
    pub(crate) fn new(problem: &Problem) -> Self {
        let (rows, columns) = problem.size();
        let last = Cell::at(rows - 1, columns - 1);
        Self { last }
    }

    /// Counts the conflicts of a line, as they will be once the tile whose home is `tile` has entered or left
    /// it at the index `along`.
    #[inline(always)]
    fn count(self, position: &Position, line: GridLine, along: u8, tile: WideCell) -> u8 {
        // This gives `1 << n` for a tile whose home is at index `n` of this line, and 0 for any other tile.
        let bit = |home: WideCell| {
            let home: WideCell = Cell(home.0.rotate_left(line.rotation));
            u16::from(home.row() == line.number) << home.column()
        };
        let (across, stride) = if line.rotation == 0 {
            (MAX_SIDE, 1)
        } else {
            (1, MAX_SIDE)
        };
        let (mut cell, mut piles, mut conflicts) =
            (usize::from(line.number) * across, Piles::default(), 0);
        for nth in 0..self.last.0.rotate_left(line.rotation) % 16 + 1 {
            let change = bit(tile) * u16::from(nth == along);
            conflicts += piles.add(bit(position.home(cell)) ^ change);
            cell += stride;
        }
        conflicts as u8
    }
}

/// Returns a cell's index in `Position::homes`.
#[inline(always)]
fn index(cell: WideCell) -> usize {
    usize::from(cell.row()) * MAX_SIDE + usize::from(cell.column())
}

impl Position {
    #[inline(always)]
    fn home(&self, index: usize) -> WideCell {
        self.homes.get(index).map_or(NOWHERE, |&home| Cell(home))
    }

    #[inline(always)]
    fn put(&mut self, cell: WideCell, home: WideCell) {
        if let Some(place) = self.homes.get_mut(index(cell)) {
            *place = home.0;
        }
    }

    /// Lists the cell and the home of each tile.
    pub(super) fn tiles(&self) -> impl Iterator<Item = (WideCell, WideCell)> {
        let tiles = placed(&self.homes, MAX_SIDE).filter(|&(_, home)| home != NOWHERE.0);
        tiles.map(|((row, column), home)| (Cell::at(row, column), Cell(home)))
    }

    /// Returns each tile's Manhattan distance from its home.
    pub(crate) fn distances(&self) -> impl Iterator<Item = u32> {
        self.tiles()
            .map(|(cell, home)| cell.distance_to(home).into())
    }

    /// Returns the conflicts of one row or column.
    #[inline(always)]
    fn in_line(&self, line: GridLine) -> u8 {
        (self.in_lines.get(usize::from(line.number))).map_or(0, |both| both >> line.rotation & 15)
    }

    /// Sets the conflicts of the whole board, and applies the same change to the count of `line`.
    #[inline(always)]
    fn set_conflicts(&mut self, conflicts: u8, line: GridLine) {
        if let Some(both) = self.in_lines.get_mut(usize::from(line.number)) {
            *both = both.wrapping_add(conflicts.wrapping_sub(self.conflicts) << line.rotation);
        }
        self.conflicts = conflicts;
    }

    /// Evaluates a legal move, but leaves the conflicts as they are.
    #[inline(always)]
    pub(super) fn successor(&self, direction: u32) -> Successor {
        let target = self.blank.beside(Move::from_low_bits(direction as u8));
        let (home, rotation) = (self.home(index(target)), direction % 4 / 2 * 4);
        let [from, to, number] =
            [target, self.blank, home].map(|it| it.0.rotate_left(rotation) / 16);
        Successor {
            target,
            home,
            detour: (to.abs_diff(number) > from.abs_diff(number)).into(),
            line: GridLine { number, rotation },
            conflicts: self.conflicts,
        }
    }
}

impl<const PUSHES: bool> Heuristic for LinearConflict<PUSHES> {
    type Position = Position;
    type Successor = Successor;

    fn start(&self, problem: &Problem) -> Position {
        let (columns, cell) = (problem.size().1, |(row, column)| Cell::at(row, column));
        let home_of = homes::<TILES>(problem.cells(&problem.goal), columns);
        let mut position = Position {
            homes: [NOWHERE.0; MAX_CELLS],
            blank: cell(problem.place(problem.board.blank)),
            in_lines: [0; MAX_SIDE],
            conflicts: 0,
        };
        for (place, tile) in placed(problem.cells(&problem.board), columns) {
            let home = (tile != 0).then(|| cell(home_of(tile)));
            position.put(cell(place), home.unwrap_or(NOWHERE));
        }
        for number in 0..=self.last.row().max(self.last.column()) {
            for line in [0, 4].map(|rotation| GridLine { number, rotation }) {
                let conflicts = position.conflicts + self.count(&position, line, 0, NOWHERE);
                position.set_conflicts(conflicts, line);
            }
        }
        position
    }

    fn measure(&self, position: &Position) -> (u32, u32) {
        (position.distances().sum(), position.conflicts.into())
    }

    fn is_goal(&self, position: &Position) -> bool {
        position.distances().all(|distance| distance == 0)
    }

    #[inline(always)]
    fn legal_moves(&self, position: &Position) -> MoveSet {
        position.blank.moves_within(Cell::at(0, 0), self.last)
    }

    #[inline(always)]
    fn successor(&self, position: &Position, direction: u32) -> Successor {
        let mut next = position.successor(direction);
        let (line, turned) = (next.line, |it: WideCell| {
            it.0.rotate_left(next.line.rotation)
        });
        let before = position.in_line(line);
        let enters = turned(position.blank) / 16 == line.number;
        if enters || (turned(next.target) / 16 == line.number && before > 0) {
            let after = self.count(position, line, turned(next.target) % 16, next.home);
            next.conflicts = next.conflicts + after - before;
        }
        next
    }

    #[inline(always)]
    fn predecessor(&self, position: &Position, direction: u32, undo_bits: u32) -> Successor {
        let mut next = position.successor(direction);
        next.conflicts = next.conflicts + undo_bits as u8 % 4 - 1;
        next
    }

    #[inline(always)]
    fn detours(next: &Successor) -> (u32, u32) {
        (next.detour, next.conflicts.into())
    }

    /// Makes the move, and returns its undo bits: the change in conflicts that undoing it causes, plus one
    /// so that it is never negative.
    #[inline(always)]
    fn apply(position: &mut Position, next: &Successor) -> u32 {
        let undo_bits = position.conflicts + 1 - next.conflicts;
        position.put(position.blank, next.home);
        position.put(next.target, NOWHERE);
        position.set_conflicts(next.conflicts, next.line);
        position.blank = next.target;
        undo_bits.into()
    }
}
