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

/// Runs one lookup of a 2x3 board.
#[inline(always)]
pub fn probe<T, E>(lookup: impl Fn([[u8; 3]; 2]) -> Result<T, E>) -> ! {
    probe_with([[4, 1, 2], [5, 0, 3]], lookup)
}

/// Runs one lookup of one of the two hardest 3x3 boards.
#[inline(always)]
pub fn probe_3x3<T, E>(lookup: impl Fn([[u8; 3]; 3]) -> Result<T, E>) -> ! {
    probe_with([[8, 6, 7], [2, 5, 4], [3, 0, 1]], lookup)
}

/// The optimiser can neither fold nor drop this lookup.
#[inline(always)]
pub fn probe_with<Rows, T, E>(rows: Rows, lookup: impl Fn(Rows) -> Result<T, E>) -> ! {
    match lookup(black_box(rows)) {
        Ok(answer) => drop(black_box(answer)),
        Err(error) => drop(black_box(error)),
    }
    exit(0)
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    exit(crate::PANICKED)
}
