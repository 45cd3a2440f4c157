//! The cost of a shuffled 4x4 game in pushes, with a workspace of the recommended size.
//!
//! Such a search always solves segments of its solution again, which is what takes the most stack.

#![no_std]
#![no_main]

use core::hint::black_box;

use consumer::cortex_m::exit;
use sliding_puzzle_lut::{Board4x4, Search};

#[cortex_m_rt::entry]
fn main() -> ! {
    // The `entry` attribute makes this a safe `&mut`.
    static mut WORKSPACE: [u8; Search::WORKSPACE_BYTES] = [0; Search::WORKSPACE_BYTES];
    let Some(search) = Board4x4::shuffled(black_box(7)).search() else {
        exit(consumer::WRONG_ANSWER)
    };
    let mut search = search.in_pushes().with_workspace(WORKSPACE);
    while search.think() {}
    while search.hint().is_some_and(|hint| search.play(hint).is_ok()) {}
    exit(if search.distance() == Some(0) {
        0
    } else {
        consumer::WRONG_ANSWER
    })
}
