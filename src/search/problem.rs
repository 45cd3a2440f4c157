//! The board and the goal of a search, at any size, and the tables of that size.

use core::num::NonZero;

use super::arrangement::Arrangement;
use super::geometry::Geometry;
use super::steering::Steering;
use crate::board::taps;
use crate::puzzle::lower_bound::lower_bound;
use crate::puzzle::{Move, Place, Shape};
use crate::staged::{SolutionPath, StagedBoard};

/// Room for every size that is enabled.
const CELLS: usize = if cfg!(feature = "any-size") { 128 } else { 32 };

#[derive(Clone, Copy)]
pub(super) struct Problem {
    pub(super) board: Arrangement<CELLS>,
    pub(super) goal: Arrangement<CELLS>,
    rows: u8,
    columns: NonZero<u8>,
    pub(super) steering: Steering,
    /// Solves the board by lookups, and keeps the shorter of that solution and the given one. A match
    /// on the size would link every size's tables, and so it is a pointer.
    pub(super) solver: fn(&Self, &mut SolutionPath),
}

impl Problem {
    /// Takes the cells and the blank's cell of the board, and of the goal. It has no solver yet.
    #[inline(always)]
    pub(super) fn new(
        (rows, columns): Shape,
        boards: [(&[u8], u8); 2],
        steering: Steering,
    ) -> Self {
        Self {
            board: Arrangement::new(boards[0]),
            goal: Arrangement::new(boards[1]),
            rows: rows as u8,
            columns: NonZero::new(columns as u8).unwrap_or(NonZero::<u8>::MIN),
            steering,
            solver: |_, _| {},
        }
    }

    /// With the pattern database of the size.
    #[inline(always)]
    pub(super) fn of_staged<const ROWS: usize, const COLUMNS: usize>(
        board: &StagedBoard<ROWS, COLUMNS>,
        goal: &StagedBoard<ROWS, COLUMNS>,
    ) -> Self {
        let boards = [board, goal].map(|it| (it.rows.as_flattened(), it.blank));
        let steering = Steering::Patterns(const { &Geometry::new(ROWS, COLUMNS) });
        Self::new((ROWS, COLUMNS), boards, steering)
    }

    /// The board and the goal. The size must be this one.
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

    /// The rows and the columns.
    pub(super) fn size(&self) -> Shape {
        (self.rows.into(), self.columns.get().into())
    }

    pub(super) fn cell_count(&self) -> u8 {
        self.rows * self.columns.get()
    }

    /// Of the board or of the goal.
    pub(super) fn cells<'a>(&self, arrangement: &'a Arrangement<CELLS>) -> &'a [u8] {
        (arrangement.tiles.get(..self.cell_count().into())).unwrap_or_default()
    }

    /// The row and the column of a cell.
    pub(super) fn place(&self, cell: u8) -> Place {
        ((cell / self.columns).into(), (cell % self.columns).into())
    }

    /// The cell that a move takes the blank to, or `None` at that edge.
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

    /// Whether the move could be made.
    pub(super) fn slide(&mut self, direction: Move) -> bool {
        let target = self.target(direction);
        target.map(|cell| self.board.move_blank(cell)).is_some()
    }

    /// The move that slides `tile`, if it is beside the blank.
    pub(super) fn move_for_tile(&self, tile: u8) -> Option<Move> {
        let moved_by = |direction| Some(self.board.tile(self.target(direction)?));
        taps::move_for_tile(tile, Move::ALL.map(moved_by))
    }

    pub(super) fn is_solved(&self) -> bool {
        self.board == self.goal
    }

    /// The bound that needs no table.
    pub(super) fn lower_bound(&self) -> u16 {
        lower_bound::<CELLS>(
            self.cells(&self.board),
            self.cells(&self.goal),
            self.size().1,
        )
    }

    /// Replaces `best` if lookups give a shorter solution.
    pub(super) fn look_up(&self, best: &mut SolutionPath) {
        match self.is_solved() {
            true => best.length = 0,
            false => (self.solver)(self, best),
        }
    }
}
