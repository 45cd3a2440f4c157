//! The command line's grammar and help.

mod checks;
mod column;
mod values;

use std::ffi::OsString;
use std::{env, fmt::Display, ops::RangeInclusive, path::PathBuf, time::Duration};

use clap::builder::{
    OsStringValueParser, RangedU64ValueParser, StringValueParser, TypedValueParser,
};
use clap::{CommandFactory, Parser, Subcommand, error::ErrorKind};
pub use column::Column;
use encoding_rs::Encoding;
use sliding_puzzle_lut::{Notation, Size};
pub use values::*;

use crate::failure::{Failure, Outcome};
use crate::output::escape_controls;

/// The most threads that `--threads` takes. The shared memory has room for as many default workspaces.
const MAX_THREADS: u64 = 256;

pub type DistanceRange = RangeInclusive<u16>;

const EXAMPLES: &str = "\
Examples:
  sliding-puzzle '[[1,2,3],[4,0,5]]'       the fewest moves: 1
  sliding-puzzle 1 2 3 5 4 0               -1: it is unsolvable
  sliding-puzzle --file boards.txt         one distance a line, from text, CSV or JSON
  sliding-puzzle --file set.csv --keep id  each row's id, and its distance
  sliding-puzzle solve 413/726/058         the moves, and the board after each
  sliding-puzzle 142305 --goal 012345      the fewest moves to another goal
  sliding-puzzle check 412/503 LURRD       optimal in 5 moves
  sliding-puzzle scramble --size 3x3 --distance 18-22 --count 5
  sliding-puzzle table --histogram

Exit status: 0 if every board was answered, 1 for a bad board, moves that fail a check or an I/O
error, 2 for bad usage.";

/// Prints the fewest moves that solve a sliding puzzle, or -1 if there is no solution. A board of
/// more than nine cells gets the range that they are in, if a second's search cannot prove them.
#[derive(Parser)]
#[command(name = "sliding-puzzle", version, after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,

    #[command(flatten)]
    puzzle: Puzzle,

    /// Print one JSON object a line
    #[arg(long, global = true)]
    pub json: bool,

    /// Count a push of several tiles in the blank's row or column as one move
    #[arg(long, global = true)]
    pub pushes: bool,

    #[command(flatten)]
    pub input: Input,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print the moves, and the board after each
    Solve(SolveOptions),
    /// Grade moves: optimal, solved, unfinished, illegal, unsolvable or invalid
    #[command(
        mut_arg("board", |board| board.value_names(["BOARD", "MOVES"]).num_args(0..).help(
            "The board as one argument, then its moves [default: a table or JSON from standard input]"
        )),
        mut_arg("pairs", |pairs| pairs.hide(true)),
    )]
    Check(CheckOptions),
    /// Draw solvable boards at random
    Scramble(ScrambleOptions),
    /// List every board with its distance, as TSV
    Table(TableOptions),
}

#[derive(clap::Args)]
pub struct SolveOptions {
    /// What a move is named after
    #[arg(long, value_parser = notation_parser(), default_value = "blank")]
    pub notation: Notation,

    #[command(flatten)]
    puzzle: Puzzle,

    #[command(flatten)]
    pub input: Input,
}

#[derive(clap::Args)]
pub struct CheckOptions {
    /// What a move is named after [default: a record's own `notation`, or else blank]
    #[arg(long, value_parser = notation_parser())]
    pub notation: Option<Notation>,

    /// The column with the moves, or a range such as 2- if each has a field of its own
    #[arg(long = "moves-column", value_name = "COLUMN")]
    #[arg(default_value = "moves", conflicts_with = "board")]
    pub moves: Column,

    #[command(flatten)]
    puzzle: Puzzle,

    #[command(flatten)]
    pub input: Input,
}

#[derive(clap::Args)]
pub struct TableOptions {
    /// Draw the number of boards at each distance instead
    #[arg(long)]
    pub histogram: bool,

    /// List only boards that take this many moves, or a number in a range such as 10-15
    #[arg(long, short, value_name = "MOVES", value_parser = parse_range::<u16>)]
    pub distance: Option<DistanceRange>,

    #[command(flatten)]
    puzzle: Puzzle,
}

// These may stand on either side of a subcommand. As global options, clap would keep only the last.
#[derive(Clone, clap::Args)]
pub struct Puzzle {
    /// The board to reach [default: the tiles in order, then the blank]
    #[arg(long, value_name = "BOARD", allow_hyphen_values = true, value_parser = OsStringValueParser::new().try_map(no_option))]
    pub goal: Option<OsString>,

    /// From 2x2 to 10x10 [default: that of the board or goal, or else 2x3]
    #[arg(long, value_name = "ROWSxCOLUMNS")]
    pub size: Option<Size>,

    /// How boards and goals spell the blank, such as '#', -1, 9 or '' [default: 0, _, x, - or .]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, value_parser = StringValueParser::new().try_map(no_option))]
    pub blank: Option<String>,

    /// The number of the first tile, in what is read and written; 0 needs --blank [default: 1]
    #[arg(long, value_name = "0|1", value_parser = clap::value_parser!(u8).range(0..=1))]
    pub first_tile: Option<u8>,
}

#[derive(PartialEq, clap::Args)]
pub struct Input {
    /// The tiles row by row, with 0 for the blank [default: boards from standard input]
    #[arg(allow_negative_numbers = true, conflicts_with_all = ["file", "column", "goal_column", "keep", "encoding", "header", "no_header", "pairs", "lines"])]
    pub board: Vec<OsString>,

    /// Read boards from files: lines, grids, tables or JSON
    #[arg(long, short, num_args = 1..)]
    pub file: Vec<PathBuf>,

    /// The boards' column: a name, a position from 1, or a range such as 2-7 or 2- [default: board]
    #[arg(long)]
    pub column: Option<Column>,

    /// The column with each board's own goal [default: goal, if there is one]
    #[arg(long, value_name = "COLUMN", conflicts_with = "pairs")]
    pub goal_column: Option<Column>,

    /// Copy these columns into each answer: names or positions, with commas between them
    #[arg(long, value_name = "COLUMNS", value_delimiter = ',')]
    pub keep: Vec<Column>,

    /// What the input is saved in, by a label that browsers know, such as windows-1252 [default: utf-8]
    #[arg(long, value_name = "LABEL", value_parser = parse_encoding)]
    pub encoding: Option<&'static Encoding>,

    /// Skip the first line, whatever it looks like, or a row of 0,1,2 and on under titles
    #[arg(long)]
    pub header: bool,

    /// The first row is a board, even if it counts 0, 1, 2 and on like a header
    #[arg(long, conflicts_with = "header")]
    pub no_header: bool,

    /// Each board is followed by its goal
    #[arg(long)]
    pub pairs: bool,

    /// One line in, one line out, at once: no headers, comments, grids or skipped lines
    #[arg(long, conflicts_with_all = ["header", "pairs"])]
    pub lines: bool,

    #[command(flatten)]
    pub effort: EffortOptions,
}

#[derive(Clone, Copy, PartialEq, clap::Args)]
pub struct EffortOptions {
    /// Search a large board only near the goal; a far one gets a wider range and a longer solution
    #[arg(long, conflicts_with = "exact")]
    pub quick: bool,

    /// Search on until the fewest moves of a large board are proven
    #[arg(long)]
    pub exact: bool,

    /// How long --exact may search for each board, or inf for no limit
    #[arg(long, value_name = "SECONDS", default_value = "60", requires = "exact", value_parser = parse_seconds)]
    pub time_limit: Duration,

    /// How many large boards to search at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..=MAX_THREADS))]
    pub threads: Option<usize>,
}

#[derive(clap::Args)]
pub struct ScrambleOptions {
    /// Draw only boards that take this many moves, or a number in a range such as 10-15
    #[arg(long, short, value_name = "MOVES", value_parser = parse_range::<u16>)]
    pub distance: Option<DistanceRange>,

    /// Draw the ends of random walks of this many moves, which is not their distance
    #[arg(long, value_name = "MOVES", conflicts_with = "distance")]
    pub walk: Option<u16>,

    /// How many boards to draw; they may repeat
    #[arg(long, short = 'n', default_value_t = 1)]
    pub count: u64,

    /// Draw no board twice
    #[arg(long)]
    pub unique: bool,

    /// Draw the same boards on every run
    #[arg(long)]
    pub seed: Option<u64>,

    #[command(flatten)]
    pub effort: EffortOptions,

    #[command(flatten)]
    puzzle: Puzzle,
}

impl Args {
    pub fn from_environment() -> Result<Self, clap::Error> {
        // clap quotes a bad argument as it is, so its complaint is taken from an escaped copy.
        let escaped = env::args_os().map(|word| escape_controls(&word.to_string_lossy()));
        Self::try_parse().map_err(|_| match Self::try_parse_from(escaped) {
            Err(error) => error,
            Ok(_) => Self::command().error(
                ErrorKind::InvalidUtf8,
                "an option's value has a control character, or is not UTF-8",
            ),
        })
    }
}

/// Returns a failure that reports bad usage.
pub fn usage<T>(message: impl Display) -> Outcome<T> {
    let error = Args::command().error(ErrorKind::ValueValidation, message);
    Err(Failure::Arguments(error))
}

/// Returns the help, as the answer to a call that gave nothing to do.
pub fn help() -> clap::Error {
    let command = Args::command().arg_required_else_help(true);
    (command.try_get_matches_from(["sliding-puzzle"])).expect_err("no argument was given")
}

pub fn subcommands() -> Vec<String> {
    let command = Args::command();
    Vec::from_iter(command.get_subcommands().map(|it| it.get_name().into()))
}
