//! A board with its goal, and with its distance: the core of what every command prints.

use std::ops::RangeInclusive;

use serde::Serialize;
use sliding_puzzle_lut::{AnyBoard, DealError, Move, Search, ShortSolution, Size};

use super::reply::Reply;
use crate::args::{DistanceRange, usage};
use crate::failure::Outcome;
use crate::shown::Shown;
use crate::spelling::Spelling;

pub const SAME_SIZE: &str = "a query's board and goal are of one size";

/// `None` if there is no solution.
pub type Bounds = Option<RangeInclusive<u16>>;

#[derive(Clone, Copy)]
pub struct Query<'a> {
    pub board: &'a AnyBoard,
    /// Only if one was given.
    pub goal: Option<&'a AnyBoard>,
    /// The walk from the goal that made the board, if `scramble` took one.
    pub walk: Option<&'a Walk>,
    pub spelling: &'a Spelling,
}

/// The moves and the random bits of a walk.
pub type Walk = (u16, u128);

/// The goal of `scramble` and `table`, which read no board.
pub struct Target {
    pub goal: AnyBoard,
    pub given: Option<AnyBoard>,
    pub spelling: &'static Spelling,
}

impl Target {
    pub fn new(given: Option<AnyBoard>, size: Option<Size>, spelling: &'static Spelling) -> Self {
        let goal = given.unwrap_or_else(|| AnyBoard::solved(size.unwrap_or_default()));
        Self {
            goal,
            given,
            spelling,
        }
    }

    /// Refuses a range that no board is in, and a blank that cannot be written.
    pub fn check(&self, distances: Option<&DistanceRange>, as_json: bool) -> Outcome {
        let size = self.goal.size();
        self.spelling.check_blank(Some(size), as_json)?;
        match distances.map(|range| AnyBoard::deal_to(self.goal, range.clone(), 0)) {
            Some(Err(DealError::TooFar { max })) => {
                let has_goal = self.given.is_some() && !size.is_large();
                let which = if has_goal { " with this goal" } else { "" };
                usage(format!("--distance is at most {max} for {size}{which}"))
            }
            Some(Err(other)) => usage(other),
            _ => Ok(()),
        }
    }

    pub fn of<'a>(&'a self, board: &'a AnyBoard) -> Query<'a> {
        Query::new(board, self.given.as_ref(), self.spelling)
    }
}

impl<'a> Query<'a> {
    #[inline(always)]
    pub fn new(board: &'a AnyBoard, goal: Option<&'a AnyBoard>, spelling: &'a Spelling) -> Self {
        Self {
            board,
            goal,
            walk: None,
            spelling,
        }
    }

    /// `None` if there is no solution. That of a walk knows the way back.
    pub fn search(self) -> Option<Search> {
        let goal = self.goal_or_solved();
        let search = |board: &AnyBoard| board.search_to(goal).expect(SAME_SIZE);
        match self.walk {
            Some(&(moves, random)) => Some(search(&goal)?.walked(moves, random)),
            None => search(self.board),
        }
    }

    pub fn goal_or_solved(self) -> AnyBoard {
        (self.goal.copied()).unwrap_or_else(|| AnyBoard::solved(self.board.size()))
    }

    #[inline(always)]
    pub fn bounds(self) -> Bounds {
        match self.goal {
            Some(&goal) => self.board.distance_bounds_to(goal).expect(SAME_SIZE),
            None => self.board.distance_bounds(),
        }
    }

    pub fn solution(self) -> Option<ShortSolution> {
        match self.goal {
            Some(&goal) => self.board.solution_to(goal).expect(SAME_SIZE),
            None => self.board.solution(),
        }
    }

    /// For a board that has a whole table.
    pub fn closer_moves(self) -> Vec<Move> {
        let distance = |board: &AnyBoard| Some(*Query { board, ..self }.bounds()?.start());
        let before = distance(self.board);
        let is_closer =
            |&it: &Move| (self.board.slide(it)).is_some_and(|next| distance(&next) < before);
        Move::ALL.into_iter().filter(is_closer).collect()
    }

    #[inline(always)]
    pub fn measured(self, bounds: Bounds) -> Measured<'a> {
        let bounds = bounds.map(RangeInclusive::into_inner);
        let known = |(least, most): (u16, u16)| (least == most).then_some(most.into());
        let (at_least, at_most) = bounds.filter(|_| self.board.size().is_large()).unzip();
        Measured {
            board: self.spelling.show(self.board),
            distance: bounds.map_or(Some(-1), known),
            at_least,
            at_most,
            goal: self.goal.map(|goal| self.spelling.show(goal)),
        }
    }
}

#[derive(Serialize)]
pub struct Measured<'a> {
    board: Shown<'a>,
    /// The fewest moves, -1 if there is no solution, or `None` if they are not known.
    pub distance: Option<i32>,
    /// Only for a large board that is solvable.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at_least: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    at_most: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<Shown<'a>>,
}

impl Measured<'_> {
    /// The JSON object; or else the distance, or the range that it is in.
    #[inline(always)]
    pub fn print(&self, mut reply: Reply<'_>) {
        match (self.distance, self.at_least.zip(self.at_most)) {
            _ if reply.page.format.json => reply.write_json(self),
            (None, Some((at_least, at_most))) => writeln!(reply, "{at_least}-{at_most}"),
            (distance, _) => reply.write_line(itoa::Buffer::new().format(distance.unwrap_or(-1))),
        }
    }
}
