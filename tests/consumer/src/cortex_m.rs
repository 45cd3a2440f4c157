//! What the Cortex-M0 programs share.

use core::hint::black_box;

/// Hands the status to QEMU.
pub fn exit(status: u8) -> ! {
    const SYS_EXIT_EXTENDED: usize = 0x20;
    const APPLICATION_EXIT: usize = 0x2_0026;
    loop {
        // SAFETY: this call reads the two words that it is given.
        unsafe {
            cortex_m_semihosting::syscall(SYS_EXIT_EXTENDED, &[APPLICATION_EXIT, status.into()]);
        }
    }
}

/// Runs one lookup that the optimiser can neither fold nor drop.
#[inline(always)]
pub fn probe<T, E>(lookup: impl Fn([[u8; 3]; 2]) -> Result<T, E>) -> ! {
    match lookup(black_box([[4, 1, 2], [5, 0, 3]])) {
        Ok(answer) => drop(black_box(answer)),
        Err(error) => drop(black_box(error)),
    }
    exit(0)
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    exit(crate::PANICKED)
}
