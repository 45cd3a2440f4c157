//! What a search knows of its board, and how much of that carries over a move.

use super::beam::Shortening;
use super::frame::Frame;
use super::ida_star::{Event, IdaStar};
#[cfg(feature = "any-size")]
use super::looked_up::LookedUp;
use super::meter::Meter;
use super::problem::Problem;
use super::tally::Tally;
use crate::board::{PlayError, Step};
use crate::puzzle::Move;
use crate::staged::{LongPath, ShortSolution};
use crate::tables::plans::Plan;

#[derive(Clone)]
#[expect(
    missing_debug_implementations,
    reason = "users see only the `Search` around it"
)]
pub struct State {
    pub(super) best: ShortSolution,
    pub(super) subject: Subject,
    /// `None` once the best solution is known to be the shortest.
    pub(super) ida_star: Option<IdaStar>,
    /// The stages that can finish a board of this size, if they are linked.
    pub(super) plan: Option<Plan>,
    pub(super) shortening: Shortening,
    pub(super) meter: Meter,
    pub(super) tally: Tally,
}

#[derive(Clone, Copy)]
pub(super) enum Subject {
    Large(Problem),
    #[cfg(feature = "any-size")]
    Small(LookedUp),
}

impl State {
    /// No solution shorter than `best` may start with `ruled_out`.
    pub(super) fn new(problem: Problem, best: ShortSolution, ruled_out: Option<Move>) -> Self {
        let mut state = Self::ending_with(Subject::Large(problem), best);
        if !state.best.is_known_shortest() {
            let at_least = state.best.lower_bound;
            state.ida_star = Some(IdaStar::new(Frame::new(&problem), at_least, ruled_out));
            state.narrow();
        }
        state
    }

    pub(super) fn ending_with(subject: Subject, best: ShortSolution) -> Self {
        Self {
            best,
            subject,
            ida_star: None,
            plan: None,
            shortening: Shortening::default(),
            meter: Meter::default(),
            tally: Tally::START,
        }
    }

    /// `None` for a board that has a whole table.
    fn problem(&self) -> Option<Problem> {
        match self.subject {
            Subject::Large(problem) => Some(problem),
            #[cfg(feature = "any-size")]
            Subject::Small(_) => None,
        }
    }

    /// Works on the lower bound. Gives whether there may be steps left.
    pub(super) fn prove(&mut self) -> bool {
        let event = (self.ida_star.as_mut()).map(|ida_star| ida_star.run(&mut self.meter));
        event.is_some_and(|event| self.take(event))
    }

    /// Gives whether there may be steps left.
    pub(super) fn take(&mut self, event: Event) -> bool {
        match event {
            Event::OutOfSteps => return false,
            Event::PassEnded => {}
            Event::Found(path) => self.best.path = path,
        }
        self.narrow();
        true
    }

    fn narrow(&mut self) {
        if let Some(ida_star) = &self.ida_star {
            self.best.lower_bound = ida_star.at_least();
        }
        if self.best.is_known_shortest() {
            self.ida_star = None;
        }
    }

    pub(super) fn offer(&mut self, moves: impl IntoIterator<Item = Move>) -> bool {
        let Some(problem) = self.problem() else {
            return false;
        };
        let path = LongPath::of(moves.into_iter().take(self.best.path.length.into()));
        let is_better = path.length < self.best.path.length
            && (path.moves().try_fold(problem, Problem::after)).is_some_and(|end| end.is_solved());
        is_better && self.take(Event::Found(path))
    }

    /// The state of a large board's neighbour, or `None` at that edge. Its solution is this one's,
    /// after the move back, and its distance differs by one.
    pub(super) fn after(&self, direction: Move) -> Option<Self> {
        let (problem, back) = (self.problem()?.after(direction)?, direction.opposite());
        let mut path = LongPath::EMPTY;
        if !problem.is_solved() {
            path.push(back);
            self.best
                .path
                .moves()
                .for_each(|direction| path.push_or_cancel(direction));
        }
        let mut best = ShortSolution::shortest(path);
        best.lower_bound = self.best.lower_bound.abs_diff(1);
        // If this board's solution is the shortest, going back to it cannot lead to a shorter one.
        Some(Self::new(
            problem,
            best,
            self.best.is_known_shortest().then_some(back),
        ))
    }

    pub(super) fn play(&mut self, step: Step) -> Result<(), PlayError> {
        let played = match self.subject {
            Subject::Large(problem) => step
                .to_move(|tile| problem.move_for_tile(tile))
                .and_then(|direction| Some((direction, self.followed_by(direction)?))),
            #[cfg(feature = "any-size")]
            Subject::Small(small) => small.after(step),
        };
        let index = self.tally.played;
        let (direction, next) = played.ok_or(PlayError { index, step })?;
        let tally = self.tally.after(direction, self.best.distance_bounds());
        *self = Self { tally, ..next };
        Ok(())
    }

    /// As [`after`](Self::after). But a player who strays would make the way back ever longer, so
    /// the stages may offer a shorter one.
    fn followed_by(&self, direction: Move) -> Option<Self> {
        let mut next = self.after(direction)?;
        next.plan = self.plan;
        if let (Some(ida_star), Some(before)) = (&mut next.ida_star, &self.ida_star) {
            ida_star.follow(before);
        }
        let has_strayed = self.best.path.get(0) != Some(direction);
        if let (Some(ida_star), Some(plan), true) = (&next.ida_star, next.plan, has_strayed) {
            let staged = ida_star.frame.staged_solution(plan);
            if staged.length < next.best.path.length {
                next.take(Event::Found(staged));
            }
        }
        Some(next)
    }
}
