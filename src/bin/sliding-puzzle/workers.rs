//! Threads that take jobs from one queue. None starts before there is a job for it.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::thread::{self, JoinHandle};
use std::{io, process};

use crossbeam_channel::{Receiver, Sender};

/// The exit status after a panic in a worker. It is the one that Rust gives a panic on the main thread.
pub const PANICKED: i32 = 101;
/// The stack of each thread. No job recurses, and the usual 2 MB a thread would soon use up a limited address space.
const STACK_BYTES: usize = 256 << 10;

/// Threads and their queue. Jobs are queued by value: freeing a boxed one on another thread would contend for
/// the allocator's lock.
pub struct Workers<Job> {
    queue: (Sender<Job>, Receiver<Job>),
    started: usize,
    /// The most threads that may start.
    limit: usize,
}

impl<Job: Send + 'static> Workers<Job> {
    pub fn new(limit: usize) -> Self {
        Self {
            queue: crossbeam_channel::unbounded(),
            started: 0,
            limit,
        }
    }

    /// Hands the job to whichever thread is free first. If the limit allows, it
    /// starts one more, which passes each of its jobs to `work`.
    pub fn submit(&mut self, job: Job, work: impl FnMut(Job) + Send + 'static) -> io::Result<()> {
        if self.started < self.limit {
            let jobs = self.queue.1.clone();
            start_thread(move || jobs.into_iter().for_each(work))?;
            self.started += 1;
        }
        self.queue.0.send(job).expect("this holds a receiver");
        Ok(())
    }
}

/// Starts a thread whose panic ends the whole run, which could otherwise wait for it for ever.
pub fn start_thread<T: Send + 'static>(
    run: impl FnOnce() -> T + Send + 'static,
) -> io::Result<JoinHandle<T>> {
    let run = || catch_unwind(AssertUnwindSafe(run)).unwrap_or_else(|_| process::exit(PANICKED));
    thread::Builder::new().stack_size(STACK_BYTES).spawn(run)
}
