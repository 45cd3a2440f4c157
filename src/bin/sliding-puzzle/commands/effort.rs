//! How long a large board is searched: as far as is quick, or with `--exact` until the time is up.

use std::cell::Cell;
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use sliding_puzzle_lut::{AnyBoard, Grade, MoveText, Search, ShortSolution};

use super::problem::{Bounds, Problem, SAME_SIZE};
use crate::output::Output;

/// A search that ends sooner shows no progress, which would only flicker.
const PATIENCE: Duration = Duration::from_millis(300);

type KeepGoing<'a> = &'a mut dyn FnMut(&Search) -> bool;

pub struct Effort<'a> {
    /// Only with `--exact`.
    limit: Option<Duration>,
    /// Whether a board got a range that `--exact` would have narrowed.
    pub gave_up: Cell<bool>,
    pub output: &'a Output,
}

impl<'a> Effort<'a> {
    pub fn new(limit: Option<Duration>, output: &'a Output) -> Self {
        let gave_up = Cell::new(false);
        Self {
            limit,
            gave_up,
            output,
        }
    }

    #[inline]
    pub fn bounds(&self, problem: Problem<'_>) -> Bounds {
        if problem.board.size().is_large() {
            return Some(self.solution(problem)?.distance_bounds());
        }
        problem.bounds()
    }

    pub fn solution(&self, problem: Problem<'_>) -> Option<ShortSolution> {
        let Problem { board, goal } = problem;
        if goal.is_none() && !board.size().is_large() {
            return board.solution();
        }
        let search = board.search_to(problem.goal_or_solved());
        let mut search = search.expect(SAME_SIZE)?;
        self.time(problem, |keep_going| search.run_while(keep_going));
        Some(search.solution())
    }

    pub fn grade(&self, problem: Problem<'_>, moves: Option<MoveText<'_>>) -> Grade<AnyBoard> {
        let (goal, steps) = (problem.goal_or_solved(), moves.into_iter().flatten());
        let grade = |keep_going: KeepGoing<'_>| problem.board.grade_while(goal, steps, keep_going);
        self.time(problem, grade).expect(SAME_SIZE)
    }

    /// Tells `work` whether to keep going, and the user if that cut it short.
    fn time<T>(&self, problem: Problem<'_>, work: impl FnOnce(KeepGoing<'_>) -> T) -> T {
        let Some(limit) = self.limit else {
            return work(&mut |search| {
                self.gave_up.set(!search.is_quick());
                search.is_quick()
            });
        };
        let (start, mut shown, mut is_late) = (Instant::now(), String::new(), false);
        let result = work(&mut |search| {
            let (spent, bounds) = (start.elapsed(), search.distance_bounds());
            if spent > PATIENCE {
                let (least, most, seconds) = (bounds.start(), bounds.end(), spent.as_secs());
                self.show(format!("searching {least}-{most}, {seconds} s"), &mut shown);
            }
            let keeps_going = search.is_quick() || spent < limit;
            is_late |= !keeps_going;
            keeps_going
        });
        self.show(String::new(), &mut shown);
        if is_late {
            self.output.saw_bad_record.set(true);
            self.output.tell(format_args!(
                "note: the search of {} stopped after {} s; --time-limit allows more",
                problem.board,
                limit.as_secs_f64()
            ));
        }
        result
    }

    /// Writes over the line that is `shown`.
    fn show(&self, line: String, shown: &mut String) {
        if line == *shown {
            return;
        }
        // Earlier answers need not wait for a long search. A failure shows at the next write.
        let _ = self.output.flush();
        if io::stderr().is_terminal() {
            let _ = write!(io::stderr(), "{line:width$}\r", width = shown.len());
        }
        *shown = line;
    }
}
