//! Searches every 2x3 board once, and writes the answers out as a perfect hash map.

#[path = "src/generator/mod.rs"]
mod generator;
#[path = "src/phf_key.rs"]
mod phf_key;

use std::collections::{BTreeMap, VecDeque};
use std::{env, fs, io, path::PathBuf};

type Board = [u8; 6];

fn main() -> io::Result<()> {
    // Cargo also reruns this whenever one of its modules changes.
    println!("cargo::rerun-if-changed=build.rs");
    let distances = search([1, 2, 3, 4, 5, 0]);

    let mut map = phf_codegen::Map::new();
    for (&[a, b, c, d, e, f], moves) in &distances {
        map.entry(phf_key::key([[a, b, c], [d, e, f]]), moves.to_string());
    }
    let directory = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    fs::write(directory.join("phf_map.rs"), map.build().to_string())?;

    generator::write_other_tables(distances.into_values())
}

/// Returns every board's fewest moves to the goal, or -1 if it has no solution. Moves are
/// reversible, so one breadth-first search from the goal finds them all.
fn search(goal: Board) -> BTreeMap<Board, i8> {
    // The cells next to each cell, in reading order.
    const BESIDE: [&[usize]; 6] = [&[1, 3], &[0, 2, 4], &[1, 5], &[0, 4], &[1, 3, 5], &[2, 4]];
    let (mut distances, mut queue) = (BTreeMap::new(), VecDeque::from([(goal, 0)]));
    while let Some((board, moves)) = queue.pop_front() {
        if distances.contains_key(&board) {
            continue;
        }
        distances.insert(board, moves);
        // No sequence of moves swaps just tiles 1 and 2, so swapping them gives an unsolvable
        // board. Every unsolvable board comes from exactly one solvable board in this way.
        distances.insert(board.map(|tile| [0, 2, 1, 3, 4, 5][usize::from(tile)]), -1);

        let blank = board.iter().position(|&tile| tile == 0).expect("a blank");
        for &cell in BESIDE[blank] {
            let mut next = board;
            next.swap(blank, cell);
            queue.push_back((next, moves + 1));
        }
    }
    distances
}
