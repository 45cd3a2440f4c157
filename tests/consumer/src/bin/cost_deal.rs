//! The cost of a dealt 4x4 game that a `Search` follows.

#![no_std]
#![no_main]

use core::hint::black_box;

use consumer::cortex_m::{exit, play_out};
use sliding_puzzle_lut::Board4x4;

#[cortex_m_rt::entry]
fn main() -> ! {
    let Ok(board) = Board4x4::deal(20..=20, black_box(7)) else {
        exit(consumer::WRONG_ANSWER)
    };
    let Some(mut search) = board.search() else {
        exit(consumer::WRONG_ANSWER)
    };
    play_out(&mut search)
}
