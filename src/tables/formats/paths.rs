//! The whole solution of each board of a small size, by its rank.
//!
//! Following hints makes each move wait for the lookup before it. One load of them all does not.

use super::get;
use super::puzzle::Path;

/// Each entry is the [`Path::bits`] of a solution. Six cells take 21 moves at most, so they fit.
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
