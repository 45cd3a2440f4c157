//! Finds out what is at the other end of standard output.

/// The longest write that a pipe takes whole.
#[cfg(any(target_os = "linux", target_os = "macos"))]
pub const WHOLE_WRITE: usize = rustix::pipe::PIPE_BUF;
/// The longest write that a pipe is sure to take whole: the least that POSIX allows.
#[cfg(all(unix, not(any(target_os = "linux", target_os = "macos"))))]
pub const WHOLE_WRITE: usize = 512;
/// No limit on a write. Other systems promise no whole writes, so short ones would only be slow.
#[cfg(not(unix))]
pub const WHOLE_WRITE: usize = usize::MAX;

/// Returns whether another program reads standard output.
#[cfg(unix)]
pub fn is_pipe() -> bool {
    use rustix::fs::{FileType, fstat};
    let kind = fstat(std::io::stdout()).map(|status| FileType::from_raw_mode(status.st_mode));
    matches!(kind, Ok(FileType::Fifo | FileType::Socket))
}

/// Returns whether the reader of standard output has gone. A write would tell that too, but only after
/// the next answer.
#[cfg(unix)]
pub fn is_closed() -> bool {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    let stdout = std::io::stdout();
    let mut polled = [PollFd::new(&stdout, PollFlags::OUT)];
    poll(&mut polled, Some(&Timespec::default())).is_ok()
        && (polled[0].revents()).intersects(PollFlags::ERR | PollFlags::HUP)
}

#[cfg(windows)]
pub fn is_pipe() -> bool {
    winapi_util::file::typ(std::io::stdout()).is_ok_and(|kind| kind.is_pipe())
}

#[cfg(not(any(unix, windows)))]
pub use is_closed as is_pipe;

#[cfg(not(unix))]
pub fn is_closed() -> bool {
    false
}
