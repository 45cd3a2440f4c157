//! A game to start from: deals a board of a given difficulty, takes moves and gives hints.
//!
//! `cargo run --example game -- 8 12` deals a board that takes 8 to 12 moves, and `-- 8` one that
//! takes exactly 8. `-- resume 514` goes on from a saved board.

use std::error::Error;
use std::process::ExitCode;
use std::{env, io};

use rand::seq::IteratorRandom;
// With the `3x3` feature, `Board3x3 as Board` turns this into the 8-puzzle.
use sliding_puzzle_lut::{Board, Move};

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match first_board(&arguments).and_then(play) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn first_board(arguments: &[String]) -> Result<Board, Box<dyn Error>> {
    let distances = match arguments {
        [] => 8..=12,
        [word, index] if word == "resume" => {
            return Ok(Board::from_index(index.parse()?).ok_or("no board has that number")?);
        }
        [exact] => exact.parse()?..=exact.parse()?,
        [fewest, most] => fewest.parse()?..=most.parse()?,
        _ => {
            return Err("give a number of moves, two for a range, or `resume` and a number".into());
        }
    };
    let board = Board::within(distances).choose(&mut rand::rng());
    board.ok_or_else(|| format!("the difficulty is 0 to {} moves", Board::MAX_DISTANCE).into())
}

fn play(mut board: Board) -> Result<(), Box<dyn Error>> {
    let par = board.distance().ok_or("the board is unsolvable")?;
    let ways = board.solutions().count();
    println!("Type a tile to slide it, U D L R to move the blank (0), ? for a hint or Q to stop.");
    let mut moves_made = 0;
    let mut lines = io::stdin().lines();
    // Only a solved board has no hint: no move makes a solvable board unsolvable.
    while let Some(hint) = board.hint() {
        println!("\n{board:^#9}");
        let line = lines.next().transpose()?;
        match line.as_deref().map(str::trim) {
            None | Some("q" | "Q") => {
                println!(
                    "To go on from here, run the game with `resume {}`.",
                    board.index()
                );
                return Ok(());
            }
            Some("?") => {
                let tile = board.tile_moved_by(hint).ok_or("a hint is always legal")?;
                println!("Slide tile {tile} ({hint}).");
            }
            Some(text) => match read_move(board, text).and_then(|step| board.slide(step)) {
                Some(next) => (board, moves_made) = (next, moves_made + 1),
                None => println!("That is not a move here."),
            },
        }
    }
    println!("\n{board:^#9}\nSolved in {moves_made} moves.");
    println!("The fewest is {par}; shortest solutions: {ways}.");
    Ok(())
}

fn read_move(board: Board, text: &str) -> Option<Move> {
    match text.parse() {
        Ok(tile) => board.move_for_tile(tile),
        Err(_) => text.parse().ok(),
    }
}
