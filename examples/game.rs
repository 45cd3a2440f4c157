//! A game to start from, at any size: deals a board, takes taps, gives hints, saves and resumes.
//!
//! `cargo run --example game --features any-size -- SIZE MOVES` deals a board that takes so many
//! moves, and `-- resume BOARD` goes on from a saved one.

use std::error::Error;
use std::process::ExitCode;
use std::{env, io};

use sliding_puzzle_lut::{AnyBoard, Move};

const USAGE: &str = "give a size as ROWSxCOLUMNS and a number of moves, or `resume` and a board";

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

fn first_board(arguments: &[String]) -> Result<AnyBoard, Box<dyn Error>> {
    Ok(match arguments {
        [word, saved] if word == "resume" => saved.parse()?,
        [size] => AnyBoard::shuffled(size.parse()?, rand::random()),
        [size, moves] => {
            let moves: u16 = moves.parse().or(Err(USAGE))?;
            AnyBoard::deal(size.parse()?, moves..=moves, rand::random())?
        }
        _ => return Err(USAGE.into()),
    })
}

fn play(start: AnyBoard) -> Result<(), Box<dyn Error>> {
    if !start.is_solvable() {
        return Err("the board is unsolvable".into());
    }
    println!("Type a tile in the blank's row or column to push it, ? for a hint or Q to stop.");
    let (mut board, mut moves) = (start, Vec::<Move>::new());
    let mut lines = io::stdin().lines();
    // Only a solved board has no hint: no move makes a solvable board unsolvable.
    while let Some(hint) = board.hint() {
        println!("\n{board:#}");
        match lines.next().transpose()?.as_deref().map(str::trim) {
            None | Some("q" | "Q") => {
                println!("To go on from here, run the game with: resume '{board}'");
                return Ok(());
            }
            Some("?") => {
                let tile = board.tile_moved_by(hint).ok_or("a hint is always legal")?;
                println!("Push tile {tile}.");
            }
            Some(text) => match text.parse().map(|tile| board.moves_for_tile(tile)) {
                Ok(push) if push.len() > 0 => {
                    board = board.play(push.clone())?;
                    moves.extend(push);
                }
                _ => println!("That is no tile in the blank's row or column."),
            },
        }
    }
    println!("\n{board:#}\n{}", start.grade(moves));
    Ok(())
}
