//! The one search at run time: the true distance of a large board.

mod deal;
mod heuristic;
mod ida_star;
mod shortest;

use core::fmt;
use core::ops::RangeInclusive;

pub use deal::DealError;
#[cfg(feature = "any-size")]
pub(crate) use deal::Digits;
use ida_star::IdaStar;
pub use shortest::OutOfReach;

use crate::staged::{ShortSolution, StagedBoard};

/// A search for the shortest solution that you drive, a frame or a deadline at a time. It starts
/// from the staged solution, so it always has one, and narrows the range of the distance.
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
    /// `None` once the best solution is known to be the shortest.
    ida_star: Option<IdaStar>,
    steps: u64,
}

const _: () = assert!(size_of::<Search>() < 2000);

impl<const ROWS: usize, const COLUMNS: usize> StagedBoard<ROWS, COLUMNS> {
    /// A [`Search`] for the shortest solution, or `None` if the board is unsolvable.
    pub fn search(self) -> Option<Search> {
        self.search_to(Self::SOLVED)
    }

    /// The same for any goal, or `None` if it is out of reach.
    pub fn search_to(self, goal: Self) -> Option<Search> {
        let mut search = Search::ending_with(self.solution_to(goal)?);
        if search.distance().is_none() {
            search.ida_star = Some(IdaStar::new(self, goal));
            search.narrow();
        }
        Some(search)
    }
}

impl Search {
    /// Up to this distance a search is quick at every size: see `docs/performance.md`.
    pub const QUICK_MOVES: u16 = 30;

    /// About a millisecond on a desktop.
    const STEPS_BETWEEN_QUESTIONS: u64 = 100_000;

    /// A search that will find nothing better.
    pub(crate) fn ending_with(best: ShortSolution) -> Self {
        Self {
            best,
            ida_star: None,
            steps: 0,
        }
    }

    /// Searches for at most so many steps, and gives the [`distance`](Self::distance). A step looks
    /// up one neighbour of a board.
    pub fn run(&mut self, mut steps: u64) -> Option<u16> {
        while steps > 0 && self.ida_star.is_some() {
            steps -= self.run_one_length(steps);
        }
        self.distance()
    }

    /// Searches for as long as `keep_going` says, and gives the [`distance`](Self::distance). It is
    /// asked at the start, whenever the lower bound rises, and at least every 100,000 steps.
    ///
    /// ```
    /// # use std::time::{Duration, Instant};
    /// let board = sliding_puzzle_lut::Board4x4::shuffled(rand::random());
    /// let (mut search, start) = (board.search().unwrap(), Instant::now());
    /// search.run_while(|_| start.elapsed() < Duration::from_millis(50));
    /// assert!(board.grade(search.solution()).is_solved());
    /// ```
    pub fn run_while(&mut self, mut keep_going: impl FnMut(&Self) -> bool) -> Option<u16> {
        while self.ida_star.is_some() && keep_going(self) {
            self.run_one_length(Self::STEPS_BETWEEN_QUESTIONS);
        }
        self.distance()
    }

    /// Whether the goal may be within [`QUICK_MOVES`](Self::QUICK_MOVES). With this,
    /// [`run_while`](Self::run_while) finds every such distance, and gives up soon on the others.
    #[must_use]
    pub fn is_quick(&self) -> bool {
        self.best.lower_bound <= Self::QUICK_MOVES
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

    /// The best solution so far: the staged one, until a shortest one is found.
    pub fn solution(&self) -> ShortSolution {
        self.best.clone()
    }

    /// The steps taken so far.
    #[must_use]
    pub const fn steps(&self) -> u64 {
        self.steps
    }

    /// Gives the number of steps that it took.
    fn run_one_length(&mut self, steps: u64) -> u64 {
        let mut steps_left = steps;
        let ida_star = self.ida_star.as_mut();
        if let Some(path) = ida_star.and_then(|ida_star| ida_star.run(&mut steps_left)) {
            self.best = ShortSolution::shortest(path);
        }
        self.narrow();
        self.steps = self.steps.saturating_add(steps - steps_left);
        steps - steps_left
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
            .field("steps", &self.steps)
            .finish_non_exhaustive()
    }
}
