//! The control of `.ci/costs`: it carries all that the other programs must not.

#![no_std]
#![no_main]

use core::hint::black_box;

use sliding_puzzle_lut::{Board, min_moves};

#[cortex_m_rt::entry]
fn main() -> ! {
    let board: Board = black_box("412/503").parse().unwrap();
    black_box(board);
    consumer::cortex_m::probe(black_box(min_moves as fn(_) -> _))
}
