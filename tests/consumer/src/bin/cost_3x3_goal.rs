//! The cost of a game with a `const` 3x3 goal: a deal, a distance, a hint and a solution.

#![no_std]
#![no_main]

use core::hint::black_box;

use consumer::GOAL;
use sliding_puzzle_lut::Board3x3;

#[cortex_m_rt::entry]
fn main() -> ! {
    consumer::cortex_m::probe_3x3(|rows| {
        let dealt = GOAL.within(18..=22).nth(black_box(1234));
        Board3x3::new(rows).map(|board| {
            let board = dealt.unwrap_or(board);
            (GOAL.distance(board), GOAL.hint(board), GOAL.solution(board))
        })
    })
}
