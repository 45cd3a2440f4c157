//! A board under search, with the lower bounds on its moves that each slide keeps up to date.
//!
//! The excesses of either view add up to detours that every solution needs. Take this board, beside
//! the groups that its tiles' homes are in:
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
//! A square board's second view is its transpose, and any other has a second partition. In the
//! transpose, tile 1 is in a group that takes 6 moves, and tiles 2 and 3 are in one that takes 2. The
//! higher of 10 and 8 holds. The true distance is 20.

use super::arrangement::Arrangement;
use super::geometry::{CELLS, Geometry, VIEWS};
use crate::puzzle::in_bounds;
use crate::tables::patterns::MAX_GROUPS;

/// The groups of both views, and a power of two.
pub(super) const GROUPS: usize = (VIEWS * MAX_GROUPS).next_power_of_two();

#[derive(Clone, Copy)]
pub(super) struct Position {
    pub(super) arrangement: Arrangement<CELLS>,
    /// Each group's key, and its excess. In one word, the next move's key would have to wait until
    /// this move's excess had come from memory.
    pub(super) keys: [u32; GROUPS],
    pub(super) group_excesses: [u8; GROUPS],
    /// The sum of the excesses in each view. The compiler would pack two narrower numbers into one
    /// register, and spend time on taking them apart.
    pub(super) excesses: [u64; VIEWS],
}

/// What a move would lead to.
#[derive(Clone, Copy)]
pub(super) struct Neighbour {
    pub(super) tile: u8,
    pub(super) target: u8,
    /// 1 if the move is a detour, and 0 if it brings its tile nearer home.
    pub(super) detour: u32,
    pub(super) excesses: [u64; VIEWS],
    /// In each view, the tile's group and its new key and excess.
    groups: [(u8, u32, u32); VIEWS],
}

impl Position {
    pub(super) fn new(geometry: &Geometry, arrangement: Arrangement<CELLS>) -> Self {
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
        // A group that the size lacks has the key 0. That is no placing, so it has no excess.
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

    /// The distances of all tiles from their homes.
    pub(super) fn distances(&self, geometry: &Geometry) -> impl Iterator<Item = u32> {
        let tiles = (0..geometry.count()).zip(self.arrangement.tiles);
        let tiles = tiles.filter(|&(cell, _)| cell != self.arrangement.blank);
        tiles.map(|(cell, tile)| geometry.distance(cell, tile).into())
    }

    /// A move changes only the group of the tile that slides. `excess` gives that group's new one, from
    /// the view and the key.
    #[inline(always)]
    pub(super) fn neighbour(
        &self,
        geometry: &Geometry,
        direction: u32,
        excess: impl Fn(usize, u32) -> u32,
    ) -> Neighbour {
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
        Neighbour {
            tile,
            target,
            detour: slide.leads_away.wrapping_shr(self.arrangement.blank.into()) & 1,
            excesses: [first.0, second.0],
            groups: [first.1, second.1],
        }
    }

    /// Makes the legal move that was looked at. Gives a *memo* of the board that it leaves: the two
    /// excesses that change, in four bits.
    #[inline(always)]
    pub(super) fn enter(&mut self, next: &Neighbour) -> u32 {
        let mut set = |(group, key, excess): (u8, u32, u32)| {
            let group = in_bounds(group, GROUPS);
            self.keys[group] = key;
            u32::from(core::mem::replace(
                &mut self.group_excesses[group],
                excess as u8,
            ))
        };
        let memo = set(next.groups[0]) | set(next.groups[1]) << 2;
        self.arrangement.move_blank(next.target);
        self.excesses = next.excesses;
        memo
    }
}

/// The detours that a solution needs at least.
#[inline(always)]
pub(super) fn detours([first, second]: [u64; VIEWS]) -> u32 {
    first.max(second) as u32
}
