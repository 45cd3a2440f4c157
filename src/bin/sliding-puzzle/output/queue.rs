//! Writes pages in the order of the input, whichever order the workers finish them in.

use std::time::Duration;
use std::{process, thread};

use crossbeam_channel::{Receiver, RecvTimeoutError};

use super::PAGE_BYTES;
use super::page::Page;
use super::progress::Status;
use super::writer::{TICK, Writer};
use crate::workers::PANICKED;

/// The number of places in the queue, which bounds how far reading runs ahead of writing. The workers
/// need about that many boards to stay busy while one of them takes a minute.
pub const PLACES: usize = 4096;
/// The bytes that one place stands for. A longer page or record takes up several places.
pub const BYTES_PER_PLACE: usize = 4096;
/// The number of waiting places which shows that the input is a file and no dialogue. To be woken for each
/// answer would then cost more than a quick search does, so the writer naps and takes several at once.
const BACKLOG: usize = 64;
const NAP: Duration = Duration::from_millis(1);

pub enum Queued {
    Ready(Page),
    /// A page that a worker will send, and the progress of its search.
    Pending(Receiver<Page>, Status),
    /// A place that the long page or record before it takes up.
    Filled,
}

impl Writer {
    /// Writes all that the queue brings, until it is closed. `unsent` gathers the pages.
    pub fn serve(&mut self, queue: &Receiver<Queued>, unsent: &mut Page) {
        while let Some(place) = self.receive(queue, unsent, None) {
            match place {
                Queued::Ready(page) => unsent.append(page),
                Queued::Pending(page, status) => {
                    if page.is_empty() && queue.len() >= BACKLOG {
                        thread::sleep(NAP);
                    }
                    // Only a panic keeps a page from coming, and it has printed its message.
                    let page = self.receive(&page, unsent, Some(&status));
                    unsent.append(page.unwrap_or_else(|| process::exit(PANICKED)));
                }
                Queued::Filled => {}
            }
            if unsent.bytes() >= PAGE_BYTES {
                self.write(unsent);
            }
            self.tick(unsent, None);
        }
    }

    /// Returns the next item from `channel`, or `None` if its sender has gone. Before it waits, it
    /// writes `unsent`, so that no finished answer is held back.
    fn receive<T>(
        &mut self,
        channel: &Receiver<T>,
        unsent: &mut Page,
        search: Option<&Status>,
    ) -> Option<T> {
        if let Ok(item) = channel.try_recv() {
            return Some(item);
        }
        self.write(unsent);
        loop {
            match channel.recv_timeout(TICK) {
                Ok(item) => return Some(item),
                Err(RecvTimeoutError::Timeout) => self.tick(unsent, search),
                Err(RecvTimeoutError::Disconnected) => return None,
            }
        }
    }
}
