//! What a search knows of its board, and how much of that carries over a move.
//!
//! It is large for a microcontroller's stack, so everything here changes it in place.

use super::Search;
use super::ida_star::{Event, FORKS, Forks};
use super::meter::Meter;
use super::problem::Problem;
use super::proof::Proof;
use super::tally::Tally;
use crate::board::{PlayError, Step};
use crate::puzzle::{MAX_WHOLE_CELLS, Move};
use crate::staged::{LongPath, ShortSolution, SolutionPath};

#[derive(Clone)]
#[expect(
    missing_debug_implementations,
    reason = "users see only the `Search` around it"
)]
pub struct State {
    pub(super) problem: Problem,
    pub(super) best: ShortSolution,
    /// `None` if the best solution was known to be the shortest on arrival.
    pub(super) proof: Option<Proof>,
    forks: Forks,
    pub(super) shortening: Shortening,
    pub(super) meter: Meter,
    pub(super) tally: Tally,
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

/// Why a search has come to a board.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Arrival {
    /// Only to ask for its distance.
    Asking,
    /// The player has taken the hint.
    Hinted,
    /// A player who strays would make the way back ever longer, so lookups may offer a shorter one.
    Strayed,
}

impl State {
    /// Without a proof, the solution must be a shortest one. This takes only small parts, so that the
    /// whole can be written straight to where it will stay.
    #[inline(always)]
    pub(super) fn new(problem: Problem, solution: &LongPath, proof: Option<Proof>) -> Self {
        let at_least = (proof.as_ref()).map_or(solution.length, |it| it.ida_star.at_least());
        Self {
            problem,
            best: ShortSolution::new(solution, at_least),
            proof,
            forks: [0; FORKS],
            shortening: Shortening::default(),
            meter: Meter::default(),
            tally: Tally::new(),
        }
    }

    /// Works on the lower bound. Gives whether there may be steps left.
    pub(super) fn prove(&mut self) -> bool {
        let Some(proof) = &mut self.proof else {
            return false;
        };
        let event = proof.run(&mut self.forks, &mut self.meter, &mut self.best.path);
        self.best.lower_bound = self.best.lower_bound.max(proof.ida_star.at_least());
        event != Event::OutOfSteps
    }

    pub(super) fn offer(&mut self, moves: impl IntoIterator<Item = Move>) -> bool {
        let (mut end, mut path, best) = (self.problem, SolutionPath::EMPTY, &mut self.best.path);
        let is_legal = (moves.into_iter().take(best.length.into())).all(|direction| {
            path.push(direction);
            end.slide(direction)
        });
        let is_better = is_legal && path.length < best.length && end.is_solved();
        if is_better {
            *best = path;
        }
        is_better
    }

    /// Makes a move, unless the blank is at that edge. The new board's solution is this one's, after the
    /// move back, and its distance differs by one.
    pub(super) fn slide(&mut self, direction: Move) -> bool {
        let is_legal = self.problem.slide(direction);
        if is_legal {
            self.best.path.start_after(direction);
            self.best.lower_bound = self.best.lower_bound.abs_diff(1);
        }
        is_legal
    }

    /// The same, and starts on that board. It is known to be `at_least` so far away.
    pub(super) fn step(&mut self, direction: Move, at_least: u16, arrival: Arrival) -> bool {
        // If this board's solution is the shortest, going back to it cannot lead to a shorter one.
        let ruled_out = (self.best.is_known_shortest()).then_some(direction.opposite());
        let is_legal = self.slide(direction);
        if is_legal {
            self.best.lower_bound = self.best.lower_bound.max(at_least);
            self.arrive(ruled_out, arrival);
        }
        is_legal
    }

    /// Starts the proof of a new board, and improves its solution as far as lookups can. No shorter
    /// solution may start with `ruled_out`.
    #[inline(never)]
    pub(super) fn arrive(&mut self, ruled_out: Option<Move>, arrival: Arrival) {
        self.shortening = Shortening::default();
        // A whole table is exact, and its solution breaks ties as promised.
        if usize::from(self.problem.cell_count()) <= MAX_WHOLE_CELLS || self.problem.is_solved() {
            self.best.path.length = u16::MAX;
            self.problem.look_up(&mut self.best.path);
            self.best.lower_bound = self.best.path.length;
        }
        // A move is ruled out only if the proof before this one had ended.
        self.start_proof(ruled_out, arrival != Arrival::Asking && ruled_out.is_none());
        let is_far = arrival == Arrival::Asking && self.best.lower_bound > Search::QUICK_MOVES;
        if (arrival == Arrival::Strayed || is_far) && !self.best.is_known_shortest() {
            self.problem.look_up(&mut self.best.path);
        }
    }

    /// Out of line, so that its boards are off the stack again when the stages run.
    #[inline(never)]
    fn start_proof(&mut self, ruled_out: Option<Move>, follows: bool) {
        let before = self.proof.take().map(|proof| proof.ida_star);
        if !self.best.is_known_shortest() {
            self.proof = Some(Proof::new(&self.problem, self.best.lower_bound, ruled_out));
        }
        if let Some(proof) = &mut self.proof {
            self.best.lower_bound = proof.ida_star.at_least();
            before.filter(|_| follows).inspect(|it| proof.follow(it));
        }
    }

    pub(super) fn play(&mut self, step: Step) -> Result<(), PlayError> {
        let (index, bounds) = (self.tally.played, self.best.distance_bounds());
        let direction = step.to_move(|tile| self.problem.move_for_tile(tile));
        let direction = direction.filter(|&it| self.problem.target(it).is_some());
        let direction = direction.ok_or(PlayError { index, step })?;
        self.tally.count(direction, bounds);
        self.follow(direction, 0);
        Ok(())
    }

    pub(super) fn undo(&mut self) -> Option<Move> {
        let (direction, at_least) = self.tally.take_back()?;
        self.follow(direction.opposite(), at_least);
        Some(direction)
    }

    /// Takes a legal move of the game's, with a new budget.
    fn follow(&mut self, direction: Move, at_least: u16) {
        let arrival = match self.best.path.get(0) == Some(direction) {
            true => Arrival::Hinted,
            false => Arrival::Strayed,
        };
        self.step(direction, at_least, arrival);
        self.meter = Meter::default();
    }
}
