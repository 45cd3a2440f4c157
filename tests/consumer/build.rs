//! Writes the oracle's answers for the targets to check, and sets up the Cortex-M link.

#[path = "../oracle/mod.rs"]
mod oracle;

use std::path::PathBuf;
use std::{env, fs, io};

use oracle::Cells;

fn main() -> io::Result<()> {
    let board = if cfg!(feature = "mps2") {
        "mps2"
    } else {
        "microbit"
    };
    println!("cargo::rerun-if-changed={board}/memory.x");
    if env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "arm") {
        println!(
            "cargo::rustc-link-search={}/{board}",
            env!("CARGO_MANIFEST_DIR")
        );
        println!("cargo::rustc-link-arg-bins=-Tlink.x");
    }

    let small: Vec<(Cells, Option<u8>)> = (oracle::permutations(6).into_iter())
        .map(|cells| (cells.clone(), oracle::distance(&cells, 3)))
        .collect();
    let mut code = cases("CASES_2X3", small);
    if cfg!(feature = "3x3") {
        code += &cases(
            "CASES_3X3",
            sample(&oracle::Distances::to(&oracle::solved(9), 3)),
        );
    }
    if cfg!(feature = "any-goal") {
        let goal = [[5, 2, 7], [0, 8, 1], [4, 3, 6]];
        code += &format!("const GOAL_ROWS: [[u8; 3]; 3] = {goal:?};\n");
        let distances = oracle::Distances::to(goal.as_flattened(), 3);
        let boards = sample(&distances);
        let closer: Vec<[bool; 4]> = boards
            .iter()
            .map(|(cells, _)| distances.closer(cells, 3))
            .collect();
        code += &format!("static CLOSER_TO_GOAL: [[bool; 4]; 1000] = {closer:?};\n");
        code += &cases("CASES_TO_GOAL", boards);
    }
    if cfg!(feature = "4x4") {
        code += &format!(
            "static CASES_4X4: [([u8; 16], bool); 200] = {:?};\n",
            large_cases()
        );
    }
    if cfg!(feature = "search") {
        let near = oracle::Distances::within(&oracle::solved(16), 4, 14);
        let spread = (0..720).map(|case| near.nth(case * near.len() / 720));
        code += &cases(
            "NEAR_4X4",
            spread.map(|(cells, moves)| (cells, Some(moves))).collect(),
        );
    }
    let directory = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    fs::write(directory.join("cases.rs"), code)
}

/// A thousand 3x3 boards, spread over them all.
fn sample(distances: &oracle::Distances) -> Vec<(Cells, Option<u8>)> {
    let boards = oracle::permutations(9).into_iter().step_by(363);
    boards
        .map(|cells| (cells.clone(), distances.get(&cells)))
        .collect()
}

/// Boards that one swap after another has made, each with whether it is solvable.
fn large_cases() -> Vec<(Cells, bool)> {
    let (goal, mut cells) = (oracle::solved(16), oracle::solved(16));
    let case = |number: usize| {
        cells.swap(number % 16, number * number % 13);
        let is_spoiled = cfg!(feature = "wrong-answer") && number == 199;
        (
            cells.clone(),
            oracle::can_reach(&cells, &goal, 4) != is_spoiled,
        )
    };
    (0..200).map(case).collect()
}

fn cases(name: &str, mut cases: Vec<(Cells, Option<u8>)>) -> String {
    if cfg!(feature = "wrong-answer") {
        cases[719].1 = cases[719].1.xor(Some(1));
    }
    let (cells, count) = (cases[0].0.len(), cases.len());
    format!("static {name}: [([u8; {cells}], Option<u8>); {count}] = {cases:?};\n")
}
