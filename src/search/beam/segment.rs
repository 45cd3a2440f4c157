//! Shortens a solution by solving one segment of it again, as a problem between the boards at the segment's
//! ends.
//!
//! A beam search stalls on boards that are much further from the goal than the heuristic says, such as the
//! goal with two pairs of tiles swapped. Two boards along the solution of such a board rarely differ in
//! that way, so a pass from one to the other often finds a shortcut.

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
    /// Returns the `nth` of a fixed series of segments of a solution of `length` moves. Each has at least a
    /// quarter of those moves.
    pub(crate) fn new(nth: u8, length: u16) -> Self {
        // The fractional parts of the multiples of two irrational numbers spread the choices evenly (a
        // low-discrepancy sequence). The constants are 0.7549 and 0.5698 in 16-bit fixed point.
        let part = |fraction: u16, whole: u16| {
            ((u32::from(fraction.wrapping_mul(nth.into())) * u32::from(whole)) >> 16) as u16
        };
        let outside = part(49_471, length - length / 4);
        let head = part(37_345, outside + 1);
        let tail = outside - head;
        Self { head, tail }
    }

    /// Calls `run` with this segment as a problem of its own. If that finds a shorter way through the
    /// segment, it is spliced into `task.best`. This is not inlined, so that a pass over the whole problem
    /// needs no stack for it.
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
        // Compare the whole solutions again. Fewer pushes in the segment can mean more in total, if its
        // ends cut through longer pushes.
        if event == Event::Found && whole.extend(part.moves().chain(tail)) {
            task.problem.keep_shorter(task.best, &whole);
        }
        event
    }
}
