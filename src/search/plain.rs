//! The subject of a search that has no pattern database. A small board is looked up. A wide one
//! is solved by peeling, and proven only near the goal.

use super::ida_star::{Event, Forks, IdaStar};
use super::manhattan::{Manhattan, Position};
use super::meter::Meter;
use super::subject::{Arrival, Subject};
use crate::any::{AnyBoard, TILES};
use crate::dispatch::by_size;
use crate::puzzle::Move;
use crate::staged::cells::lower_bound;
use crate::staged::{LongPath, ShortSolution};

/// The greatest distance that a wide board is searched for. No table steers that search, and this limit
/// keeps it to about a millisecond.
pub(super) const MAX_WIDE_DISTANCE: u16 = 20;

#[derive(Clone)]
pub(super) struct Plain {
    board: AnyBoard,
    goal: AnyBoard,
    proof: Option<IdaStar<Position>>,
    /// The only way to this type's code. So only a program that makes one links the tables of
    /// every size.
    pub(super) as_subject: fn(&mut Self) -> &mut dyn Subject,
}

impl Plain {
    pub(super) fn new(board: AnyBoard, goal: AnyBoard) -> Self {
        Self {
            board,
            goal,
            proof: None,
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

    fn arrive(&mut self, best: &mut ShortSolution, ruled_out: Option<Move>, arrival: Arrival) {
        let Self { board, goal, .. } = self;
        let looked_up = by_size!(board.size, Fixed,
            whole => Fixed::of(*board).solution_to(Fixed::of(*goal)).map(|it| LongPath::from(it.0)),
            large => None,
        );
        if let Some(path) = looked_up {
            best.path.set(&path);
            best.lower_bound = path.length;
            return;
        }
        let at_least = lower_bound::<TILES>(board.cells(), goal.cells(), board.size.columns());
        best.lower_bound = best.lower_bound.max(at_least);
        // Where no search follows, only peeling can show that a neighbour is closer.
        let is_near = best.lower_bound <= MAX_WIDE_DISTANCE;
        let may_be_long = arrival == Arrival::Strayed || (arrival == Arrival::Asking && !is_near);
        if may_be_long && !best.is_known_shortest() {
            board.shorten_by_peeling(goal, &mut best.path);
        }
        self.proof =
            is_near.then(|| Manhattan::proof(board, goal, best.lower_bound as u8, ruled_out));
    }

    fn prove(&mut self, forks: &mut Forks, meter: &mut Meter) -> (Event, u16) {
        match &mut self.proof {
            Some(proof) => (
                proof.run(&Manhattan::of(&self.board), forks, meter),
                proof.at_least(),
            ),
            None => (Event::OutOfSteps, 0),
        }
    }
}
