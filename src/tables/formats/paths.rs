//! The whole solution of each board of a small size, by its rank.
//!
//! Following hints makes each move wait for the lookup before it. One load of them all does not.

use super::get;
use crate::puzzle::Path;

/// Each entry is the [`Path::bits`] of a solution. Six cells take 21 moves at most, so they fit.
#[derive(Clone, Copy)]
pub(crate) struct Paths(pub(crate) &'static [u64]);

impl Paths {
    #[inline]
    #[cfg_attr(not(in_library), allow(dead_code))]
    pub(crate) const fn get(self, rank: usize, distance: u8) -> Option<Path> {
        match get(self.0, rank) {
            Some(bits) => Some(Path {
                bits: bits as u128,
                length: distance,
            }),
            None => None,
        }
    }

    /// For the goal with its blank in this cell, whose normalised reflection has these `distances`.
    /// The ranks are those of the reflected boards, but the moves are the goal's own.
    #[cfg(not(in_library))]
    pub(crate) fn write<const ROWS: usize, const COLUMNS: usize>(
        generated: &mut super::Generated,
        distances: &super::Distances<ROWS, COLUMNS>,
        blank: usize,
    ) -> String {
        let reflection = crate::puzzle::Reflection::<ROWS, COLUMNS>::normalising(blank);
        let solve = |(mut tiles, _)| {
            let mut path = Path::EMPTY;
            while let Some(direction) = reflection.undo_moves(distances.closer_moves(tiles)).first()
            {
                path.push(direction);
                tiles = tiles
                    .slide(reflection.of_move(direction))
                    .expect("a hint is legal");
            }
            u64::try_from(path.bits).expect("a solution fits 64 bits")
        };
        let paths: Vec<u64> = distances.by_rank().map(solve).collect();
        let name = format!("PATHS_{ROWS}X{COLUMNS}_BLANK_{blank}");
        format!("Paths({})", generated.add_numbers(&name, &paths))
    }
}
