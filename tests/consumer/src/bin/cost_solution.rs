//! The cost of a 2x3 hint and solution.

#![no_std]
#![no_main]

use sliding_puzzle_lut::Board;

#[cortex_m_rt::entry]
fn main() -> ! {
    consumer::cortex_m::probe(|rows| Board::new(rows).map(|board| (board.hint(), board.solution())))
}
