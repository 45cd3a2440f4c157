//! The board and the goal of a search, at any size.

use core::num::NonZero;

use super::arrangement::Arrangement;
use crate::board::taps;
use crate::puzzle::lower_bound::lower_bound;
use crate::puzzle::{Metric, Move, Place, Push, Shape};
use crate::staged::{SolutionPath, StagedBoard};

/// A power of two that is at least the number of cells of every enabled size.
pub(super) const TILES: usize = if cfg!(feature = "any-size") { 128 } else { 32 };

/// A board, its goal, what counts as a move, and the function that solves boards of that size by lookups.
#[derive(Clone, Copy)]
pub(crate) struct Problem {
    pub(super) board: Arrangement<TILES>,
    pub(super) goal: Arrangement<TILES>,
    pub(super) metric: Metric,
    rows: u8,
    columns: NonZero<u8>,
    /// Solves the board by table lookups, and writes that solution to the given path if it has fewer moves.
    /// It is a function pointer because a match on the size would link the tables of every size.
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
            metric: Metric::SingleTile,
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

    /// Returns the board and the goal as `StagedBoard`s. `ROWS` and `COLUMNS` must be this problem's size.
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

    /// Returns how many cells lie between the blank and the edge in a direction.
    fn room(&self, direction: Move) -> u8 {
        let (row, column) = (
            self.board.blank / self.columns,
            self.board.blank % self.columns,
        );
        [
            row,
            self.rows - 1 - row,
            column,
            self.columns.get() - 1 - column,
        ][direction as usize]
    }

    /// Moves the blank one cell and returns `true`, or returns `false` if that would take it off the board.
    pub(super) fn slide(&mut self, direction: Move) -> bool {
        let (is_legal, columns) = (self.room(direction) > 0, self.columns.get());
        let offset = [columns.wrapping_neg(), columns, u8::MAX, 1][direction as usize];
        (self.board).move_blank(self.board.blank.wrapping_add(offset * u8::from(is_legal)));
        is_legal
    }

    /// Lists the legal moves as pushes, by direction and then by length. If the metric counts single moves,
    /// these are only the pushes of one tile.
    pub(super) fn legal_pushes(&self) -> impl Iterator<Item = Push> + Clone + use<> {
        // One flat loop takes a kilobyte less flash than a loop over counts inside one over directions.
        let (room, metric) = (Move::ALL.map(|it| self.room(it)), self.metric);
        // The quotient is the direction, and the remainder is the number of tiles minus one.
        let code = move |it: u8| it % metric.max_count() * 4 + it / metric.max_count();
        let pushes = (0..4 * metric.max_count()).map(code).map(Push::from_code);
        pushes.filter(move |it| it.count <= room[it.direction as usize])
    }

    /// Returns the push that a tap on `tile` makes, if that tile is in the blank's row or column.
    pub(super) fn push_for_tile(&self, tile: u8) -> Option<Push> {
        let place = taps::position(self.cells(&self.board), self.size().1, tile);
        Push::from_moves(taps::moves(self.place(self.board.blank), place)).next()
    }

    /// Returns the length of a path in this problem's metric, or `u16::MAX` for `SolutionPath::NONE`.
    pub(super) fn length_of(&self, path: &SolutionPath) -> u16 {
        match self.metric.counts_pushes() && path.length < u16::MAX {
            true => Push::from_moves(path.moves()).count() as u16,
            false => path.length,
        }
    }

    /// Replaces `best` by `other` if that is shorter in this problem's metric, and returns whether it is.
    pub(super) fn keep_shorter(&self, best: &mut SolutionPath, other: &SolutionPath) -> bool {
        let is_shorter = self.length_of(other) < self.length_of(best);
        if is_shorter {
            *best = *other;
        }
        is_shorter
    }

    pub(super) fn is_solved(&self) -> bool {
        self.board == self.goal
    }

    /// Returns a lower bound on the moves that needs no table: the Manhattan distance with linear conflicts.
    pub(super) fn lower_bound(&self) -> u16 {
        let (board, goal) = (self.cells(&self.board), self.cells(&self.goal));
        lower_bound::<TILES>(board, goal, self.size().1)
    }

    /// Solves the board by table lookups, and replaces `best` if that solution is shorter.
    pub(super) fn solve_by_lookups(&self, best: &mut SolutionPath) {
        match self.is_solved() {
            true => best.length = 0,
            false if self.metric.counts_pushes() => self.solve_by_lookups_in_pushes(best),
            false => (self.solver)(self, best),
        }
    }

    /// Solves the board by table lookups, and replaces `best` if that solution has fewer pushes. The
    /// `solver` cannot decide this itself, because it compares single moves. This is not inlined, so that a
    /// search that counts single moves needs no stack for the second path.
    #[inline(never)]
    fn solve_by_lookups_in_pushes(&self, best: &mut SolutionPath) {
        let mut found = SolutionPath::NONE;
        (self.solver)(self, &mut found);
        self.keep_shorter(best, &found);
    }
}
