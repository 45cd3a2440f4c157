//! A game to start from, at any size: deals a board, shows par, takes taps, gives hints, takes moves
//! back, saves and resumes.
//!
//! `cargo run --release --example game --features any-size -- SIZE MOVES` deals a board that takes
//! so many moves. `SIZE walk MOVES` makes a harder one, `SIZE` alone shuffles, and
//! `resume BOARD SAVE` goes on with a saved game.

use std::error::Error;
use std::process::ExitCode;
use std::{env, io};

use sliding_puzzle_lut::{AnyBoard, Move, Search};

const USAGE: &str = "give a size as ROWSxCOLUMNS, then a number of moves or `walk` and a number; \
    or `resume`, a board and its save";
const UNSOLVABLE: &str = "the board is unsolvable";

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match open(&arguments).and_then(play) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

/// All that is needed to go on with a game, with the same par and hints that are as good.
struct Save {
    start: AnyBoard,
    played: Vec<Move>,
    /// The solution that was known before any thinking, such as the way back along a walk.
    first_solution: Vec<Move>,
    /// The best solution from the board that the moves have led to.
    last_solution: Vec<Move>,
}

/// Reads a saved game, or makes a new one.
fn open(arguments: &[String]) -> Result<Save, Box<dyn Error>> {
    let search = |board: AnyBoard| board.search().ok_or(UNSOLVABLE);
    let search = match arguments {
        [word, start, save @ ..] if word == "resume" => {
            let save = save.concat();
            let mut parts = save.split('/');
            let mut moves = || {
                parts
                    .next()
                    .unwrap_or("")
                    .chars()
                    .map(Move::try_from)
                    .collect::<Result<_, _>>()
            };
            return Ok(Save {
                start: start.parse()?,
                played: moves()?,
                first_solution: moves()?,
                last_solution: moves()?,
            });
        }
        [size] => search(AnyBoard::shuffled(size.parse()?, rand::random()))?,
        [size, moves] => {
            let moves: u16 = moves.parse().or(Err(USAGE))?;
            search(AnyBoard::deal(
                size.parse()?,
                moves..=moves,
                rand::random(),
            )?)?
        }
        [size, word, moves] if word == "walk" => {
            let moves = moves.parse().or(Err(USAGE))?;
            search(AnyBoard::solved(size.parse()?))?.walked(moves, rand::random())
        }
        _ => return Err(USAGE.into()),
    };
    Ok(Save {
        start: search.board(),
        played: Vec::new(),
        first_solution: search.solution().collect(),
        last_solution: Vec::new(),
    })
}

fn play(save: Save) -> Result<(), Box<dyn Error>> {
    let (start, mut moves) = (save.start, save.played);
    let mut search = start.search().ok_or(UNSOLVABLE)?;
    search.offer(save.first_solution.iter().copied());
    let mut search = search.with_workspace(vec![0; Search::WORKSPACE_BYTES]);
    while search.think() {}
    match search.distance_bounds().into_inner() {
        (least, most) if least == most => println!("Par is {most}, the fewest moves."),
        (least, most) => println!("Par is {least} to {most}: hints take {most} moves at the most."),
    }
    println!("Type a tile in the blank's row or column to push it.");
    println!("Type ? for a hint, U to undo a move or Q to stop.");
    let mut lines = io::stdin().lines();
    loop {
        // The search catches up with a push, or with a whole saved game. A game with a window
        // would think once in each frame.
        for &direction in &moves[search.moves_played()..] {
            search.play(direction)?;
        }
        search.offer(save.last_solution.iter().copied());
        search.think();
        let (board, over_par) = (search.board(), 2 * search.moves_wasted());
        println!(
            "\n{board:#}\nMoves: {}. Proven over par: {over_par}.",
            moves.len()
        );
        let Some(hint) = search.hint() else { break };
        match lines.next().transpose()?.as_deref().map(str::trim) {
            None | Some("q" | "Q") => {
                let parts = [moves, save.first_solution, search.solution().collect()];
                let letters = parts
                    .map(|it| String::from_iter(it.iter().map(Move::to_string)))
                    .join("/");
                println!("To go on from here, run the game with: resume '{start}' {letters}");
                return Ok(());
            }
            Some("u" | "U") => match search.undo() {
                Some(_) => moves.truncate(search.moves_played()),
                None => println!("There is no move left to take back."),
            },
            Some("?") => {
                let tile = board.tile_moved_by(hint).ok_or("a hint is always legal")?;
                println!("Push tile {tile}.");
            }
            Some(text) => match text.parse().map(|tile| board.moves_for_tile(tile)) {
                Ok(push) if push.len() > 0 => moves.extend(push),
                _ => println!("That is no tile in the blank's row or column."),
            },
        }
    }
    let (goal, workspace) = (AnyBoard::solved(start.size()), &mut search.into_parts().1);
    println!(
        "{}",
        start.grade_with(goal, moves, workspace, Search::is_worth_thinking)?
    );
    Ok(())
}
