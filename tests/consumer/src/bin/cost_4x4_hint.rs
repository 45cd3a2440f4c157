//! The cost of a 4x4 hint, for the first of Korf's boards turned to the standard goal.

#![no_std]
#![no_main]

use sliding_puzzle_lut::Board4x4;

#[cortex_m_rt::entry]
fn main() -> ! {
    let rows = [[13, 6, 8, 12], [15, 14, 0, 10], [11, 7, 4, 5], [9, 1, 3, 2]];
    consumer::cortex_m::probe_with(rows, |rows| Board4x4::new(rows).map(Board4x4::hint))
}
