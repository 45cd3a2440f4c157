//! The subject of a search that pattern databases steer: a `StagedBoard`.

use super::frame::Frame;
use super::ida_star::{Event, Forks};
use super::meter::Meter;
use super::problem::Problem;
use super::proof::Proof;
use super::subject::{Arrival, Subject};
use crate::puzzle::Move;
use crate::staged::ShortSolution;
use crate::tables::plans::Plan;

#[derive(Clone)]
pub(super) struct Patterned {
    pub(super) problem: Problem,
    /// The stages that can finish a board of this size, if they are linked.
    pub(super) plan: Option<Plan>,
    /// `None` if the best solution was known to be the shortest from the start.
    pub(super) proof: Option<Proof>,
}

impl Patterned {
    /// Out of line, so that its boards are off the stack again when the stages run.
    #[inline(never)]
    fn start_proof(&mut self, best: &mut ShortSolution, ruled_out: Option<Move>, follows: bool) {
        if best.is_known_shortest() {
            self.proof = None;
            return;
        }
        let mut proof = Proof::new(Frame::new(&self.problem), best.lower_bound, ruled_out);
        if let Some(before) = self.proof.as_ref().filter(|_| follows) {
            proof.follow(before);
        }
        best.lower_bound = proof.ida_star.at_least();
        self.proof = Some(proof);
    }
}

impl Subject for Patterned {
    fn slide(&mut self, direction: Move) -> bool {
        self.problem.slide(direction)
    }

    fn is_solved(&self) -> bool {
        self.problem.board == self.problem.goal
    }

    fn move_for_tile(&self, tile: u8) -> Option<Move> {
        self.problem.move_for_tile(tile)
    }

    fn arrive(&mut self, best: &mut ShortSolution, ruled_out: Option<Move>, arrival: Arrival) {
        // A move is ruled out only if the proof before this one had ended.
        self.start_proof(
            best,
            ruled_out,
            arrival != Arrival::Asking && ruled_out.is_none(),
        );
        let may_be_long = arrival == Arrival::Strayed && !best.is_known_shortest();
        if let (Some(proof), Some(plan), true) = (&self.proof, self.plan, may_be_long) {
            let staged = proof.frame.staged_solution(plan);
            if staged.length < best.path.length {
                best.path.set(&staged);
            }
        }
    }

    fn prove(&mut self, forks: &mut Forks, meter: &mut Meter) -> (Event, u16) {
        match &mut self.proof {
            Some(proof) => (proof.run(forks, meter), proof.ida_star.at_least()),
            None => (Event::OutOfSteps, 0),
        }
    }
}
