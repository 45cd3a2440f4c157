//! The generated tables that solve the top rows and left columns of a board larger than 5x5.

pub(crate) use super::formats::window::Window;

// Defines `LONE_TILE`, and `LAST_TWO` for rows of two to six cells.
include!(concat!(env!("OUT_DIR"), "/windows.rs"));

/// Returns the table that places the last two tiles of a row of `cells` cells. Rows that are wider
/// than the widest table use that one.
pub(crate) fn last_two(cells: u8) -> Window {
    let [.., widest] = LAST_TWO;
    *LAST_TWO
        .get(usize::from(cells).wrapping_sub(2))
        .unwrap_or(&widest)
}
