//! The check of 4x4, on Cortex-M0.

#![no_std]
#![no_main]

#[cortex_m_rt::entry]
fn main() -> ! {
    consumer::cortex_m::exit(consumer::check_4x4())
}
