//! The cost of `min_moves`, with the diagnosis of errors.

#![no_std]
#![no_main]

#[cortex_m_rt::entry]
fn main() -> ! {
    consumer::cortex_m::probe(sliding_puzzle_lut::min_moves)
}
