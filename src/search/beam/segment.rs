//! Solves a segment of a solution again, between the boards at its two ends.
//!
//! A beam search stalls on boards that are much further from the goal than the heuristic says, such as a
//! goal with two pairs of tiles swapped. Two boards along a solution of it rarely have such a pattern, so
//! a pass between them often finds a shorter way.

use super::pass::Task;
use crate::search::counter::Event;
use crate::staged::SolutionPath;

/// A solution without its first `head` moves and its last `tail` moves. Shortening the segment changes
/// neither number.
#[derive(Clone, Copy)]
pub(crate) struct Segment {
    head: u16,
    tail: u16,
}

impl Segment {
    /// Chooses the `nth` segment of a solution of `length` moves, which has at least a quarter of them.
    pub(crate) fn new(nth: u8, length: u16) -> Self {
        // Multiples of two irrational fractions spread the choices evenly. These are 0.7549 and 0.5698.
        let part = |fraction: u16, whole: u16| {
            ((u32::from(fraction.wrapping_mul(nth.into())) * u32::from(whole)) >> 16) as u16
        };
        let outside = part(49_471, length - length / 4);
        let head = part(37_345, outside + 1);
        let tail = outside - head;
        Self { head, tail }
    }

    /// Gives `run` this segment as a problem of its own, and puts a shorter solution of it into the task's.
    /// It is not inlined, so that a pass over the whole problem needs no stack for it.
    #[inline(never)]
    pub(crate) fn shorten(self, task: Task, run: impl FnOnce(Task) -> Event) -> Event {
        let (mut problem, mut part, mut whole) = (*task.problem, SolutionPath::EMPTY, *task.best);
        let (mut start, length) = (problem.board, whole.length);
        let end = length.saturating_sub(self.tail).max(self.head);
        for (nth, direction) in (0..end).zip(whole.moves()) {
            problem.slide(direction);
            match nth < self.head {
                true => start = problem.board,
                false => part.push(direction),
            }
        }
        (problem.goal, problem.board) = (problem.board, start);
        let (problem, best) = (&problem, &mut part);
        let event = run(Task {
            problem,
            best,
            ..task
        });
        whole.length = self.head;
        let tail = (end..length).filter_map(|nth| task.best.get(nth));
        // Fewer pushes in the segment can be more in the whole, if its ends were parts of longer pushes.
        if event == Event::Found && whole.extend(part.moves().chain(tail)) {
            task.problem.keep_shorter(task.best, &whole);
        }
        event
    }
}
