//! Lists every board with its distance, or draws how many have each.

use clap::builder::styling::AnsiColor;
use serde::Serialize;
use sliding_puzzle_lut::{BoardOf, Goal};

use super::graded::{Graded, Problem, whole_goal};
use crate::board::Board;
use crate::failure::Outcome;
use crate::output::Output;
use crate::size::{Size, Task};

const LONGEST_BAR: usize = 50;

pub fn table(size: Size, goal: Option<Board>, as_histogram: bool, output: &Output) -> Outcome {
    size.run(Table {
        goal,
        as_histogram,
        output,
    })
}

struct Table<'a> {
    goal: Option<Board>,
    as_histogram: bool,
    output: &'a Output,
}

impl Task for Table<'_> {
    type Output = Outcome;

    fn whole<const ROWS: usize, const COLUMNS: usize>(self) -> Outcome {
        let (goal, output) = (whole_goal::<ROWS, COLUMNS>(self.goal.as_ref()), self.output);
        if self.as_histogram {
            return histogram(goal, output);
        }
        for board in BoardOf::all() {
            let distance = goal.map_or(board.distance(), |goal| goal.distance(board));
            let (board, goal) = (&Board::from_rows(board.rows()), self.goal.as_ref());
            let row = Graded::with_distance(Problem { board, goal }, distance);
            if output.json {
                output.write_json(&row)?;
            } else {
                writeln!(output, "{}\t{}", row.board, row.distance)?;
            }
        }
        Ok(())
    }
}

#[derive(Serialize)]
struct Bar<const ROWS: usize, const COLUMNS: usize> {
    distance: u8,
    count: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<Goal<ROWS, COLUMNS>>,
}

fn histogram<const ROWS: usize, const COLUMNS: usize>(
    goal: Option<Goal<ROWS, COLUMNS>>,
    output: &Output,
) -> Outcome {
    let target = goal.unwrap_or_default();
    let counts = (0..=target.max_distance()).map(|distance| target.at_distance(distance).len());
    let most = counts.clone().fold(1, usize::max);
    let style = output.style(AnsiColor::Green.on_default());
    for (distance, count) in (0..).zip(counts) {
        if output.json {
            output.write_json(&Bar {
                distance,
                count,
                goal,
            })?;
        } else {
            let bar = "#".repeat((count * LONGEST_BAR).div_ceil(most));
            writeln!(output, "{distance:>2} {count:>6} {style}{bar}{style:#}")?;
        }
    }
    Ok(())
}
