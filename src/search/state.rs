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

/// The greatest distance, in single moves, that IDA* proves quickly at every size.
pub(super) const QUICK_MOVES: u16 = 30;
/// The greatest distance, in pushes, that IDA* proves quickly at every size.
pub(super) const QUICK_PUSHES: u16 = 10;

/// The state of the search of one board: its best solution, its lower bound and the work in progress.
#[derive(Clone)]
pub(super) struct State {
    pub(super) problem: Problem,
    pub(super) algorithms: Algorithms,
    /// The best solution so far, with the lower bound that is proven so far. That bound is in the problem's
    /// metric, while the path's `length` always counts single moves. So compare the bound only with
    /// [`at_most`](Self::at_most).
    pub(super) best: ShortSolution,
    /// The run of IDA* that raises the lower bound, or `None` if the best solution was known to be the
    /// shortest from the start.
    pub(super) proof: Option<Proof>,
    stack: Stack,
    pub(super) beam: BeamProgress,
    pub(super) counter: StepCounter,
    /// How many of the counter's steps went to the beam search. The rest went to proofs.
    pub(super) beam_steps: u64,
}

/// The beam search's place in its series of passes over one board. It is kept when the workspace is given
/// back, so that the series can continue in a larger one.
#[derive(Default)]
pub(super) struct BeamProgress {
    /// The bytes of workspace used by the last finished pass over the whole problem, or 0 if there was
    /// none.
    pub(super) widest_bytes: usize,
    /// How many segments of the solution are to be solved again before the next pass over the whole
    /// problem.
    pub(super) segments_left: u8,
    /// The segment that the current pass solves, or `None` if it solves the whole problem.
    pub(super) segment: Option<Segment>,
    /// Whether the search has a workspace that is large enough for the next pass.
    pub(super) has_room: bool,
}

/// Copies the progress but clears `has_room`, because a copy of a search has no workspace.
impl Clone for BeamProgress {
    fn clone(&self) -> Self {
        let has_room = false;
        Self { has_room, ..*self }
    }
}

/// The reason that a search has moved to a new board. It decides whether that board is solved afresh by
/// table lookups.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Arrival {
    /// The caller wants only the new board's distance. A better solution helps only to cut a slow proof
    /// short, so lookups are tried only if the goal is far.
    Asking,
    /// The player has played the hint, so the rest of the solution is kept without trying lookups.
    Hinted,
    /// The player has made a move other than the hint, or a new game has started. Lookups are tried,
    /// because a solution that only undoes each such move would grow without limit.
    Strayed,
}

impl State {
    /// Makes a state from a solution, which must be a shortest one if `proof` is `None`. The arguments are
    /// all small, so that the compiler can build the large state in its final place without a copy on the
    /// stack.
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

    /// Returns whether the lower bound is still at most `QUICK_MOVES`, or `QUICK_PUSHES` in pushes. Up to
    /// there, iterations of IDA* are cheap.
    pub(super) fn is_quick(&self) -> bool {
        self.best.lower_bound <= self.problem.metric.choose(QUICK_MOVES, QUICK_PUSHES)
    }

    /// Returns whether the distance is unknown, and the proof or the beam search has work left.
    pub(super) fn can_go_on(&self) -> bool {
        let can_prove = (self.proof.as_ref()).is_some_and(Proof::can_go_on);
        !self.is_proven() && (can_prove || self.beam.has_room)
    }

    /// Runs IDA* until it ends an iteration or finds a shortest solution, and updates the lower bound.
    /// Returns `false` if the steps ran out first, or if there is no proof that can continue.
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
        // Each move off the solution puts its opposite in front, so a long walk or many long pushes can
        // fill the path. In that case, discard it and solve the board by lookups.
        if usize::from(path.length) < SolutionPath::CAPACITY - 1 {
            return path.start_after(direction);
        }
        path.length = u16::MAX;
        self.problem.solve_by_lookups(path);
    }

    /// Makes a legal move or push, and starts the search of the new board. `at_least` is a lower bound on
    /// the new board's distance that the caller already knows, or 0.
    pub(super) fn make_move(&mut self, push: Push, at_least: u16, arrival: Arrival) {
        // If the old board's solution is a shortest one, no path that goes back through that board can beat
        // the solution that we carry over. So the new proof can skip the move back.
        let ruled_out = self.is_proven().then_some(push.direction.opposite());
        push.into_iter().for_each(|direction| self.slide(direction));
        // A move lowers the distance by at most one. A bound of 0 means that the old board was the goal, so
        // the new distance is 1, which `abs_diff` also gives.
        self.best.lower_bound = self.best.lower_bound.abs_diff(1).max(at_least);
        self.arrive(ruled_out, arrival);
    }

    /// Starts the proof of a new board, and tries table lookups for a shorter solution if `arrival` calls
    /// for that. `ruled_out` is a first move that the caller knows cannot lead to a shorter solution.
    #[inline(never)]
    pub(super) fn arrive(&mut self, ruled_out: Option<Move>, arrival: Arrival) {
        self.beam = BeamProgress::default();
        // Up to nine cells, the tables give a shortest solution. It replaces even an equally short one, so
        // that ties are broken in the documented order.
        if usize::from(self.problem.cell_count()) <= MAX_WHOLE_CELLS || self.problem.is_solved() {
            self.best.path.length = u16::MAX;
            self.problem.solve_by_lookups(&mut self.best.path);
            self.best.lower_bound = self.at_most();
        }
        // The old proof's step counts predict the new one's only if the old one was unfinished. A move is
        // ruled out exactly when it had finished.
        self.start_proof(ruled_out, arrival != Arrival::Asking && ruled_out.is_none());
        let is_far = arrival == Arrival::Asking && !self.is_quick();
        if (arrival == Arrival::Strayed || is_far) && !self.is_proven() {
            self.problem.solve_by_lookups(&mut self.best.path);
        }
    }

    /// Replaces the proof by one of the current board, or by `None` if its distance is already proven. With
    /// `keeps_forecast`, the new proof estimates its cost from the old one's step counts. This is not
    /// inlined, so that its locals are off the stack again when the lookups run.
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
