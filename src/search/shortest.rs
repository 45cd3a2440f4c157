//! Finds a shortest solution in one blocking call, which is limited by a number of moves instead of by
//! steps.

use core::fmt;

use super::algorithms::Algorithms;
use super::counter::{Event, StepCounter};
use super::ida_star::MAX_DEPTH;
use super::problem::Problem;
use crate::staged::{LongPath, ShortSolution, StagedBoard};

impl<const ROWS: usize, const COLUMNS: usize> StagedBoard<ROWS, COLUMNS> {
    /// Returns a shortest solution, or an error if that takes more than `max_moves`.
    ///
    /// Near the goal this takes microseconds. A shuffled 4x4 board can take a second and a 5x5 one days, so
    /// for those use a [`search`](Self::search), which can be paused.
    ///
    /// ```
    /// use sliding_puzzle_lut::{Board4x4, OutOfReach};
    ///
    /// let board: Board4x4 = "1 6 2 3/5 7 11 4/9 0 10 8/13 14 15 12".parse()?;
    /// assert_eq!(board.shortest_solution(30)?.len(), 9);
    /// assert_eq!(board.shortest_solution(8).err(), Some(OutOfReach::TooFar { at_least: 9 }));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The board is unsolvable, or is proven to take more moves.
    pub fn shortest_solution(self, max_moves: u16) -> Result<ShortSolution, OutOfReach> {
        self.shortest_solution_to(Self::SOLVED, max_moves)
    }

    /// Returns a shortest solution to `goal`, or an error if that takes more than `max_moves`. It can run
    /// as long as [`shortest_solution`](Self::shortest_solution).
    ///
    /// # Errors
    ///
    /// The board cannot reach the goal, or is proven to take more moves.
    pub fn shortest_solution_to(
        self,
        goal: Self,
        max_moves: u16,
    ) -> Result<ShortSolution, OutOfReach> {
        if !self.can_reach(goal) {
            return Err(OutOfReach::Unsolvable);
        }
        let (mut best, mut counter) = (
            ShortSolution::new(&LongPath::EMPTY, 0),
            StepCounter::default(),
        );
        let (problem, algorithms) = (
            Problem::of_staged([&self, &goal]),
            Algorithms::of_staged::<ROWS, COLUMNS>(),
        );
        let mut proof = algorithms.start_proof(&problem, self.lower_bound(goal), None);
        let mut stack = [0; MAX_DEPTH];
        counter.allow(u64::MAX);
        while proof.ida_star.threshold <= max_moves {
            if algorithms.prove(&mut proof, &mut stack, &mut counter, &mut best.path)
                == Event::Found
            {
                best.lower_bound = best.path.length;
                return Ok(best);
            }
        }
        let at_least = proof.ida_star.threshold;
        Err(OutOfReach::TooFar { at_least })
    }
}

/// The error from [`StagedBoard::shortest_solution`], which says why it found no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum OutOfReach {
    /// No moves reach the goal.
    Unsolvable,
    /// Every solution has more moves than were allowed.
    TooFar {
        /// No solution has fewer moves than this.
        at_least: u16,
    },
}

impl fmt::Display for OutOfReach {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unsolvable => f.write_str("no moves reach the goal"),
            Self::TooFar { at_least } => write!(f, "the goal is at least {at_least} moves away"),
        }
    }
}

impl core::error::Error for OutOfReach {}
