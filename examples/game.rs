//! A game to start from, at any size: deals a board, shows par, takes taps, gives hints, saves and
//! resumes.
//!
//! `cargo run --release --example game --features any-size -- SIZE MOVES` deals a board that takes
//! so many moves. `SIZE walk MOVES` makes a harder one, `SIZE` alone shuffles, and `resume BOARD`
//! goes on from a saved one.

use std::error::Error;
use std::process::ExitCode;
use std::{env, io};

use sliding_puzzle_lut::{AnyBoard, BeamSearch, Move, Search};

const USAGE: &str = "give a size as ROWSxCOLUMNS, then a number of moves or `walk` and a number; \
    or `resume` and a board";
/// About five milliseconds, which leaves most of a frame for drawing.
const STEPS_PER_FRAME: u64 = 200_000;
const STEPS_PER_BOARD: u64 = 100 * STEPS_PER_FRAME;
const WORKSPACE_BYTES: usize = 1 << 20;

type Hints = BeamSearch<Vec<u8>>;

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
        [size, word, moves] if word == "walk" => {
            AnyBoard::walked(size.parse()?, moves.parse().or(Err(USAGE))?, rand::random())
        }
        _ => return Err(USAGE.into()),
    })
}

fn play(start: AnyBoard) -> Result<(), Box<dyn Error>> {
    let mut hints = start_search(start, vec![0; WORKSPACE_BYTES])?;
    think(&mut hints);
    match hints.distance_bounds().into_inner() {
        (least, par) if least == par => println!("Par is {par}, the fewest moves."),
        (least, par) => println!("Par is {par}, the best found. The fewest are at least {least}."),
    }
    println!("Type a tile in the blank's row or column to push it, ? for a hint or Q to stop.");
    let (mut board, mut moves) = (start, Vec::<Move>::new());
    let mut lines = io::stdin().lines();
    while board != AnyBoard::solved(board.size()) {
        println!("\n{board:#}");
        match lines.next().transpose()?.as_deref().map(str::trim) {
            None | Some("q" | "Q") => {
                println!("To go on from here, run the game with: resume '{board}'");
                return Ok(());
            }
            Some("?") => {
                think(&mut hints);
                let tile = hints
                    .solution()
                    .next()
                    .and_then(|hint| board.tile_moved_by(hint));
                println!("Push tile {}.", tile.ok_or("a hint is always legal")?);
            }
            Some(text) => match text.parse().map(|tile| board.moves_for_tile(tile)) {
                Ok(push) if push.len() > 0 => {
                    for direction in push {
                        board = board.play([direction])?;
                        hints = follow(hints, direction, board)?;
                        moves.push(direction);
                    }
                }
                _ => println!("That is no tile in the blank's row or column."),
            },
        }
    }
    let is_worth_it = |search: &Search| search.is_worth(STEPS_PER_BOARD);
    let grade = start.grade_with(board, moves, &mut hints.into_parts().1, is_worth_it)?;
    println!("\n{board:#}\n{grade}");
    Ok(())
}

fn start_search(board: AnyBoard, workspace: Vec<u8>) -> Result<Hints, &'static str> {
    let search = board.search().ok_or("the board is unsolvable")?;
    Ok(search.with_workspace(workspace))
}

/// A game with a window would run one slice in each frame, and could show a hint after any of them.
fn think(hints: &mut Hints) {
    while hints.is_worth(STEPS_PER_BOARD) {
        hints.run(STEPS_PER_FRAME);
    }
}

/// Starts on the board after a move, from the solution so far. So each hint that is taken leaves a
/// shorter solution, and hints finish in par or better.
fn follow(hints: Hints, played: Move, board: AnyBoard) -> Result<Hints, &'static str> {
    let (mut solution, workspace) = (hints.solution().peekable(), hints.into_parts().1);
    let undo = solution
        .next_if_eq(&played)
        .is_none()
        .then_some(played.opposite());
    let mut hints = start_search(board, workspace)?;
    hints.offer(undo.into_iter().chain(solution));
    Ok(hints)
}
