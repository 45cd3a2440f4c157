//! A board with its goal, and the part of every answer that gives its distance.

use std::ops::RangeInclusive;

use serde::Serialize;
use sliding_puzzle_lut::{AnyBoard, DealError, Move, Push, ShortSolution};

use super::reply::Reply;
use crate::args::{DistanceRange, usage};
use crate::failure::Outcome;
use crate::shown::Shown;
use crate::spelling::Spelling;

pub const SAME_SIZE: &str = "a query's board and goal are of one size";
const WHY_NO_FURTHER: &str = ", because more would take too long to prove; --walk goes further";

/// The range that a distance is in, or `None` if there is no solution.
pub type Bounds = Option<RangeInclusive<u16>>;

/// A board to answer, with all that its answer depends on.
#[derive(Clone, Copy)]
pub struct Query<'a> {
    pub board: &'a AnyBoard,
    /// The goal, if the user gave one.
    pub goal: Option<&'a AnyBoard>,
    /// The walk from the goal that made the board, if `scramble` took one.
    pub walk: Option<&'a Walk>,
    pub spelling: &'a Spelling,
    /// Whether `--pushes` was given.
    pub in_pushes: bool,
}

/// The length and the random bits of a walk.
pub type Walk = (u16, u128);

/// The options that apply to every board: the goal, the spelling and the metric. `given` is the goal that
/// the user gave, if any, and `goal` is that one or else the standard goal of the size.
#[derive(Clone, Copy)]
pub struct Target {
    pub goal: AnyBoard,
    pub given: Option<AnyBoard>,
    pub spelling: &'static Spelling,
    pub in_pushes: bool,
}

impl Target {
    /// Returns a usage error if no board can be dealt at `distances`, or if the chosen spelling of the
    /// blank cannot be written for this size and format.
    pub fn check(&self, distances: Option<&DistanceRange>, as_json: bool) -> Outcome {
        let size = self.goal.size();
        self.spelling.check_blank(Some(size), as_json)?;
        let Some(Err(DealError::TooFar { max })) = distances.map(|it| self.deal(it, 0)) else {
            return Ok(());
        };
        let unit = if self.in_pushes { " pushes" } else { "" };
        let why = match self.given {
            _ if size.is_large() => WHY_NO_FURTHER,
            Some(_) => " with this goal",
            None => "",
        };
        usage(format!("--distance is at most {max}{unit} for {size}{why}"))
    }

    /// Returns a board whose distance is in the range.
    pub fn deal(&self, distances: &DistanceRange, random: u128) -> Result<AnyBoard, DealError> {
        match self.in_pushes {
            true => AnyBoard::deal_in_pushes(self.goal, distances.clone(), random),
            false => AnyBoard::deal_to(self.goal, distances.clone(), random),
        }
    }

    /// Returns the end of a walk from the goal.
    pub fn walk(&self, &(length, random): &Walk) -> AnyBoard {
        if !self.in_pushes {
            return AnyBoard::walked_to(self.goal, length, random);
        }
        let search = self.goal.search_to(self.goal).expect(SAME_SIZE);
        let search = search.expect("the goal is solvable").in_pushes();
        search.walked(length, random).board()
    }

    /// Looks up the distance of a board of up to nine cells, or returns `None` if there is no solution.
    pub fn distance(&self, board: &AnyBoard) -> Option<u16> {
        Some(*self.of(board).bounds()?.start())
    }

    /// Returns the query of a board, with the goal of the options.
    #[inline(always)]
    pub fn of<'a>(&'a self, board: &'a AnyBoard) -> Query<'a> {
        Query {
            board,
            goal: self.given.as_ref(),
            walk: None,
            spelling: self.spelling,
            in_pushes: self.in_pushes,
        }
    }
}

impl<'a> Query<'a> {
    pub fn goal_or_solved(&self) -> AnyBoard {
        (self.goal.copied()).unwrap_or_else(|| AnyBoard::solved(self.board.size()))
    }

    /// Looks up the distance of a board of up to nine cells.
    #[inline(always)]
    pub fn bounds(&self) -> Bounds {
        let bounds = match self.goal {
            _ if self.in_pushes => self.board.push_distance_bounds(self.goal_or_solved()),
            Some(&goal) => self.board.distance_bounds_to(goal),
            None => return self.board.distance_bounds(),
        };
        bounds.expect(SAME_SIZE)
    }

    /// Looks up the solution with the fewest single moves of a board of up to nine cells.
    pub fn solution(&self) -> Option<ShortSolution> {
        match self.goal {
            Some(&goal) => self.board.solution_to(goal).expect(SAME_SIZE),
            None => self.board.solution(),
        }
    }

    /// Looks up every single move that brings a board of up to nine cells closer to the goal.
    pub fn closer_moves(&self) -> Vec<Push> {
        let distance = |board: &AnyBoard| Some(*Query { board, ..*self }.bounds()?.start());
        let before = distance(self.board);
        let is_closer =
            |&it: &Move| (self.board.slide(it)).is_some_and(|next| distance(&next) < before);
        Vec::from_iter(Move::ALL.into_iter().filter(is_closer).map(Push::from))
    }

    /// Returns what an answer says of the board, given the range that its distance is in.
    #[inline(always)]
    pub fn measured(&self, bounds: Bounds) -> Measured<'a> {
        let bounds = bounds.map(RangeInclusive::into_inner);
        let known = |(least, most): (u16, u16)| (least == most).then_some(most.into());
        let (at_least, at_most) = bounds.filter(|_| self.board.size().is_large()).unzip();
        Measured {
            board: self.spelling.show(self.board),
            distance: bounds.map_or(Some(-1), known),
            at_least,
            at_most,
            goal: self.goal.map(|goal| self.spelling.show(goal)),
            unit: self.in_pushes.then_some("push"),
        }
    }
}

/// A board and its distance, as the keys of a JSON answer.
#[derive(Serialize)]
pub struct Measured<'a> {
    board: Shown<'a>,
    /// The fewest moves, -1 if there is no solution, or `None` if they are not known.
    pub distance: Option<i32>,
    /// The lower bound on the distance. It and `at_most` are given only for a large board that is solvable.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at_least: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    at_most: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<Shown<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unit: Option<&'a str>,
}

impl Measured<'_> {
    /// Prints the JSON object, or without `--json` the distance or the range that it is in.
    #[inline(always)]
    pub fn print(&self, mut reply: Reply<'_>) {
        match (self.distance, self.at_least.zip(self.at_most)) {
            _ if reply.page.format.json => reply.write_json(self),
            (None, Some((at_least, at_most))) => writeln!(reply, "{at_least}-{at_most}"),
            (distance, _) => reply.write_line(itoa::Buffer::new().format(distance.unwrap_or(-1))),
        }
    }
}
