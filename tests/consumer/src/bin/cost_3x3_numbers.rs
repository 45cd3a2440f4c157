//! The cost of a 3x3 distance from an index, and then from packed tiles.

#![no_std]
#![no_main]

use core::hint::black_box;

use sliding_puzzle_lut::Board3x3;

#[cortex_m_rt::entry]
fn main() -> ! {
    black_box(Board3x3::from_index(black_box(362_879)).map(Board3x3::distance));
    consumer::cortex_m::probe_with(0x8_6725_4301, |packed| {
        Board3x3::from_packed(packed).map(Board3x3::distance)
    })
}
