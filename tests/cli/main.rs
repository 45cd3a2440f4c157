//! The built command, end to end.

mod advice;
mod alignment;
mod check;
mod commands;
mod data_sets;
mod exact;
mod first_tile;
mod grammar;
mod grid_ends;
mod headers;
mod kept;
mod large;
mod layouts;
mod lost_rows;
#[cfg(unix)]
mod manual;
#[path = "../oracle/mod.rs"]
mod oracle;
mod process;
mod pushes;
mod records;
mod released;
mod reports;
#[cfg(target_os = "linux")]
mod slow;
mod streams;
#[cfg(target_os = "linux")]
mod terminal;
mod threads;
mod wide;

use std::io::Write;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

const BINARY: &str = env!("CARGO_BIN_EXE_sliding-puzzle");

#[derive(Debug, PartialEq)]
struct Run {
    stdout: String,
    stderr: String,
    status: i32,
}

impl Run {
    fn of(child: Child) -> Self {
        let output = child.wait_with_output().unwrap();
        Self {
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
            status: output.status.code().unwrap_or(-1),
        }
    }

    fn json(&self) -> Vec<serde_json::Value> {
        self.stdout
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    #[track_caller]
    fn assert_fails(&self, status: i32, cause: &str) {
        assert_eq!(self.status, status, "{}", self.stderr);
        assert!(
            self.stderr.contains(cause),
            "{cause:?} is not in {:?}",
            self.stderr
        );
    }
}

/// The command with arguments split at spaces, and pipes on all three streams.
fn command(arguments: &str) -> Command {
    let mut command = Command::new(BINARY);
    command
        .args(arguments.split_whitespace())
        .env_remove("CLICOLOR_FORCE");
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

/// A short input is also fed a byte at a time, since no output may depend on where a pipe splits.
#[track_caller]
fn run(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    let input = input.as_ref();
    let whole = feed(arguments, input, usize::MAX);
    if (1..300).contains(&input.len()) && !arguments.contains("scramble") {
        assert_eq!(
            feed(arguments, input, 1),
            whole,
            "{arguments} < {}",
            input.escape_ascii()
        );
    }
    whole
}

fn feed(arguments: &str, input: &[u8], piece_length: usize) -> Run {
    let mut child = command(arguments).spawn().unwrap();
    let (mut stdin, has_ended) = (child.stdin.take().unwrap(), &AtomicBool::new(false));
    std::thread::scope(|scope| {
        scope.spawn(move || {
            for piece in input.chunks(piece_length) {
                // The command may rightly stop reading early.
                let _ = stdin.write_all(piece);
                while piece_length == 1 && has_unread_bytes(&stdin) && !has_ended.load(Relaxed) {
                    std::thread::yield_now();
                }
            }
        });
        let run = Run::of(child);
        has_ended.store(true, Relaxed);
        run
    })
}

#[cfg(target_os = "linux")]
fn has_unread_bytes(pipe: &ChildStdin) -> bool {
    rustix::io::ioctl_fionread(pipe).unwrap() > 0
}

#[cfg(not(target_os = "linux"))]
fn has_unread_bytes(_: &ChildStdin) -> bool {
    false
}

/// The standard output of a run that succeeds and has nothing else to say.
#[track_caller]
fn printed(arguments: &str, input: &str) -> String {
    let run = run(arguments, input);
    assert_eq!(
        (run.status, run.stderr.as_str()),
        (0, ""),
        "{arguments} < {input:?}"
    );
    run.stdout
}

/// The answers, with spaces for line ends. Each `invalid` has one message, and makes the status 1.
#[track_caller]
fn assert_answers(arguments: &str, input: &str, answers: &str) {
    assert_says(arguments, input, answers, "");
}

#[track_caller]
fn assert_says(arguments: &str, input: &str, answers: &str, says: &str) {
    let Run {
        stdout,
        stderr,
        status,
    } = run(arguments, input);
    assert_eq!(
        stdout.lines().collect::<Vec<_>>().join(" "),
        answers,
        "{input:?}"
    );
    assert_eq!(status, i32::from(answers.contains("invalid")), "{input:?}");
    assert_eq!(
        stderr.matches("error: ").count(),
        answers.matches("invalid").count()
    );
    assert!(stderr.contains(says), "{says:?} is not in {stderr:?}");
}
