//! A board with its distance: what every command prints, and the core of its JSON object.

use serde::Serialize;
use sliding_puzzle_lut::{BoardOf, Goal};

use crate::board::Board;

#[derive(Serialize)]
pub struct Graded<const ROWS: usize, const COLUMNS: usize> {
    pub board: BoardOf<ROWS, COLUMNS>,
    /// -1 if there is no way.
    pub distance: i16,
    /// Only if one was given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goal: Option<Goal<ROWS, COLUMNS>>,
}

impl<const ROWS: usize, const COLUMNS: usize> Graded<ROWS, COLUMNS> {
    pub fn new(board: BoardOf<ROWS, COLUMNS>, goal: Option<Goal<ROWS, COLUMNS>>) -> Self {
        let distance = goal.map_or(board.distance(), |goal| goal.distance(board));
        let distance = distance.map_or(-1, i16::from);
        Self {
            board,
            distance,
            goal,
        }
    }
}

pub fn sized_goal<const ROWS: usize, const COLUMNS: usize>(
    goal: Option<Board>,
) -> Option<Goal<ROWS, COLUMNS>> {
    goal.map(|goal| Goal::new(goal.sized()))
}
