//! The workspaces of searches. Those of `--exact` come out of one share for all workers.

use std::sync::{Condvar, Mutex};

use memmap2::MmapMut;

use crate::workers::leaving_headroom;

/// With the tables, that stays under 256 MB.
const SHARED_BYTES: usize = 245_000_000;
/// The rest of the share lets other workers get on with easier boards meanwhile.
const LARGEST_LOAN: usize = 240_000_000;
const LOANS: u32 = 7;

static FREE_BYTES: Mutex<usize> = Mutex::new(SHARED_BYTES);
static HAS_MORE: Condvar = Condvar::new();
const NO_PANIC: &str = "a panic ends the run";

/// The sizes that a search of `--exact` goes through. Each is four times the last, as its beam is.
pub fn loan_sizes() -> impl Iterator<Item = usize> {
    (0..LOANS)
        .rev()
        .map(|steps| LARGEST_LOAN / 4_usize.pow(steps))
}

/// `None` if the system has no more. Mapped pages take memory only once they are used, and unlike an
/// allocator's they are sure to go back when they are dropped.
pub fn workspace(bytes: usize) -> Option<MmapMut> {
    leaving_headroom(|| MmapMut::map_anon(bytes)).ok()
}

/// The right to so many bytes of the share, until it is dropped.
pub struct Loan(usize);

impl Loan {
    /// `None` if the bytes are not free now, and it may not wait. A worker holds one loan at the most,
    /// so no two can wait for each other.
    pub fn new(bytes: usize, may_wait: bool) -> Option<Self> {
        let free = FREE_BYTES.lock().expect(NO_PANIC);
        let mut free =
            (HAS_MORE.wait_while(free, |free| may_wait && *free < bytes)).expect(NO_PANIC);
        *free = free.checked_sub(bytes)?;
        Some(Self(bytes))
    }
}

impl Drop for Loan {
    fn drop(&mut self) {
        *FREE_BYTES.lock().expect(NO_PANIC) += self.0;
        HAS_MORE.notify_all();
    }
}
