//! IDA* (Korf, 1985), or iterative-deepening A*. Each iteration is a depth-first search that prunes a path
//! once its length plus the heuristic's estimate exceeds a threshold. If no path reaches the goal, the
//! threshold goes up, so the first solution is a shortest one. This version does not recurse, and can be
//! paused at any node.

use super::counter::{Event, StepCounter};
use super::heuristic::Heuristic;
use crate::board::Moves;
use crate::puzzle::{Move, MoveSet};
use crate::staged::SolutionPath;
use crate::tables::patterns::PRUNING;

/// The number of frames in the stack, which limits the depth of a proof. 128 is enough without the feature
/// `5x5`, since no board of up to 4x4 takes more than 80 moves.
pub(super) const MAX_DEPTH: usize = if cfg!(feature = "5x5") { 256 } else { 128 };

/// The stack of the depth-first search. From the lowest bits up, the frame of each depth has:
///
/// - four bits for the moves that are still to be tried there
/// - the heuristic's four undo bits
/// - two bits for the move that was taken
/// - two bits for the move that this pushed out of the `history`
///
/// It is most of a proof's memory, and is kept apart so that a new proof need not copy it.
pub(super) type Stack = [u16; MAX_DEPTH];

/// The state of IDA*, apart from its stack and its current node.
#[derive(Clone)]
pub(super) struct IdaStar {
    /// The length of the solutions that this iteration looks for. No solution is shorter.
    pub(super) threshold: u16,
    /// How many more detours (moves that take a tile further from home) the current path can make within
    /// the threshold. When pushes are counted, it is how many more pushes the path can start.
    spare: u32,
    depth: u8,
    /// The last sixteen moves, in two bits each, with the latest in the lowest bits. The `PRUNING` table
    /// reads them to skip move sequences that have the same effect as another.
    history: u32,
    /// The moves that a path may start with.
    first_moves: MoveSet,
    /// The moves from the current node that have not been evaluated yet.
    unseen: MoveSet,
    /// The steps spent on this iteration so far.
    pub(super) steps: u64,
    /// The steps that the previous iteration took. During the first iteration it is 0 or an estimate.
    pub(super) steps_before: u64,
}

impl IdaStar {
    /// Prepares the first iteration, whose threshold is the heuristic's estimate or `at_least`, whichever
    /// is higher. It skips paths that start with `ruled_out`, a move on the caller's board, unless the
    /// search runs backwards from the goal.
    pub(super) fn new<H: Heuristic>(
        heuristic: &H,
        start: &H::Position,
        at_least: u16,
        ruled_out: Option<Move>,
    ) -> Self {
        let ((manhattan, detours), orientation) =
            (heuristic.measure(start), heuristic.orientation());
        let manhattan = manhattan as i32 - heuristic.overshoot() as i32;
        let stride = i32::from(H::METRIC.stride());
        let length = match (manhattan + stride * detours as i32).max(at_least.into()) {
            // Subtracting the overshoot can leave an estimate of 0 for a board that is not the goal. Its
            // distance is then even, and so at least 2.
            0 if !heuristic.is_goal(start) => 2,
            length => length,
        };
        let legal_moves = heuristic.legal_moves(start);
        let is_ruled_out = |&it: &Move| Some(orientation.name(it)) == ruled_out;
        let ruled_out = Moves(legal_moves).find(is_ruled_out);
        let first_moves = legal_moves.without(ruled_out.filter(|_| !orientation.is_reversed));
        Self {
            threshold: length as u16,
            spare: ((length - manhattan) / stride) as u32,
            depth: 0,
            history: 0,
            first_moves,
            unseen: first_moves,
            steps: 0,
            steps_before: 0,
        }
    }

    /// Resumes the search at the node `at`, until the iteration ends, a solution is found or the steps run
    /// out. A solution replaces `best`. The stack must have room for the longest path within the threshold.
    #[inline(never)]
    pub(super) fn run<H: Heuristic>(
        &mut self,
        heuristic: &H,
        at: &mut H::Position,
        stack: &mut Stack,
        counter: &mut StepCounter,
        best: &mut SolutionPath,
    ) -> Event {
        if self.threshold == 0 {
            best.length = 0;
            return Event::Found;
        }
        let (mut position, mut budget, length) = (*at, *counter, self.threshold as u8);
        let (mut unseen, mut depth, mut spare) = (self.unseen, self.depth, self.spare);
        let mut history = self.history;
        let event = 'search: loop {
            if !budget.spend(unseen.len() as u64) {
                break Event::OutOfSteps;
            }
            // Evaluate all successors before descending into any, so that the CPU can overlap their table
            // lookups instead of waiting for each one at a conditional branch.
            let mut promising = 0;
            while unseen.0 != 0 {
                let direction = unseen.0.trailing_zeros();
                let (detour, more) = H::detours(&heuristic.successor(&position, direction));
                promising |= u32::from(detour + more <= spare) << direction;
                unseen.0 &= unseen.0 - 1;
            }
            while promising == 0 {
                if depth == 0 {
                    (self.threshold, spare) = (self.threshold + H::METRIC.stride(), spare + 1);
                    unseen = self.first_moves;
                    break 'search Event::Finished;
                }
                depth -= 1;
                let frame = u32::from(stack[usize::from(depth) % MAX_DEPTH]);
                let back = heuristic.predecessor(&position, (frame >> 8) ^ 1, frame >> 4);
                H::apply(&mut position, &back);
                history = history >> 2 | frame >> 10 << 30;
                (spare, promising) = (spare + 1 - H::detours(&back).0, frame % 16);
            }
            let direction = promising.trailing_zeros();
            if depth == 0 {
                // The first move has no history, and the pruning table would read zeros as moves up. So
                // record its opposite before it. No pruned sequence contains a move followed by its
                // opposite, so none can match further back than that.
                history = direction ^ 1;
            }
            let moves = history >> 30 << 2 | direction;
            history = history << 2 | direction;
            let next = heuristic.successor(&position, direction);
            let undo_bits = H::apply(&mut position, &next);
            stack[usize::from(depth) % MAX_DEPTH] =
                (moves << 8 | undo_bits << 4 | promising & (promising - 1)) as u16;
            (depth, spare) = (depth + 1, spare - H::detours(&next).0);
            if H::METRIC.counts_pushes() {
                // The pruning table is valid only for single moves: a path that it drops may have fewer
                // pushes than the equivalent one that it keeps.
                unseen = heuristic.legal_moves(&position);
                if heuristic.is_goal(&position) {
                    break Event::Found;
                }
            } else if depth < length {
                unseen = PRUNING.keep(heuristic.legal_moves(&position), history);
            } else if heuristic.is_goal(&position) {
                break Event::Found;
            }
        };
        (*at, self.unseen, self.depth, self.spare) = (position, unseen, depth, spare);
        self.history = history;
        self.steps += budget.spent() - counter.spent();
        if event == Event::Finished {
            self.steps_before = core::mem::take(&mut self.steps);
        } else if event == Event::Found {
            let (orientation, stack) = (heuristic.orientation(), stack.iter().take(depth.into()));
            let name = |frame: &u16| orientation.name(Move::from_low_bits((frame >> 8) as u8));
            best.length = 0;
            stack.map(name).for_each(|direction| best.push(direction));
            if orientation.is_reversed {
                best.reverse();
            }
        }
        *counter = budget;
        event
    }
}
