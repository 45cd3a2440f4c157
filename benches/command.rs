//! The command's CPU time, over that of a mawk program that has every answer in an array.
//!
//! It needs `mawk`, and `bash` for its `time`.

use std::fmt::Write;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use sliding_puzzle_lut::Board;

const BINARY: &str = env!("CARGO_BIN_EXE_sliding-puzzle");
const BOARDS: usize = 2_000_000;
const ROUNDS: usize = 7;

struct Job {
    name: &'static str,
    words: Vec<String>,
    input: PathBuf,
}

fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

fn digits(board: Board) -> String {
    board.to_string().replace([' ', '/'], "")
}

fn nested(board: Board) -> String {
    format!("{:?}", board.rows()).replace(' ', "")
}

fn write_input(
    name: &str,
    header: &str,
    boards: &[Board],
    line: fn(usize, Board) -> String,
) -> PathBuf {
    let mut text = String::from(header);
    for (id, &board) in boards.iter().enumerate() {
        writeln!(text, "{}", line(id, board)).unwrap();
    }
    fs::write(scratch(name), text).unwrap();
    scratch(name)
}

impl Job {
    fn new(name: &'static str, arguments: &str, input: &Path) -> Self {
        let words = [BINARY].into_iter().chain(arguments.split_whitespace());
        Self {
            name,
            words: words.map(String::from).collect(),
            input: input.into(),
        }
    }

    fn mawk(input: &Path) -> Self {
        let mut program = String::from("BEGIN {\n");
        for board in Board::all() {
            let distance = board.distance().map_or(-1, i32::from);
            writeln!(program, "d[\"{}\"] = {distance}", digits(board)).unwrap();
        }
        fs::write(scratch("answers.awk"), program + "}\n{print d[$0]}\n").unwrap();
        Self {
            name: "mawk, 412503 lines",
            words: vec![
                "mawk".into(),
                "-f".into(),
                scratch("answers.awk").display().to_string(),
            ],
            input: input.into(),
        }
    }

    /// Runs the job, and returns its user and system time together.
    fn seconds(&self, output: &Path) -> f64 {
        let run = Command::new("bash")
            .args(["-c", "TIMEFORMAT='%3U %3S'; time \"$@\"", "bash"])
            .args(&self.words)
            .env("LC_ALL", "C")
            .stdin(File::open(&self.input).unwrap())
            .stdout(File::create(output).unwrap())
            .output()
            .unwrap();
        let stderr = String::from_utf8(run.stderr).unwrap();
        assert!(run.status.success(), "{}: {stderr}", self.name);
        let times = stderr.lines().last().unwrap().split(' ');
        times.map(|time| time.parse::<f64>().unwrap()).sum()
    }

    fn output(&self) -> Vec<u8> {
        self.seconds(&scratch("output"));
        fs::read(scratch("output")).unwrap()
    }
}

fn main() {
    // `cargo test --benches` only checks the answers.
    let is_timed = std::env::args().any(|argument| argument == "--bench");
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let count = if is_timed { BOARDS } else { 1000 };
    let boards: Vec<Board> = (0..count)
        .filter_map(|_| Board::from_index(random.random_range(0..720)))
        .collect();

    let bare = write_input("digits", "", &boards, |_, board| digits(board));
    let brackets = write_input("brackets", "", &boards, |_, board| nested(board));
    let csv = write_input("csv", "id,board\n", &boards, |id, board| {
        format!("{id},{}", digits(board))
    });
    let json = write_input("json", "", &boards, |id, board| {
        format!("{{\"id\":{id},\"board\":{}}}", nested(board))
    });
    let marked = write_input("marked", "", &boards, |_, board| {
        digits(board).replace('0', "_")
    });
    let grids = write_input("grids", "", &boards, |_, board| format!("{board:#}\n"));
    let spaced = write_input("spaced", "", &boards, |_, board| {
        board.to_string().replace('/', " ")
    });
    let labelled = write_input("labelled", "", &boards, |id, board| {
        format!("Board {}\n{board:#}\n", id % 1000)
    });
    let packed = write_input("packed", "", &boards, |id, board| {
        format!("Board {}\n{board:#}", id % 1000)
    });
    let commented = write_input("commented", "", &boards, |id, board| {
        format!("# Board {id}\n{board:#}")
    });
    // The fast path takes no comment within a grid, so these show what the general path costs.
    let annotated = write_input("annotated", "", &boards, |id, board| {
        format!("{board:#} # Board {id}")
    });
    let mut jobs = vec![
        Job::mawk(&bare),
        Job::new("412503 lines", "", &bare),
        Job::new("[[1,2,3],[4,0,5]] lines", "", &brackets),
        Job::new("CSV with a header", "", &csv),
        Job::new("JSON Lines", "", &json),
        Job::new("lines with _ for the blank", "", &marked),
        Job::new("1 2 3 4 0 5 lines", "", &spaced),
        Job::new("grids", "", &grids),
        Job::new("grids under labels", "", &labelled),
        Job::new("labelled grids with no empty lines", "", &packed),
        Job::new("grids under comments", "", &commented),
        Job::new("grids with a comment on a row", "", &annotated),
    ];
    let answers = jobs[0].output();
    for job in &jobs[1..] {
        assert!(job.output() == answers, "{} differ from mawk's", job.name);
    }
    jobs.extend([
        Job::new("--json", "--json", &bare),
        Job::new("solve --lines", "solve --lines", &bare),
        Job::new("solve --json", "solve --json", &bare),
    ]);
    let solved = scratch("solved");
    Job::new("", "solve --json", &bare).seconds(&solved);
    let answers = write_input("answers", "id,board,moves\n", &boards, |id, board| {
        let moves = board.solution().map(|solution| solution.to_string());
        format!("{id},{},{}", digits(board), moves.unwrap_or_default())
    });
    jobs.extend([
        Job::new("solve --json, on CSV with moves", "solve --json", &answers),
        Job::new("check, on CSV with moves", "check", &answers),
        Job::new("solve --lines, on solve --json's", "solve --lines", &solved),
        Job::new("check, on solve --json's", "check", &solved),
    ]);
    if is_timed {
        race(&jobs);
    }
}

/// Times the jobs, and prints the best round of each. They take turns, so that a slow
/// moment of the machine hits them all.
fn race(jobs: &[Job]) {
    let mut best = vec![f64::MAX; jobs.len()];
    for _ in 0..ROUNDS {
        for (job, best) in jobs.iter().zip(&mut best) {
            *best = best.min(job.seconds(Path::new("/dev/null")));
        }
    }
    for (job, seconds) in jobs.iter().zip(&best) {
        let each = seconds * 1e9 / BOARDS as f64;
        println!(
            "{:<36} {each:>6.0} ns a board {:>6.2} of mawk",
            job.name,
            seconds / best[0]
        );
    }
}
