//! Pipes, terminals, full disks and endless input.

use std::io::{BufRead, BufReader, Write};
use std::process::Child;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use crate::{Run, command};

/// Only turns a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(60);

fn lines_from(child: &mut Child) -> Receiver<String> {
    let stdout = BufReader::new(child.stdout.take().unwrap());
    let (sender, receiver) = channel();
    std::thread::spawn(move || {
        stdout
            .lines()
            .try_for_each(|line| sender.send(line.unwrap()))
    });
    receiver
}

#[test]
fn a_writer_that_waits_gets_its_answer() {
    let mut child = command("").spawn().unwrap();
    let answers = lines_from(&mut child);
    for (question, answer) in [
        ("123405\n", "1"),
        ("112345\r\n", "invalid"),
        ("1 2/3 0\n", "0"),
        ("1 2 3\n5 4 0\n\n", "-1"),
        ("[[1,2,3],\n[4,5,0]]\n", "0"),
        ("867254301\n1234", "31"),
        ("05\n", "1"),
    ] {
        child
            .stdin
            .as_mut()
            .unwrap()
            .write_all(question.as_bytes())
            .unwrap();
        assert_eq!(answers.recv_timeout(PATIENCE).unwrap(), answer);
    }
    assert_eq!(Run::of(child).status, 1);
}

#[test]
fn endless_board_text_ends_the_run() {
    for piece in ["1", " ", "\0", "1 2 3\n", "1 2 3 4\n", "[\n", "words\n"] {
        let mut child = command("").spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        // Far more than the pipe holds, so a write fails once the command has gone.
        let writer = std::thread::spawn(move || stdin.write_all(piece.repeat(1 << 20).as_bytes()));
        Run::of(child).assert_fails(1, "4 KiB");
        assert!(
            writer.join().unwrap().is_err(),
            "{piece:?} was read to its end"
        );
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    for arguments in ["table --size 3x3", "scramble --json --count 1000000"] {
        let mut child = command(arguments).spawn().unwrap();
        drop(child.stdout.take());
        let run = Run::of(child);
        assert_eq!((run.status, run.stderr.as_str()), (0, ""));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    for arguments in ["123450", "table --size 3x3 --json", "--help"] {
        let full = std::fs::File::create("/dev/full").unwrap();
        Run::of(command(arguments).stdout(full).spawn().unwrap()).assert_fails(1, "cannot write");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn memory_stays_flat() {
    let mut child = command("").spawn().unwrap();
    let answers = lines_from(&mut child);
    // 25 MB in all, so keeping the input would pass the limit.
    let batch = format!("{:120}\n123\n405\n\n", "867254301").repeat(1000);
    for _ in 0..190 {
        child
            .stdin
            .as_mut()
            .unwrap()
            .write_all(batch.as_bytes())
            .unwrap();
    }
    for expected in ["31", "1"].repeat(190_000) {
        assert_eq!(answers.recv_timeout(PATIENCE).unwrap(), expected);
    }
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    let peak = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))
        .unwrap();
    assert!(
        peak.trim_end_matches("kB").trim().parse::<u32>().unwrap() < 10_000,
        "{peak}"
    );
    assert_eq!(Run::of(child).status, 0);
}

#[cfg(unix)]
#[test]
fn an_argument_that_is_not_utf8_is_a_bad_board() {
    use std::os::unix::ffi::OsStrExt;
    let board = std::ffi::OsStr::from_bytes(b"123\xa0450");
    Run::of(command("").arg(board).spawn().unwrap()).assert_fails(1, "not UTF-8");
}

#[cfg(target_os = "linux")]
mod terminal {
    use std::fs::File;
    use std::io::Read;

    use rustix::pty::{OpenptFlags, ioctl_tiocgptpeer, openpt, unlockpt};

    use super::*;

    /// The side that a person sees, and the side that the command holds.
    fn open() -> (File, File) {
        let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
        let screen = openpt(flags).unwrap();
        unlockpt(&screen).unwrap();
        let device = ioctl_tiocgptpeer(&screen, flags).unwrap();
        (screen.into(), device.into())
    }

    #[test]
    fn without_a_board_shows_the_help() {
        let (mut screen, device) = open();
        // An end of input, so that a command that reads fails this test and does not hang it.
        screen.write_all(b"\x04").unwrap();
        Run::of(command("").stdin(device).spawn().unwrap()).assert_fails(2, "Examples:");
    }

    #[test]
    fn has_colour_unless_no_color_is_set() {
        for (no_color, has_colour) in [("", true), ("1", false)] {
            let (mut screen, device) = open();
            let variables = [("NO_COLOR", no_color), ("TERM", "xterm")];
            let child = command("solve 123405")
                .envs(variables)
                .stdout(device)
                .spawn()
                .unwrap();
            assert_eq!(Run::of(child).status, 0);
            let mut shown = String::new();
            // A terminal ends with an error.
            screen.read_to_string(&mut shown).ok();
            assert!(shown.contains("tile 5 slides left"));
            assert_eq!(shown.contains('\u{1b}'), has_colour);
        }
    }
}
