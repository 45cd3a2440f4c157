//! What a search finds, and every writer starts from. Only `build.rs` compiles this.

use crate::puzzle::{Move, MoveSet, Tiles, UNREACHABLE};

/// Every arrangement's distance to one goal.
pub(crate) struct Distances<const ROWS: usize, const COLUMNS: usize> {
    goal: Tiles<ROWS, COLUMNS>,
    by_rank: Vec<u8>,
}

impl<const ROWS: usize, const COLUMNS: usize> Distances<ROWS, COLUMNS> {
    /// Knows only the goal so far.
    pub(crate) fn starting_at(goal: Tiles<ROWS, COLUMNS>) -> Self {
        let mut by_rank = vec![UNREACHABLE; Tiles::<ROWS, COLUMNS>::COUNT as usize];
        by_rank[goal.rank() as usize] = 0;
        Self { goal, by_rank }
    }

    pub(crate) fn insert_if_new(&mut self, tiles: Tiles<ROWS, COLUMNS>, distance: u8) -> bool {
        let known = &mut self.by_rank[tiles.rank() as usize];
        let is_new = *known == UNREACHABLE;
        if is_new {
            *known = distance;
        }
        is_new
    }

    pub(crate) fn goal(&self) -> Tiles<ROWS, COLUMNS> {
        self.goal
    }

    pub(crate) fn max(&self) -> u8 {
        self.ranks().map(|(_, distance)| distance).fold(0, u8::max)
    }

    /// Every arrangement in ascending order, with its distance if it has one.
    pub(crate) fn by_rank(&self) -> impl Iterator<Item = (Tiles<ROWS, COLUMNS>, Option<u8>)> {
        (0..).zip(&self.by_rank).map(|(rank, &distance)| {
            (
                Tiles::from_rank(rank),
                (distance != UNREACHABLE).then_some(distance),
            )
        })
    }

    /// The ranks that can reach the goal, with their distances.
    pub(crate) fn ranks(&self) -> impl Iterator<Item = (u32, u8)> {
        let all = (0..).zip(self.by_rank.iter().copied());
        all.filter(|&(_, distance)| distance != UNREACHABLE)
    }

    /// The boards that can reach the goal, with their distances.
    pub(crate) fn reached(&self) -> impl Iterator<Item = (Tiles<ROWS, COLUMNS>, u8)> {
        self.ranks()
            .map(|(rank, distance)| (Tiles::from_rank(rank), distance))
    }

    pub(crate) fn closer_moves(&self, tiles: Tiles<ROWS, COLUMNS>) -> MoveSet {
        let distance = |tiles: Tiles<ROWS, COLUMNS>| self.by_rank[tiles.rank() as usize];
        let after = Move::ALL.map(|step| tiles.slide(step).map_or(UNREACHABLE, distance));
        MoveSet::closer(distance(tiles), after)
    }

    /// Writes a byte for each rank.
    pub(crate) fn write(generated: &mut super::Generated, distances: &Self) -> String {
        generated.add_bytes(&distances.name("DISTANCES"), &distances.by_rank)
    }

    /// A name for one of this goal's tables in the generated code.
    pub(crate) fn name(&self, table: &str) -> String {
        format!("{table}_{ROWS}X{COLUMNS}_BLANK_{}", self.goal.blank())
    }
}

/// Where a size's tables keep each board.
pub(crate) struct Slots<'a, const ROWS: usize, const COLUMNS: usize> {
    pub(crate) count: usize,
    pub(crate) of: &'a dyn Fn(Tiles<ROWS, COLUMNS>) -> usize,
}

impl<const ROWS: usize, const COLUMNS: usize> Slots<'_, ROWS, COLUMNS> {
    /// Packs so many bits for each board that the search reached, from the board and its distance.
    pub(super) fn pack(
        &self,
        bits: usize,
        distances: &Distances<ROWS, COLUMNS>,
        entry: impl Fn(Tiles<ROWS, COLUMNS>, u8) -> u8,
    ) -> Vec<u8> {
        let in_slot = |(tiles, distance)| ((self.of)(tiles), entry(tiles, distance));
        super::packed::write(bits, self.count, distances.reached().map(in_slot))
    }
}
