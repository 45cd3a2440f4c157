//! The parser's fast path against its lexer, on good boards and on boards with a typo.

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus as Random;
use sliding_puzzle_lut::BoardText;
use sliding_puzzle_lut::lexing::{CellValue, Numbering, ParsedGrid};

/// What stands before the first cell, between cells, between rows and after the last cell.
const SPELLINGS: [[&str; 4]; 20] = [
    ["", " ", "/", ""],
    ["", " ", " ", "\n"],
    ["", ",", ",", ""],
    ["", ";", ";", ""],
    ["[", ", ", ", ", "]"],
    ["(", ", ", ", ", ",)"],
    ["[[", ",", "],[", "]]"],
    ["{(", ", ", "), (", ")}"],
    ["[\n  [", ", ", "],\n  [", "]\n]"],
    ["[[", " ", "]\n [", "]]"],
    ["[", " ", "; ", "]"],
    [" ", "  ", "\r\n ", "\r\n"],
    ["", "\t", "\n", ""],
    ["", "", "", ""],
    ["", "", "/", ""],
    ["", "", "\n", "\n"],
    ["", "", "|", ""],
    ["", " ", " | ", ""],
    ["\"", "", "", "\""],
    ["\"", " ", "/", "\""],
];
const TYPOS: &[u8] = b"0112233459_  ,,//;\t\n\r[[]]()<}x-.||:\"\"a";

/// Checks the fast path against the lexer, and returns whether it read the text.
fn check(text: &str) -> bool {
    let fast = BoardText::read(text, Numbering::default());
    if fast.grid().is_some() {
        return false;
    }
    let grid = ParsedGrid::read(text, Numbering::default());
    let are_numbers = (grid.cells().iter()).all(|it| matches!(it.value, CellValue::Number(_)));
    assert!(grid.punctuation.fault.is_none() && are_numbers, "{text:?}");
    let found = (fast.size(), fast.cell_count());
    assert_eq!((grid.size, grid.count), found, "{text:?}");
    let board = grid.to_any_board(None).map_err(|fault| fault.locate(text));
    assert_eq!(fast.to_any_board(None), board, "{text:?}");
    true
}

/// Checks random boards and their typos, and returns how many texts with a typo the fast path read.
fn check_boards(rounds: usize) -> usize {
    let (random, mut taken) = (&mut Random::seed_from_u64(35), 0);
    for _ in 0..rounds {
        let (rows, columns) = (random.random_range(2..=5), random.random_range(2..=5));
        let [start, cell, row, end] = *SPELLINGS.choose(random).unwrap();
        let mut tiles = Vec::from_iter((0..rows * columns).map(|tile: usize| tile.to_string()));
        tiles[0] = String::from(*["0", "_"].choose(random).unwrap());
        tiles.shuffle(random);
        let lines = Vec::from_iter(tiles.chunks(columns).map(|tiles| tiles.join(cell)));
        let text = format!("{start}{}{end}", lines.join(row));
        let is_common = !cell.is_empty() || tiles.len() <= 10;
        assert_eq!(check(&text), is_common, "{text:?}");

        for _ in 0..40 {
            let mut bytes = text.clone().into_bytes();
            for _ in 0..random.random_range(1..=2) {
                let at = random.random_range(0..bytes.len());
                let typo = *TYPOS.choose(random).unwrap();
                match random.random_range(0..4) {
                    0 => bytes[at] = typo,
                    1 => bytes.insert(at, typo),
                    2 => bytes.insert(at + 1, typo),
                    _ => drop(bytes.remove(at)),
                }
            }
            taken += usize::from(check(&String::from_utf8(bytes).unwrap()));
        }
    }
    taken
}

#[test]
fn it_takes_every_common_spelling_and_nothing_that_the_lexer_reads_otherwise() {
    assert!(check_boards(5_000) > 5_000);
}

#[test]
#[ignore = "a sweep"]
fn it_agrees_with_the_lexer_on_a_million_boards() {
    assert!(check_boards(1_000_000) > 1_000_000);
}
