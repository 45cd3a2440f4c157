//! How long a large board is searched: as far as is quick, or with `--exact` until the time is up.

use std::cell::Cell;
use std::time::{Duration, Instant};

use sliding_puzzle_lut::{AnyBoard, Grade, MoveText, Search, ShortSolution};

use super::problem::{Bounds, Problem, SAME_SIZE};
use crate::failure::Outcome;
use crate::output::{Output, PATIENCE};

/// Quick answers look at the clock only this often.
const ANSWERS_BETWEEN_TICKS: u64 = 1024;

type KeepGoing<'a> = &'a mut dyn FnMut(&Search) -> bool;

pub struct Effort<'a> {
    /// Only with `--exact`.
    limit: Option<Duration>,
    /// Whether a board got a range that `--exact` would have narrowed.
    pub gave_up: Cell<bool>,
    answered: Cell<u64>,
    pub output: &'a Output,
}

impl<'a> Effort<'a> {
    pub fn new(limit: Option<Duration>, output: &'a Output) -> Self {
        let gave_up = Cell::new(false);
        Self {
            limit,
            gave_up,
            answered: Cell::new(0),
            output,
        }
    }

    pub fn answered(&self) -> u64 {
        self.answered.get()
    }

    #[inline]
    pub fn count_answer(&self) -> Outcome {
        self.answered.set(self.answered() + 1);
        match self.answered() % ANSWERS_BETWEEN_TICKS {
            0 => self.tick(),
            _ => Ok(()),
        }
    }

    /// Call it before work that may be slow.
    pub fn tick(&self) -> Outcome {
        self.output
            .tick(|| format!("{} boards done", self.answered()))
    }

    #[inline]
    pub fn bounds(&self, problem: Problem<'_>) -> Outcome<Bounds> {
        if problem.board.size().is_large() {
            return Ok(self.solution(problem)?.map(|it| it.distance_bounds()));
        }
        Ok(problem.bounds())
    }

    pub fn solution(&self, problem: Problem<'_>) -> Outcome<Option<ShortSolution>> {
        let Problem { board, goal } = problem;
        if goal.is_none() && !board.size().is_large() {
            return Ok(board.solution());
        }
        let search = board.search_to(problem.goal_or_solved());
        let Some(mut search) = search.expect(SAME_SIZE) else {
            return Ok(None);
        };
        self.time(problem, |keep_going| search.run_while(keep_going))?;
        Ok(Some(search.solution()))
    }

    pub fn grade(
        &self,
        problem: Problem<'_>,
        moves: Option<MoveText<'_>>,
    ) -> Outcome<Grade<AnyBoard>> {
        let (goal, steps) = (problem.goal_or_solved(), moves.into_iter().flatten());
        let grade = |keep_going: KeepGoing<'_>| problem.board.grade_while(goal, steps, keep_going);
        Ok(self.time(problem, grade)?.expect(SAME_SIZE))
    }

    /// Tells `work` whether to keep going, and the user if that cut it short.
    fn time<T>(&self, problem: Problem<'_>, work: impl FnOnce(KeepGoing<'_>) -> T) -> Outcome<T> {
        let Some(limit) = self.limit else {
            return Ok(work(&mut |search| {
                self.gave_up.set(!search.is_quick());
                search.is_quick()
            }));
        };
        let (start, mut written, mut is_late) = (Instant::now(), Ok(()), false);
        let result = work(&mut |search| {
            let (spent, bounds) = (start.elapsed(), search.distance_bounds());
            let (least, most, seconds) = (bounds.start(), bounds.end(), spent.as_secs());
            if written.is_ok() && spent > PATIENCE {
                written = (self.output).tick(|| format!("searching {least}-{most}, {seconds} s"));
            } else if written.is_ok() {
                written = self.tick();
            }
            let keeps_going = search.is_quick() || spent < limit;
            is_late |= !keeps_going;
            keeps_going && written.is_ok()
        });
        written?;
        if is_late {
            self.output.saw_bad_record.set(true);
            self.output.tell(format_args!(
                "note: the search of {} stopped after {} s; --time-limit allows more",
                problem.board,
                limit.as_secs_f64()
            ));
        }
        Ok(result)
    }
}
