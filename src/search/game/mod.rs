//! Follows a game: plays moves and takes them back, and keeps the search on the player's board.

mod tally;

use tally::Tally;

use super::counter::StepCounter;
use super::state::{Arrival, State};
use crate::board::{PlayError, Step, walk_at_random};
use crate::puzzle::Move;
use crate::staged::SolutionPath;

/// The search of the player's board, and the moves that led there.
#[derive(Clone)]
#[expect(missing_debug_implementations, reason = "it is private")]
pub struct Game {
    pub(super) state: State,
    pub(super) tally: Tally,
}

impl Game {
    #[inline(always)]
    pub(super) const fn new(state: State) -> Self {
        let tally = Tally::new();
        Self { state, tally }
    }

    /// Plays a step, or returns an error and changes nothing if it is illegal.
    pub(super) fn play(&mut self, step: Step) -> Result<(), PlayError> {
        let (problem, index) = (&self.state.problem, self.tally.played);
        let direction = step.to_move(|tile| problem.move_for_tile(tile));
        let direction = direction.filter(|&it| problem.target(it).is_some());
        let direction = direction.ok_or(PlayError { index, step })?;
        (self.tally).count(direction, self.state.best.distance_bounds());
        self.follow(direction, 0);
        Ok(())
    }

    /// Takes back the last move and returns it, if it is still remembered.
    pub(super) fn undo(&mut self) -> Option<Move> {
        let (direction, at_least) = self.tally.take_back()?;
        self.follow(direction.opposite(), at_least);
        Some(direction)
    }

    /// Moves the search on by a legal move, to a board that is `at_least` so far from the goal, and gives
    /// it a new budget.
    fn follow(&mut self, direction: Move, at_least: u16) {
        let arrival = match self.state.best.path.get(0) == Some(direction) {
            true => Arrival::Hinted,
            false => Arrival::Strayed,
        };
        self.state.step(direction, at_least, arrival);
        (self.state.counter, self.state.beam_steps) = (StepCounter::default(), 0);
    }

    /// Starts a new game at the end of a random walk from the current board.
    pub(super) fn walk(&mut self, moves: u16, random: u128) {
        let state = &mut self.state;
        let slide = |mut problem: super::problem::Problem, it| problem.slide(it).then_some(problem);
        walk_at_random(state.problem, moves, random, slide, |direction| {
            state.slide(direction);
            if usize::from(state.best.path.length) == SolutionPath::CAPACITY - 1 {
                state.problem.look_up(&mut state.best.path);
            }
        });
        (state.counter, state.beam_steps, state.proof) = (StepCounter::default(), 0, None);
        state.best.lower_bound = state.problem.lower_bound();
        state.arrive(None, Arrival::Strayed);
        self.tally = Tally::new();
    }
}
