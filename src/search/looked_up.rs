//! The search of a board that has a whole table: it looks up each board that the game reaches.

use super::Search;
use super::state::{State, Subject};
use crate::board::{BoardOf, Goal, Size, Step};
use crate::dispatch::by_size;
use crate::puzzle::{Move, MoveSet};
use crate::staged::{LongPath, ShortSolution};

#[derive(Clone, Copy)]
pub(super) struct LookedUp {
    size: Size,
    /// Their indices.
    board: u32,
    goal: u32,
    pub(super) optimal_moves: MoveSet,
}

impl Search {
    /// `None` if the board cannot reach the goal.
    pub(crate) fn looked_up<const ROWS: usize, const COLUMNS: usize>(
        board: BoardOf<ROWS, COLUMNS>,
        goal: BoardOf<ROWS, COLUMNS>,
    ) -> Option<Self> {
        let tables = Goal::new(goal);
        let best = ShortSolution::shortest(LongPath::from(tables.solution(board)?.0));
        let small = LookedUp {
            size: const { Size::of(ROWS, COLUMNS) },
            board: board.index(),
            goal: goal.index(),
            optimal_moves: tables.optimal_moves(board).0,
        };
        Some(Self(State::ending_with(Subject::Small(small), best)))
    }
}

impl LookedUp {
    /// The step's direction and the state after it, or `None` if it cannot be played.
    pub(super) fn after(self, step: Step) -> Option<(Move, State)> {
        by_size!(self.size, Fixed,
            whole => self.after_on(Fixed::from_index(self.board)?, step),
            staged => None,
        )
    }

    fn after_on<const ROWS: usize, const COLUMNS: usize>(
        self,
        board: BoardOf<ROWS, COLUMNS>,
        step: Step,
    ) -> Option<(Move, State)> {
        let direction = step.to_move(|tile| board.move_for_tile(tile))?;
        let next = Search::looked_up(board.slide(direction)?, BoardOf::from_index(self.goal)?)?;
        Some((direction, next.0))
    }
}
