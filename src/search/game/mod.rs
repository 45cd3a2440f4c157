//! Follows a game: plays moves and takes them back, and keeps the search on the player's board.

mod tally;

use tally::Tally;

use super::counter::StepCounter;
use super::problem::Problem;
use super::state::{Arrival, State};
use super::unit::RepeatedStep;
use crate::board::{Digits, PlayError, Step, walk_at_random};
use crate::puzzle::{Push, Pushes};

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
        let tally = Tally::new(state.problem.metric);
        Self { state, tally }
    }

    /// Returns the first move or push of the best solution, or `None` at the goal.
    pub(super) fn hint(&self) -> Option<Push> {
        let State { best, problem, .. } = &self.state;
        Pushes::new(best.path.moves(), problem.metric.max_count()).next()
    }

    /// Plays a step, or returns an error and changes nothing if it is illegal.
    pub(super) fn play(
        &mut self,
        RepeatedStep(step, count): RepeatedStep,
    ) -> Result<(), PlayError> {
        let (problem, index) = (&self.state.problem, self.tally.played);
        let push = match step {
            Step::Move(direction) => Some(Push { direction, count }),
            Step::Tile(tile) => problem.push_for_tile(tile),
        };
        let (push, metric) = (
            problem.legal_pushes().find(|&it| Some(it) == push),
            problem.metric,
        );
        let push = push.ok_or(PlayError {
            index,
            step,
            metric,
        })?;
        (self.tally).record(push, self.state.best.lower_bound, self.state.at_most());
        self.follow(push, 0);
        Ok(())
    }

    /// Takes back the last move or push and returns it, if it is still remembered.
    pub(super) fn undo(&mut self) -> Option<Push> {
        let (push, at_least) = self.tally.take_back()?;
        self.follow(push.opposite(), at_least);
        Some(push)
    }

    /// Makes a legal move or push on the search's board, and resets the step counts so that the new board
    /// gets a full budget. `at_least` is a known lower bound on the new board's distance, or 0.
    fn follow(&mut self, push: Push, at_least: u16) {
        let arrival = if self.hint() == Some(push) {
            Arrival::Hinted
        } else {
            Arrival::Strayed
        };
        self.state.make_move(push, at_least, arrival);
        (self.state.counter, self.state.beam_steps) = (StepCounter::default(), 0);
    }

    /// Starts a new game at the end of a random walk of `length` moves or pushes from the current board.
    pub(super) fn walk(&mut self, length: u16, random: u128) {
        let state = &mut self.state;
        if state.problem.metric.counts_pushes() {
            let (Digits(mixed), mut axis) = (Digits::new(random), None);
            let axis_of = |push: Push| push.direction as u8 / 2;
            for nth in 0..u128::from(length) {
                let mut turns = state
                    .problem
                    .legal_pushes()
                    .filter(|&it| Some(axis_of(it)) != axis);
                let push = turns.nth(Digits::new(mixed ^ nth).next(turns.clone().count()));
                push.into_iter().flatten().for_each(|it| state.slide(it));
                axis = push.map(axis_of);
            }
        } else {
            let slide = |mut problem: Problem, it| problem.slide(it).then_some(problem);
            walk_at_random(state.problem, length, random, slide, |it| state.slide(it));
        }
        self.restart();
    }

    /// Starts a new game on the current board, and keeps nothing but the best solution.
    pub(super) fn restart(&mut self) {
        let (metric, state) = (self.state.problem.metric, &mut self.state);
        (state.counter, state.beam_steps, state.proof) = (StepCounter::default(), 0, None);
        state.best.lower_bound = metric.choose(state.problem.lower_bound(), 0);
        state.arrive(None, Arrival::Strayed);
        self.tally = Tally::new(metric);
    }
}
