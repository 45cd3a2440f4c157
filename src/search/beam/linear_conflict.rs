//! How a beam scores and stores the boards of a size that has no pattern database, and of any size in pushes.

use super::node::{POSITION_AT, Scored, fingerprints, read, write};
use crate::puzzle::canvas::Cell;
use crate::puzzle::{MAX_CELLS, MAX_SIDE};
use crate::search::heuristic::linear_conflict::{LinearConflict, Position, Successor};
use crate::staged::SolutionPath;

// Where the parts of a position start in a stored node.
const LINES_AT: usize = POSITION_AT + 2;
const HOMES_AT: usize = LINES_AT + MAX_SIDE;

impl<const PUSHES: bool> Scored for LinearConflict<PUSHES> {
    const PUSHES: bool = PUSHES;
    /// The bytes of a stored node, which leave room in the ring buffer for 80 moves or 48 pushes. With a
    /// shorter ring buffer, too many nodes are dropped because their older moves differ from the trunk.
    const BYTES: usize = if PUSHES { 208 } else { 144 };
    const RING_AT: usize = HOMES_AT + MAX_CELLS;
    const TRUNK_BYTES: usize = SolutionPath::CAPACITY / 4;
    /// The weights of the score. A linear conflict weighs more than the two moves that it is sure to cost.
    const WEIGHTS: [u32; 3] = if PUSHES { [2, 1, 14] } else { [4, 1, 20] };
    const STEPS_PER_FINISH: u64 = 2048;

    fn distances(&self, position: &Position) -> impl Iterator<Item = u32> {
        position.distances()
    }

    #[inline(always)]
    fn excess(position: &Position) -> u32 {
        position.conflicts.into()
    }

    #[inline(always)]
    fn excess_after(next: &Successor) -> u32 {
        next.conflicts.into()
    }

    #[inline(always)]
    fn distance_before(&self, next: &Successor) -> u32 {
        next.target.distance_to(next.home).into()
    }

    #[inline(always)]
    fn fingerprint_change(position: &Position, next: &Successor) -> u32 {
        let cells = u32::from(position.blank.0).wrapping_sub(next.target.0.into());
        (const { &fingerprints::<256>() })[next.home.index()].wrapping_mul(cells)
    }

    #[inline(always)]
    fn load(stored: &[u8]) -> Position {
        let [blank, conflicts] = read(stored, POSITION_AT);
        Position {
            homes: read(stored, HOMES_AT),
            blank: Cell(blank),
            in_lines: read(stored, LINES_AT),
            conflicts,
        }
    }

    #[inline(always)]
    fn store(position: &Position, stored: &mut [u8]) {
        write(stored, POSITION_AT, [position.blank.0, position.conflicts]);
        write(stored, LINES_AT, position.in_lines);
        write(stored, HOMES_AT, position.homes);
    }
}
