//! Calls IDA* and the beam search with the heuristic of a size. A program links only the code and the
//! tables of the heuristics that its boards use.

use super::beam::pass::{Pass, Task};
use super::counter::{Event, StepCounter};
#[cfg(feature = "pushes")]
use super::heuristic::crossings::Crossings;
#[cfg(any(feature = "any-size", feature = "pushes"))]
use super::heuristic::linear_conflict::LinearConflict;
use super::heuristic::{Heuristic, geometry::Geometry, pattern_database::PatternHeuristic};
use super::ida_star::{IdaStar, Stack};
use super::problem::Problem;
use super::proof::{CurrentNode, Proof};
use crate::puzzle::Move;
use crate::staged::SolutionPath;

/// IDA* and the beam search, instantiated for one heuristic.
#[derive(Clone, Copy)]
pub(super) enum Algorithms {
    /// The pattern database of a size up to 5x5. Its code is called directly, so that a search with no
    /// workspace links no beam.
    Patterns(&'static Geometry),
    /// A heuristic other than a pattern database, called through function pointers. With direct calls,
    /// firmware that uses only one fixed size would grow by 10 KB if any crate in its build turned
    /// `any-size` on.
    #[cfg(any(feature = "any-size", feature = "pushes"))]
    Indirect(&'static Functions),
}

/// Pointers to the functions behind the three methods of [`Algorithms`].
#[cfg(any(feature = "any-size", feature = "pushes"))]
pub(super) struct Functions {
    start_proof: fn(&Problem, u16, Option<Move>) -> Proof,
    prove: fn(&mut Proof, &mut Stack, &mut StepCounter, &mut SolutionPath) -> Event,
    shorten: fn(&mut Pass, Task) -> Event,
}

impl Algorithms {
    /// The algorithms for a size that has no pattern database.
    #[cfg(feature = "any-size")]
    pub(super) const LINEAR_CONFLICT: Self = Self::Indirect(&Functions {
        start_proof: |problem, at_least, ruled_out| {
            let heuristic = LinearConflict::new(problem);
            let start = heuristic.start(problem);
            let mut ida_star = IdaStar::new(&heuristic, &start, at_least, ruled_out);
            // There is no earlier iteration to forecast from, so make up a cost for one. Even the first
            // iteration is slow if many tiles are far from home.
            ida_star.steps_before = (1 << (ida_star.threshold / 10).min(32)) - 1;
            Proof::new(problem, ida_star, CurrentNode::Conflicts(heuristic, start))
        },
        prove: |proof, stack, counter, best| match &mut proof.current {
            CurrentNode::Conflicts(it, at) => proof.ida_star.run(it, at, stack, counter, best),
            _ => Event::OutOfSteps,
        },
        shorten: |pass, task| pass.run(&<LinearConflict>::new(task.problem), task),
    });

    /// The algorithms for pushes, at every size.
    #[cfg(feature = "pushes")]
    pub(super) const PUSHES: Self = Self::Indirect(&Functions {
        start_proof: |problem, at_least, _| {
            let heuristic = Crossings(LinearConflict::new(problem));
            let start = heuristic.start(problem);
            let mut ida_star = IdaStar::new(&heuristic, &start, at_least, None);
            // There is no earlier iteration to forecast from, so make up a cost for one. Many paths tie
            // under this heuristic, so even the first iteration is slow if the goal is far.
            ida_star.steps_before = (1 << (ida_star.threshold / 2).min(32)) - 1;
            Proof::new(problem, ida_star, CurrentNode::Crossings(heuristic, start))
        },
        prove: |proof, stack, counter, best| match &mut proof.current {
            CurrentNode::Crossings(it, at) => proof.ida_star.run(it, at, stack, counter, best),
            _ => Event::OutOfSteps,
        },
        shorten: |pass, task| pass.run(&LinearConflict::<true>::new(task.problem), task),
    });

    /// Returns the algorithms for a size that has a pattern database.
    pub(super) const fn of_staged<const ROWS: usize, const COLUMNS: usize>() -> Self {
        Self::Patterns(const { &Geometry::new(ROWS, COLUMNS) })
    }

    /// Starts a run of IDA* on `problem`. `at_least` is a known lower bound on the distance, and
    /// `ruled_out` is a first move that the search may skip, because it cannot lead to a shorter solution.
    #[inline(never)]
    pub(super) fn start_proof(
        self,
        problem: &Problem,
        at_least: u16,
        ruled_out: Option<Move>,
    ) -> Proof {
        match self {
            Self::Patterns(geometry) => {
                let heuristic = PatternHeuristic::new(geometry, problem);
                let start = heuristic.start(problem);
                let ida_star = IdaStar::new(&heuristic, &start, at_least, ruled_out);
                Proof::new(problem, ida_star, CurrentNode::Patterns(heuristic, start))
            }
            #[cfg(any(feature = "any-size", feature = "pushes"))]
            Self::Indirect(functions) => (functions.start_proof)(problem, at_least, ruled_out),
        }
    }

    /// Resumes a proof that these algorithms started, until an iteration ends or the steps run out. A
    /// solution that it finds is a shortest one, and replaces `best`.
    pub(super) fn prove(
        self,
        proof: &mut Proof,
        stack: &mut Stack,
        counter: &mut StepCounter,
        best: &mut SolutionPath,
    ) -> Event {
        if !proof.can_go_on() {
            return Event::OutOfSteps;
        }
        match (self, &mut proof.current) {
            (_, CurrentNode::Patterns(it, at)) => proof.ida_star.run(it, at, stack, counter, best),
            #[cfg(any(feature = "any-size", feature = "pushes"))]
            (Self::Indirect(functions), _) => (functions.prove)(proof, stack, counter, best),
            #[cfg(any(feature = "any-size", feature = "pushes"))]
            _ => Event::OutOfSteps,
        }
    }

    /// Resumes a pass of the beam search, until it ends, finds a shorter solution or runs out of steps.
    pub(super) fn shorten(self, pass: &mut Pass, task: Task) -> Event {
        match self {
            Self::Patterns(it) => pass.run(&PatternHeuristic::new(it, task.problem), task),
            #[cfg(any(feature = "any-size", feature = "pushes"))]
            Self::Indirect(functions) => (functions.shorten)(pass, task),
        }
    }
}
