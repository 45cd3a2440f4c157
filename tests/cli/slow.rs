//! Slow runs: closed and paused pipes, Ctrl-C, and too little memory. Nothing here is timed.

use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use crate::exact::HARD_5X5;
use crate::process::{PATIENCE, lines_from};
use crate::{BINARY, Run, command, printed};

/// A run that answers one board, and then searches for so long: the second could take days.
pub fn long_search(command: &mut Command, seconds: &str) -> Child {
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
fn finish(mut child: Child) -> Run {
    let start = Instant::now();
    while child.try_wait().unwrap().is_none() && start.elapsed() < PATIENCE {
        std::thread::sleep(Duration::from_millis(10));
    }
    child.kill().unwrap();
    Run::of(child)
}

#[test]
fn slow_work_sends_its_answers_on_and_stops_when_they_can_go_nowhere() {
    let deals = command("scramble --size 3x4 -d 40 -n 1000000000")
        .spawn()
        .unwrap();
    let searches =
        ["", "--threads 1", "--threads 9"].map(|threads| long_search(&mut command(threads), "inf"));
    for mut child in searches.into_iter().chain([deals]) {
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
fn a_socket_that_is_closed_ends_the_run_as_quietly() {
    let (mut ours, theirs) = std::os::unix::net::UnixStream::pair().unwrap();
    let child = command("table --size 3x3")
        .stdout(std::os::fd::OwnedFd::from(theirs))
        .spawn()
        .unwrap();
    // Closing it with answers unread resets the connection, while the command waits to write more.
    ours.read_exact(&mut [0; 2]).unwrap();
    std::thread::sleep(Duration::from_millis(300));
    drop(ours);
    let run = finish(child);
    assert_eq!((run.status, run.stderr.as_str()), (0, ""));
}

fn write_in_background(child: &mut Child, text: String) -> std::thread::JoinHandle<bool> {
    let mut stdin = child.stdin.take().unwrap();
    std::thread::spawn(move || stdin.write_all(text.as_bytes()).is_ok())
}

#[test]
fn a_closed_pipe_is_noticed_while_nothing_is_written() {
    // Each walk ends at one of 180 boards, so the last few take thousands of long repeats.
    let mut repeats = command("scramble --walk 65535 --unique -n 180")
        .spawn()
        .unwrap();
    // This one waits for more input.
    let mut waiting = command("--threads 9").spawn().unwrap();
    let mut stdin = waiting.stdin.take().unwrap();
    stdin.write_all(b"123456789abcde0f\n").unwrap();
    for child in [&mut repeats, &mut waiting] {
        child
            .stdout
            .take()
            .unwrap()
            .read_exact(&mut [0; 2])
            .unwrap();
    }
    for run in [repeats, waiting].map(finish) {
        assert_eq!((run.status, run.stderr.as_str()), (0, ""));
    }
}

#[test]
#[ignore = "it takes seconds"]
fn reading_runs_only_so_far_ahead_of_a_slow_board() {
    let long_id = "a".repeat(1 << 16);
    for (id, board) in [
        ("a", "123456789abcde0f"),
        (&long_id, "123456789abcde0f"),
        (&long_id, "123405"),
    ] {
        let row = format!("{id},{board}\n");
        let mut child = command("--keep id --json --exact --time-limit inf --threads 3")
            .spawn()
            .unwrap();
        let table = format!(
            "id,board\na,\"{HARD_5X5}\"\n{}",
            row.repeat((24 << 20) / row.len())
        );
        let writer = write_in_background(&mut child, table);
        // Only the main thread reads, and it sleeps for good once the queue is full.
        let status =
            || std::fs::read_to_string(format!("/proc/{0}/task/{0}/io", child.id())).unwrap();
        let mut before = String::new();
        while std::mem::replace(&mut before, status()) != before {
            std::thread::sleep(Duration::from_millis(150));
        }
        drop(child.stdout.take());
        assert_eq!(finish(child).status, 0);
        assert!(!writer.join().unwrap(), "all of it was read");
    }
}

#[test]
#[ignore = "it waits for a second"]
fn a_reader_that_pauses_uses_up_no_time_limit() {
    let mut child = command("--exact --time-limit 1 --json --threads 1")
        .spawn()
        .unwrap();
    // The first large board starts the threads, and the small ones fill the pipe while the next waits
    // in the queue. Each takes some milliseconds of search.
    let far = "15 4 14 7/11 3 10 6/2 13 9 5/8 1 0 12\n";
    let boards = [far, &"123405\n".repeat(1800), &far.repeat(2)].concat();
    write_in_background(&mut child, boards);
    std::thread::sleep(Duration::from_millis(1200));
    let run = Run::of(child);
    assert_eq!((run.status, &run.json()[1802]["distance"]), (0, &53.into()));
}

#[test]
fn a_run_that_is_killed_leaves_whole_lines_in_the_pipe() {
    for arguments in [
        "table --size 3x3 --json",
        "scramble --size 4x4 --json --quick -n 999999",
    ] {
        let mut child = command(arguments).spawn().unwrap();
        let mut stdout = child.stdout.take().unwrap();
        while rustix::io::ioctl_fionread(&stdout).unwrap() < 1 << 15 {
            std::thread::sleep(Duration::from_millis(10));
        }
        child.kill().and_then(|()| child.wait()).unwrap();
        let mut text = String::new();
        stdout.read_to_string(&mut text).unwrap();
        assert!(text.ends_with("}\n"), "{arguments}");
    }
}

#[test]
fn small_boards_start_no_thread_and_large_ones_no_more_than_allowed() {
    let mut child = command("--threads 3").spawn().unwrap();
    let (answers, tasks) = (lines_from(&mut child), format!("/proc/{}/task", child.id()));
    // Beside the workers stand the reader and the writer.
    for (board, threads) in [("867254301\n", 1), ("123456789abcde0f\n", 3 + 2)] {
        for _ in 0..10 {
            child
                .stdin
                .as_mut()
                .unwrap()
                .write_all(board.as_bytes())
                .unwrap();
            answers.recv_timeout(PATIENCE).unwrap();
        }
        assert_eq!(std::fs::read_dir(&tasks).unwrap().count(), threads);
    }
    assert_eq!(Run::of(child).status, 0);
}

/// The status is -1 if the run aborts.
fn with_memory(kilobytes: u32, arguments: &str) -> Run {
    let script = format!("ulimit -v {kilobytes}; exec \"$0\" {arguments}");
    let mut shell = Command::new("sh");
    shell
        .args(["-c", &script, BINARY])
        .env_remove("RUST_BACKTRACE")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    Run::of(shell.spawn().unwrap())
}

#[test]
#[ignore = "it takes seconds"]
fn low_memory_never_changes_an_answer() {
    for call in [
        "--size 5x5 -n 6",
        "--size 3x5 -n 6 --exact --time-limit inf",
        "--size 4x4 -n 99 --quick",
    ] {
        let call = format!("scramble --seed 1 --json --threads 200 {call}");
        let expected = printed(&call, "");
        let runs = (12..36)
            .step_by(3)
            .map(|megabytes| with_memory(megabytes * 1000, &call));
        let errors = runs.filter(|run| {
            // A search that is refused a wider workspace prints the range that it has, with an error.
            let is_refused = run.stderr.contains("was refused its memory");
            assert!(is_refused || expected.starts_with(&run.stdout), "{call}");
            assert!(run.status != 0 || run.stdout == expected, "{call}");
            run.status == 1 && (is_refused || run.stderr.contains("--threads"))
        });
        assert!(errors.count() > 0, "{call}");
    }
}

#[test]
#[ignore = "it takes seconds"]
fn too_little_memory_is_an_error_for_exact_and_for_unique() {
    let far = with_memory(25_000, &format!("--exact --time-limit inf {HARD_5X5}"));
    far.assert_fails(1, "--exact needs up to 256 MB");
    for options in ["-n 9000000", "-d 30 -n 1000000"] {
        let call = format!("scramble --size 4x4 --unique {options}");
        with_memory(28_000, &call).assert_fails(1, "--unique has run out of memory");
    }
}
