//! Keeps what can do without memory from taking the last of it.

use std::io;

use memmap2::MmapMut;

/// For the small allocations of the rest of the run, which would abort it if they failed.
const HEADROOM: usize = 4 << 20;

/// Lets `take` have only what is there beyond the headroom.
pub fn leaving_headroom<T>(take: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    let _held_meanwhile = MmapMut::map_anon(HEADROOM)?;
    take()
}
