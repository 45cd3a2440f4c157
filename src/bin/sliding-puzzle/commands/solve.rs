//! Prints a solution, or why there is none.

use clap::builder::styling::{AnsiColor, Style};
use serde::Serialize;
use sliding_puzzle_lut::{BoardOf, Goal, Move};

use super::graded::Graded;
use crate::args::Notation;
use crate::failure::Outcome;
use crate::output::Output;

#[derive(Serialize)]
struct Solved<const ROWS: usize, const COLUMNS: usize> {
    #[serde(flatten)]
    start: Graded<ROWS, COLUMNS>,
    notation: Notation,
    moves: Option<Vec<String>>,
    tiles: Option<Vec<u8>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

struct Step<const ROWS: usize, const COLUMNS: usize> {
    direction: Move,
    tile: u8,
    after: BoardOf<ROWS, COLUMNS>,
}

impl<const ROWS: usize, const COLUMNS: usize> Step<ROWS, COLUMNS> {
    fn name(&self, notation: Notation) -> String {
        match notation {
            Notation::Blank => self.direction.to_string(),
            Notation::Tile => self.direction.opposite().to_string(),
            Notation::Number => self.tile.to_string(),
        }
    }
}

fn steps<const ROWS: usize, const COLUMNS: usize>(
    mut board: BoardOf<ROWS, COLUMNS>,
    goal: Goal<ROWS, COLUMNS>,
) -> Option<Vec<Step<ROWS, COLUMNS>>> {
    let steps = goal.solution(board)?.map(|direction| {
        let tile = board.tile_moved_by(direction)?;
        board = board.slide(direction)?;
        Some(Step {
            direction,
            tile,
            after: board,
        })
    });
    steps.collect()
}

pub fn print<const ROWS: usize, const COLUMNS: usize>(
    start: Graded<ROWS, COLUMNS>,
    notation: Notation,
    draws_steps: bool,
    output: &Output,
) -> Outcome {
    let (board, goal) = (start.board, start.goal.unwrap_or_default());
    let steps = steps(board, goal);
    let moves: Option<Vec<String>> = steps
        .as_ref()
        .map(|steps| steps.iter().map(|step| step.name(notation)).collect());
    if output.json {
        return output.write_json(&Solved {
            start,
            notation,
            moves,
            reason: steps.is_none().then(|| why_unsolvable(board, goal.board())),
            tiles: steps.map(|steps| steps.iter().map(|step| step.tile).collect()),
        });
    }
    let (Some(steps), Some(moves)) = (steps, moves) else {
        return writeln!(
            output,
            "unsolvable: {}",
            why_unsolvable(board, goal.board())
        );
    };
    if steps.is_empty() {
        return writeln!(output, "already solved");
    }
    writeln!(output, "{}", moves.join(" "))?;
    if !draws_steps {
        return Ok(());
    }
    for (index, (step, name)) in steps.iter().zip(moves).enumerate() {
        let way = format!("{:?}", step.direction.opposite()).to_lowercase();
        writeln!(
            output,
            "\n{}. {name}: tile {} slides {way}",
            index + 1,
            step.tile
        )?;
        draw(step, output)?;
    }
    Ok(())
}

fn draw<const ROWS: usize, const COLUMNS: usize>(
    step: &Step<ROWS, COLUMNS>,
    output: &Output,
) -> Outcome {
    for row in step.after.rows() {
        write!(output, "  ")?;
        for tile in row {
            let style = output.style(match tile {
                0 => Style::new().dimmed(),
                _ if tile == step.tile => AnsiColor::Green.on_default().bold(),
                _ => Style::new(),
            });
            write!(output, " {style}{tile}{style:#}")?;
        }
        writeln!(output)?;
    }
    Ok(())
}

fn why_unsolvable<const ROWS: usize, const COLUMNS: usize>(
    board: BoardOf<ROWS, COLUMNS>,
    goal: BoardOf<ROWS, COLUMNS>,
) -> String {
    let colour_of_blank = |board: BoardOf<ROWS, COLUMNS>| {
        let (row, column) = board.blank();
        (row + column) % 2
    };
    let same_colour = colour_of_blank(board) == colour_of_blank(goal);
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
