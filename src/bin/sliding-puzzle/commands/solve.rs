//! Prints a solution, or why there is none.

use clap::builder::styling::{AnsiColor, Style};
use serde::Serialize;
use sliding_puzzle_lut::{AnyBoard, Move, Notation, ShortSolution};

use super::effort::Effort;
use super::problem::{Measured, Problem};
use crate::args::{NOTATIONS, SolveOptions};
use crate::failure::Outcome;
use crate::output::Output;

const MAY_BE_LONGER: &str = "note: solutions of large boards are not all known to be the shortest; \
    --json says which are";

#[derive(Default)]
pub struct Solver {
    notation: Notation,
    pub draws_steps: bool,
    has_noted_length: bool,
    /// The moves' names with spaces between them, and the tiles that they slide. The buffers serve
    /// every board.
    names: String,
    tiles: Vec<u8>,
}

#[derive(Serialize)]
struct Solved<'a> {
    #[serde(flatten)]
    start: Measured<'a>,
    notation: &'a str,
    moves: Option<Vec<&'a str>>,
    tiles: Option<&'a [u8]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    /// Whether that is known, for a large board.
    #[serde(skip_serializing_if = "Option::is_none")]
    shortest: Option<bool>,
}

impl Solver {
    pub fn new(options: &SolveOptions) -> Self {
        Self {
            notation: options.notation,
            draws_steps: !options.input.lines,
            ..Self::default()
        }
    }

    pub fn print(&mut self, problem: Problem<'_>, effort: &Effort<'_>) -> Outcome {
        let (solution, output) = (effort.solution(problem)?, effort.output);
        let start = problem.measured(solution.as_ref().map(ShortSolution::distance_bounds));
        let reason = solution.is_none().then(|| why_unsolvable(problem));
        let shortest = start.at_least.map(|_| start.distance.is_some());
        let moves = solution.into_iter().flatten();
        self.name(*problem.board, moves.clone());
        if output.json {
            return output.write_json(&Solved {
                start,
                notation: NOTATIONS[self.notation as usize].1,
                moves: reason
                    .is_none()
                    .then(|| self.names.split_ascii_whitespace().collect()),
                tiles: reason.is_none().then_some(&self.tiles),
                reason,
                shortest,
            });
        }
        if let Some(reason) = reason {
            return writeln!(output, "unsolvable: {reason}");
        } else if self.names.is_empty() {
            return output.write_line("already solved");
        }
        output.write_line(&self.names)?;
        if !self.draws_steps {
            if shortest == Some(false) && !std::mem::replace(&mut self.has_noted_length, true) {
                output.tell(MAY_BE_LONGER);
            }
            return Ok(());
        }
        match (start.at_least, start.distance) {
            (None, _) => {}
            (Some(_), Some(_)) => output.write_line("This is the shortest solution.")?,
            (Some(at_least), None) => writeln!(
                output,
                "These {} moves are not known to be the shortest solution, \
                 which has at least {at_least}.",
                self.tiles.len()
            )?,
        }
        let mut board = *problem.board;
        for (index, (direction, name)) in moves.zip(self.names.split(' ')).enumerate() {
            let (number, tile) = (index + 1, self.tiles[index]);
            let towards = direction.opposite().word();
            writeln!(output, "\n{number}. {name}: tile {tile} slides {towards}")?;
            board = board.slide(direction).expect("a solution is legal");
            draw(&board, tile, output)?;
        }
        Ok(())
    }

    fn name(&mut self, mut board: AnyBoard, moves: impl Iterator<Item = Move>) {
        self.names.clear();
        self.tiles.clear();
        for direction in moves {
            let tile = board.tile_moved_by(direction).expect("a solution is legal");
            board = board.slide(direction).expect("a solution is legal");
            self.tiles.push(tile);
            let mut digits = itoa::Buffer::new();
            self.names.push_str(match self.notation {
                Notation::Blank => direction.letter(),
                Notation::Tile => direction.opposite().letter(),
                Notation::Number => digits.format(tile),
            });
            self.names.push(' ');
        }
        self.names.pop();
    }
}

fn draw(board: &AnyBoard, moved: u8, output: &Output) -> Outcome {
    let width = (board.size().cells() - 1).to_string().len();
    for row in board.rows() {
        write!(output, "  ")?;
        for &tile in row {
            let style = output.style(match tile {
                0 => Style::new().dimmed(),
                _ if tile == moved => AnsiColor::Green.on_default().bold(),
                _ => Style::new(),
            });
            write!(output, " {style}{tile:>width$}{style:#}")?;
        }
        writeln!(output)?;
    }
    Ok(())
}

fn why_unsolvable(problem: Problem<'_>) -> String {
    let goal = problem.goal_or_solved();
    let colour_of_blank = |board: &AnyBoard| (board.blank().0 + board.blank().1) % 2;
    let same_colour = colour_of_blank(problem.board) == colour_of_blank(&goal);
    let (steps, swaps) = if same_colour {
        ("even", "odd")
    } else {
        ("odd", "even")
    };
    format!(
        "the parity is wrong. Each move is one swap and one step of the blank, but {goal} is an \
         {swaps} number of swaps and an {steps} number of steps away. \
         Exchanging any two numbered tiles would make it solvable."
    )
}
