//! The cost of a 2x3 distance, hint and solution in pushes.

#![no_std]
#![no_main]

use sliding_puzzle_lut::Board;

#[cortex_m_rt::entry]
fn main() -> ! {
    let ask = |board: Board| {
        (
            board.push_distance(),
            board.push_hint(),
            board.push_solution(),
        )
    };
    consumer::cortex_m::probe(|rows| Board::new(rows).map(ask))
}
