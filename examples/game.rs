//! A game to start from: deals a board of a given difficulty, takes moves and gives hints.
//!
//! Run it with `cargo run --example game -- 8`, where 8 is the number of moves that it should take.

use std::error::Error;
use std::process::ExitCode;
use std::{env, io};

use rand::seq::IteratorRandom;
// With the `3x3` feature, `Board3x3 as Board` turns this into the 8-puzzle.
use sliding_puzzle_lut::{Board, Move};

fn main() -> ExitCode {
    match deal().and_then(play) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn deal() -> Result<Board, Box<dyn Error>> {
    let difficulty = env::args().nth(1).map_or(Some(8), |text| text.parse().ok());
    let board = difficulty.and_then(|moves| Board::at_distance(moves).choose(&mut rand::rng()));
    board.ok_or_else(|| format!("the difficulty is 0 to {} moves", Board::MAX_DISTANCE).into())
}

fn play(mut board: Board) -> Result<(), Box<dyn Error>> {
    println!("Type a tile to slide it, U D L R to move the blank (0), or ? for a hint.");
    let par = board.distance().ok_or("the board is unsolvable")?;
    let mut moves_made = 0;
    let mut lines = io::stdin().lines();
    // Only a solved board has no hint: no move makes a solvable board unsolvable.
    while let Some(hint) = board.hint() {
        println!("\n{board:#}");
        let Some(line) = lines.next().transpose()? else {
            return Ok(());
        };
        if line.trim() == "?" {
            let tile = board.tile_moved_by(hint).ok_or("a hint is always legal")?;
            println!("Slide tile {tile} ({hint}).");
        } else if let Some(next) = read_move(board, &line).and_then(|step| board.slide(step)) {
            board = next;
            moves_made += 1;
        } else {
            println!("That is not a move here.");
        }
    }
    println!("\n{board:#}\nSolved in {moves_made} moves; the fewest is {par}.");
    Ok(())
}

fn read_move(board: Board, text: &str) -> Option<Move> {
    match text.trim().parse() {
        Ok(tile) => Move::ALL
            .into_iter()
            .find(|&step| board.tile_moved_by(step) == Some(tile)),
        Err(_) => text.parse().ok(),
    }
}
