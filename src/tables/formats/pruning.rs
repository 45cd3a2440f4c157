//! The moves that a search need not try, given its last few (Taylor and Korf, 1993).
//!
//! Two runs of moves can have the same effect: half way round a 2x2 block is the same in either
//! direction. The later run, by length and then in the order of [`Move::ALL`], is a *duplicate* if
//! the earlier one fits wherever it does. Some shortest solution has no duplicate in it.

use super::packed;
use crate::puzzle::MoveSet;
#[cfg(not(in_library))]
use crate::puzzle::{Grid, Move};

/// The length of the longest duplicates that are known. Each two more make the table 16 times as
/// large, and save about an eighth of the steps.
const LENGTH: usize = 10;
const HISTORIES: usize = 1 << (2 * (LENGTH - 1));

/// For each history, the moves that would complete a duplicate.
#[derive(Clone, Copy)]
pub(crate) struct Pruning(pub(crate) &'static [u8]);

impl Pruning {
    /// `history` has two bits a move, the latest lowest.
    #[inline(always)]
    #[cfg_attr(not(in_library), allow(dead_code))]
    pub(crate) fn keep(self, moves: MoveSet, history: u32) -> MoveSet {
        let duplicates = packed::read(self.0, 4, history as usize % HISTORIES);
        MoveSet(moves.0 & !duplicates.unwrap_or(0))
    }
}

/// A run of moves from the middle of a grid that is too large for it to reach an edge.
#[cfg(not(in_library))]
#[derive(Clone)]
struct Run {
    history: usize,
    blank: usize,
    /// Each tile that is not where it started: its cell and its first cell, in the order of cells.
    moved: Vec<(usize, usize)>,
    /// A bit for each row that the blank has been in, and the same for columns.
    extent: (u32, u32),
}

#[cfg(not(in_library))]
impl Run {
    const SIDE: usize = 32;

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

#[cfg(not(in_library))]
impl Pruning {
    /// Searches breadth first over runs, and writes `PRUNING`.
    pub(crate) fn write() -> super::Generated {
        let middle = Run::SIDE / 2;
        let mut layer = vec![Run {
            history: 0,
            blank: middle * Run::SIDE + middle,
            moved: Vec::new(),
            extent: (1 << middle, 1 << middle),
        }];
        let mut extents = std::collections::HashMap::from([(Vec::new(), vec![layer[0].extent])]);
        let mut duplicates = vec![0; HISTORIES];
        for length in 0..LENGTH {
            for run in std::mem::take(&mut layer) {
                for direction in Move::ALL {
                    if MoveSet(duplicates[run.history]).contains(direction) {
                        continue;
                    }
                    let next = run.then(direction);
                    let (rows, columns) = next.extent;
                    let earlier = extents.entry(next.moved.clone()).or_default();
                    if (earlier.iter()).any(|other| other.0 & !rows | other.1 & !columns == 0) {
                        // Every history that ends in this run.
                        for history in (run.history..HISTORIES).step_by(1 << (2 * length)) {
                            duplicates[history] |= 1 << direction as u8;
                        }
                    } else {
                        earlier.push(next.extent);
                        layer.push(next);
                    }
                }
            }
        }
        let bytes = packed::write(4, HISTORIES, duplicates.into_iter().enumerate());
        let mut generated = super::Generated::default();
        let bytes = generated.add_bytes("DUPLICATES", &bytes);
        generated.add(format_args!(
            "pub(crate) const PRUNING: Pruning = Pruning({bytes});"
        ));
        generated
    }
}
