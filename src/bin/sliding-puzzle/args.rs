//! The command line's grammar and help.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand, ValueEnum};
use serde::Serialize;

use crate::failure::Failure;
use crate::sizes::Size;

const EXAMPLES: &str = "\
Examples:
  sliding-puzzle '[[1,2,3],[4,0,5]]'       the fewest moves: 1
  sliding-puzzle 1 2 3 5 4 0               -1: it is unsolvable
  sliding-puzzle --file boards.txt         one distance a line
  sliding-puzzle solve 413/726/058         the moves, and the board after each
  sliding-puzzle 142305 --goal 012345      the fewest moves to another goal
  sliding-puzzle scramble --size 3x3 --distance 20 --count 5
  sliding-puzzle table --histogram

Exit status: 0 if every board was answered, 1 for a bad board or an I/O error, 2 for bad usage.";

/// Prints the fewest moves that solve a sliding puzzle, or -1 if there is no way.
#[derive(Parser)]
#[command(name = "sliding-puzzle", version, after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,

    #[command(flatten)]
    pub input: Input,

    /// The board to reach [default: the tiles in order, then the blank]
    #[arg(long, global = true, value_name = "BOARD", allow_hyphen_values = true)]
    pub goal: Option<OsString>,

    /// 2x2, 2x3, 3x2, 2x4, 4x2 or 3x3 [default: that of the board or goal, or else 2x3]
    #[arg(long, global = true, value_name = "ROWSxCOLUMNS", value_parser = Size::parse)]
    pub size: Option<&'static Size>,

    /// Print one JSON object a line
    #[arg(long, global = true)]
    pub json: bool,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print the optimal moves, and the board after each
    Solve {
        #[command(flatten)]
        input: Input,

        /// What a move is named after
        #[arg(long, value_enum, default_value_t = Notation::Blank)]
        notation: Notation,
    },
    /// Draw solvable boards uniformly at random
    Scramble(Scramble),
    /// List every board with its distance, as TSV
    Table {
        /// Draw the number of boards at each distance instead
        #[arg(long)]
        histogram: bool,
    },
}

#[derive(clap::Args)]
pub struct Input {
    /// The tiles row by row, with 0 for the blank [default: boards from standard input]
    #[arg(allow_negative_numbers = true)]
    pub board: Vec<OsString>,

    /// Read boards from a file, one a line or as grids between empty lines
    #[arg(long, short, conflicts_with = "board")]
    pub file: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct Scramble {
    /// Draw only boards that take exactly this many moves
    #[arg(long, short, value_name = "MOVES")]
    pub distance: Option<u8>,

    /// How many boards to draw; they may repeat
    #[arg(long, short = 'n', default_value_t = 1)]
    pub count: u64,

    /// Draw the same boards on every run
    #[arg(long)]
    pub seed: Option<u64>,
}

#[derive(Clone, Copy, Serialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Notation {
    /// Where the blank goes: U, D, L or R
    Blank,
    /// Where the tile goes: U, D, L or R
    Tile,
    /// The number on the tile that slides
    Number,
}

impl Args {
    /// Refuses what would otherwise be ignored.
    pub fn check_combination(&self) -> Result<(), Failure> {
        let has_input = self.input.file.is_some() || !self.input.board.is_empty();
        match self.command {
            Some(_) if has_input => Err(usage("a board or --file goes after `solve`, or alone")),
            Some(Command::Scramble(_)) if self.goal.is_some() => Err(usage(
                "`scramble` draws for the standard goal, and takes no --goal",
            )),
            _ => Ok(()),
        }
    }
}

impl Input {
    /// The board's arguments as one text. Quoted rows, as in `'1 2' '3 0'`, stay rows.
    pub fn board_text(&self) -> Option<String> {
        let parts: Vec<_> = self
            .board
            .iter()
            .map(|part| part.to_string_lossy())
            .collect();
        let are_rows = parts.iter().all(|part| part.trim().contains(' '));
        (!parts.is_empty()).then(|| parts.join(if are_rows { "\n" } else { " " }))
    }
}

pub fn usage(message: &str) -> Failure {
    Failure::Usage(Args::command().error(ErrorKind::ValueValidation, message))
}
