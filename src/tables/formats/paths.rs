//! The table of whole solutions, for boards of up to six cells, indexed by rank.
//!
//! It is faster than following hints, where each lookup must wait for the move before it.

use super::get;
use super::puzzle::Path;

/// The solutions to one goal. Each entry is a [`Path::bits`], which fits 64 bits because six cells
/// take at most 21 moves.
#[derive(Clone, Copy)]
pub(crate) struct Paths(pub(crate) &'static [u64]);

impl Paths {
    #[inline]
    pub(crate) const fn get(self, rank: usize, distance: u8) -> Option<Path> {
        match get(self.0, rank) {
            Some(bits) => Some(Path {
                bits: bits as u128,
                length: distance,
            }),
            None => None,
        }
    }
}
