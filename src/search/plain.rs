//! The subject of a search that has no pattern database. A small board is looked up.

use super::ida_star::{Event, Forks};
use super::meter::Meter;
use super::subject::{Arrival, Subject};
use crate::any::AnyBoard;
use crate::dispatch::by_size;
use crate::puzzle::Move;
use crate::staged::{LongPath, ShortSolution};

#[derive(Clone)]
pub(super) struct Plain {
    board: AnyBoard,
    goal: AnyBoard,
    /// The only way to this type's code. So only a program that makes one links the tables of
    /// every size.
    pub(super) as_subject: fn(&mut Self) -> &mut dyn Subject,
}

impl Plain {
    pub(super) fn new(board: AnyBoard, goal: AnyBoard) -> Self {
        Self {
            board,
            goal,
            as_subject: |plain| plain,
        }
    }
}

impl Subject for Plain {
    fn slide(&mut self, direction: Move) -> bool {
        (self.board.slide(direction))
            .inspect(|&next| self.board = next)
            .is_some()
    }

    fn is_solved(&self) -> bool {
        self.board == self.goal
    }

    fn move_for_tile(&self, tile: u8) -> Option<Move> {
        self.board.move_for_tile(tile)
    }

    fn arrive(&mut self, best: &mut ShortSolution, _: Option<Move>, _: Arrival) {
        let path = by_size!(self.board.size, Fixed,
            whole => Fixed::of(self.board).solution_to(Fixed::of(self.goal)).map(|it| it.0),
            staged => None,
        );
        if let Some(path) = path {
            *best = ShortSolution::shortest(LongPath::from(path));
        }
    }

    fn prove(&mut self, _: &mut Forks, _: &mut Meter) -> (Event, u16) {
        (Event::OutOfSteps, 0)
    }
}
