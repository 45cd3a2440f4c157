//! What a search knows of its board, and how much of that carries over a move.
//!
//! It is large for a microcontroller's stack, so everything here changes it in place.

use super::ida_star::{Event, Forks};
use super::meter::Meter;
use super::patterned::Patterned;
#[cfg(feature = "any-size")]
use super::plain::{MAX_WIDE_DISTANCE, Plain};
use super::subject::{Arrival, Subject};
use super::tally::Tally;
#[cfg(feature = "any-size")]
use crate::any::AnyBoard;
use crate::board::{PlayError, Step};
use crate::puzzle::Move;
use crate::staged::{LongPath, ShortSolution, SolutionPath};

#[derive(Clone)]
#[expect(
    missing_debug_implementations,
    reason = "users see only the `Search` around it"
)]
pub struct State {
    pub(super) best: ShortSolution,
    pub(super) board: Board,
    forks: Forks,
    pub(super) shortening: Shortening,
    pub(super) meter: Meter,
    pub(super) tally: Tally,
}

#[derive(Clone)]
#[allow(clippy::large_enum_variant, reason = "the library does not allocate")]
pub(super) enum Board {
    Patterned(Patterned),
    #[cfg(feature = "any-size")]
    Plain(Plain),
}

/// How far a beam has come on this board.
#[derive(Default)]
pub(super) struct Shortening {
    /// The width of the last pass that was finished.
    pub(super) widest: usize,
    /// Whether a workspace is lent, and has room for a wider one.
    pub(super) is_going_on: bool,
}

/// A copy of a search has no workspace.
impl Clone for Shortening {
    fn clone(&self) -> Self {
        Self {
            widest: self.widest,
            is_going_on: false,
        }
    }
}

impl Board {
    fn subject(&mut self) -> &mut dyn Subject {
        match self {
            Self::Patterned(patterned) => patterned,
            #[cfg(feature = "any-size")]
            Self::Plain(plain) => (plain.as_subject)(plain),
        }
    }

    /// The proof gives up once the lower bound is above this.
    pub(super) const fn max_distance(&self) -> u16 {
        match self {
            Self::Patterned(_) => u16::MAX,
            #[cfg(feature = "any-size")]
            Self::Plain(_) => MAX_WIDE_DISTANCE,
        }
    }

    pub(super) fn patterned(&self) -> Option<&Patterned> {
        match self {
            Self::Patterned(patterned) => Some(patterned),
            #[cfg(feature = "any-size")]
            Self::Plain(_) => None,
        }
    }
}

impl State {
    /// The board must be able to reach the goal.
    #[cfg(feature = "any-size")]
    pub(super) fn plain(board: AnyBoard, goal: AnyBoard) -> Self {
        let mut state = Self::new(Board::Plain(Plain::new(board, goal)), &LongPath::EMPTY, 0);
        // It has no solution yet, so any is shorter.
        state.best.path.length = if board == goal { 0 } else { u16::MAX };
        state
            .board
            .subject()
            .arrive(&mut state.best, None, Arrival::Strayed);
        state
    }

    /// It takes only small parts, so that the whole can be written straight to where it will stay.
    #[inline(always)]
    pub(super) fn new(board: Board, solution: &LongPath, lower_bound: u16) -> Self {
        Self {
            best: ShortSolution::new(solution, lower_bound),
            board,
            forks: [0; 256],
            shortening: Shortening::default(),
            meter: Meter::default(),
            tally: Tally::START,
        }
    }

    /// Works on the lower bound. Gives whether there may be steps left.
    pub(super) fn prove(&mut self) -> bool {
        let (event, at_least) = self.board.subject().prove(&mut self.forks, &mut self.meter);
        self.best.lower_bound = self.best.lower_bound.max(at_least);
        self.take(event)
    }

    /// Gives whether there may be steps left.
    pub(super) fn take(&mut self, event: Event) -> bool {
        if let Event::Found(path) = &event {
            self.best.path.set(path);
        }
        !matches!(event, Event::OutOfSteps)
    }

    pub(super) fn offer(&mut self, moves: impl IntoIterator<Item = Move>) -> bool {
        let (subject, to_beat) = (self.board.subject(), self.best.path.length);
        let (mut path, mut is_legal) = (SolutionPath::EMPTY, true);
        for direction in moves.into_iter().take(to_beat.into()) {
            is_legal = subject.slide(direction);
            if !is_legal {
                break;
            }
            path.push(direction);
        }
        let is_better = is_legal && path.length < to_beat && subject.is_solved();
        for direction in path.moves().rev() {
            subject.slide(direction.opposite());
        }
        if is_better {
            self.best.path = path;
        }
        is_better
    }

    /// Moves on to a neighbour, unless the blank is at that edge. Its solution is this one's, after
    /// the move back. Its distance differs by one, and is known to be `at_least` so much.
    pub(super) fn step(&mut self, direction: Move, at_least: u16, arrival: Arrival) -> bool {
        let (subject, best) = (self.board.subject(), &mut self.best);
        if !subject.slide(direction) {
            return false;
        }
        // If this board's solution is the shortest, going back to it cannot lead to a shorter one.
        let ruled_out = best.is_known_shortest().then_some(direction.opposite());
        best.path.start_after(direction);
        if subject.is_solved() {
            best.path.length = 0;
        }
        best.lower_bound = best.lower_bound.abs_diff(1).max(at_least);
        subject.arrive(best, ruled_out, arrival);
        self.shortening = Shortening::default();
        true
    }

    pub(super) fn play(&mut self, step: Step) -> Result<(), PlayError> {
        let error = PlayError {
            index: self.tally.played,
            step,
        };
        let direction = step
            .to_move(|tile| self.board.subject().move_for_tile(tile))
            .ok_or(error)?;
        let (bounds, is_hint) = (
            self.best.distance_bounds(),
            self.best.path.get(0) == Some(direction),
        );
        if !self.step(
            direction,
            0,
            if is_hint {
                Arrival::Hinted
            } else {
                Arrival::Strayed
            },
        ) {
            return Err(error);
        }
        self.tally.count(direction, bounds);
        self.meter = Meter::default();
        Ok(())
    }
}
