//! One pass of the beam search: a breadth-first search in which each layer keeps only its best nodes. How
//! many it keeps is the *width* of the pass.
//!
//! A node scores its successors as it is stored, and a histogram of those scores then gives the cut-off
//! for the next layer. So nothing is sorted, and no node is stored that is not kept.
//!
//! Each node carries its last moves, so only two layers are stored. Far enough back, nearly all nodes
//! have the same moves. Those of the best node go to the *trunk*, and a node that differs is dropped.

use super::node::{self, Node, Scored, read, write};
use crate::puzzle::{Move, MoveSet, in_bounds};
use crate::search::counter::{Event, StepCounter};
use crate::search::heuristic::{Orientation, pattern_database::PatternHeuristic};
use crate::search::problem::Problem;
use crate::staged::SolutionPath;

/// The bytes of the duplicate filter for each node of the width: a fingerprint of four bytes for each of
/// eight layers.
const FILTER_BYTES: usize = 8 * 4;
/// The bytes of workspace for each node of the width, on a size that has a pattern database.
pub(crate) const BYTES_PER_BOARD: usize = FILTER_BYTES + 2 * PatternHeuristic::BYTES;

// Successors are counted by score, in 256 buckets. Scores are too large for that, but those of one
// layer are close together. So bucket 0 stands for a `base` score, which moves with each layer.

/// The bucket of a move that is illegal, or that cannot beat the best solution.
const NO_BUCKET: u8 = u8::MAX;
/// The bucket in which the last layer's cut-off would fall. One move changes a score by less than 128,
/// so the next cut-off cannot fall off either end.
const MIDDLE_BUCKET: u32 = 128;
/// How often lookups finish the best node of a layer, since a narrow beam can stall near the goal.
const LAYERS_PER_FINISH: u16 = 8;
/// A pass has *stalled*, and ends, once so many layers in a row have had no new lowest score.
const HOPELESS_LAYERS: u16 = 100;
/// A pass has also stalled if that went on for the length of the solution divided by this.
const STALLED_PART: u16 = 12;

// The steps that other work counts as, so that all steps take about the same time.
const STEPS_PER_BOARD: u64 = 3;
const BYTES_CLEARED_PER_STEP: usize = 256;

/// What a pass borrows from its search.
pub(crate) struct Task<'a> {
    pub(crate) problem: &'a Problem,
    /// The solution to beat.
    pub(crate) best: &'a mut SolutionPath,
    pub(crate) counter: &'a mut StepCounter,
    pub(crate) workspace: &'a mut [u8],
}

/// The parts of the workspace. A narrow pass touches only its start.
struct Layers<'a> {
    trunk: &'a mut [u8],
    filter: &'a mut [u8],
    parents: &'a mut [u8],
    children: &'a mut [u8],
}

/// The state of a pass, apart from what is in the workspace.
#[derive(Clone)]
pub(crate) struct Pass {
    /// The bytes of workspace that the pass may use, and the width that they hold.
    pub(crate) bytes: usize,
    width: usize,
    /// The bytes of the filter that have been cleared.
    cleared: usize,
    /// The number of moves that lead to the layer being filled.
    depth: u16,
    /// The number of nodes in the layer before, and how many of those have been expanded.
    parents: usize,
    taken: usize,
    /// The moves that are still to be made from the parent that is being expanded.
    pending: MoveSet,
    /// A successor is kept if its bucket is below `cut_off`, or equals it while there is room for `ties`.
    cut_off: u8,
    ties: usize,
    /// The number of nodes in the layer being filled, and the score and the index of the best one.
    children: usize,
    best: (u32, usize),
    /// The lowest score of the whole pass, and the depth at which it was reached.
    record: (u32, u16),
    /// The most layers in a row that have had no new lowest score.
    longest_stall: u16,
    /// The score that has bucket 0, and how many of the children's successors have each bucket.
    base: u32,
    counts: [u32; 256],
}

impl Pass {
    pub(crate) const fn new(bytes: usize) -> Self {
        Self {
            bytes,
            width: 0,
            record: (u32::MAX, 0),
            longest_stall: 0,
            cleared: 0,
            depth: 0,
            parents: 0,
            taken: 0,
            pending: MoveSet(0),
            cut_off: 0,
            ties: 0,
            children: 0,
            best: (u32::MAX, 0),
            base: 0,
            counts: [0; 256],
        }
    }

    /// Returns about how many steps this pass takes, if it goes so deep.
    pub(crate) fn forecast(&self, depth: u16) -> u64 {
        STEPS_PER_BOARD * (self.bytes / BYTES_PER_BOARD) as u64 * u64::from(depth)
    }

    /// Returns the bytes of a pass that takes about so many steps to go so deep.
    pub(crate) fn bytes_for(steps: u64, depth: u16) -> usize {
        (steps / STEPS_PER_BOARD) as usize / usize::from(depth.max(1)) * BYTES_PER_BOARD
    }

    /// Returns whether this pass has stalled, given the length of the best solution.
    pub(crate) fn has_stalled(&self, length: u16) -> bool {
        self.longest_stall >= HOPELESS_LAYERS.min(length / STALLED_PART)
    }

    /// Goes on until the pass ends, it finds a shorter solution, or the steps run out.
    #[inline(never)]
    pub(crate) fn run<H: Scored>(&mut self, heuristic: &H, mut task: Task) -> Event {
        self.width = self.bytes.saturating_sub(H::TRUNK_BYTES) / (FILTER_BYTES + 2 * H::BYTES);
        let Some(mut layers) = self.divide::<H>(core::mem::take(&mut task.workspace)) else {
            return Event::Finished;
        };
        let uncleared = layers.filter.get_mut(self.cleared..).unwrap_or_default();
        for bytes in uncleared.chunks_mut(BYTES_CLEARED_PER_STEP) {
            if !task.counter.spend(1) {
                return Event::OutOfSteps;
            }
            bytes.fill(0);
            self.cleared += bytes.len();
        }
        loop {
            if self.depth == 0 {
                let start = Node::new(heuristic, heuristic.start(task.problem));
                self.base = start.score().saturating_sub(MIDDLE_BUCKET);
                let moves_left = self.moves_left(heuristic, task.best);
                self.keep(heuristic, moves_left, &start, None, layers.children);
            } else if let Some(event) = self.fill_layer(heuristic, &mut task, &mut layers) {
                return event;
            }
            let best = stored::<H>(layers.children, self.best.1);
            self.record = self.record.min((self.best.0, self.depth));
            let idle_layers = self.depth - self.record.1;
            self.longest_stall = self.longest_stall.max(idle_layers);
            let Some(best) = best.filter(|_| self.children > 0 && idle_layers < HOPELESS_LAYERS)
            else {
                return Event::Finished;
            };
            let finishes = self.depth > 0 && self.depth % LAYERS_PER_FINISH == 0;
            if finishes && !task.counter.spend(H::STEPS_PER_FINISH) {
                return Event::OutOfSteps;
            }
            let is_found = finishes && self.finish(heuristic, &mut task, layers.trunk, best);
            // The next move is about to take the place of the ring's oldest.
            if let Some(oldest) = self.depth.checked_sub(Node::<H>::RING_MOVES) {
                if usize::from(oldest / 4) >= H::TRUNK_BYTES {
                    self.children = 0;
                } else if oldest % 4 == 0 {
                    let moves: [u8; 1] = read(best, Node::<H>::ring_byte(oldest));
                    write(layers.trunk, usize::from(oldest / 4), moves);
                }
            }
            self.start_next_layer();
            core::mem::swap(&mut layers.parents, &mut layers.children);
            if is_found {
                return Event::Found;
            }
        }
    }

    fn divide<'a, H: Scored>(&self, workspace: &'a mut [u8]) -> Option<Layers<'a>> {
        let (trunk, rest) = workspace.split_at_mut_checked(H::TRUNK_BYTES)?;
        let (filter, rest) = rest.split_at_mut_checked(FILTER_BYTES * self.width)?;
        let (even, odd) = rest.split_at_mut_checked(H::BYTES * self.width)?;
        let (parents, children) = match self.depth % 2 {
            0 => (odd, even),
            _ => (even, odd),
        };
        Some(Layers {
            trunk,
            filter,
            parents,
            children,
        })
    }

    /// Stores the successors that make the cut-off. Returns `None` once the layer is complete, or else why it
    /// stopped early.
    fn fill_layer<H: Scored>(
        &mut self,
        heuristic: &H,
        task: &mut Task,
        layers: &mut Layers,
    ) -> Option<Event> {
        let (moves_left, overshoot) =
            (self.moves_left(heuristic, task.best), heuristic.overshoot());
        let oldest = (self.depth - 1).checked_sub(Node::<H>::RING_MOVES);
        let oldest = oldest.filter(|oldest| H::TRUNK_BYTES > 0 && oldest % 4 == 0);
        while self.children < self.width {
            let Some(direction) = self.pending.first() else {
                let parent = stored::<H>(layers.parents, self.taken);
                let parent = parent.filter(|_| self.taken < self.parents)?;
                let is_on_trunk = oldest.is_none_or(|oldest| {
                    parent.get(Node::<H>::ring_byte(oldest))
                        == layers.trunk.get(usize::from(oldest / 4))
                });
                let limit = (self.cut_off + u8::from(self.ties > 0)) * u8::from(is_on_trunk);
                self.pending = MoveSet::of(node::buckets(parent).map(|bucket| bucket < limit));
                self.taken += 1;
                continue;
            };
            if !task.counter.spend(STEPS_PER_BOARD) {
                return Some(Event::OutOfSteps);
            }
            self.pending = self.pending.after(direction);
            let parent = stored::<H>(layers.parents, self.taken - 1)?;
            let mut child = Node::<H>::load(parent);
            child.slide(heuristic, direction);
            if is_duplicate(layers.filter, child.fingerprint) {
                continue;
            }
            let is_tie = node::buckets(parent)[in_bounds(direction as u8, 4)] == self.cut_off;
            self.ties = self.ties.saturating_sub(is_tie.into());
            let back = Some(direction.opposite());
            let kept = self.keep(heuristic, moves_left, &child, back, layers.children)?;
            Node::<H>::extend_path(kept, parent, self.depth - 1, direction);
            let is_goal = child.spread.manhattan == overshoot && heuristic.is_goal(&child.position);
            if is_goal && self.finish(heuristic, task, layers.trunk, kept) {
                return Some(Event::Found);
            }
        }
        None
    }

    /// Returns the estimate that a successor of this layer's nodes must be below, if it is to beat `best`.
    fn moves_left(&self, heuristic: &impl Scored, best: &SolutionPath) -> u32 {
        (u32::from(best.length) + heuristic.overshoot()).saturating_sub(u32::from(self.depth) + 1)
    }

    /// Adds a node to the layer, and scores each successor that could still beat the best solution.
    #[inline(always)]
    fn keep<'a, H: Scored>(
        &mut self,
        heuristic: &H,
        moves_left: u32,
        node: &Node<H>,
        back: Option<Move>,
        children: &'a mut [u8],
    ) -> Option<&'a mut [u8]> {
        let mut moves = heuristic.legal_moves(&node.position).without(back);
        let mut buckets = [NO_BUCKET; 4];
        while let Some(direction) = moves.first() {
            let next = heuristic.successor(&node.position, direction as u32);
            let spread = node.spread.after(heuristic, &next);
            let score = spread.score::<H>(H::excess_after(&next));
            let bucket = score
                .saturating_sub(self.base)
                .min(u32::from(NO_BUCKET - 1)) as u8;
            let is_hopeless = spread.manhattan + 2 * H::detours(&next).1 >= moves_left;
            let bucket = bucket | (NO_BUCKET * u8::from(is_hopeless));
            buckets[in_bounds(direction as u8, 4)] = bucket;
            self.counts[usize::from(bucket)] += 1;
            moves = moves.after(direction);
        }
        let kept = children
            .get_mut(H::BYTES * self.children..)?
            .get_mut(..H::BYTES)?;
        node.store(kept, buckets);
        self.best = self.best.min((node.score(), self.children));
        self.children += 1;
        Some(kept)
    }

    /// Finishes the path of a node of this layer by lookups, and returns whether that beat the best solution.
    fn finish<H: Scored>(
        &self,
        heuristic: &H,
        task: &mut Task,
        trunk: &[u8],
        stored: &[u8],
    ) -> bool {
        let nth_move = |nth: u16| {
            let byte = match self.depth - nth > Node::<H>::RING_MOVES {
                true => trunk.get(usize::from(nth / 4)),
                false => stored.get(Node::<H>::ring_byte(nth)),
            };
            Move::from_low_bits(byte.map_or(0, |byte| byte >> (nth % 4 * 2)))
        };
        finish(task, heuristic.orientation(), self.depth, nth_move)
    }

    fn start_next_layer(&mut self) {
        let mut room = self.width;
        (self.cut_off, self.ties) = (0, 0);
        for (bucket, &count) in (0..NO_BUCKET)
            .zip(&self.counts)
            .filter(|(_, count)| **count > 0)
        {
            (self.cut_off, self.ties) = (bucket, room.min(count as usize));
            room -= self.ties;
            if room == 0 {
                break;
            }
        }
        self.base = (self.base + u32::from(self.cut_off)).saturating_sub(MIDDLE_BUCKET);
        self.parents = core::mem::take(&mut self.children);
        (self.taken, self.pending, self.best) = (0, MoveSet(0), (u32::MAX, 0));
        (self.depth, self.counts) = (self.depth + 1, [0; 256]);
    }
}

#[inline(always)]
fn stored<H: Scored>(layer: &[u8], place: usize) -> Option<&[u8]> {
    layer.get(H::BYTES * place..)?.get(..H::BYTES)
}

/// Returns whether the filter holds this fingerprint, and stores it there in place of an older one. A
/// mistake either way costs the beam just one node.
#[inline(always)]
fn is_duplicate(filter: &mut [u8], fingerprint: u32) -> bool {
    let place = (u64::from(fingerprint) * (filter.len() / 4) as u64) >> 32;
    let noted = filter
        .get_mut(4 * place as usize..)
        .and_then(<[u8]>::first_chunk_mut);
    let bytes = fingerprint.to_le_bytes();
    noted.is_some_and(|noted| core::mem::replace(noted, bytes) == bytes)
}

/// Plays `depth` moves, solves the rest by lookups, and returns whether that replaced the best solution. It
/// is not inlined, so that its path is on the stack only while it runs.
#[inline(never)]
fn finish(
    task: &mut Task,
    orientation: Orientation,
    mut depth: u16,
    nth_move: impl Fn(u16) -> Move,
) -> bool {
    let (mut there, mut rest) = (*task.problem, SolutionPath::NONE);
    let named = |nth| orientation.name(nth_move(nth));
    if orientation.is_reversed {
        core::mem::swap(&mut there.board, &mut there.goal);
    }
    // The moves can be illegal if an offered solution has changed the segment that they were found for.
    if !(0..depth).all(|nth| there.slide(named(nth))) {
        return false;
    }
    there.look_up(&mut rest);
    // The lookups may start by taking the last moves back.
    while depth > 0 && rest.get(0) == Some(named(depth - 1).opposite()) {
        depth -= 1;
        rest.start_after(named(depth).opposite());
    }
    let is_shorter = depth.saturating_add(rest.length) < task.best.length;
    if is_shorter {
        orientation.record((0..depth).map(named).chain(rest.moves()), task.best);
    }
    is_shorter
}
