//! Fills the pruning table, by finding the sequences of moves that have the same effect as an
//! earlier one.

use std::collections::HashMap;

use super::formats::pruning::{BITS, HISTORIES, LENGTH};
use super::generated::{Generated, pack};
use super::puzzle::{Grid, Move, MoveSet};

/// A sequence of moves and its effect. It starts in the middle of a grid that is too large for it
/// to reach an edge.
#[derive(Clone)]
struct Sequence {
    /// The moves, at two bits each, with the latest in the lowest bits.
    history: usize,
    blank: usize,
    /// The current and the original cell of each displaced tile, sorted by current cell.
    moved: Vec<(usize, usize)>,
    /// The rows and the columns that the blank has visited, as two bit masks.
    extent: (u32, u32),
}

impl Sequence {
    const SIDE: usize = 32;

    /// Returns this sequence with one more move.
    fn then(&self, direction: Move) -> Self {
        let target = Grid::<{ Self::SIDE }, { Self::SIDE }>::beside(self.blank, direction);
        let mut moved = self.moved.clone();
        let start = match moved.binary_search_by_key(&target, |tile| tile.0) {
            Ok(tile) => moved.remove(tile).1,
            Err(_) => target,
        };
        if start != self.blank {
            let place = moved.partition_point(|tile| tile.0 < self.blank);
            moved.insert(place, (self.blank, start));
        }
        let (rows, columns) = self.extent;
        Self {
            history: self.history << 2 | direction as usize,
            blank: target,
            moved,
            extent: (
                rows | 1 << (target / Self::SIDE),
                columns | 1 << (target % Self::SIDE),
            ),
        }
    }
}

/// Searches breadth first over sequences of moves, and writes `PRUNING`.
pub(super) fn write() -> Generated {
    let middle = Sequence::SIDE / 2;
    let mut layer = vec![Sequence {
        history: 0,
        blank: middle * Sequence::SIDE + middle,
        moved: Vec::new(),
        extent: (1 << middle, 1 << middle),
    }];
    let mut extents = HashMap::from([(Vec::new(), vec![layer[0].extent])]);
    let mut duplicates = vec![0; HISTORIES];
    for length in 0..LENGTH {
        for sequence in std::mem::take(&mut layer) {
            for direction in Move::ALL {
                if MoveSet(duplicates[sequence.history]).contains(direction) {
                    continue;
                }
                let next = sequence.then(direction);
                let (rows, columns) = next.extent;
                let earlier = extents.entry(next.moved.clone()).or_default();
                if (earlier.iter()).any(|other| other.0 & !rows | other.1 & !columns == 0) {
                    // Forbid the move after every history that ends in this sequence.
                    for history in (sequence.history..HISTORIES).step_by(1 << (2 * length)) {
                        duplicates[history] |= 1 << direction as u8;
                    }
                } else {
                    earlier.push(next.extent);
                    layer.push(next);
                }
            }
        }
    }
    let bytes = pack(BITS, HISTORIES, duplicates.into_iter().enumerate());
    let mut generated = Generated::default();
    let bytes = generated.add_bytes("DUPLICATES", &bytes);
    generated.add(format_args!(
        "pub(crate) const PRUNING: Pruning = Pruning({bytes});"
    ));
    generated
}
