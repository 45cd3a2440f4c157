//! The cost of `Board::from_packed` and `distance`, with the diagnosis of errors.

#![no_std]
#![no_main]

use sliding_puzzle_lut::Board;

#[cortex_m_rt::entry]
fn main() -> ! {
    consumer::cortex_m::probe_with(0x41_2503, |packed| {
        Board::from_packed(packed).map(Board::distance)
    })
}
