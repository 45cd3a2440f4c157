//! The breadth-first search over a whole size, from whose distances all its tables are derived.

use std::collections::VecDeque;

use super::generated::pack;
use super::puzzle::{Move, MoveSet, Tiles, UNREACHABLE};

/// The distance from every permutation of the tiles to one goal, or `UNREACHABLE`.
pub(crate) struct Distances<const ROWS: usize, const COLUMNS: usize> {
    pub(crate) goal: Tiles<ROWS, COLUMNS>,
    pub(crate) by_rank: Vec<u8>,
}

impl<const ROWS: usize, const COLUMNS: usize> Distances<ROWS, COLUMNS> {
    /// Searches breadth first from `goal`. It is the search in `build.rs`, generalised to any size
    /// and goal, with an array in place of the map.
    pub(crate) fn search(goal: Tiles<ROWS, COLUMNS>) -> Self {
        let mut by_rank = vec![UNREACHABLE; Tiles::<ROWS, COLUMNS>::COUNT as usize];
        by_rank[goal.rank() as usize] = 0;
        let mut queue = VecDeque::from([(goal, 0)]);
        while let Some((tiles, distance)) = queue.pop_front() {
            for next in Move::ALL
                .into_iter()
                .filter_map(|direction| tiles.slide(direction))
            {
                let known = &mut by_rank[next.rank() as usize];
                if *known == UNREACHABLE {
                    *known = distance + 1;
                    queue.push_back((next, distance + 1));
                }
            }
        }
        Self { goal, by_rank }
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
        let after = Move::ALL.map(|direction| tiles.slide(direction).map_or(UNREACHABLE, distance));
        MoveSet::closer(distance(tiles), after)
    }

    /// Returns the name of the `static` for one of this goal's tables, such as `HINTS_2X3_BLANK_5`.
    pub(crate) fn name(&self, table: &str) -> String {
        format!("{table}_{ROWS}X{COLUMNS}_BLANK_{}", self.goal.blank())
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
