//! The board and the goal of a search, at any size.

use core::num::NonZero;

use super::arrangement::Arrangement;
use crate::board::taps;
use crate::puzzle::lower_bound::lower_bound;
use crate::puzzle::{Move, Place, Shape};
use crate::staged::{SolutionPath, StagedBoard};

/// A power of two that is at least the number of cells of every enabled size.
pub(super) const TILES: usize = if cfg!(feature = "any-size") { 128 } else { 32 };

/// A board, its goal, and the function that solves boards of that size by lookups.
#[derive(Clone, Copy)]
pub(crate) struct Problem {
    pub(super) board: Arrangement<TILES>,
    pub(super) goal: Arrangement<TILES>,
    rows: u8,
    columns: NonZero<u8>,
    /// Solves the board by lookups, and keeps the shorter of that solution and the given one. It is a
    /// pointer because a match on the size would link the tables of every size.
    pub(super) solver: fn(&Self, &mut SolutionPath),
}

impl Problem {
    /// Makes a problem whose `solver` does nothing. `boards` has the board and then the goal, each as its
    /// tiles and the cell of its blank.
    #[inline(always)]
    pub(super) fn new((rows, columns): Shape, boards: [(&[u8], u8); 2]) -> Self {
        Self {
            board: Arrangement::new(boards[0]),
            goal: Arrangement::new(boards[1]),
            rows: rows as u8,
            columns: NonZero::new(columns as u8).unwrap_or(NonZero::<u8>::MIN),
            solver: |_, _| {},
        }
    }

    /// Makes a problem of a fixed size, whose `solver` does nothing.
    #[inline(always)]
    pub(super) fn of_staged<const ROWS: usize, const COLUMNS: usize>(
        boards: [&StagedBoard<ROWS, COLUMNS>; 2],
    ) -> Self {
        let boards = boards.map(|it| (it.rows.as_flattened(), it.blank));
        Self::new((ROWS, COLUMNS), boards)
    }

    /// Returns the board and the goal as a fixed type, which must be of this problem's size.
    #[inline(always)]
    pub(super) fn to_staged<const ROWS: usize, const COLUMNS: usize>(
        self,
    ) -> [StagedBoard<ROWS, COLUMNS>; 2] {
        [&self.board, &self.goal].map(|&Arrangement { ref tiles, blank }| {
            let mut rows = [[0; COLUMNS]; ROWS];
            (rows.as_flattened_mut().iter_mut().zip(tiles)).for_each(|(to, &tile)| *to = tile);
            StagedBoard { rows, blank }
        })
    }

    /// Returns the numbers of rows and of columns.
    pub(super) fn size(&self) -> Shape {
        (self.rows.into(), self.columns.get().into())
    }

    pub(super) fn cell_count(&self) -> u8 {
        self.rows * self.columns.get()
    }

    /// Returns the tiles of the board or of the goal, without the padding after them.
    pub(super) fn cells<'a>(&self, arrangement: &'a Arrangement<TILES>) -> &'a [u8] {
        (arrangement.tiles.get(..self.cell_count().into())).unwrap_or_default()
    }

    /// Returns the row and the column of a cell.
    pub(super) fn place(&self, cell: u8) -> Place {
        ((cell / self.columns).into(), (cell % self.columns).into())
    }

    /// Returns the cell that a move takes the blank to, or `None` if the blank is at that edge.
    pub(super) fn target(&self, direction: Move) -> Option<u8> {
        let (blank, columns) = (self.board.blank, self.columns.get());
        let column = blank % self.columns;
        match direction {
            Move::Up => blank.checked_sub(columns),
            Move::Down => Some(blank + columns).filter(|&cell| cell < self.cell_count()),
            Move::Left => (column > 0).then(|| blank - 1),
            Move::Right => (column + 1 < columns).then_some(blank + 1),
        }
    }

    /// Makes a move on the board, or returns `false` if the blank is at that edge.
    pub(super) fn slide(&mut self, direction: Move) -> bool {
        let target = self.target(direction);
        target.map(|cell| self.board.move_blank(cell)).is_some()
    }

    /// Returns the move that slides `tile`, if that tile is beside the blank.
    pub(super) fn move_for_tile(&self, tile: u8) -> Option<Move> {
        let moved_by = |direction| Some(self.board.tile(self.target(direction)?));
        taps::move_for_tile(tile, Move::ALL.map(moved_by))
    }

    pub(super) fn is_solved(&self) -> bool {
        self.board == self.goal
    }

    /// Returns a lower bound on the moves that needs no table: the Manhattan distance with linear conflicts.
    pub(super) fn lower_bound(&self) -> u16 {
        let (board, goal) = (self.cells(&self.board), self.cells(&self.goal));
        lower_bound::<TILES>(board, goal, self.size().1)
    }

    /// Replaces `best` if lookups give a shorter solution.
    pub(super) fn look_up(&self, best: &mut SolutionPath) {
        match self.is_solved() {
            true => best.length = 0,
            false => (self.solver)(self, best),
        }
    }
}
