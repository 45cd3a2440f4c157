//! Pipes, full disks and endless input.

use std::io::{BufRead, BufReader, Write};
use std::process::Child;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use crate::{Run, command, run};

/// Only turns a hang into a failure.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub fn lines_from(child: &mut Child) -> Receiver<String> {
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
        (
            "--lines --threads 5",
            &[
                ("123456789abcde0f\n", "1"),
                ("oops\n", "invalid"),
                ("1230\n", "0"),
                ("123456789abcdef0\n", "0"),
            ],
        ),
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
        ("", "[\n"),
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
    for piece in ["1", " ", "\0", "5 200 300 400 500 600\n", "words\n"] {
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
