//! How much search a large board gets: a budget of steps, less with `--quick`, or time with `--exact`.

use std::cell::{Cell, RefCell};
use std::time::Instant;

use sliding_puzzle_lut::{AnyBoard, Grade, Move, MoveText, Moves, Search, ShortSolution};

use super::problem::{Bounds, Problem, SAME_SIZE};
use crate::args::EffortOptions;
use crate::failure::Outcome;
use crate::output::{Output, PATIENCE};

/// With the tables, that stays under 256 MB. Only the part that a search has used takes memory.
const EXACT_WORKSPACE: usize = 240_000_000;
/// Quick answers look at the clock only this often.
const ANSWERS_BETWEEN_TICKS: u64 = 1024;

pub struct Effort<'a> {
    options: &'a EffortOptions,
    /// Empty until a large board comes.
    workspace: RefCell<Vec<u8>>,
    /// Whether a board got a range that `--exact` would have narrowed.
    pub gave_up: Cell<bool>,
    answered: Cell<u64>,
    pub output: &'a Output,
}

/// The share of one board, which all its searches draw on.
struct Allowance<'a> {
    effort: &'a Effort<'a>,
    /// Of its first search, if there has been one.
    start: Option<Instant>,
    has_run_out: bool,
    written: Outcome,
}

impl<'a> Effort<'a> {
    pub fn new(options: &'a EffortOptions, output: &'a Output) -> Self {
        Self {
            options,
            workspace: RefCell::default(),
            gave_up: Cell::new(false),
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
        self.output.tick(|| self.progress())
    }

    fn progress(&self) -> String {
        format!("boards done: {}", self.answered())
    }

    #[inline]
    pub fn bounds(&self, problem: Problem<'_>) -> Outcome<Bounds> {
        if problem.board.size().is_large() {
            return Ok(self.solution(problem)?.map(|it| it.distance_bounds()));
        }
        Ok(problem.bounds())
    }

    pub fn solution(&self, problem: Problem<'_>) -> Outcome<Option<ShortSolution>> {
        if !problem.board.size().is_large() {
            return Ok(problem.solution());
        }
        self.search(problem, |search, _| search.solution())
    }

    /// Also whether each of [`Move::ALL`] starts a shortest solution, if the allowance lasts.
    pub fn solution_and_best_moves(
        &self,
        problem: Problem<'_>,
    ) -> Outcome<Option<(ShortSolution, Option<[bool; 4]>)>> {
        if !problem.board.size().is_large() {
            return Ok(problem
                .solution()
                .map(|solution| (solution, Some(problem.closer_moves()))));
        }
        self.search(problem, |search, allowance| {
            let best_moves = search.optimal_moves_while(|search| allowance.covers(search));
            // Only the distance decides whether the board has had its answer.
            allowance.has_run_out = search.distance().is_none();
            let is_best = |moves: Moves| Move::ALL.map(|it| moves.clone().any(|best| best == it));
            (search.solution(), best_moves.map(is_best))
        })
    }

    pub fn grade(
        &self,
        problem: Problem<'_>,
        moves: Option<MoveText<'_>>,
    ) -> Outcome<Grade<AnyBoard>> {
        let (goal, steps) = (problem.goal_or_solved(), moves.into_iter().flatten());
        self.allow(problem, |workspace, allowance| {
            let grade = (problem.board)
                .grade_with(goal, steps, workspace, |search| allowance.covers(search));
            grade.expect(SAME_SIZE)
        })
    }

    /// What `conclude` makes of the board's search. `None` if there is no solution.
    fn search<T>(
        &self,
        problem: Problem<'_>,
        conclude: impl FnOnce(&Search, &mut Allowance<'_>) -> T,
    ) -> Outcome<Option<T>> {
        self.allow(problem, |workspace, allowance| {
            let search = problem.board.search_to(problem.goal_or_solved());
            let mut search = search.expect(SAME_SIZE)?.with_workspace(workspace);
            search.run_while(|search| allowance.covers(search));
            Some(conclude(&search, allowance))
        })
    }

    /// Lends `work` the workspace and an allowance, and tells the user if that cut it short.
    fn allow<T>(
        &self,
        problem: Problem<'_>,
        work: impl FnOnce(&mut [u8], &mut Allowance<'_>) -> T,
    ) -> Outcome<T> {
        let &EffortOptions {
            quick,
            exact,
            time_limit,
        } = self.options;
        let mut workspace = self.workspace.borrow_mut();
        if workspace.is_empty() && !quick && problem.board.size().is_large() {
            *workspace = vec![
                0;
                if exact {
                    EXACT_WORKSPACE
                } else {
                    Search::WORKSPACE_BYTES
                }
            ];
        }
        let mut allowance = Allowance {
            effort: self,
            start: None,
            has_run_out: false,
            written: Ok(()),
        };
        let result = work(&mut workspace, &mut allowance);
        allowance.written?;
        self.gave_up.set(allowance.has_run_out && !exact);
        if allowance.has_run_out && exact {
            self.output.saw_bad_record.set(true);
            self.output.tell(format_args!(
                "note: the search of {} stopped after {} s; --time-limit allows more",
                problem.spelling.show(problem.board),
                time_limit.as_secs_f64()
            ));
        }
        Ok(result)
    }
}

impl Allowance<'_> {
    /// Whether the search may go on.
    fn covers(&mut self, search: &Search) -> bool {
        let (effort, options) = (self.effort, self.effort.options);
        if search.is_quick() || options.quick {
            self.has_run_out |= !search.is_quick();
            return search.is_quick();
        }
        let spent = self.start.get_or_insert_with(Instant::now).elapsed();
        if self.written.is_ok() {
            self.written = effort.output.tick(|| {
                let (least, most) = search.distance_bounds().into_inner();
                let searching = format!("searching {least}-{most}, {} s", spent.as_secs());
                match (effort.answered(), spent > PATIENCE) {
                    (0, _) => searching,
                    (_, true) => format!("{}; {searching}", effort.progress()),
                    (_, false) => effort.progress(),
                }
            });
        }
        let is_covered = match options.exact {
            true => spent < options.time_limit,
            false => search.is_worth_thinking(),
        };
        self.has_run_out |= !is_covered;
        is_covered && self.written.is_ok()
    }
}
