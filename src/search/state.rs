//! What a search knows of one board, and how much of that carries over to a neighbour.
//!
//! The state is large for a microcontroller's stack, so everything here changes it in place.

use super::algorithms::Algorithms;
use super::beam::segment::Segment;
use super::counter::{Event, StepCounter};
use super::ida_star::{MAX_DEPTH, Stack};
use super::problem::Problem;
use super::proof::Proof;
use crate::puzzle::{MAX_WHOLE_CELLS, Move, Push};
use crate::staged::{LongPath, ShortSolution, SolutionPath};

/// The distance up to which a proof is quick at every size.
pub(super) const QUICK_MOVES: u16 = 30;
/// The number of pushes up to which a proof is quick at every size.
pub(super) const QUICK_PUSHES: u16 = 10;

/// The search of one board.
#[derive(Clone)]
pub(super) struct State {
    pub(super) problem: Problem,
    pub(super) algorithms: Algorithms,
    /// The best solution so far, with the lower bound that is proven so far. That bound is in the problem's
    /// metric, so compare it only with [`at_most`](Self::at_most).
    pub(super) best: ShortSolution,
    /// The proof, or `None` if the best solution was known to be the shortest from the start.
    pub(super) proof: Option<Proof>,
    stack: Stack,
    pub(super) beam: BeamProgress,
    pub(super) counter: StepCounter,
    /// How many of the counter's steps went to the beam search. The rest went to proofs.
    pub(super) beam_steps: u64,
}

/// How far the beam search has come on a board. It outlasts a workspace, so that a larger one can go on.
#[derive(Default)]
pub(super) struct BeamProgress {
    /// The bytes of workspace that the last finished pass over the whole problem took.
    pub(super) widest: usize,
    /// How many segments of the solution are to be solved again before the next such pass.
    pub(super) segments_left: u8,
    /// The segment that the current pass solves, or `None` if it solves the whole problem.
    pub(super) segment: Option<Segment>,
    /// Whether a workspace is lent, and is large enough for the next pass.
    pub(super) is_going_on: bool,
}

/// Clears `is_going_on`, because a copy of a search has no workspace.
impl Clone for BeamProgress {
    fn clone(&self) -> Self {
        let is_going_on = false;
        Self {
            is_going_on,
            ..*self
        }
    }
}

/// Why a search has come to a board, which decides whether lookups should solve it anew.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Arrival {
    /// Only the distance is wanted, so lookups help only if the proof may be slow.
    Asking,
    /// The player has taken the hint, so the rest of the solution stands.
    Hinted,
    /// The player has made another move. The way back would grow ever longer, so lookups may beat it.
    Strayed,
}

impl State {
    /// Makes a state from a solution, which must be a shortest one if there is no proof. It takes only
    /// small parts, so that the whole can be written straight to where it will stay.
    #[inline(always)]
    pub(super) fn new(
        problem: &Problem,
        algorithms: Algorithms,
        solution: &LongPath,
        proof: Option<Proof>,
    ) -> Self {
        let at_least = (proof.as_ref()).map_or(solution.length, |it| it.ida_star.threshold);
        Self {
            problem: *problem,
            algorithms,
            best: ShortSolution::new(solution, at_least),
            proof,
            stack: [0; MAX_DEPTH],
            beam: BeamProgress::default(),
            counter: StepCounter::default(),
            beam_steps: 0,
        }
    }

    /// Returns the length of the best solution, in the problem's metric.
    pub(super) fn at_most(&self) -> u16 {
        self.problem.length_of(&self.best.path)
    }

    /// Returns whether the best solution is proven to be a shortest one.
    pub(super) fn is_proven(&self) -> bool {
        self.best.lower_bound == self.at_most()
    }

    /// Returns whether the goal may be so near that the proof is quick.
    pub(super) fn is_quick(&self) -> bool {
        self.best.lower_bound <= self.problem.metric.choose(QUICK_MOVES, QUICK_PUSHES)
    }

    /// Returns whether the distance is unknown, and the proof or the beam search has work left.
    pub(super) fn can_go_on(&self) -> bool {
        let can_prove = (self.proof.as_ref()).is_some_and(Proof::can_go_on);
        !self.is_proven() && (can_prove || self.beam.is_going_on)
    }

    /// Works on the lower bound until an iteration ends. Returns `false` if the steps ran out first.
    pub(super) fn prove(&mut self) -> bool {
        let (Some(proof), best) = (&mut self.proof, &mut self.best) else {
            return false;
        };
        let event =
            (self.algorithms).prove(proof, &mut self.stack, &mut self.counter, &mut best.path);
        best.lower_bound = best.lower_bound.max(proof.ida_star.threshold);
        event != Event::OutOfSteps
    }

    /// Takes these moves as the best solution if they are a shorter one, and returns whether they are.
    pub(super) fn offer(&mut self, moves: impl IntoIterator<Item = Move>) -> bool {
        let (mut end, mut path) = (self.problem, SolutionPath::EMPTY);
        let is_legal = (moves.into_iter().take(SolutionPath::CAPACITY - 1)).all(|direction| {
            path.push(direction);
            end.slide(direction)
        });
        is_legal && end.is_solved() && end.keep_shorter(&mut self.best.path, &path)
    }

    /// Makes a legal move on the board, and turns the best solution into one of the new board.
    pub(super) fn slide(&mut self, direction: Move) {
        self.problem.slide(direction);
        let path = &mut self.best.path;
        // The way back along a long walk, or along many long pushes, can outgrow a path.
        if usize::from(path.length) < SolutionPath::CAPACITY - 1 {
            return path.start_after(direction);
        }
        path.length = u16::MAX;
        self.problem.look_up(path);
    }

    /// Makes a legal move or push, and starts the search of the new board. The caller knows that this board is
    /// `at_least` so far from the goal.
    pub(super) fn step(&mut self, push: Push, at_least: u16, arrival: Arrival) {
        // If this board's solution is the shortest, going back to it cannot lead to a shorter one.
        let ruled_out = self.is_proven().then_some(push.direction.opposite());
        push.into_iter().for_each(|direction| self.slide(direction));
        // A move changes the distance by one at the most, and a move from the goal leaves it.
        self.best.lower_bound = self.best.lower_bound.abs_diff(1).max(at_least);
        self.arrive(ruled_out, arrival);
    }

    /// Starts the proof of a new board, and improves its solution as far as lookups can. No shorter
    /// solution may start with `ruled_out`.
    #[inline(never)]
    pub(super) fn arrive(&mut self, ruled_out: Option<Move>, arrival: Arrival) {
        self.beam = BeamProgress::default();
        // A whole table is exact, and its solution breaks ties as promised.
        if usize::from(self.problem.cell_count()) <= MAX_WHOLE_CELLS || self.problem.is_solved() {
            self.best.path.length = u16::MAX;
            self.problem.look_up(&mut self.best.path);
            self.best.lower_bound = self.at_most();
        }
        // A move is ruled out only after a finished proof, whose steps say nothing about the next one.
        self.start_proof(ruled_out, arrival != Arrival::Asking && ruled_out.is_none());
        let is_far = arrival == Arrival::Asking && !self.is_quick();
        if (arrival == Arrival::Strayed || is_far) && !self.is_proven() {
            self.problem.look_up(&mut self.best.path);
        }
    }

    /// Replaces the proof by one of the current board. It is not inlined, so that its locals are off
    /// the stack again when the lookups run.
    #[inline(never)]
    fn start_proof(&mut self, ruled_out: Option<Move>, keeps_forecast: bool) {
        let before = self.proof.take().map(|proof| proof.ida_star);
        if !self.is_proven() {
            let at_least = self.best.lower_bound;
            self.proof = Some((self.algorithms).start_proof(&self.problem, at_least, ruled_out));
        }
        if let Some(proof) = &mut self.proof {
            self.best.lower_bound = proof.ida_star.threshold;
            before
                .filter(|_| keeps_forecast)
                .inspect(|it| proof.follow(it));
        }
    }
}
