//! The 3x3 distance table, which stores each distance divided by two so that it fits four bits.
//!
//! The lowest bit need not be stored. Colour the grid like a chessboard: every move takes the blank
//! to the other colour, so the distance is odd exactly when the blank's colour differs from its
//! colour in the goal.

use super::packed;
use super::puzzle::UNREACHABLE;
use super::triple_hash::Key;

/// The width of an entry. A 3x3 board takes at most 31 moves, so half of that fits four bits.
pub(crate) const BITS: usize = 4;

/// Half the distance of each board that can reach one goal, indexed by its slot.
#[derive(Clone, Copy)]
pub(crate) struct Halves {
    pub(crate) bytes: &'static [u8],
    /// The cell of the goal's blank. The goal is `Tiles::ordered` with the blank there.
    pub(crate) goal_blank: u8,
}

impl Halves {
    // Inlined, so that the standard goal's fields become constants.
    /// Returns the distance of the board with this key, or [`UNREACHABLE`].
    #[inline(always)]
    pub(crate) const fn distance(self, key: Key) -> u8 {
        let Some(half) = packed::read(self.bytes, BITS, key.slot) else {
            return past_the_end();
        };
        // With three columns, the colours alternate all through the reading order.
        let goal_colour = self.goal_blank % 2;
        (2 * half + (key.colour ^ goal_colour)) | key.unreachable_mask()
    }
}

/// Returns the result for a slot past the end of the table, which no valid key has. Marking it cold
/// keeps the compiler from merging this path into the usual one, which would slow that down.
#[cold]
#[inline]
const fn past_the_end() -> u8 {
    UNREACHABLE
}
