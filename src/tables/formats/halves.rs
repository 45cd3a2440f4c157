//! Half the distance of each board that can reach a goal, by its slot.
//!
//! The other half is not needed: every move takes the blank to the other colour, so the distance is
//! odd just when the blank's colour is not the goal's.

use super::packed;
use super::puzzle::UNREACHABLE;
use super::triple_hash::Key;

/// 3x3 takes at most 31 moves.
pub(crate) const BITS: usize = 4;

#[derive(Clone, Copy)]
pub(crate) struct Halves {
    pub(crate) bytes: &'static [u8],
    /// The goal is `Tiles::ordered` with the blank in this cell.
    pub(crate) goal_blank: u8,
}

impl Halves {
    // Inlined so that the fields of the standard goal fold into constants.
    #[inline(always)]
    pub(crate) const fn distance(self, key: Key) -> u8 {
        let Some(half) = packed::read(self.bytes, BITS, key.slot) else {
            return past_the_end();
        };
        // In three columns, the colours alternate all through the reading order.
        let goal_colour = self.goal_blank % 2;
        (2 * half + (key.colour ^ goal_colour)) | key.unreachable_mask()
    }
}

/// No key leads here. Saying so keeps the compiler from merging this path into the usual one.
#[cold]
#[inline]
const fn past_the_end() -> u8 {
    UNREACHABLE
}
