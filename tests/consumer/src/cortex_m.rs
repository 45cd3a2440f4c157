//! What the Cortex-M0 programs share.

use core::hint::black_box;

/// Hands the status to QEMU.
pub fn exit(status: u8) -> ! {
    const SYS_EXIT_EXTENDED: usize = 0x20;
    const APPLICATION_EXIT: usize = 0x2_0026;
    #[cfg(feature = "stack")]
    print_peak_stack();
    loop {
        // SAFETY: this call reads the two words that it is given.
        unsafe {
            cortex_m_semihosting::syscall(SYS_EXIT_EXTENDED, &[APPLICATION_EXIT, status.into()]);
        }
    }
}

/// The start-up code has painted the whole stack. This finds the lowest word that has changed.
#[cfg(feature = "stack")]
#[inline(always)]
fn print_peak_stack() {
    unsafe extern "C" {
        static _stack_start: u32;
        static _stack_end: u32;
    }
    #[inline(never)]
    fn print(bytes: usize) {
        cortex_m_semihosting::hprintln!("{}", bytes);
    }
    let mut word = &raw const _stack_end;
    // SAFETY: this reads only the stack, and stops at the latest at this function's own frame.
    unsafe {
        while word.read_volatile() == cortex_m_rt::STACK_PAINT_VALUE {
            word = word.add(1);
        }
    }
    print((&raw const _stack_start).addr() - word.addr());
}

/// Thinks, and plays hints to the goal. One wrong move comes first, since that runs the stages again.
#[cfg(feature = "search")]
#[inline(always)]
pub fn play_out(search: &mut sliding_puzzle_lut::Search<impl sliding_puzzle_lut::SearchKind>) -> ! {
    for direction in sliding_puzzle_lut::Move::ALL {
        if Some(direction) != search.hint() && search.play(direction).is_ok() {
            break;
        }
    }
    while search.think() {}
    while let Some(hint) = search.hint() {
        if search.play(hint).is_err() {
            exit(crate::WRONG_ANSWER);
        }
        search.think();
    }
    exit(if search.moves_played() > 1 {
        0
    } else {
        crate::WRONG_ANSWER
    })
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
