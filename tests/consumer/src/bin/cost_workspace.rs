//! The cost of a shuffled 4x4 game whose `Search` has a workspace in static RAM.

#![no_std]
#![no_main]

use core::hint::black_box;

use consumer::cortex_m::{exit, play_out};
use sliding_puzzle_lut::Board4x4;

#[cortex_m_rt::entry]
fn main() -> ! {
    // The `entry` attribute makes this a safe `&mut`.
    static mut WORKSPACE: [u8; 32_768] = [0; 32_768];
    let Some(search) = Board4x4::shuffled(black_box(7)).search() else {
        exit(consumer::WRONG_ANSWER)
    };
    play_out(&mut search.with_workspace(WORKSPACE))
}
