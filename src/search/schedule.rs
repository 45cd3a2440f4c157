//! Shares a board's steps between the proof and the beam search, and says when they stop being worth it.
//!
//! More steps or more memory never give a worse answer, for two reasons. Every workspace gets the same
//! series of passes, and a smaller one only stops sooner. And the proof has a budget of its own, with a
//! rule for giving up that a shorter solution can only make more hopeful.

use super::beam::pass::{BYTES_PER_BOARD, Pass, Task};
use super::beam::segment::Segment;
use super::counter::Event;
use super::proof::Proof;
use super::state::State;

/// The steps that the default effort gives the proof, and those that it gives the beam search.
pub(super) const PROOF_BUDGET: u64 = 30_000_000;
const BEAM_BUDGET: u64 = 20_000_000;
/// The square of the lower bound at which a proof hopes to need just one more iteration. The best solution
/// may be far too long, so that alone cannot tell. The heuristic's error grows faster than its estimate,
/// and sooner for pushes.
const HOPEFUL_SQUARE: u32 = 2048;
const HOPEFUL_SQUARE_OF_PUSHES: u32 = 100;

/// The default workspace. On a shuffled 5x5 board, the passes up to this size take some 40 milliseconds.
pub(super) const WORKSPACE_BYTES: usize = 3072 * BYTES_PER_BOARD;
/// Each pass is this much wider than the last, so all the narrower ones add a third to its steps.
const WIDENING: usize = 4;
const FIRST_PASS_BYTES: usize = WORKSPACE_BYTES / WIDENING.pow(4);
/// How many segments of the solution are solved again after a pass has stalled.
const SEGMENTS: u8 = 100;
/// How many segments are solved again after any other pass in pushes, where the score is a poorer guide.
const SEGMENTS_OF_PUSHES: u8 = 16;
/// A segment of more moves than this gets a narrower pass, so that it takes no more steps.
const SEGMENT_MOVES: usize = 100;

/// A proof is *in sight* if it should take no more steps than this many passes.
const PASSES_IN_SIGHT: u64 = 64;
/// An iteration of a proof in sight goes before the next pass, unless it would take longer than this many
/// passes, and longer than all passes so far.
const PASSES_PER_ITERATION: u64 = 2;
/// An iteration of any other proof goes before the next pass only if this many would fit in that pass.
const ITERATIONS_PER_PASS: u64 = 32;

impl State {
    /// Returns whether the default effort has more to do.
    pub(super) fn is_worth_thinking(&self) -> bool {
        let may_shorten = self.beam.is_going_on && self.beam_steps < BEAM_BUDGET;
        let is_worth = self.proof_steps() < PROOF_BUDGET && (may_shorten || self.may_be_proven());
        self.can_go_on() && (self.is_quick() || is_worth)
    }

    /// Returns whether the proof may end within so many more steps.
    pub(super) fn may_be_proven_within(&self, steps: u64) -> bool {
        let square = (self.problem.metric).choose(HOPEFUL_SQUARE, HOPEFUL_SQUARE_OF_PUSHES);
        let hoped_for = (u32::from(self.best.lower_bound).pow(2) / square).max(1) as u16;
        self.proof.as_ref().is_some_and(|proof| {
            // A forecast counts the current iteration whole, so its steps so far count as left.
            let needed = proof.forecast(self.iterations_left().min(hoped_for));
            needed < u64::MAX && needed <= steps.saturating_add(proof.ida_star.steps)
        })
    }

    fn may_be_proven(&self) -> bool {
        let left = PROOF_BUDGET.saturating_sub(self.proof_steps());
        left > 0 && self.may_be_proven_within(left)
    }

    fn proof_steps(&self) -> u64 {
        self.counter.spent() - self.beam_steps
    }

    /// Guesses the iterations that the proof has left, in the hope that the best solution is just one
    /// iteration too long.
    fn iterations_left(&self) -> u16 {
        let iterations = (self.at_most() - self.best.lower_bound) / self.problem.metric.stride();
        iterations.saturating_sub(1).max(1)
    }

    /// Returns whether the proof should have the next steps, and not this pass.
    fn is_turn_of(&self, proof: &Proof, pass: &Pass) -> bool {
        // A shorter solution can save the proof its last iteration, so the two get like shares of the
        // steps. A proof that is far off gets only the iterations that cost next to nothing.
        let pass_steps = pass.forecast(self.best.path.length);
        let share = match proof.forecast(self.iterations_left()) <= PASSES_IN_SIGHT * pass_steps {
            true => (PASSES_PER_ITERATION * pass_steps).max(self.beam_steps),
            false => pass_steps / ITERATIONS_PER_PASS,
        };
        // Any greater effort finishes the default one first.
        proof.forecast(1) <= share || (self.beam_steps >= BEAM_BUDGET && self.may_be_proven())
    }

    /// Gives the next steps to the proof or to the beam search. Returns `false` if they ran out.
    ///
    /// It takes the workspace as a slice, because generic code would be compiled in the caller's crate,
    /// where a debug build leaves it unoptimised.
    pub(super) fn take_turn(&mut self, pass: &mut Pass, workspace: &mut [u8]) -> bool {
        let is_proofs_turn = (self.proof.as_ref()).is_none_or(|proof| self.is_turn_of(proof, pass));
        if is_proofs_turn || self.is_quick() || !self.beam.is_going_on {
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
                let has_stalled = pass.has_stalled(self.at_most());
                let usual = self.problem.metric.choose(0, SEGMENTS_OF_PUSHES);
                let segments = if has_stalled { SEGMENTS } else { usual };
                self.beam.segments_left = segments * u8::from(pass.bytes >= WORKSPACE_BYTES);
                self.beam.widest = pass.bytes;
            }
            *pass = Pass::new(self.plan_pass(0, available));
        }
        event != Event::OutOfSteps
    }

    /// Returns the bytes of the next pass of the series, and notes whether so many are `available`. A pass
    /// over the whole problem is widened to `least_bytes`, or as near to that as is available.
    pub(super) fn plan_pass(&mut self, least_bytes: usize, available: usize) -> usize {
        let (beam, length) = (&mut self.beam, self.best.path.length);
        let mut bytes = FIRST_PASS_BYTES;
        // A pass that is hardly wider than the last would find the same.
        while bytes <= beam.widest + beam.widest / 2 {
            bytes = bytes.saturating_mul(WIDENING);
        }
        beam.segment = (beam.segments_left > 0).then(|| Segment::new(beam.segments_left, length));
        bytes = match beam.segment {
            Some(_) => beam.widest / usize::from(length).max(SEGMENT_MOVES) * SEGMENT_MOVES,
            None => bytes.max(least_bytes.min(available)),
        };
        beam.is_going_on = bytes <= available;
        bytes
    }
}
