//! The generated tables that peel the rows and columns beyond five.

pub(crate) use super::formats::window::Window;

// Defines `LONE_TILE`, and `LAST_TWO` for rows of two to six cells.
include!(concat!(env!("OUT_DIR"), "/windows.rs"));

/// For the last two tiles of a row of so many cells. Those beyond the widest window's share it.
pub(crate) fn last_two(cells: u8) -> Window {
    let [.., widest] = LAST_TWO;
    *LAST_TWO
        .get(usize::from(cells).wrapping_sub(2))
        .unwrap_or(&widest)
}
