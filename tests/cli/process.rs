//! Pipes, terminals, full disks and endless input.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use crate::exact::HARD_5X5;
use crate::{Run, command, run};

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
    let plain = [
        ("123405\n", "1"),
        ("112345\r\n", "invalid"),
        ("1 2/3 0\n", "0"),
        ("1 2 3\n5 4 0\n\n", "-1"),
        ("[[1,2,3],\n[4,5,0]]\n", "0"),
        ("867254301\n1234", "31"),
        ("05\n", "1"),
        ("2x2\n1203\n", "1"),
    ];
    for (arguments, dialogue) in [
        ("", &plain[..]),
        ("", &[("[[1,2,3],[4,0,5]]\n", "1")]),
        ("", &[("112345\n", "invalid")]),
        ("", &[("id,board\n1,123405\n", "1"), ("2,\r\n", "invalid")]),
        (
            "",
            &[("{\"board\":\"123405\"}\n", "1"), ("{}\n", "invalid")],
        ),
        (
            "--size 2x3",
            &[("4 1 2\n5 0 3\n", "5"), ("123\n405\n", "1")],
        ),
        (
            "--lines",
            &[("\n", "invalid"), ("1230\n", "0"), ("oops\n", "invalid")],
        ),
        ("--lines", &[("1\n", "invalid")]),
    ] {
        let mut child = command(arguments).spawn().unwrap();
        let answers = lines_from(&mut child);
        for (question, answer) in dialogue {
            child
                .stdin
                .as_mut()
                .unwrap()
                .write_all(question.as_bytes())
                .unwrap();
            assert_eq!(answers.recv_timeout(PATIENCE).unwrap(), *answer);
        }
        let has_invalid = dialogue.iter().any(|&(_, answer)| answer == "invalid");
        assert_eq!(Run::of(child).status, i32::from(has_invalid));
    }
}

#[test]
fn an_endless_record_ends_the_run() {
    for (start, piece) in [
        ("id,board\n1,\"", "a\n"),
        ("id,board\n", "a"),
        ("{\"board\":\"", "a"),
        ("{\"board\":\n", " [\n"),
        ("[{\"board\":\"", "a"),
    ] {
        let mut child = command("").spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let input = start.to_string() + &piece.repeat(4 << 20);
        let writer = std::thread::spawn(move || stdin.write_all(input.as_bytes()));
        Run::of(child).assert_fails(1, "1 MiB");
        assert!(
            writer.join().unwrap().is_err(),
            "{start:?} was read to its end"
        );
    }
}

#[test]
fn bad_usage_is_status_2_even_if_no_one_listens() {
    // A pipe whose reader has gone before the command starts.
    let mut gone = command("--version").spawn().unwrap();
    let closed = gone.stdin.take().unwrap();
    gone.wait().unwrap();
    let status = command("--fast").stderr(closed).status().unwrap();
    assert_eq!(status.code(), Some(2));
}

#[test]
fn endless_board_text_ends_the_run() {
    for piece in ["1", " ", "\0", "1 2 3\n", "5 6 7 0\n", "[\n", "words\n"] {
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

/// A run that answers one board, and then searches for so long: the second could take days.
#[cfg(target_os = "linux")]
fn long_search(command: &mut Command, seconds: &str) -> Child {
    let mut child = command
        .args(["--exact", "--time-limit", seconds])
        .spawn()
        .unwrap();
    let boards = format!("123405\n{HARD_5X5}\n");
    child
        .stdin
        .take()
        .unwrap()
        .write_all(boards.as_bytes())
        .unwrap();
    child
}

/// Kills a command that does not end by itself, which then has no status.
#[cfg(target_os = "linux")]
fn finish(mut child: Child) -> Run {
    let start = Instant::now();
    while child.try_wait().unwrap().is_none() && start.elapsed() < PATIENCE {
        std::thread::sleep(Duration::from_millis(10));
    }
    child.kill().unwrap();
    Run::of(child)
}

#[cfg(target_os = "linux")]
#[test]
fn slow_work_sends_its_answers_on_and_stops_when_they_can_go_nowhere() {
    let deals = command("scramble --size 3x4 -d 40 -n 1000000000")
        .spawn()
        .unwrap();
    for mut child in [long_search(&mut command(""), "inf"), deals] {
        let mut first = [0; 1 << 16];
        let length = child.stdout.take().unwrap().read(&mut first).unwrap();
        // A full buffer would have been sent on in any case.
        assert!((1..1 << 15).contains(&length));
        let run = finish(child);
        assert_eq!((run.status, run.stderr.as_str()), (0, ""));
    }
    let full = std::fs::File::create("/dev/full").unwrap();
    finish(long_search(command("").stdout(full), "inf")).assert_fails(1, "cannot write");
}

#[test]
fn a_file_that_cannot_be_read_costs_no_other() {
    let run = run("--file missing.txt src - missing.txt", "123405");
    assert_eq!((run.stdout.as_str(), run.status), ("1\n", 1));
    assert_eq!(run.stderr.matches("cannot read").count(), 3);
}

#[test]
fn no_control_character_is_written_raw() {
    let nasty = "a\u{1b}[2J\u{7}\u{7f}\u{9b}";
    for before in [
        "--size=",
        "--time-limit=",
        "solve --notation=",
        "--",
        "--json ",
        "--file=",
        "--goal=",
        "--column=",
    ] {
        let run = run(&format!("{before}{nasty}"), "board,id\n123405,1");
        let written = run.stdout + &run.stderr;
        assert!(run.status != 0 && written.contains("2J"), "{written}");
        assert!(
            written.chars().all(|it| it == '\n' || !it.is_control()),
            "{written:?}"
        );
    }
    assert_eq!(run("--json --lines", nasty).json()[0]["input"], nasty);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "a sweep"]
fn memory_stays_flat() {
    let padding = " ".repeat(120);
    let check_memory =
        |start: &str, two_boards: &str, end: &str| check_peak("", start, two_boards, end);
    check_peak(
        "--keep 2",
        "board,id\n",
        &format!("867254301,{padding}\n123405,\n"),
        "",
    );
    check_memory("", &format!("867254301{padding}\n123\n405\n\n"), "");
    check_memory(
        "board,note\n",
        &format!("867254301,{padding}\n123405,\n"),
        "",
    );
    check_memory(
        "",
        &format!("{{\"board\":867254301{padding}}}\n{{\"board\":123405}}\n"),
        "",
    );
    check_memory(
        "[",
        &format!("\"867254301{padding}\",[1,2,3,4,0,5],"),
        "\"1230\"]",
    );
}

/// `two_boards` come to 25 MB in all, so keeping the input would pass the limit.
#[cfg(target_os = "linux")]
fn check_peak(arguments: &str, start: &str, two_boards: &str, end: &str) {
    let mut child = command(arguments).spawn().unwrap();
    let answers = lines_from(&mut child);
    let input = [start, &two_boards.repeat(190_000), end].concat();
    child
        .stdin
        .as_mut()
        .unwrap()
        .write_all(input.as_bytes())
        .unwrap();
    for expected in ["31", "1"].repeat(190_000) {
        let answer = answers.recv_timeout(PATIENCE).unwrap();
        assert_eq!(answer.rsplit('\t').next(), Some(expected));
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
    Run::of(command("").arg(board).spawn().unwrap())
        .assert_fails(1, "character 4: unexpected character");
}

#[cfg(target_os = "linux")]
mod terminal {
    use std::fs::File;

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
    fn a_long_search_shows_its_range() {
        let (mut screen, device) = open();
        let arguments = format!("--exact {}", HARD_5X5);
        let mut child = command(&arguments).stderr(device).spawn().unwrap();
        let mut shown = [0; 11];
        screen.read_exact(&mut shown).unwrap();
        child.kill().and_then(|()| child.wait()).unwrap();
        assert!(matches!(
            shown.split_last(),
            Some((b'0'..=b'9', b"searching "))
        ));
    }

    #[test]
    fn a_long_run_shows_how_far_it_is() {
        let (mut screen, device) = open();
        let nowhere = File::create("/dev/null").unwrap();
        let mut endless = command("scramble -n 1000000000000");
        let mut child = endless.stdout(nowhere).stderr(device).spawn().unwrap();
        let mut shown = [0; 13];
        screen.read_exact(&mut shown).unwrap();
        child.kill().and_then(|()| child.wait()).unwrap();
        assert!(shown.starts_with(b"boards done: "));
    }

    #[test]
    fn no_progress_is_shown_once_answers_have_gone_down_a_pipe() {
        let (mut screen, device) = open();
        let child = long_search(command("").stderr(device), "1");
        assert_eq!(Run::of(child).stdout.lines().count(), 2);
        let mut shown = String::new();
        screen.read_to_string(&mut shown).ok();
        assert!(shown.starts_with("note: the search"), "{shown:?}");
    }

    #[test]
    fn one_ctrl_d_ends_the_input() {
        let (mut screen, device) = open();
        // A command that read on would answer the second board too.
        screen.write_all(b"123405\n\x04412503\n\x04\x04").unwrap();
        let run = Run::of(command("--file -").stdin(device).spawn().unwrap());
        assert_eq!(run.stdout, "1\n");
    }

    #[test]
    fn has_colour_unless_it_is_turned_off() {
        for (variable, has_colour) in [
            (("NO_COLOR", ""), true),
            (("NO_COLOR", "1"), false),
            (("CLICOLOR", "0"), false),
            (("TERM", "dumb"), false),
        ] {
            let (mut screen, device) = open();
            let child = command("solve 123405")
                .env_clear()
                .envs([("TERM", "xterm"), variable])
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
