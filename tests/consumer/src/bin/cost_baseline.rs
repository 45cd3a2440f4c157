//! The cost of a program with no lookup.

#![no_std]
#![no_main]

#[cortex_m_rt::entry]
fn main() -> ! {
    consumer::cortex_m::probe(|_| Ok::<(), ()>(()))
}
