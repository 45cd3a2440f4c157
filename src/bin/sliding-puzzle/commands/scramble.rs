//! Draws boards at random.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

use super::graded::{Graded, Problem, whole_goal};
use crate::args::ScrambleOptions;
use crate::board::Board;
use crate::failure::{Failure, Outcome};
use crate::output::Output;
use crate::size::{Size, Task};

pub fn scramble(
    size: Size,
    goal: Option<Board>,
    options: &ScrambleOptions,
    output: &Output,
) -> Outcome {
    size.run(Draw {
        goal,
        options,
        output,
    })
}

struct Draw<'a> {
    goal: Option<Board>,
    options: &'a ScrambleOptions,
    output: &'a Output,
}

impl Task for Draw<'_> {
    type Output = Outcome;

    fn whole<const ROWS: usize, const COLUMNS: usize>(self) -> Outcome {
        let Self {
            options, output, ..
        } = self;
        let given_goal = whole_goal::<ROWS, COLUMNS>(self.goal.as_ref());
        let goal = given_goal.unwrap_or_default();
        let boards = match &options.distance {
            Some(distances) => goal.within(distances.clone()),
            None => goal.solvable(),
        };
        if boards.len() == 0 {
            let (max, which) = (
                goal.max_distance(),
                given_goal.map_or("", |_| " with this goal"),
            );
            return Err(Failure::Usage(format!(
                "--distance is at most {max} for {ROWS}x{COLUMNS}{which}"
            )));
        }
        // A named generator, unlike `StdRng`, gives a seed the same boards in every release.
        let mut random =
            Xoshiro256PlusPlus::seed_from_u64(options.seed.unwrap_or_else(rand::random));
        for board in (0..options.count).filter_map(|_| boards.clone().choose(&mut random)) {
            if output.json {
                let (board, goal) = (&Board::from_rows(board.rows()), self.goal.as_ref());
                output.write_json(&Graded::new(Problem { board, goal }))?;
            } else {
                writeln!(output, "{board}")?;
            }
        }
        Ok(())
    }
}
