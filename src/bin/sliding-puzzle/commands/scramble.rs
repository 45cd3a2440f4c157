//! Draws boards at random.

use std::collections::HashSet;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use sliding_puzzle_lut::{BoardOf, StagedBoard};

use super::graded::{Graded, Problem, staged_goal, whole_goal};
use super::range::{check_distances, no_distances};
use crate::args::ScrambleOptions;
use crate::board::Board;
use crate::failure::{Failure, Outcome};
use crate::output::Output;
use crate::size::{Size, Task};

/// `--unique` remembers every large board that it has drawn.
const MAX_UNIQUE: u64 = 10_000_000;

pub fn scramble(
    size: Size,
    goal: Option<&Board>,
    options: &ScrambleOptions,
    output: &Output,
) -> Outcome {
    size.run(Draw {
        goal,
        options,
        output,
        // A named generator, unlike `StdRng`, gives a seed the same boards in every release.
        random: Xoshiro256PlusPlus::seed_from_u64(options.seed.unwrap_or_else(rand::random)),
    })
}

struct Draw<'a> {
    goal: Option<&'a Board>,
    options: &'a ScrambleOptions,
    output: &'a Output,
    random: Xoshiro256PlusPlus,
}

impl Draw<'_> {
    fn check_count(&self, boards: u128) -> Outcome {
        let ScrambleOptions { count, unique, .. } = *self.options;
        let cause = if unique && u128::from(count) > boards {
            format!("there are only {boards} to draw from")
        } else if unique && count > MAX_UNIQUE {
            format!("it keeps them in memory, so the limit is {MAX_UNIQUE}")
        } else {
            return Ok(());
        };
        Err(Failure::Usage(format!(
            "--unique cannot draw {count} boards: {cause}"
        )))
    }

    fn print(&self, board: &Board) -> Outcome {
        let goal = self.goal;
        if self.output.json {
            self.output
                .write_json(&Graded::new(Problem { board, goal }))
        } else {
            writeln!(self.output, "{board}")
        }
    }
}

impl Task for Draw<'_> {
    type Output = Outcome;

    fn whole<const ROWS: usize, const COLUMNS: usize>(mut self) -> Outcome {
        let (given_goal, options) = (whole_goal::<ROWS, COLUMNS>(self.goal), self.options);
        check_distances(options.distance.as_ref(), given_goal)?;
        let goal = given_goal.unwrap_or_default();
        // One pass lists them all, in the order of `within`. Each of its `nth` would scan a block.
        let mut boards: Vec<BoardOf<ROWS, COLUMNS>> = goal.solvable().collect();
        if let Some(distances) = &options.distance {
            boards.retain(|&board| {
                goal.distance(board)
                    .is_some_and(|moves| distances.contains(&moves))
            });
            boards.sort_by_cached_key(|&board| goal.distance(board));
        }
        self.check_count(boards.len() as u128)?;
        for _ in 0..options.count {
            let place = (0..boards.len())
                .choose(&mut self.random)
                .expect("a board is left");
            let board = if options.unique {
                boards.swap_remove(place)
            } else {
                boards[place]
            };
            self.print(&Board::from_rows(board.rows()))?;
        }
        Ok(())
    }

    fn staged<const ROWS: usize, const COLUMNS: usize>(mut self) -> Outcome {
        if self.options.distance.is_some() {
            return Err(no_distances(
                "--distance cannot choose among its boards",
                ROWS,
                COLUMNS,
            ));
        }
        self.check_count((3..=(ROWS * COLUMNS) as u128).product())?;
        let (goal, mut drawn, mut count) =
            (staged_goal::<ROWS, COLUMNS>(self.goal), HashSet::new(), 0);
        while count < self.options.count {
            let board = StagedBoard::shuffled_to(goal, self.random.random());
            if !self.options.unique || drawn.insert(board) {
                self.print(&Board::from_rows(board.rows()))?;
                count += 1;
            }
        }
        Ok(())
    }
}
