//! Threads that take jobs from one queue. None starts before there is a job for it.

mod headroom;

use std::num::NonZero;
use std::thread::{self, JoinHandle};
use std::{io, process};

use crossbeam_channel::{Receiver, Sender};
pub use headroom::leaving_headroom;

/// The default workspaces of this many fit in 256 MB.
pub const MAX_THREADS: usize = 256;
/// The status of a run that a panic ends, as on the main thread.
pub const PANICKED: i32 = 101;
/// No job recurses, and the usual 2 MB a thread would soon use up a limited address space.
const STACK_BYTES: usize = 256 << 10;

pub struct Workers<Job, Work> {
    /// Each thread gets a copy.
    work: Work,
    queue: (Sender<Job>, Receiver<Job>),
    started: usize,
    /// `None` for as many as there are cores, until those have been counted.
    limit: Option<usize>,
}

impl<Job: Send + 'static, Work: FnMut(Job) + Clone + Send + 'static> Workers<Job, Work> {
    pub fn new(limit: Option<usize>, work: Work) -> Self {
        Self {
            work,
            queue: crossbeam_channel::unbounded(),
            started: 0,
            limit,
        }
    }

    /// Hands the job to whichever thread is free first. If none can start, it is done here and now.
    pub fn submit(&mut self, job: Job) {
        // Counting the cores reads files, which a lone job can do without.
        if self.started == 0 || self.started < *self.limit.get_or_insert_with(cores) {
            let (jobs, work) = (self.queue.1.clone(), self.work.clone());
            match start_thread(move || jobs.into_iter().for_each(work)) {
                Ok(_) => self.started += 1,
                Err(_) => self.limit = Some(self.started),
            }
        }
        match self.started {
            0 => (self.work)(job),
            _ => self.queue.0.send(job).expect("this holds a receiver"),
        }
    }
}

fn cores() -> usize {
    thread::available_parallelism()
        .map_or(1, NonZero::get)
        .min(MAX_THREADS)
}

/// A panic in this thread ends the whole run, which could otherwise wait for it for ever.
pub fn start_thread<T: Send + 'static>(
    run: impl FnOnce() -> T + Send + 'static,
) -> io::Result<JoinHandle<T>> {
    struct EndsRunOnPanic;

    impl Drop for EndsRunOnPanic {
        fn drop(&mut self) {
            if thread::panicking() {
                process::exit(PANICKED);
            }
        }
    }

    leaving_headroom(|| {
        thread::Builder::new().stack_size(STACK_BYTES).spawn(|| {
            let _guard = EndsRunOnPanic;
            run()
        })
    })
}
