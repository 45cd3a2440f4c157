//! How a beam scores and stores the boards of a size that has a pattern database.
//!
//! For the board of the example in `heuristic/pattern_position.rs`:
//!
//! ```text
//! the bounds of both views                 16 x (10 + 8)     = 288
//! each tile's distance from home, squared   2 x (1 + 1 + 4)  =  12
//! the score                                                    300
//! ```
//!
//! Four tiles that are each one cell from home have the same Manhattan distance, but would add 8 and
//! not 12. The factor 2 is tuned on the benchmark boards of Korf (1985) and of Korf and Felner (2002).

use super::node::{POSITION_AT, Scored, fingerprints, read, write};
use crate::puzzle::{MAX_STAGED_CELLS, in_bounds};
use crate::search::arrangement::Arrangement;
use crate::search::heuristic::geometry::{CELLS, VIEWS};
use crate::search::heuristic::pattern_database::PatternHeuristic;
use crate::search::heuristic::pattern_position::{GROUPS, Position, Successor};
use crate::tables::patterns::MAX_GROUPS;

// Where the parts of a position start in a stored node.
const TILES_AT: usize = POSITION_AT + 3;
const GROUPS_AT: usize = TILES_AT + MAX_STAGED_CELLS;

impl Scored for PatternHeuristic {
    /// The bytes of a stored node, which fill two cache lines.
    const BYTES: usize = 128;
    const RING_AT: usize = GROUPS_AT + 4 * VIEWS * MAX_GROUPS;
    /// No bytes for a trunk, so a pass goes no deeper than the 160 moves of the ring buffer. That is
    /// enough, since few 5x5 boards take even 120.
    const TRUNK_BYTES: usize = 0;
    /// The weights of the score. The first and the last make it 16 times the sum of the two views'
    /// estimates. The weight of the squares is tuned on the published benchmark boards.
    const WEIGHTS: [u32; 3] = [32, 2, 32];
    const STEPS_PER_FINISH: u64 = 512;

    fn distances(&self, position: &Position) -> impl Iterator<Item = u32> {
        position.distances(self.geometry)
    }

    #[inline(always)]
    fn excess(position: &Position) -> u32 {
        (position.excesses[0] + position.excesses[1]) as u32
    }

    #[inline(always)]
    fn excess_after(next: &Successor) -> u32 {
        (next.excesses[0] + next.excesses[1]) as u32
    }

    #[inline(always)]
    fn distance_before(&self, next: &Successor) -> u32 {
        self.geometry.distance(next.target, next.tile).into()
    }

    #[inline(always)]
    fn fingerprint_change(position: &Position, next: &Successor) -> u32 {
        let cells = u32::from(position.arrangement.blank).wrapping_sub(next.target.into());
        (const { &fingerprints::<CELLS>() })[in_bounds(next.tile, CELLS)].wrapping_mul(cells)
    }

    #[inline(always)]
    fn load(stored: &[u8]) -> Position {
        let ([blank, first, second], tiles) = (read(stored, POSITION_AT), [0; CELLS]);
        let mut position = Position {
            arrangement: Arrangement { tiles, blank },
            keys: [0; GROUPS],
            group_excesses: [0; GROUPS],
            excesses: [first.into(), second.into()],
        };
        write::<MAX_STAGED_CELLS>(&mut position.arrangement.tiles, 0, read(stored, TILES_AT));
        for nth in (0..(VIEWS * MAX_GROUPS) as u8).map(|nth| in_bounds(nth, GROUPS)) {
            let both = u32::from_le_bytes(read(stored, GROUPS_AT + 4 * nth));
            (position.keys[nth], position.group_excesses[nth]) = (both / 4, both as u8 % 4);
        }
        position
    }

    #[inline(always)]
    fn store(position: &Position, stored: &mut [u8]) {
        let (arrangement, [first, second]) = (&position.arrangement, position.excesses);
        write(
            stored,
            POSITION_AT,
            [arrangement.blank, first as u8, second as u8],
        );
        write::<MAX_STAGED_CELLS>(stored, TILES_AT, read(&arrangement.tiles, 0));
        for nth in (0..(VIEWS * MAX_GROUPS) as u8).map(|nth| in_bounds(nth, GROUPS)) {
            let both = position.keys[nth] * 4 + u32::from(position.group_excesses[nth]);
            write(stored, GROUPS_AT + 4 * nth, both.to_le_bytes());
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::Board4x4;
    use crate::search::beam::node::Node;
    use crate::search::heuristic::Heuristic;
    use crate::search::heuristic::geometry::Geometry;
    use crate::search::heuristic::pattern_database::PatternHeuristic;
    use crate::search::problem::Problem;

    /// Scores the board of the example in `heuristic/pattern_position.rs`.
    #[test]
    fn a_score_is_both_bounds_and_the_squares() {
        let board: Board4x4 = "2 3 1 4/5 6 7 8/9 10 11 12/13 14 15 0".parse().unwrap();
        let problem = Problem::of_staged([&board, &Board4x4::SOLVED]);
        let heuristic = PatternHeuristic::new(const { &Geometry::new(4, 4) }, &problem);
        let node = Node::new(&heuristic, heuristic.start(&problem));
        assert_eq!((node.spread.manhattan, node.spread.squares), (4, 6));
        assert_eq!(node.position.excesses, [3, 2]);
        let score = Node::<PatternHeuristic>::score(node.spread, 3 + 2);
        assert_eq!(score, 16 * (10 + 8) + 2 * (1 + 1 + 4));
    }
}
