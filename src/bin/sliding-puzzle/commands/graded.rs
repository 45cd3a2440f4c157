//! A board with its distance: what every command prints, and the core of its JSON object.

use serde::Serialize;
use sliding_puzzle_lut::Goal;

use crate::board::Board;
use crate::size::Task;

/// A board and its goal, which are of one size.
#[derive(Clone, Copy)]
pub struct Problem<'a> {
    pub board: &'a Board,
    /// Only if one was given.
    pub goal: Option<&'a Board>,
}

impl Problem<'_> {
    pub fn goal_or_solved(self) -> Board {
        self.goal
            .copied()
            .unwrap_or_else(|| Board::solved(self.board.size()))
    }
}

#[derive(Serialize)]
pub struct Graded<'a> {
    pub board: &'a Board,
    /// -1 if there is no way.
    pub distance: i16,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goal: Option<&'a Board>,
}

impl<'a> Graded<'a> {
    #[inline]
    pub fn new(problem: Problem<'a>) -> Self {
        Self::with_distance(problem, problem.board.size().run(Measure(problem)))
    }

    pub fn with_distance(Problem { board, goal }: Problem<'a>, distance: Option<u8>) -> Self {
        Self {
            board,
            distance: distance.map_or(-1, i16::from),
            goal,
        }
    }
}

struct Measure<'a>(Problem<'a>);

impl Task for Measure<'_> {
    type Output = Option<u8>;

    fn whole<const ROWS: usize, const COLUMNS: usize>(self) -> Option<u8> {
        let board = self.0.board.whole::<ROWS, COLUMNS>();
        whole_goal(self.0.goal).map_or(board.distance(), |goal| goal.distance(board))
    }
}

pub fn whole_goal<const ROWS: usize, const COLUMNS: usize>(
    goal: Option<&Board>,
) -> Option<Goal<ROWS, COLUMNS>> {
    goal.map(|goal| Goal::new(goal.whole()))
}
