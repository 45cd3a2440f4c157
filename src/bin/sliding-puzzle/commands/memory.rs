//! The memory that all searches share.
//!
//! A search that needs more than is free waits for it. An equal share for each thread would make the
//! answers depend on the number of threads.

use std::io;
use std::sync::{Condvar, Mutex};

use memmap2::MmapMut;

/// The bytes that all workspaces may take together. With the tables, that stays under 256 MB.
pub const ALL_BYTES: usize = 240_000_000;
const NO_PANIC: &str = "a panic ends the run";

static FREE_BYTES: Mutex<usize> = Mutex::new(ALL_BYTES);
static FREED: Condvar = Condvar::new();

/// Waits until `bytes` of the shared limit are free, and calls `work` with a new workspace of that size. It
/// fails if the operating system refuses the memory.
pub fn lend<T>(bytes: usize, work: impl FnOnce(&mut [u8]) -> T) -> io::Result<T> {
    let free = FREE_BYTES.lock().expect(NO_PANIC);
    *FREED
        .wait_while(free, |free| *free < bytes)
        .expect(NO_PANIC) -= bytes;
    let result = MmapMut::map_anon(bytes).map(|mut workspace| work(&mut workspace));
    *FREE_BYTES.lock().expect(NO_PANIC) += bytes;
    FREED.notify_all();
    result
}
