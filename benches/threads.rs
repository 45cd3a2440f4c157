//! The command's wall time on large boards, with one thread and with more.

#[expect(dead_code, reason = "this times whole runs")]
mod timing;

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::thread;

use sliding_puzzle_lut::AnyBoard;

const BINARY: &str = env!("CARGO_BIN_EXE_sliding-puzzle");

fn main() {
    // `cargo test --benches` only checks the answers.
    let is_timed = std::env::args().any(|argument| argument == "--bench");
    let cores = thread::available_parallelism().unwrap().get();
    let input = Path::new(env!("CARGO_TARGET_TMPDIR")).join("large");
    println!(
        "| boards | call | seconds with 1 thread | with {cores} | ratio | of separate processes |"
    );
    for (size, boards, call) in [
        ("4x4", 300, "solve --json"),
        ("5x5", 60, "solve --json"),
        ("4x4", 300, "--json"),
        ("4x4", 100_000, "--quick"),
    ] {
        let board = |level| format!("{}\n", AnyBoard::shuffled(size.parse().unwrap(), level));
        fs::write(
            &input,
            String::from_iter((0..if is_timed { boards } else { 2 }).map(board)),
        )
        .unwrap();
        let run = |threads: usize| {
            let mut command = Command::new(BINARY);
            command
                .args(call.split(' '))
                .args(["--threads", &threads.to_string()]);
            let output = command.stdin(File::open(&input).unwrap()).output().unwrap();
            assert!(output.status.success());
            output.stdout
        };
        let answers = run(1);
        let check = |threads| assert!(run(threads) == answers, "{threads} threads differ");
        // A process on each core, each with the whole file, shows the most that the machine can give.
        let apart =
            || thread::scope(|scope| (0..cores).for_each(|_| drop(scope.spawn(|| check(1)))));
        let rounds = if is_timed { 7 } else { 1 };
        let [one, all, apart] = timing::race(rounds, [&|| check(1), &|| check(cores), &apart]);
        let (ratio, ceiling) = (one / all, cores as f64 * one / apart);
        println!(
            "| {boards} of {size} | {call} | {one:.2} | {all:.2} | {ratio:.2} | {ceiling:.2} |"
        );
    }
}
