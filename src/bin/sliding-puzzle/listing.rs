//! `scramble` and `table`: the commands that read no boards.

use std::collections::BTreeMap;

use clap::builder::styling::AnsiColor;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use serde::Serialize;
use sliding_puzzle_lut::BoardOf;

use crate::answer::Goal;
use crate::args::{Scramble, usage};
use crate::failure::Failure;
use crate::output::{Graded, Output};

const LONGEST_BAR: usize = 50;

#[derive(Serialize)]
struct Bar {
    distance: i16,
    count: usize,
}

pub fn scramble<const ROWS: usize, const COLUMNS: usize>(
    options: &Scramble,
    output: &mut Output,
) -> Result<(), Failure> {
    let boards = options
        .distance
        .map_or_else(BoardOf::<ROWS, COLUMNS>::solvable, BoardOf::at_distance);
    if boards.len() == 0 {
        let max = BoardOf::<ROWS, COLUMNS>::MAX_DISTANCE;
        return Err(usage(&format!(
            "--distance is at most {max} for {ROWS}x{COLUMNS}"
        )));
    }
    // A named generator, unlike `StdRng`, gives a seed the same boards in every release.
    let mut random = Xoshiro256PlusPlus::seed_from_u64(options.seed.unwrap_or_else(rand::random));
    for board in (0..options.count).filter_map(|_| boards.clone().choose(&mut random)) {
        if output.json {
            output.write_json(&Graded::new(board, None))?;
        } else {
            writeln!(output, "{board}")?;
        }
    }
    Ok(())
}

pub fn table<const ROWS: usize, const COLUMNS: usize>(
    goal: Option<&Goal<'_>>,
    as_histogram: bool,
    output: &mut Output,
) -> Result<(), Failure> {
    let goal = goal.and_then(Goal::board::<ROWS, COLUMNS>);
    let rows = BoardOf::all().map(|board| Graded::new(board, goal));
    if as_histogram {
        return histogram(rows.map(|row| row.distance), output);
    }
    for row in rows {
        if output.json {
            output.write_json(&row)?;
        } else {
            writeln!(output, "{}\t{}", row.board, row.distance)?;
        }
    }
    Ok(())
}

fn histogram(distances: impl Iterator<Item = i16>, output: &mut Output) -> Result<(), Failure> {
    let mut counts: BTreeMap<i16, usize> = BTreeMap::new();
    for distance in distances.filter(|&distance| distance >= 0) {
        *counts.entry(distance).or_default() += 1;
    }
    let most = counts.values().copied().fold(1, usize::max);
    let style = output.style(AnsiColor::Green.on_default());
    for (distance, count) in counts {
        if output.json {
            output.write_json(&Bar { distance, count })?;
        } else {
            let bar = "#".repeat((count * LONGEST_BAR).div_ceil(most));
            writeln!(output, "{distance:>2} {count:>6} {style}{bar}{style:#}")?;
        }
    }
    Ok(())
}
