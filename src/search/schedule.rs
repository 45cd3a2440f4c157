//! Divides the steps between the proof (IDA*) and the beam search, and decides when to give up on a board.
//!
//! More steps or more memory never give a worse answer, for two reasons. First, every workspace runs the
//! same series of passes, and a smaller one only stops sooner. Second, the proof has a budget of its own,
//! and finding a shorter solution never makes it give up earlier.

use super::beam::pass::{BYTES_PER_BOARD, Pass, Task};
use super::beam::segment::Segment;
use super::counter::Event;
use super::proof::Proof;
use super::state::State;

/// The steps that the default effort, that of `Search::think`, gives the proof of one board.
pub(super) const PROOF_BUDGET: u64 = 30_000_000;
/// The steps that the default effort gives the beam search of one board.
const BEAM_BUDGET: u64 = 20_000_000;
/// The divisor in an optimistic guess at the iterations that a proof has left: the square of the lower
/// bound, divided by this.
///
/// The gap between the bounds is not guide enough, because the best solution may be far too long. The guess
/// is quadratic because the heuristic's error grows faster than its estimate.
const ITERATIONS_DIVISOR: u32 = 2048;
/// The divisor of the lower bound's square in the guess at the iterations that a proof in pushes has left.
/// It is smaller than for single moves, because the heuristic's error grows sooner.
const PUSH_ITERATIONS_DIVISOR: u32 = 100;

/// The bytes of the default workspace. On a shuffled 5x5 board, the passes up to this size take about 40
/// milliseconds.
pub(super) const WORKSPACE_BYTES: usize = 3072 * BYTES_PER_BOARD;
/// The factor by which each pass is wider than the last. At 4, all the earlier passes together take a third
/// of the steps of the current one.
const WIDENING: usize = 4;
const FIRST_PASS_BYTES: usize = WORKSPACE_BYTES / WIDENING.pow(4);
/// How many segments of the solution are solved again after a pass has stalled.
const SEGMENTS: u8 = 100;
/// The ratio of the best solution's length to `Problem::lower_bound`, in tenths, above which a pass counts as
/// stalled even if its score kept falling. Up to 8x8, a shuffled board's ratio is usually lower.
const STALL_RATIO_TENTHS: u16 = 17;
/// How many segments are solved again in a search in pushes, after a pass that did not stall. The beam's
/// score is a poorer guide to pushes than to single moves.
const SEGMENTS_OF_PUSHES: u8 = 16;
/// The length of solution above which the passes over its segments are made narrower, in proportion to that
/// length, so that they take no more steps.
const SEGMENT_MOVES: usize = 100;

/// The cost, in beam passes, up to which a proof counts as *in sight*, meaning likely to finish soon.
const PASSES_IN_SIGHT: u64 = 64;
/// The cost, in beam passes, up to which an iteration runs before the next pass, if the proof is within
/// `PASSES_IN_SIGHT`. A costlier iteration also runs first if it costs no more than all passes so far.
const PASSES_PER_ITERATION: u64 = 2;
/// How many times cheaper than the next pass an iteration must be to run before it, if the proof is beyond
/// `PASSES_IN_SIGHT`.
const ITERATIONS_PER_PASS: u64 = 32;

impl State {
    /// Returns whether the default effort should continue: the goal may be near, or the budgets may still
    /// be enough to shorten the solution or to finish the proof.
    pub(super) fn is_worth_thinking(&self) -> bool {
        let may_shorten = self.beam.has_room && self.beam_steps < BEAM_BUDGET;
        let is_worth = self.proof_steps() < PROOF_BUDGET && (may_shorten || self.may_be_proven());
        self.can_go_on() && (self.is_quick() || is_worth)
    }

    /// Returns whether the proof may end within `steps` more steps, by an optimistic forecast.
    pub(super) fn may_be_proven_within(&self, steps: u64) -> bool {
        let divisor = (self.problem.metric).choose(ITERATIONS_DIVISOR, PUSH_ITERATIONS_DIVISOR);
        let hoped_for = (u32::from(self.best.lower_bound).pow(2) / divisor).max(1) as u16;
        self.proof.as_ref().is_some_and(|proof| {
            // The forecast includes all of the current iteration, so credit the steps already spent on it.
            let needed = proof.forecast(self.iterations_left().min(hoped_for));
            needed < u64::MAX && needed <= steps.saturating_add(proof.ida_star.steps)
        })
    }

    /// Returns whether the proof may end within what is left of `PROOF_BUDGET`.
    fn may_be_proven(&self) -> bool {
        let left = PROOF_BUDGET.saturating_sub(self.proof_steps());
        left > 0 && self.may_be_proven_within(left)
    }

    fn proof_steps(&self) -> u64 {
        self.counter.spent() - self.beam_steps
    }

    /// Guesses how many iterations the proof has left. It assumes that the best solution is longer than a
    /// shortest one by just one increase of the threshold.
    fn iterations_left(&self) -> u16 {
        let iterations = (self.at_most() - self.best.lower_bound) / self.problem.metric.stride();
        iterations.saturating_sub(1).max(1)
    }

    /// Returns whether the next steps should go to `proof` rather than to `pass`.
    fn is_turn_of(&self, proof: &Proof, pass: &Pass) -> bool {
        // A shorter solution can save the proof its last iteration, so a proof that is likely to finish
        // soon shares the steps about equally with the beam search. Any other proof gets only the
        // iterations that cost next to nothing.
        let pass_steps = pass.forecast(self.best.path.length);
        let share = match proof.forecast(self.iterations_left()) <= PASSES_IN_SIGHT * pass_steps {
            true => (PASSES_PER_ITERATION * pass_steps).max(self.beam_steps),
            false => pass_steps / ITERATIONS_PER_PASS,
        };
        // Once the beam search has used its default budget, a promising proof goes first. That way a caller
        // who allows more than the default effort still gets everything that the default would have found.
        proof.forecast(1) <= share || (self.beam_steps >= BEAM_BUDGET && self.may_be_proven())
    }

    /// Gives the next steps to the proof or to the beam search. Returns `false` if they ran out.
    ///
    /// It takes the workspace as a slice, because generic code would be compiled in the caller's crate,
    /// where a debug build leaves it unoptimised.
    pub(super) fn take_turn(&mut self, pass: &mut Pass, workspace: &mut [u8]) -> bool {
        let is_proofs_turn = (self.proof.as_ref()).is_none_or(|proof| self.is_turn_of(proof, pass));
        if is_proofs_turn || self.is_quick() || !self.beam.has_room {
            return self.prove();
        }
        let (before, available) = (self.counter.spent(), workspace.len());
        let task = Task {
            problem: &self.problem,
            best: &mut self.best.path,
            counter: &mut self.counter,
            workspace,
        };
        let mut run = |task: Task| self.algorithms.shorten(pass, task);
        let event = match self.beam.segment {
            Some(segment) => segment.shorten(task, run),
            None => run(task),
        };
        self.beam_steps += self.counter.spent() - before;
        if event == Event::Finished {
            if self.beam.segment.is_some() {
                self.beam.segments_left -= 1;
            } else {
                let (length, bound) = (self.at_most(), self.problem.lower_bound());
                let has_stalled =
                    pass.has_stalled(length) || length > bound * STALL_RATIO_TENTHS / 10;
                let usual = self.problem.metric.choose(0, SEGMENTS_OF_PUSHES);
                let segments = if has_stalled { SEGMENTS } else { usual };
                self.beam.segments_left = segments * u8::from(pass.bytes >= WORKSPACE_BYTES);
                self.beam.widest_bytes = pass.bytes;
            }
            *pass = Pass::new(self.plan_pass(0, available));
        }
        event != Event::OutOfSteps
    }

    /// Plans the next beam pass, and returns the bytes of workspace that it needs. It sets `beam.segment`
    /// to the segment to solve, if any, and `beam.has_room` to whether the pass fits in `available`
    /// bytes. A pass over the whole problem is widened to `least_bytes`, or as near to that as is
    /// available.
    pub(super) fn plan_pass(&mut self, least_bytes: usize, available: usize) -> usize {
        let (beam, length) = (&mut self.beam, self.best.path.length);
        let mut bytes = FIRST_PASS_BYTES;
        // Skip a size that is barely wider than the last pass, since it would find the same solution.
        while bytes <= beam.widest_bytes + beam.widest_bytes / 2 {
            bytes = bytes.saturating_mul(WIDENING);
        }
        beam.segment = (beam.segments_left > 0).then(|| Segment::new(beam.segments_left, length));
        bytes = match beam.segment {
            Some(_) => beam.widest_bytes / usize::from(length).max(SEGMENT_MOVES) * SEGMENT_MOVES,
            None => bytes.max(least_bytes.min(available)),
        };
        beam.has_room = bytes <= available;
        bytes
    }
}
