//! The check, as a WebAssembly module with no imports.

#![no_std]
#![no_main]

#[unsafe(no_mangle)]
extern "C" fn check() -> u8 {
    consumer::check()
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    core::arch::wasm32::unreachable()
}
