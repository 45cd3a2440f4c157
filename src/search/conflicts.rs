//! The bound of a size that has no pattern database: the Manhattan distance, and its linear conflicts.
//!
//! Tiles in their home row cannot pass each other there. So all but the most that are already in order
//! must leave it and come back, and each of those is a *conflict* that costs one detour. The same holds
//! for columns. A move changes the conflicts of one line at the most, and by one.

use super::bound::Bound;
use super::problem::Problem;
use crate::any::TILES;
use crate::puzzle::canvas::{Cell, WideCell};
use crate::puzzle::cells::{homes, placed};
use crate::puzzle::lower_bound::Piles;
use crate::puzzle::{MAX_CELLS, MAX_SIDE, Move, MoveSet};

/// The home that the blank has, and a cell that the board lacks. It is in no line.
pub(super) const NOWHERE: WideCell = Cell(u8::MAX);

#[derive(Clone, Copy)]
pub(super) struct Conflicts {
    /// The board's last cell.
    last: WideCell,
}

#[derive(Clone, Copy)]
pub(super) struct Position {
    /// For each cell of a 10x10 grid, where its tile belongs.
    pub(super) homes: [u8; MAX_CELLS],
    pub(super) blank: WideCell,
    /// Byte `n` has the conflicts of row `n`, and four bits higher those of column `n`.
    pub(super) in_lines: [u8; MAX_SIDE],
    pub(super) conflicts: u8,
}

#[derive(Clone, Copy)]
pub(super) struct Neighbour {
    pub(super) target: WideCell,
    /// Of the tile that slides.
    pub(super) home: WideCell,
    detour: u32,
    /// The tile's home line across the move, and the conflicts of the whole board.
    line: GridLine,
    pub(super) conflicts: u8,
}

/// A row or a column.
#[derive(Clone, Copy)]
struct GridLine {
    number: u8,
    /// 0 for a row and 4 for a column. Rotating a cell by so many bits turns a column into a row.
    turn: u32,
}

impl Conflicts {
    pub(super) fn new(problem: &Problem) -> Self {
        let (rows, columns) = problem.size();
        let last = Cell::at(rows - 1, columns - 1);
        Self { last }
    }

    /// The conflicts of a line, after `tile` has entered or left it at the place `along` it.
    #[inline(always)]
    fn count(self, position: &Position, line: GridLine, along: u8, tile: WideCell) -> u8 {
        // A bit for the tile's home along the line, or none if it belongs in another.
        let bit = |home: WideCell| {
            let home: WideCell = Cell(home.0.rotate_left(line.turn));
            u16::from(home.row() == line.number) << home.column()
        };
        let (across, stride) = if line.turn == 0 {
            (MAX_SIDE, 1)
        } else {
            (1, MAX_SIDE)
        };
        let (mut cell, mut piles, mut conflicts) =
            (usize::from(line.number) * across, Piles::default(), 0);
        for nth in 0..self.last.0.rotate_left(line.turn) % 16 + 1 {
            let change = bit(tile) * u16::from(nth == along);
            conflicts += piles.add(bit(position.home(cell)) ^ change);
            cell += stride;
        }
        conflicts as u8
    }
}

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

    /// The distances of all tiles from their homes.
    pub(super) fn distances(&self) -> impl Iterator<Item = u32> {
        let tiles = placed(&self.homes, MAX_SIDE).filter(|&(_, home)| home != NOWHERE.0);
        tiles.map(|((row, column), home)| WideCell::at(row, column).distance_to(Cell(home)).into())
    }

    #[inline(always)]
    fn in_line(&self, line: GridLine) -> u8 {
        (self.in_lines.get(usize::from(line.number))).map_or(0, |both| both >> line.turn & 15)
    }

    /// The board has so many conflicts now, and the difference is in this line.
    #[inline(always)]
    fn set_conflicts(&mut self, conflicts: u8, line: GridLine) {
        if let Some(both) = self.in_lines.get_mut(usize::from(line.number)) {
            *both = both.wrapping_add(conflicts.wrapping_sub(self.conflicts) << line.turn);
        }
        self.conflicts = conflicts;
    }

    /// What a move leads to, were the conflicts to stay as they are.
    #[inline(always)]
    fn neighbour(&self, direction: u32) -> Neighbour {
        let target = self.blank.beside(Move::from_low_bits(direction as u8));
        let (home, turn) = (self.home(index(target)), direction % 4 / 2 * 4);
        let [from, to, number] = [target, self.blank, home].map(|it| it.0.rotate_left(turn) / 16);
        Neighbour {
            target,
            home,
            detour: (to.abs_diff(number) > from.abs_diff(number)).into(),
            line: GridLine { number, turn },
            conflicts: self.conflicts,
        }
    }
}

impl Bound for Conflicts {
    type Position = Position;
    type Neighbour = Neighbour;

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
            position.put(
                cell(place),
                if tile == 0 {
                    NOWHERE
                } else {
                    cell(home_of(tile))
                },
            );
        }
        for number in 0..=self.last.row().max(self.last.column()) {
            for line in [0, 4].map(|turn| GridLine { number, turn }) {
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
    fn look(&self, position: &Position, direction: u32) -> Neighbour {
        let mut next = position.neighbour(direction);
        let (line, turned) = (next.line, |it: WideCell| it.0.rotate_left(next.line.turn));
        let before = position.in_line(line);
        let enters = turned(position.blank) / 16 == line.number;
        if enters || (turned(next.target) / 16 == line.number && before > 0) {
            let after = self.count(position, line, turned(next.target) % 16, next.home);
            next.conflicts = next.conflicts + after - before;
        }
        next
    }

    #[inline(always)]
    fn recall(&self, position: &Position, direction: u32, memo: u32) -> Neighbour {
        let mut next = position.neighbour(direction);
        next.conflicts = next.conflicts + memo as u8 % 4 - 1;
        next
    }

    #[inline(always)]
    fn detours(next: &Neighbour) -> (u32, u32) {
        (next.detour, next.conflicts.into())
    }

    /// The memo is one more than what the way back adds to the conflicts.
    #[inline(always)]
    fn enter(position: &mut Position, next: &Neighbour) -> u32 {
        let memo = position.conflicts + 1 - next.conflicts;
        position.put(position.blank, next.home);
        position.put(next.target, NOWHERE);
        position.set_conflicts(next.conflicts, next.line);
        position.blank = next.target;
        memo.into()
    }
}
