//! A board with its entries in the pattern database, which each move keeps up to date.
//!
//! The database splits the tiles into groups. For each placement of a group it holds the *excess*: the
//! detours that those tiles need to get home, if no other tile were in their way. The excesses of all
//! groups add up to detours that every solution needs. A board is looked up in two such splits, or
//! *views*. Take this board, beside the groups that its tiles' homes are in:
//!
//! ```text
//!  2  3  1  4      a a a b
//!  5  6  7  8      c a a b
//!  9 10 11 12      c c b b
//! 13 14 15  _      c c b _
//! ```
//!
//! Tiles 2 and 3 are one cell from home, and tile 1 is two. So the Manhattan distance is 4. All three
//! are in group `a`, and getting past each other takes that group 10 moves. Its table holds the excess
//! (10 - 4) / 2 = 3. The other groups are at home, so this view's bound is 10.
//!
//! The second view of a square board is its transpose, and that of any other board is a second partition of
//! the tiles. In the transpose of this board, tile 1 is in a group that takes 6 moves, and tiles 2 and 3
//! are in one that takes 2, so that view's bound is 8. The estimate is the higher of the two bounds, 10.
//! The true distance is 20.

use super::geometry::{CELLS, Geometry, VIEWS};
use crate::puzzle::in_bounds;
use crate::search::arrangement::Arrangement;
use crate::tables::patterns::MAX_GROUPS;

/// The number of groups in both views, rounded up to a power of two.
pub(crate) const GROUPS: usize = (VIEWS * MAX_GROUPS).next_power_of_two();

/// A board whose tiles are numbered by their home cells, with the key and the excess of each group.
#[derive(Clone, Copy)]
pub(crate) struct Position {
    pub(crate) arrangement: Arrangement<CELLS>,
    /// Each group's *key*, which is its index in the database. It is not packed into one word with the
    /// excess, because computing the next move's key would then have to wait for this move's excess to load
    /// from memory.
    pub(crate) keys: [u32; GROUPS],
    pub(crate) group_excesses: [u8; GROUPS],
    /// The sum of the excesses in each view. These are `u64` because the compiler would pack two narrower
    /// numbers into one register, and spend time on taking them apart.
    pub(crate) excesses: [u64; VIEWS],
}

/// What one move would change in a [`Position`].
#[derive(Clone, Copy)]
pub(crate) struct Successor {
    pub(crate) tile: u8,
    pub(crate) target: u8,
    /// 1 if the move is a detour, and 0 if it brings its tile nearer home.
    pub(crate) detour: u32,
    pub(crate) excesses: [u64; VIEWS],
    /// In each view, the tile's group and its new key and excess.
    groups: [(u8, u32, u32); VIEWS],
}

impl Position {
    pub(crate) fn new(geometry: &Geometry, arrangement: Arrangement<CELLS>) -> Self {
        let (mut keys, mut excesses) = ([0; GROUPS], [0; VIEWS]);
        keys.iter_mut()
            .zip(geometry.first_keys)
            .for_each(|(key, first)| *key = first);
        for (cell, tile) in (0..geometry.count()).zip(arrangement.tiles) {
            let (groups, weights) = (
                geometry.slide(tile, 0).groups,
                geometry.weights[in_bounds(tile, CELLS)],
            );
            for view in 0..VIEWS {
                keys[in_bounds(groups[view], GROUPS)] +=
                    weights[view] * u32::from(geometry.seen(view, cell));
            }
        }
        // A size with fewer groups leaves the unused keys at 0. That key is not a valid placement, and its
        // excess is 0.
        let group_excesses = keys.map(|key| geometry.database.excess(key) as u8);
        for (excess, groups) in excesses.iter_mut().zip(group_excesses.chunks(MAX_GROUPS)) {
            *excess = groups.iter().copied().map(u64::from).sum();
        }
        Self {
            arrangement,
            keys,
            group_excesses,
            excesses,
        }
    }

    /// Returns each tile's Manhattan distance from its home.
    pub(crate) fn distances(&self, geometry: &Geometry) -> impl Iterator<Item = u32> {
        let tiles = (0..geometry.count()).zip(self.arrangement.tiles);
        let tiles = tiles.filter(|&(cell, _)| cell != self.arrangement.blank);
        tiles.map(|(cell, tile)| geometry.distance(cell, tile).into())
    }

    /// Evaluates a legal move without making it. In each view, only the group of the tile that slides
    /// changes. `excess` is called with the view and that group's new key, and returns its new excess.
    #[inline(always)]
    pub(crate) fn successor(
        &self,
        geometry: &Geometry,
        direction: u32,
        excess: impl Fn(usize, u32) -> u32,
    ) -> Successor {
        let target = geometry.cell(self.arrangement.blank).beside[direction as usize % 4];
        let tile = self.arrangement.tile(target);
        let slide = geometry.slide(tile, direction);
        let view = |view: usize| {
            let group = in_bounds(slide.groups[view], GROUPS);
            let key = self.keys[group].wrapping_add_signed(slide.changes[view]);
            let excess = excess(view, key);
            (
                self.excesses[view] - u64::from(self.group_excesses[group]) + u64::from(excess),
                (group as u8, key, excess),
            )
        };
        let (first, second) = (view(0), view(1));
        Successor {
            tile,
            target,
            detour: slide.leads_away.wrapping_shr(self.arrangement.blank.into()) & 1,
            excesses: [first.0, second.0],
            groups: [first.1, second.1],
        }
    }

    /// Makes a move that was evaluated, and returns the two excesses that it replaces, in four bits.
    #[inline(always)]
    pub(crate) fn apply(&mut self, next: &Successor) -> u32 {
        let mut set = |(group, key, excess): (u8, u32, u32)| {
            let group = in_bounds(group, GROUPS);
            self.keys[group] = key;
            u32::from(core::mem::replace(
                &mut self.group_excesses[group],
                excess as u8,
            ))
        };
        let undo_bits = set(next.groups[0]) | set(next.groups[1]) << 2;
        self.arrangement.move_blank(next.target);
        self.excesses = next.excesses;
        undo_bits
    }
}

/// Returns the detours that any solution needs, which is the higher sum of the two views.
#[inline(always)]
pub(crate) fn detours([first, second]: [u64; VIEWS]) -> u32 {
    first.max(second) as u32
}
