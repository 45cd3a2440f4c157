//! Refuses options that are good one by one, but not together.

use std::path::PathBuf;

use clap::Parser;
use sliding_puzzle_lut::{AnyBoard, Size};

use super::{Args, Command, Puzzle, subcommands, usage};
use crate::{failure::Outcome, input::board_text, record::echo, spelling::Spelling};

impl Args {
    /// Returns the goal, size and spelling from either side of the subcommand, and refuses an option that
    /// would be ignored.
    pub fn puzzle(&self) -> Outcome<Puzzle> {
        // --file takes every word after it, a subcommand too.
        let is_subcommand = |path: &PathBuf| {
            !path.exists() && subcommands().iter().any(|name| path.as_os_str() == &**name)
        };
        let has_subcommand =
            self.command.is_some() || self.input.file.iter().skip(1).any(is_subcommand);
        if has_subcommand && self.input != Args::parse_from(["sliding-puzzle"]).input {
            return usage(
                "a board or an option of the input goes after `solve` or `check`, or alone; \
                 --quick, --exact and --threads also go after `scramble`",
            );
        }
        let (after, input) = match &self.command {
            None => (&self.puzzle, &self.input),
            Some(Command::Check(options)) if options.input.pairs => {
                return usage("`check` takes goals from --goal or a column, and not from --pairs");
            }
            Some(Command::Check(options)) => (&options.puzzle, &options.input),
            Some(Command::Solve(options)) => (&options.puzzle, &options.input),
            Some(Command::Scramble(options)) => (&options.puzzle, &self.input),
            Some(Command::Table(options)) => (&options.puzzle, &self.input),
        };
        let puzzle = Puzzle {
            goal: either("--goal", &self.puzzle.goal, &after.goal)?,
            size: either("--size", &self.puzzle.size, &after.size)?,
            blank: either("--blank", &self.puzzle.blank, &after.blank)?,
            first_tile: either("--first-tile", &self.puzzle.first_tile, &after.first_tile)?,
        };
        if puzzle.first_tile == Some(0) && puzzle.blank.is_none() {
            return usage("with --first-tile 0 the blank is not 0, so --blank must say what it is");
        }
        if puzzle.goal.is_some() && (input.pairs || input.goal_column.is_some()) {
            return usage(
                "--goal cannot be used with --pairs or --goal-column, which give each board a goal",
            );
        }
        Ok(puzzle)
    }
}

/// Returns the value of an option that may come before or after the subcommand, unless the two differ.
fn either<T: Clone + PartialEq>(
    option: &str,
    before: &Option<T>,
    after: &Option<T>,
) -> Outcome<Option<T>> {
    match (before, after) {
        (Some(before), Some(after)) if before != after => usage(format!(
            "{option} is given twice, before and after the subcommand, and the two differ"
        )),
        _ => Ok(before.clone().or_else(|| after.clone())),
    }
}

impl Spelling {
    /// Refuses a blank with which the boards that are written could not be read again. If the size is
    /// not known, the blank is accepted as long as it suits some size.
    pub fn check_blank(&self, size: Option<Size>, as_json: bool) -> Outcome {
        let Some(blank) = self.blank().filter(|_| self.is_from_zero()) else {
            return Ok(());
        };
        let number = blank.parse().unwrap_or(f64::NAN);
        let is_tile = |size: Size| (0.0..size.cells() as f64 - 1.0).contains(&number);
        if let Some(size) = size.filter(|&size| is_tile(size)) {
            return usage(format!(
                "--blank {blank} is also a tile of {size}, counted from 0"
            ));
        }
        let will_do = |it: Size| size.is_none_or(|size| size == it) && self.reads_back(it, as_json);
        if Size::ALL.into_iter().any(will_do) {
            return Ok(());
        }
        usage(format!(
            "a board that is written with {} for its blank could not be read again",
            echo(blank)
        ))
    }

    /// Returns whether a board of this size reads back as it was written, with the blank in each cell in turn.
    fn reads_back(&self, size: Size, as_json: bool) -> bool {
        let mut cells = AnyBoard::solved(size).cells().to_vec();
        (0..size.cells()).all(|_| {
            cells.rotate_left(1);
            let board = AnyBoard::from_cells(size, &cells).expect("it has the same tiles");
            let text = match as_json {
                true => board_text(&serde_json::json!(self.show(&board)).to_string()).into_owned(),
                false => self.show(&board).to_string(),
            };
            self.board(&text).is_some_and(|read| read.board == board)
        })
    }
}
