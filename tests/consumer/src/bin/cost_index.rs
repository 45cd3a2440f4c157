//! The cost of `Board::from_index` and `distance`.

#![no_std]
#![no_main]

use sliding_puzzle_lut::Board;

#[cortex_m_rt::entry]
fn main() -> ! {
    consumer::cortex_m::probe_with(514, |index| {
        Board::from_index(index).map(Board::distance).ok_or(())
    })
}
