//! The subject of a search that pattern databases steer: a `StagedBoard`.

use core::ops::RangeInclusive;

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
    pub(super) const fn new(problem: Problem, plan: Option<Plan>) -> Self {
        Self {
            problem,
            plan,
            proof: None,
        }
    }

    /// Gives the lower bound, which the tables may have raised. It is out of line, so that its boards are
    /// off the stack again when the stages run.
    #[inline(never)]
    pub(super) fn start_proof(
        &mut self,
        bounds: RangeInclusive<u16>,
        ruled_out: Option<Move>,
        follows: bool,
    ) -> u16 {
        let (at_least, at_most) = bounds.into_inner();
        if at_least == at_most {
            self.proof = None;
            return at_least;
        }
        let mut proof = Proof::new(Frame::new(&self.problem), at_least, ruled_out);
        if let Some(before) = self.proof.as_ref().filter(|_| follows) {
            proof.follow(before);
        }
        self.proof.insert(proof).ida_star.at_least()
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
        let follows = arrival != Arrival::Asking && ruled_out.is_none();
        best.lower_bound = self.start_proof(best.distance_bounds(), ruled_out, follows);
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
