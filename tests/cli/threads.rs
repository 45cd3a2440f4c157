//! Any number of threads gives the same bytes as one.

#[path = "../../src/bin/sliding-puzzle/workers.rs"]
mod workers;

use std::io::{Read, Write};
use std::process::{Command, Stdio};
use std::{env, fs, thread};

use crate::exact::HARD_5X5;
use crate::{command, printed, run};

const LOWERED: &str = "note: --threads is lowered to";

/// Both streams in the order in which they were written, but for a note on `--threads`, and the status.
fn transcript(arguments: &str, input: &str) -> (String, Option<i32>) {
    let name = format!(
        "{}/{:?}",
        env!("CARGO_TARGET_TMPDIR"),
        thread::current().id()
    );
    let file = fs::File::create(&name).unwrap();
    let mut call = command(arguments);
    let mut child = call
        .stdout(file.try_clone().unwrap())
        .stderr(file)
        .spawn()
        .unwrap();
    // The command may rightly stop reading early.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let status = child.wait().unwrap().code();
    let text = fs::read_to_string(name).unwrap();
    let lines = text
        .split_inclusive('\n')
        .filter(|line| !line.starts_with(LOWERED));
    (lines.collect(), status)
}

/// A slow board first, and then quick, small, bad and unsolvable ones in turns.
fn table() -> String {
    let large = printed("scramble --size 3x5 --walk 60 -n 12 --seed 1", "");
    let mut table = format!("Boards\nid,board,moves\nslow,\"{HARD_5X5}\",U\n");
    for (id, board) in large.lines().enumerate() {
        let other = ["412503", "112345", "213456789abcdef0"][id % 3];
        table += &format!("{id},{board},UL\n\"two\nlines\",{other},LURRD\n");
    }
    table
}

#[test]
fn answers_messages_and_the_status_come_in_the_order_of_the_input() {
    // The file ends early, at a quote that is never closed, and another cannot be read.
    let input = table() + "last,\"";
    for call in [
        "--keep id --file - missing.txt",
        "solve --json",
        "solve --exact --time-limit 0",
        "solve --lines --quick --column 2",
        "check --keep id",
    ] {
        let one = transcript(&format!("{call} --threads 1"), &input);
        assert!(
            one.0.lines().count() > 25 && one.1 == Some(1),
            "{call}: {one:?}"
        );
        assert_eq!(
            transcript(&format!("{call} --threads 7"), &input),
            one,
            "{call}"
        );
    }
    let ids = run("--keep id --threads 7 --quick", table()).stdout;
    let ids = ids
        .lines()
        .skip(1)
        .step_by(2)
        .map(|line| line.split('\t').next().unwrap().parse());
    assert!(ids.eq((0..12).map(Ok)));
}

#[test]
fn so_they_do_for_more_boards_than_are_read_ahead_and_for_exact_solutions() {
    let near = printed("scramble --size 4x4 --walk 12 -n 9000 --seed 1", "");
    let far = printed("scramble --size 3x5 -n 10 --seed 1", "");
    for (call, input) in [
        ("solve --lines --quick", &*near),
        ("solve --json --exact", &far),
        ("scramble --size 3x4 --json -n 300 --seed 1", ""),
    ] {
        let one = transcript(&format!("{call} --threads 1"), input);
        assert_eq!(one.1, Some(0));
        assert!(one.0.lines().count() >= input.lines().count().max(1));
        assert!(
            transcript(&format!("{call} --threads 7"), input) == one,
            "{call}"
        );
    }
    run("--threads 0 123405", "").assert_fails(2, "1..=256");
}

#[test]
fn a_time_limit_lowers_the_threads_to_the_cores_and_says_so() {
    let cores = thread::available_parallelism().unwrap().get();
    let notes = |options: &str| run(options, "1,2,3,4/5,6,7,8/9,10,0,11\n".repeat(3)).stderr;
    let note = notes("--exact --threads 256");
    assert_eq!(
        note.matches(&format!("{LOWERED} {cores},")).count(),
        usize::from(cores < 256)
    );
    for options in [
        "--exact",
        "--threads 256",
        "--exact --time-limit inf --threads 256",
    ] {
        assert_eq!(notes(options), "", "{options}");
    }
}

#[test]
#[ignore = "it runs the widest beam, which takes a minute"]
fn exact_with_no_limit_does_not_depend_on_the_threads_and_beats_the_default() {
    let board = printed("scramble --size 8x8 --seed 1", "");
    let range = |options: &str| {
        let run = run(options, &board);
        if options.contains("--exact") {
            run.assert_fails(1, "no proof goes beyond 255 single moves");
        }
        let line = run.stdout;
        let (least, most) = line.trim().split_once('-').unwrap();
        [least, most].map(|number| number.parse::<u16>().unwrap())
    };
    let [few, many] = thread::scope(|scope| {
        let exact = |threads| range(&format!("--exact --time-limit inf --threads {threads}"));
        [1, 64]
            .map(|threads| scope.spawn(move || exact(threads)))
            .map(|it| it.join().unwrap())
    });
    let default = range("");
    assert!(few == many && few[0] >= default[0] && few[1] < default[1]);
}

/// No input makes a worker panic, so this test runs itself again with a job that does.
#[test]
fn a_panic_in_a_worker_ends_the_run_with_its_message() {
    if env::var_os("PANIC_IN_A_WORKER").is_some() {
        let work = |()| panic!("the cause");
        workers::Workers::new(1).submit((), work).unwrap();
        return thread::sleep(crate::process::PATIENCE);
    }
    let mut again = Command::new(env::current_exe().unwrap());
    again
        .args(["a_panic_in_a_worker", "--nocapture"])
        .env("PANIC_IN_A_WORKER", "");
    let mut child = again
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut message = String::new();
    child
        .stderr
        .take()
        .unwrap()
        .read_to_string(&mut message)
        .unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(workers::PANICKED));
    assert!(message.contains("the cause"), "{message}");
}
