//! The check of 3x3 with a `const` goal, on Cortex-M0.

#![no_std]
#![no_main]

#[cortex_m_rt::entry]
fn main() -> ! {
    consumer::cortex_m::exit(consumer::check_goal())
}
