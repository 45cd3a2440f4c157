//! A board with its distance: what every command prints, and the core of its JSON object.

use std::ops::RangeInclusive;

use serde::Serialize;
use sliding_puzzle_lut::{Goal, StagedBoard};

use crate::board::Board;
use crate::failure::Outcome;
use crate::output::Output;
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
    /// The fewest moves, -1 if there is no way, or `None` if they are not known.
    pub distance: Option<i16>,
    /// Only for a solvable board that has no whole table.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at_least: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    at_most: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<&'a Board>,
}

impl<'a> Graded<'a> {
    #[inline]
    pub fn new(problem: Problem<'a>) -> Self {
        problem.board.size().run(Measure(problem))
    }

    pub fn with_distance(Problem { board, goal }: Problem<'a>, distance: Option<u8>) -> Self {
        Self {
            board,
            distance: Some(distance.map_or(-1, i16::from)),
            at_least: None,
            at_most: None,
            goal,
        }
    }

    pub fn with_bounds(problem: Problem<'a>, bounds: Option<RangeInclusive<u16>>) -> Self {
        let unsolvable = Self::with_distance(problem, None);
        let Some((at_least, at_most)) = bounds.map(RangeInclusive::into_inner) else {
            return unsolvable;
        };
        Self {
            distance: (at_least == at_most).then_some(at_most as i16),
            at_least: Some(at_least),
            at_most: Some(at_most),
            ..unsolvable
        }
    }

    /// The distance, or the range that it is in.
    #[inline]
    pub fn print_distance(&self, output: &Output) -> Outcome {
        match (self.distance, self.at_least.zip(self.at_most)) {
            (None, Some((at_least, at_most))) => writeln!(output, "{at_least}-{at_most}"),
            (distance, _) => output.write_line(itoa::Buffer::new().format(distance.unwrap_or(-1))),
        }
    }
}

struct Measure<'a>(Problem<'a>);

impl<'a> Task for Measure<'a> {
    type Output = Graded<'a>;

    fn whole<const ROWS: usize, const COLUMNS: usize>(self) -> Graded<'a> {
        let board = self.0.board.whole::<ROWS, COLUMNS>();
        let distance =
            whole_goal(self.0.goal).map_or(board.distance(), |goal| goal.distance(board));
        Graded::with_distance(self.0, distance)
    }

    fn staged<const ROWS: usize, const COLUMNS: usize>(self) -> Graded<'a> {
        let solution = self
            .0
            .board
            .staged::<ROWS, COLUMNS>()
            .solution_to(staged_goal(self.0.goal));
        Graded::with_bounds(self.0, solution.map(|solution| solution.distance_bounds()))
    }
}

pub fn staged_goal<const ROWS: usize, const COLUMNS: usize>(
    goal: Option<&Board>,
) -> StagedBoard<ROWS, COLUMNS> {
    goal.map_or(StagedBoard::SOLVED, Board::staged)
}

pub fn whole_goal<const ROWS: usize, const COLUMNS: usize>(
    goal: Option<&Board>,
) -> Option<Goal<ROWS, COLUMNS>> {
    goal.map(|goal| Goal::new(goal.whole()))
}
