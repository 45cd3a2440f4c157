//! Lists all boards of a size of up to nine cells. This is the only place where the command chooses a board
//! type by the size.

use sliding_puzzle_lut::{AnyBoard, BoardOf, Goal};

use super::query::Target;

pub struct Listing {
    /// Every board, in ascending order.
    pub all: Box<dyn Iterator<Item = AnyBoard>>,
    /// The boards that can reach the goal, in the order of `Goal::solvable`. Changing that order would
    /// change the boards that a `--seed` gives.
    pub solvable: Box<dyn Iterator<Item = AnyBoard>>,
}

impl Listing {
    /// Lists the boards of the goal's size, or returns `None` if that has more than nine cells.
    pub fn new(&Target { goal, .. }: &Target) -> Option<Self> {
        Self::of::<2, 2>(goal)
            .or_else(|| Self::of::<2, 3>(goal))
            .or_else(|| Self::of::<3, 2>(goal))
            .or_else(|| Self::of::<2, 4>(goal))
            .or_else(|| Self::of::<4, 2>(goal))
            .or_else(|| Self::of::<3, 3>(goal))
    }

    /// Lists the boards of one size, or returns `None` if `goal` is of another.
    fn of<const ROWS: usize, const COLUMNS: usize>(goal: AnyBoard) -> Option<Self> {
        let goal = Goal::<ROWS, COLUMNS>::new(goal.try_into().ok()?);
        Some(Self {
            all: Box::new(BoardOf::<ROWS, COLUMNS>::all().map(AnyBoard::from)),
            solvable: Box::new(goal.solvable().map(AnyBoard::from)),
        })
    }
}
