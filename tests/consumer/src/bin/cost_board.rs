//! The cost of `Board::new` and `distance`, with the diagnosis of errors.

#![no_std]
#![no_main]

use sliding_puzzle_lut::Board;

#[cortex_m_rt::entry]
fn main() -> ! {
    consumer::cortex_m::probe(|rows| Board::new(rows).map(Board::distance))
}
