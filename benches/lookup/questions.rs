//! Seeded random boards, each with the oracle's answer.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use crate::oracle::{self, Cells};
use crate::race::Questions;

pub type Rows<const R: usize, const C: usize> = [[u8; C]; R];

/// What a hint is answered as when there is none. The moves are 0 to 3.
pub const NO_HINT: i8 = 4;

/// The boards to draw from, and their distances to one goal.
pub struct Pool<const R: usize, const C: usize> {
    /// In ascending order.
    pub boards: Vec<Rows<R, C>>,
    distances: oracle::Distances,
}

impl<const R: usize, const C: usize> Pool<R, C> {
    pub fn all(goal: &[u8]) -> Self {
        let rows =
            |cells: Cells| std::array::from_fn(|row| cells[row * C..][..C].try_into().unwrap());
        Self {
            boards: oracle::permutations(R * C).into_iter().map(rows).collect(),
            distances: oracle::Distances::to(goal, C),
        }
    }

    pub fn solvable(goal: &[u8]) -> Self {
        let mut pool = Self::all(goal);
        pool.boards
            .retain(|rows| pool.distances.get(rows.as_flattened()).is_some());
        pool
    }

    pub fn distance(&self, rows: Rows<R, C>) -> i8 {
        self.distances
            .get(rows.as_flattened())
            .map_or(-1, |moves| moves as i8)
    }

    pub fn index(&self, rows: Rows<R, C>) -> u32 {
        self.boards.binary_search(&rows).unwrap() as u32
    }

    /// Every call draws the same boards.
    pub fn ask<Input, Answer>(
        &self,
        count: usize,
        question: impl Fn(Rows<R, C>) -> (Input, Answer),
    ) -> Questions<Input, Answer> {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(720);
        (0..count)
            .map(|_| question(*self.boards.choose(&mut random).unwrap()))
            .collect()
    }

    pub fn distances(&self, count: usize) -> Questions<Rows<R, C>, i8> {
        self.ask(count, |rows| (rows, self.distance(rows)))
    }

    pub fn hints(&self, count: usize) -> Questions<Rows<R, C>, i8> {
        self.ask(count, |rows| {
            let closer = self.distances.closer(rows.as_flattened(), C);
            let best = closer.iter().position(|&is_closer| is_closer);
            (rows, best.map_or(NO_HINT, |index| index as i8))
        })
    }
}
