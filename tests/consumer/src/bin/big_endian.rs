//! The check, on big-endian AArch64 under a Linux user-mode emulator.

#![no_std]
#![no_main]

const _: () = assert!(cfg!(target_endian = "big"));

fn exit(status: u8) -> ! {
    // SAFETY: system call 93 is `exit`, which does not return.
    unsafe { core::arch::asm!("svc 0", in("x8") 93, in("x0") u64::from(status), options(noreturn)) }
}

#[unsafe(no_mangle)]
extern "C" fn _start() -> ! {
    exit(consumer::check())
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    exit(consumer::PANICKED)
}
