//! Lists every board with its distance, or draws how many have each.

use clap::builder::styling::AnsiColor;
use serde::Serialize;
use sliding_puzzle_lut::{BoardOf, Goal};

use super::graded::{Graded, Problem, whole_goal};
use super::range::{Distances, check_distances, no_distances};
use crate::board::Board;
use crate::failure::Outcome;
use crate::output::Output;
use crate::size::{Size, Task};

const LONGEST_BAR: usize = 50;

pub fn table(
    size: Size,
    goal: Option<&Board>,
    distances: Option<&Distances>,
    as_histogram: bool,
    output: &Output,
) -> Outcome {
    size.run(Table {
        goal,
        distances,
        as_histogram,
        output,
    })
}

struct Table<'a> {
    goal: Option<&'a Board>,
    distances: Option<&'a Distances>,
    as_histogram: bool,
    output: &'a Output,
}

impl Task for Table<'_> {
    type Output = Outcome;

    fn whole<const ROWS: usize, const COLUMNS: usize>(self) -> Outcome {
        let (goal, output) = (whole_goal::<ROWS, COLUMNS>(self.goal), self.output);
        check_distances(self.distances, goal)?;
        let is_wanted = |distance: Option<u8>| {
            (self.distances)
                .is_none_or(|wanted| distance.is_some_and(|moves| wanted.contains(&moves)))
        };
        if self.as_histogram {
            return histogram(goal, |distance| is_wanted(Some(distance)), output);
        }
        for board in BoardOf::all() {
            let distance = goal.map_or(board.distance(), |goal| goal.distance(board));
            if !is_wanted(distance) {
                continue;
            }
            let (board, goal) = (&Board::from_rows(board.rows()), self.goal);
            let row = Graded::with_distance(Problem { board, goal }, distance);
            if output.json {
                output.write_json(&row)?;
            } else {
                write!(output, "{board}\t")?;
                row.print_distance(output)?;
            }
        }
        Ok(())
    }

    fn staged<const ROWS: usize, const COLUMNS: usize>(self) -> Outcome {
        Err(no_distances(
            "`table` cannot list its boards",
            ROWS,
            COLUMNS,
        ))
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
    is_wanted: impl Fn(u8) -> bool,
    output: &Output,
) -> Outcome {
    let target = goal.unwrap_or_default();
    let counts = (0..=target.max_distance()).map(|distance| target.at_distance(distance).len());
    let most = counts.clone().fold(1, usize::max);
    let style = output.style(AnsiColor::Green.on_default());
    for (distance, count) in (0..)
        .zip(counts)
        .filter(|&(distance, _)| is_wanted(distance))
    {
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
