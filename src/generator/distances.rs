//! The breadth-first search over a whole size, from whose distances all its tables are derived.

use std::collections::VecDeque;
use std::iter::successors;

use super::generated::pack;
use super::puzzle::{Metric, Move, MoveSet, Tiles, UNREACHABLE};

/// The distance from every permutation of the tiles to one goal, or `UNREACHABLE`.
pub(crate) struct Distances<const ROWS: usize, const COLUMNS: usize> {
    pub(crate) goal: Tiles<ROWS, COLUMNS>,
    pub(crate) metric: Metric,
    pub(crate) by_rank: Vec<u8>,
}

impl<const ROWS: usize, const COLUMNS: usize> Distances<ROWS, COLUMNS> {
    /// Searches breadth first from `goal`. It is the search in `build.rs`, generalised to any size,
    /// goal and metric, with an array in place of the map.
    pub(crate) fn search(goal: Tiles<ROWS, COLUMNS>, metric: Metric) -> Self {
        let mut by_rank = vec![UNREACHABLE; Tiles::<ROWS, COLUMNS>::COUNT as usize];
        by_rank[goal.rank() as usize] = 0;
        let mut queue = VecDeque::from([(goal, 0)]);
        while let Some((tiles, distance)) = queue.pop_front() {
            let along = |direction| {
                let boards = successors(Some(tiles), move |tiles| tiles.slide(direction));
                boards.skip(1).take(metric.max_count().into())
            };
            for next in Move::ALL.into_iter().flat_map(along) {
                let known = &mut by_rank[next.rank() as usize];
                if *known == UNREACHABLE {
                    *known = distance + 1;
                    queue.push_back((next, distance + 1));
                }
            }
        }
        Self {
            goal,
            metric,
            by_rank,
        }
    }

    pub(crate) fn max(&self) -> u8 {
        self.ranks().map(|(_, distance)| distance).fold(0, u8::max)
    }

    /// Iterates over the ranks of the boards that can reach the goal, with their distances.
    pub(crate) fn ranks(&self) -> impl Iterator<Item = (u32, u8)> {
        let all = (0..).zip(self.by_rank.iter().copied());
        all.filter(|&(_, distance)| distance != UNREACHABLE)
    }

    /// Returns the moves that bring `tiles` closer to the goal.
    pub(crate) fn closer_moves(&self, tiles: Tiles<ROWS, COLUMNS>) -> MoveSet {
        let distance = |tiles: Tiles<ROWS, COLUMNS>| self.by_rank[tiles.rank() as usize];
        let before = distance(tiles);
        let after = Move::ALL.map(|direction| tiles.slide(direction).map_or(UNREACHABLE, distance));
        MoveSet::of(after.map(|after| after < before))
    }

    /// Returns the name of the `static` for one of this goal's tables, such as `HINTS_2X3_BLANK_5`.
    pub(crate) fn name(&self, table: &str) -> String {
        let prefix = self.metric.choose("", "PUSH_");
        format!(
            "{prefix}{table}_{ROWS}X{COLUMNS}_BLANK_{}",
            self.goal.blank()
        )
    }
}

/// How the tables of one size are indexed: the number of slots, and the function from a board to
/// its slot.
pub(crate) struct Slots<'a, const ROWS: usize, const COLUMNS: usize> {
    pub(crate) count: usize,
    pub(crate) of: &'a dyn Fn(Tiles<ROWS, COLUMNS>) -> usize,
}

impl<const ROWS: usize, const COLUMNS: usize> Slots<'_, ROWS, COLUMNS> {
    /// Builds a packed table with `bits` bits in each slot. `entry` computes the value of each
    /// solvable board from its tiles and its distance.
    pub(super) fn pack(
        &self,
        bits: usize,
        distances: &Distances<ROWS, COLUMNS>,
        entry: impl Fn(Tiles<ROWS, COLUMNS>, u8) -> u8,
    ) -> Vec<u8> {
        let in_slot = |(rank, distance)| {
            let tiles = Tiles::from_rank(rank);
            ((self.of)(tiles), entry(tiles, distance))
        };
        pack(bits, self.count, distances.ranks().map(in_slot))
    }
}
