//! The last stage: pages of answers and messages, written in the order of the input.
//!
//! While every board is small, the main thread writes its own pages. With the first large one the
//! `writer` moves to a thread, and pages reach it through a `queue`. So it can send answers on and
//! watch the pipe, whatever the reading and the searches are waiting for.

mod escape;
mod page;
mod pipe;
mod progress;
mod queue;
mod spreadsheet;
mod writer;

use std::cell::RefCell;
use std::fmt::Display;
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;
use std::{io, mem};

use anstream::{AutoStream, ColorChoice};
use crossbeam_channel::Sender;
pub use escape::escape_controls;
pub use page::{Appearance, Page, Totals};
pub use progress::Status;
use queue::{BYTES_PER_PLACE, PLACES, Queued};
pub use spreadsheet::Guarded;
use writer::Writer;
pub use writer::report_failed_write;

use crate::workers::start_thread;

/// The size at which a page is sent on to the writer.
const PAGE_BYTES: usize = 1 << 16;
const NO_PANIC: &str = "a panic ends the run";

/// The main thread's way to write. Readers share it with the command, for their notes.
pub struct Output {
    pub format: Appearance,
    page: RefCell<Page>,
    /// The writer. Once it has a thread of its own, that thread holds the lock.
    writer: Arc<Mutex<Writer>>,
    thread: RefCell<Option<(Sender<Queued>, JoinHandle<()>)>>,
}

impl Output {
    pub fn new(json: bool) -> Self {
        let colour = !json && AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        let format = Appearance { json, colour };
        Self {
            format,
            page: RefCell::new(Page::new(format)),
            writer: Arc::new(Mutex::new(Writer::new(format))),
            thread: RefCell::new(None),
        }
    }

    /// Lets `fill` add whole lines to the current page.
    #[inline(always)]
    pub fn write(&self, fill: impl FnOnce(&mut Page)) {
        let mut page = self.page.borrow_mut();
        fill(&mut page);
        if page.bytes() >= PAGE_BYTES {
            drop(page);
            self.flush();
        }
    }

    pub fn tell(&self, message: impl Display) {
        self.write(|page| page.tell(message));
    }

    pub fn tell_error(&self, message: impl Display) {
        self.write(|page| page.tell_error(message));
    }

    /// Sends the current page to the writer.
    pub fn flush(&self) {
        let page = &mut *self.page.borrow_mut();
        match &*self.thread.borrow() {
            Some(_) if page.bytes() == 0 => {}
            Some((queue, _)) => {
                let full = mem::replace(page, Page::new(self.format));
                enqueue(queue, full.bytes(), Queued::Ready(full));
            }
            None => {
                let mut writer = self.writer.lock().expect(NO_PANIC);
                writer.write(page);
                writer.tick(page, None);
            }
        }
    }

    /// Writes the answers so far, if they have waited long enough. Slow work on the main thread calls
    /// this often, so that they do not wait for a full page.
    pub fn tick(&self) {
        if self.thread.borrow().is_some() {
            return self.flush();
        }
        (self.writer.lock().expect(NO_PANIC)).tick(&mut self.page.borrow_mut(), None);
    }

    /// Reserves the next place in the output for a worker's page. `start` hands the job to the worker,
    /// with the channel for that page. `bytes` is the memory that the job holds meanwhile.
    pub fn await_page(
        &self,
        bytes: usize,
        start: impl FnOnce(Sender<Page>, Status) -> io::Result<()>,
    ) -> io::Result<()> {
        self.flush();
        let thread = &mut *self.thread.borrow_mut();
        let (queue, _) = match thread {
            Some(thread) => thread,
            None => {
                let (queue, places) = crossbeam_channel::bounded(PLACES);
                let (writer, mut unsent) = (Arc::clone(&self.writer), Page::new(self.format));
                let serve = move || writer.lock().expect(NO_PANIC).serve(&places, &mut unsent);
                thread.insert((queue, start_thread(serve)?))
            }
        };
        let ((sender, page), status) = (crossbeam_channel::bounded(1), Status::default());
        start(sender, status.clone())?;
        enqueue(queue, bytes, Queued::Pending(page, status));
        Ok(())
    }

    /// Waits until everything so far has been written.
    pub fn finish(&self) -> Totals {
        if self.thread.borrow().is_some() {
            self.flush();
        }
        if let Some((queue, handle)) = self.thread.take() {
            drop(queue);
            handle.join().expect(NO_PANIC);
        }
        let mut writer = self.writer.lock().expect(NO_PANIC);
        writer.write(&mut self.page.borrow_mut());
        writer.totals
    }
}

/// Queues `place`, and a filler for each [`BYTES_PER_PLACE`] of its `bytes`. Waits while the queue is full.
fn enqueue(queue: &Sender<Queued>, bytes: usize, place: Queued) {
    let filled = (0..bytes / BYTES_PER_PLACE).map(|_| Queued::Filled);
    for place in [place].into_iter().chain(filled) {
        queue.send(place).expect(NO_PANIC);
    }
}
