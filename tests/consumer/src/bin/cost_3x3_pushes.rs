//! The cost of a 3x3 distance in pushes.

#![no_std]
#![no_main]

use sliding_puzzle_lut::Board3x3;

#[cortex_m_rt::entry]
fn main() -> ! {
    consumer::cortex_m::probe_3x3(|rows| Board3x3::new(rows).map(Board3x3::push_distance))
}
