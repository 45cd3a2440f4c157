//! The size of a WebAssembly module that deals a board and gives a hint. The features choose its type.

#![no_std]
#![no_main]

use sliding_puzzle_lut::Move;

#[cfg(not(feature = "search"))]
fn first_hint(seed: u32) -> Option<Move> {
    sliding_puzzle_lut::Board3x3::shuffled(seed.into()).hint()
}

#[cfg(feature = "search")]
fn first_hint(seed: u32) -> Option<Move> {
    #[cfg(not(feature = "any-size"))]
    let board = sliding_puzzle_lut::Board4x4::shuffled(seed.into());
    #[cfg(feature = "any-size")]
    let board = {
        let size = sliding_puzzle_lut::Size::new(seed as usize % 11, seed as usize % 13).ok()?;
        sliding_puzzle_lut::AnyBoard::shuffled(size, seed.into())
    };
    let mut search = board.search()?;
    search.think();
    search.hint()
}

#[unsafe(no_mangle)]
extern "C" fn hint(seed: u32) -> u8 {
    first_hint(seed).map_or(u8::MAX, u8::from)
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    core::arch::wasm32::unreachable()
}
