//! Lists the boards of a size that has a whole table: the one place that dispatches by size.

use sliding_puzzle_lut::{AnyBoard, BoardOf, DealError, Goal};

use super::problem::Target;
use crate::args::{DistanceRange, usage};
use crate::failure::Outcome;

pub struct Listing {
    /// In ascending order.
    pub all: Box<dyn Iterator<Item = AnyBoard>>,
    /// In the goal's own order, which seeds depend on.
    pub solvable: Box<dyn Iterator<Item = AnyBoard>>,
    /// The number of boards at each distance.
    pub counts: Vec<usize>,
}

impl Listing {
    /// `None` for a large size. Refuses a range that no board is in.
    pub fn new(target: &Target, distances: Option<&DistanceRange>) -> Outcome<Option<Self>> {
        let (goal, size) = (target.goal, target.goal.size());
        if let Some(Err(error)) = distances.map(|range| AnyBoard::deal_to(goal, range.clone(), 0)) {
            let which = target.given.filter(|_| !size.is_large());
            let which = which.map_or("", |_| " with this goal");
            return usage(match error {
                DealError::TooFar { max } => {
                    format!("--distance is at most {max} for {size}{which}")
                }
                other => other.to_string(),
            });
        }
        Ok(match size.into() {
            (2, 2) => Self::of::<2, 2>(goal),
            (2, 3) => Self::of::<2, 3>(goal),
            (3, 2) => Self::of::<3, 2>(goal),
            (2, 4) => Self::of::<2, 4>(goal),
            (4, 2) => Self::of::<4, 2>(goal),
            (3, 3) => Self::of::<3, 3>(goal),
            _ => None,
        })
    }

    fn of<const ROWS: usize, const COLUMNS: usize>(goal: AnyBoard) -> Option<Self> {
        let goal = Goal::<ROWS, COLUMNS>::new(goal.try_into().ok()?);
        let counts = (0..=goal.max_distance()).map(|distance| goal.at_distance(distance).len());
        Some(Self {
            all: Box::new(BoardOf::<ROWS, COLUMNS>::all().map(AnyBoard::from)),
            solvable: Box::new(goal.solvable().map(AnyBoard::from)),
            counts: counts.collect(),
        })
    }
}
