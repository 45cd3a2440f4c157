//! The search at run time: the true distance of a large board, or a solution near it.
//!
//! `ida_star` raises the lower bound and `beam` lowers the upper one. Both slide a `position`, in
//! the frame that `problem` chooses.

mod beam;
mod deal;
mod first_moves;
mod geometry;
mod ida_star;
mod meter;
mod position;
mod problem;
mod shortest;

use core::fmt;
use core::ops::RangeInclusive;

pub use beam::BeamSearch;
pub use deal::DealError;
#[cfg(feature = "any-size")]
pub(crate) use deal::max_deal_distance;
use ida_star::{Event, IdaStar};
use meter::Meter;
use problem::{Frame, Problem};
pub use shortest::OutOfReach;

use crate::puzzle::{Move, MoveSet};
use crate::staged::{LongPath, ShortSolution, StagedBoard};
use crate::tables::plans::Plan;

/// A search for the shortest solution that you drive, a frame or a deadline at a time. It starts
/// from the staged solution, so it always has one, and raises the lower bound until it finds a
/// shortest one. [With a workspace](Self::with_workspace) it also shortens that solution meanwhile.
///
/// It takes under 2 KB. Where it is stopped and resumed makes no difference to what it finds.
///
/// ```
/// use sliding_puzzle_lut::Board4x4;
///
/// let board: Board4x4 = "1 6 2 3/5 7 11 4/9 0 10 8/13 14 15 12".parse()?;
/// let mut search = board.search().unwrap();
/// while search.run(100_000).is_none() {
///     println!("{:?} moves; for now play {}", search.distance_bounds(), search.solution());
/// }
/// assert_eq!(search.solution().len(), 9);
/// # Ok::<(), sliding_puzzle_lut::ParseBoardError>(())
/// ```
#[derive(Clone)]
#[must_use = "a search does nothing until it is run"]
pub struct Search {
    best: ShortSolution,
    subject: Subject,
    /// `None` once the best solution is known to be the shortest.
    ida_star: Option<IdaStar>,
    /// The stages that can finish a board of this size, if they are linked.
    plan: Option<Plan>,
    /// Whether a beam has more passes to make.
    is_shortening: bool,
    meter: Meter,
}

#[derive(Clone, Copy)]
enum Subject {
    Large(Problem),
    /// A whole table has given its optimal moves too.
    #[cfg_attr(not(feature = "any-size"), expect(dead_code))]
    Small(MoveSet),
}

const _: () = assert!(size_of::<Search>() < 2000);

impl<const ROWS: usize, const COLUMNS: usize> StagedBoard<ROWS, COLUMNS> {
    /// A [`Search`] for the shortest solution, or `None` if the board is unsolvable.
    pub fn search(self) -> Option<Search> {
        self.search_to(Self::SOLVED)
    }

    /// The same for any goal, or `None` if it is out of reach.
    pub fn search_to(self, goal: Self) -> Option<Search> {
        let mut search = Search::new(Problem::new(self, goal), self.solution_to(goal)?, None);
        search.plan = Some(Self::PLAN);
        Some(search)
    }
}

impl Search {
    /// Up to this distance a search is quick at every size: see `docs/performance.md`.
    pub const QUICK_MOVES: u16 = 30;

    /// A few milliseconds on a desktop.
    const STEPS_BETWEEN_QUESTIONS: u64 = 100_000;

    /// No solution shorter than `best` may start with `ruled_out`.
    fn new(problem: Problem, best: ShortSolution, ruled_out: Option<Move>) -> Self {
        let mut search = Self::ending_with(Subject::Large(problem), best);
        if search.distance().is_none() {
            let at_least = search.best.lower_bound;
            search.ida_star = Some(IdaStar::new(Frame::new(&problem), at_least, ruled_out));
            search.narrow();
        }
        search
    }

    #[cfg(feature = "any-size")]
    pub(crate) fn looked_up(best: ShortSolution, optimal_moves: MoveSet) -> Self {
        Self::ending_with(Subject::Small(optimal_moves), best)
    }

    fn ending_with(subject: Subject, best: ShortSolution) -> Self {
        Self {
            best,
            subject,
            ida_star: None,
            plan: None,
            is_shortening: false,
            meter: Meter::default(),
        }
    }

    /// Searches for at most so many steps, and gives the [`distance`](Self::distance). A step looks
    /// up one neighbour of a board.
    pub fn run(&mut self, steps: u64) -> Option<u16> {
        self.run_by(Self::prove, steps)
    }

    /// Searches for as long as `keep_going` says, and gives the [`distance`](Self::distance). It is
    /// asked at the start, whenever the range narrows, and at least every 100,000 steps.
    ///
    /// ```
    /// # use std::time::{Duration, Instant};
    /// let board = sliding_puzzle_lut::Board4x4::shuffled(rand::random());
    /// let (mut search, start) = (board.search().unwrap(), Instant::now());
    /// search.run_while(|_| start.elapsed() < Duration::from_millis(50));
    /// assert!(board.grade(search.solution()).is_solved());
    /// ```
    pub fn run_while(&mut self, keep_going: impl FnMut(&Self) -> bool) -> Option<u16> {
        self.run_by_while(Self::prove, keep_going)
    }

    /// Takes a solution that you have, such as a player's, if it is shorter than the best so far.
    /// That can save most of the proof. Gives whether it was taken.
    ///
    /// ```
    /// use sliding_puzzle_lut::{Board4x4, Move::*};
    ///
    /// let board: Board4x4 = "1 6 2 3/5 7 11 4/9 0 10 8/13 14 15 12".parse()?;
    /// let mut search = board.search().unwrap();
    /// assert!(!search.offer([Right, Up]));
    /// assert!(search.offer([Right, Up, Left, Up, Right, Right, Down, Down, Down]));
    /// assert_eq!(search.distance(), Some(9));
    /// # Ok::<(), sliding_puzzle_lut::ParseBoardError>(())
    /// ```
    pub fn offer(&mut self, moves: impl IntoIterator<Item = Move>) -> bool {
        let Subject::Large(problem) = self.subject else {
            return false;
        };
        let path = LongPath::of(moves.into_iter().take(self.best.path.length.into()));
        let is_better = path.length < self.best.path.length
            && (path.moves().try_fold(problem, Problem::after)).is_some_and(|end| end.is_solved());
        if is_better {
            self.best.path = path;
            self.narrow();
        }
        is_better
    }

    /// Whether the goal may be within [`QUICK_MOVES`](Self::QUICK_MOVES). With this,
    /// [`run_while`](Self::run_while) finds every such distance, and gives up soon on the others.
    #[must_use]
    pub fn is_quick(&self) -> bool {
        self.best.lower_bound <= Self::QUICK_MOVES
    }

    /// Whether going on looks worth a budget of so many [`steps`](Self::steps) in all: some are
    /// left, and either a workspace may still shorten the solution or they may finish the proof.
    /// With this, [`run_while`](Self::run_while) spends next to nothing on a proof that is out of reach.
    #[must_use]
    pub fn is_worth(&self, budget: u64) -> bool {
        let Some(ida_star) = self.ida_star.as_ref().filter(|_| self.steps() < budget) else {
            return false;
        };
        let left = budget - (self.steps() - ida_star.steps());
        self.is_quick() || self.is_shortening || self.steps_to_prove(ida_star) <= left
    }

    /// The fewest moves, once they are proven.
    #[must_use]
    pub fn distance(&self) -> Option<u16> {
        let best = &self.best;
        best.is_known_shortest().then_some(best.lower_bound)
    }

    /// From the lower bound that is proven so far, to the length of the best solution.
    #[must_use]
    pub const fn distance_bounds(&self) -> RangeInclusive<u16> {
        self.best.distance_bounds()
    }

    /// The best solution so far.
    pub fn solution(&self) -> ShortSolution {
        self.best.clone()
    }

    /// The steps taken so far.
    #[must_use]
    pub const fn steps(&self) -> u64 {
        self.meter.allowed()
    }

    /// `advance` works until something happens, and says whether it has steps left.
    fn run_by(&mut self, mut advance: impl FnMut(&mut Self) -> bool, steps: u64) -> Option<u16> {
        self.meter.allow(steps);
        while self.ida_star.is_some() && advance(self) {}
        if self.ida_star.is_none() {
            self.meter.settle();
        }
        self.distance()
    }

    fn run_by_while(
        &mut self,
        mut advance: impl FnMut(&mut Self) -> bool,
        mut keep_going: impl FnMut(&Self) -> bool,
    ) -> Option<u16> {
        while self.ida_star.is_some() && keep_going(self) {
            self.meter.allow(Self::STEPS_BETWEEN_QUESTIONS);
            advance(self);
            self.meter.settle();
        }
        self.distance()
    }

    fn prove(&mut self) -> bool {
        let event = self
            .ida_star
            .as_mut()
            .map(|ida_star| ida_star.run(&mut self.meter));
        event.is_some_and(|event| self.take(event))
    }

    /// Gives whether there may be steps left.
    fn take(&mut self, event: Event) -> bool {
        match event {
            Event::OutOfSteps => return false,
            Event::PassEnded => {}
            Event::Found(path) => self.best.path = path,
        }
        self.narrow();
        true
    }

    /// A hopeful guess: the best solution may be two moves too long, and so end the proof sooner.
    fn steps_to_prove(&self, ida_star: &IdaStar) -> u64 {
        let lengths_left = (self.best.path.length - self.best.lower_bound) / 2;
        ida_star.estimate(lengths_left.saturating_sub(1).max(1))
    }

    fn narrow(&mut self) {
        if let Some(ida_star) = &self.ida_star {
            self.best.lower_bound = ida_star.at_least();
        }
        if self.best.is_known_shortest() {
            self.ida_star = None;
        }
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search")
            .field("distance_bounds", &self.distance_bounds())
            .field("steps", &self.steps())
            .finish_non_exhaustive()
    }
}
