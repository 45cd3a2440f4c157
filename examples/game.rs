//! A game to start from, at any size: deals a board, shows par, takes taps, gives hints, takes moves
//! back, saves and resumes.
//!
//! `cargo run --release --example game --features any-size -- SIZE MOVES` deals a board that
//! takes so many moves. `SIZE walk MOVES` makes a harder one, `SIZE` alone shuffles, and
//! `resume BOARD SAVE` goes on with a saved game. To count each tap as one move, add the feature
//! `pushes` and put the word `pushes` first.

use std::error::Error;
use std::process::ExitCode;
use std::{env, io};

#[cfg(feature = "pushes")]
use sliding_puzzle_lut::Push;
use sliding_puzzle_lut::{AnyBoard, Move, Search, SearchIn, Unit};

const USAGE: &str = "give a size as ROWSxCOLUMNS, then a number of moves or `walk` and a number; \
    or `resume`, a board and its save; with the feature `pushes`, put that word first to count those";
const UNSOLVABLE: &str = "the board is unsolvable";

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let outcome = match &arguments[..] {
        #[cfg(feature = "pushes")]
        [word, rest @ ..] if word == "pushes" => open::<Push>(rest).and_then(play),
        all => open::<Move>(all).and_then(play),
    };
    outcome.map_or_else(
        |error| {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

/// The calls that differ between a game of moves and a game of pushes. Your game needs only one kind.
trait Rules: Unit + std::str::FromStr<Err: Error + 'static> {
    /// The argument that chooses these rules.
    const ARGUMENT: &str;

    fn search(board: AnyBoard) -> Option<SearchIn<Self>>;
    fn deal(goal: AnyBoard, distance: u16) -> Outcome<AnyBoard>;
    fn grade(start: AnyBoard, moves: Vec<Move>, workspace: &mut [u8]) -> Outcome<String>;
}

impl Rules for Move {
    const ARGUMENT: &str = "";

    fn search(board: AnyBoard) -> Option<Search> {
        board.search()
    }

    fn deal(goal: AnyBoard, distance: u16) -> Outcome<AnyBoard> {
        Ok(AnyBoard::deal_to(
            goal,
            distance..=distance,
            rand::random(),
        )?)
    }

    fn grade(start: AnyBoard, moves: Vec<Move>, workspace: &mut [u8]) -> Outcome<String> {
        let goal = AnyBoard::solved(start.size());
        Ok(start
            .grade_with(goal, moves, workspace, Search::is_worth_thinking)?
            .to_string())
    }
}

#[cfg(feature = "pushes")]
impl Rules for Push {
    const ARGUMENT: &str = "pushes ";

    fn search(board: AnyBoard) -> Option<SearchIn<Self>> {
        Some(board.search()?.in_pushes())
    }

    fn deal(goal: AnyBoard, distance: u16) -> Outcome<AnyBoard> {
        Ok(AnyBoard::deal_in_pushes(
            goal,
            distance..=distance,
            rand::random(),
        )?)
    }

    fn grade(start: AnyBoard, moves: Vec<Move>, workspace: &mut [u8]) -> Outcome<String> {
        let goal = AnyBoard::solved(start.size());
        Ok(start
            .grade_in_pushes(goal, moves, workspace, Search::is_worth_thinking)?
            .to_string())
    }
}

/// All that is needed to go on with a game, with the same par and hints that are as good.
struct Save<U> {
    start: AnyBoard,
    played: Vec<U>,
    /// The solution that was known before any thinking, such as the way back along a walk.
    first_solution: Vec<U>,
    /// The best solution from the board that the moves have led to.
    last_solution: Vec<U>,
}

/// Reads a saved game, or makes a new one.
fn open<U: Rules>(arguments: &[String]) -> Outcome<Save<U>> {
    let search = |board| U::search(board).ok_or(UNSOLVABLE);
    let goal = |size: &str| size.parse().map(AnyBoard::solved);
    let number = |text: &str| text.parse::<u16>().or(Err(USAGE));
    let search = match arguments {
        [word, start, save @ ..] if word == "resume" => {
            let save = save.concat();
            let mut parts = save.split('/');
            // Each move starts with its letter.
            let mut moves = || -> Result<_, U::Err> {
                let text = parts.next().unwrap_or("");
                let spaced = String::from_iter(text.chars().map(|it| match it.is_alphabetic() {
                    true => format!(" {it}"),
                    false => it.to_string(),
                }));
                spaced.split_whitespace().map(str::parse).collect()
            };
            return Ok(Save {
                start: start.parse()?,
                played: moves()?,
                first_solution: moves()?,
                last_solution: moves()?,
            });
        }
        [size] => search(AnyBoard::shuffled(size.parse()?, rand::random()))?,
        [size, distance] => search(U::deal(goal(size)?, number(distance)?)?)?,
        [size, word, length] if word == "walk" => {
            search(goal(size)?)?.walked(number(length)?, rand::random())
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

fn play<U: Rules>(save: Save<U>) -> Outcome<()> {
    let (start, mut moves) = (save.start, save.played);
    let mut search = U::search(start).ok_or(UNSOLVABLE)?;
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
        // The search catches up with a tap, or with a whole saved game. A game with a window
        // would think once in each frame.
        for &next in &moves[search.moves_played()..] {
            search.play(next)?;
        }
        search.offer(save.last_solution.iter().copied());
        search.think();
        let (board, wasted) = (search.board(), search.moves_wasted());
        println!(
            "\n{board:#}\nMoves: {}. Proven to be wasted: {wasted}.",
            moves.len()
        );
        let Some(hint) = search.hint() else { break };
        match lines.next().transpose()?.as_deref().map(str::trim) {
            None | Some("q" | "Q") => {
                let parts = [moves, save.first_solution, search.solution().collect()];
                let text = parts
                    .map(|it| String::from_iter(it.iter().map(U::to_string)))
                    .join("/");
                println!(
                    "To go on from here, run the game with: {}resume '{start}' {text}",
                    U::ARGUMENT
                );
                return Ok(());
            }
            Some("u" | "U") => match search.undo() {
                Some(_) => moves.truncate(search.moves_played()),
                None => println!("There is no move left to take back."),
            },
            Some("?") => {
                // The blank ends up where the tile to tap is now.
                let (row, column) = board.play(hint.moves())?.blank();
                println!(
                    "Push tile {}.",
                    board.get(row, column).ok_or("a hint is always legal")?
                );
            }
            Some(text) => match text.parse().map(|tile| board.moves_for_tile(tile)) {
                Ok(tap) if tap.len() > 0 => moves.extend(U::from_moves(tap)),
                _ => println!("That is no tile in the blank's row or column."),
            },
        }
    }
    let single_moves = moves.into_iter().flat_map(U::moves).collect();
    println!(
        "{}",
        U::grade(start, single_moves, &mut search.into_parts().1)?
    );
    Ok(())
}
