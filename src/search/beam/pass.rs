//! One pass of the beam search: a breadth-first search in which each layer keeps only its best nodes. How
//! many it keeps is the *width* of the pass. A layer is one move further than the last, or one push.
//!
//! When a node is stored, its successors are scored but not stored. A histogram of those scores then gives
//! the cut-off that fills the next layer. So nothing is sorted, and only the nodes that are kept are ever
//! stored.
//!
//! Each node carries its last moves in a ring buffer, so only two layers are stored. Older moves are nearly
//! the same for all nodes, so they are stored once, in the *trunk*. As moves leave the ring buffers, those
//! of the best node go to the trunk, and any node whose moves differ from them is dropped.

use super::node::{Node, Scored, read, write};
use crate::board::Moves;
use crate::puzzle::{Move, Push};
use crate::search::counter::{Event, StepCounter};
use crate::search::heuristic::{Orientation, pattern_database::PatternHeuristic};
use crate::search::problem::Problem;
use crate::staged::SolutionPath;

/// The bytes of the duplicate filter for each node of the width: a fingerprint of four bytes for each of
/// eight layers.
const FILTER_BYTES: usize = 8 * 4;
/// The bytes of workspace for each node of the width, on a size that has a pattern database.
pub(crate) const BYTES_PER_BOARD: usize = FILTER_BYTES + 2 * PatternHeuristic::BYTES;

// The histogram of the successors' scores has 256 buckets. Scores can be far above 255, but those of one
// layer are close together. So a bucket is a score minus `base`, which is adjusted for each layer.

/// The bucket of a move that is illegal, or that cannot beat the best solution.
const NO_BUCKET: u8 = u8::MAX;
/// The highest bucket of a successor that may be kept. All higher scores are clamped to it.
const LAST_BUCKET: u32 = NO_BUCKET as u32 - 1;
/// The bucket that the previous layer's cut-off score is mapped to. Scores change little from one layer to
/// the next, so this leaves room for the next cut-off on either side. A score beyond either end is clamped.
const MIDDLE_BUCKET: u32 = 128;
/// The number of layers between attempts to complete the best node's path by table lookups. They are needed
/// because a narrow beam can stall near the goal.
const LAYERS_PER_FINISH: u16 = 8;
/// The number of layers in a row with no new lowest score after which a pass gives up.
const HOPELESS_LAYERS: u16 = 100;
/// The divisor of the solution's length in the test for a stall. A pass counts as *stalled* if it went that
/// fraction of the length, or `HOPELESS_LAYERS` layers, with no new lowest score.
const STALL_DIVISOR: u16 = 12;

// The steps that are charged for making a node and for clearing the duplicate filter. They are chosen so
// that a step takes about as long here as in IDA*.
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

/// The parts of the workspace: the trunk, the duplicate filter and two layers of nodes. A narrow pass uses
/// only the start of a large workspace.
struct Layers<'a> {
    trunk: &'a mut [u8],
    filter: &'a mut [u8],
    parents: &'a mut [u8],
    children: &'a mut [u8],
}

/// The state of a pass, apart from what is in the workspace.
#[derive(Clone)]
pub(crate) struct Pass {
    /// The bytes of workspace that the pass may use.
    pub(crate) bytes: usize,
    /// The most nodes in a layer, which is as many as fit in `bytes`.
    width: usize,
    /// The bytes of the filter that have been cleared.
    cleared: usize,
    /// The number of moves that lead to the layer being filled.
    depth: u16,
    /// The number of nodes in the previous layer.
    parents: usize,
    /// How many of the parents have been expanded, including the current one.
    taken: usize,
    /// The successors of the current parent that are still to be made, as a bit set indexed by
    /// `Push::code`.
    pending: u64,
    /// The bucket at which the layer fills up. Every successor in a lower bucket is kept.
    cut_off: u8,
    /// How many more successors in the bucket `cut_off` may be kept.
    ties: usize,
    /// The number of nodes in the layer being filled.
    children: usize,
    /// The score and the index of the best node in the layer being filled.
    best_child: (u32, usize),
    /// The lowest score of the whole pass, and the depth at which it was reached.
    record: (u32, u16),
    /// The most layers in a row that have had no new lowest score.
    longest_stall: u16,
    /// The score that bucket 0 stands for.
    base: u32,
    /// The histogram: how many of the children's successors are in each bucket.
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
            pending: 0,
            cut_off: 0,
            ties: 0,
            children: 0,
            best_child: (u32::MAX, 0),
            base: 0,
            counts: [0; 256],
        }
    }

    /// Estimates the steps that this pass takes to fill `depth` layers.
    pub(crate) fn forecast(&self, depth: u16) -> u64 {
        STEPS_PER_BOARD * (self.bytes / BYTES_PER_BOARD) as u64 * u64::from(depth)
    }

    /// Returns the bytes of workspace of a pass that takes about `steps` steps to fill `depth` layers.
    pub(crate) fn bytes_for(steps: u64, depth: u16) -> usize {
        (steps / STEPS_PER_BOARD) as usize / usize::from(depth.max(1)) * BYTES_PER_BOARD
    }

    /// Returns whether this pass ever went many layers with no new lowest score. What counts as many
    /// depends on `length`, the length of the best solution.
    pub(crate) fn has_stalled(&self, length: u16) -> bool {
        self.longest_stall >= HOPELESS_LAYERS.min(length / STALL_DIVISOR)
    }

    /// Runs or resumes the pass, until it ends, finds a shorter solution or runs out of steps.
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
                let score = Node::<H>::score(start.spread, H::excess(&start.position));
                self.base = score.saturating_sub(MIDDLE_BUCKET);
                let estimate_limit = self.estimate_limit(heuristic, &task);
                self.keep(heuristic, estimate_limit, &start, None, layers.children);
            } else if let Some(event) = self.fill_layer(heuristic, &mut task, &mut layers) {
                return event;
            }
            let best = Node::<H>::stored(layers.children, self.best_child.1);
            self.record = self.record.min((self.best_child.0, self.depth));
            let idle_layers = self.depth - self.record.1;
            self.longest_stall = self.longest_stall.max(idle_layers);
            let Some(best) = best.filter(|_| self.children > 0 && idle_layers < HOPELESS_LAYERS)
            else {
                return Event::Finished;
            };
            let finishes = self.depth > 0 && self.depth % LAYERS_PER_FINISH == 0;
            let per_byte = Node::<H>::PER_BYTE;
            if finishes && !task.counter.spend(H::STEPS_PER_FINISH) {
                return Event::OutOfSteps;
            }
            let is_found = finishes && self.finish(heuristic, &mut task, layers.trunk, best);
            // The next move will overwrite the oldest one in the ring buffer, so save the best node's to
            // the trunk. If the trunk is full, empty the layer, which ends the pass.
            if let Some(oldest) = self.depth.checked_sub(Node::<H>::RING_MOVES) {
                if usize::from(oldest / per_byte) >= H::TRUNK_BYTES {
                    self.children = 0;
                } else if oldest % per_byte == 0 {
                    let moves: [u8; 1] = read(best, Node::<H>::ring_byte(oldest));
                    write(layers.trunk, usize::from(oldest / per_byte), moves);
                }
            }
            self.start_next_layer();
            core::mem::swap(&mut layers.parents, &mut layers.children);
            if is_found {
                return Event::Found;
            }
        }
    }

    /// Splits the workspace into its parts, or returns `None` if it is too small.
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
        let (estimate_limit, overshoot) =
            (self.estimate_limit(heuristic, task), heuristic.overshoot());
        let ((rows, columns), per_byte) = (task.problem.size(), Node::<H>::PER_BYTE);
        // Charge more for a node when pushes are counted: it has about as many successors to score as a row
        // has cells.
        let steps = STEPS_PER_BOARD + u64::from(H::PUSHES) * (rows + columns) as u64 / 2;
        let oldest = (self.depth - 1).checked_sub(Node::<H>::RING_MOVES);
        let oldest = oldest.filter(|oldest| H::TRUNK_BYTES > 0 && oldest % per_byte == 0);
        while self.children < self.width {
            if self.pending == 0 {
                let parent = Node::<H>::stored(layers.parents, self.taken);
                let parent = parent.filter(|_| self.taken < self.parents)?;
                let is_on_trunk = oldest.is_none_or(|oldest| {
                    parent.get(Node::<H>::ring_byte(oldest))
                        == layers.trunk.get(usize::from(oldest / per_byte))
                });
                let limit = (self.cut_off + u8::from(self.ties > 0)) * u8::from(is_on_trunk);
                self.pending = Node::<H>::successors_below(parent, limit);
                self.taken += 1;
                continue;
            }
            if !task.counter.spend(steps) {
                return Some(Event::OutOfSteps);
            }
            let push = Node::<H>::move_in(self.pending.trailing_zeros() as u8, 0);
            self.pending &= self.pending - 1;
            let parent = Node::<H>::stored(layers.parents, self.taken - 1)?;
            let mut child = Node::<H>::load(parent);
            for direction in push {
                let next = heuristic.successor(&child.position, direction as u32);
                child.apply(heuristic, &next);
            }
            if is_duplicate(layers.filter, child.fingerprint) {
                continue;
            }
            let [bucket] = read(parent, Node::<H>::BUCKETS_AT + usize::from(push.code()));
            self.ties = self.ties.saturating_sub((bucket == self.cut_off).into());
            let last = Some(push.direction);
            let kept = self.keep(heuristic, estimate_limit, &child, last, layers.children)?;
            Node::<H>::extend_path(kept, parent, self.depth - 1, push.code());
            let is_goal = child.spread.manhattan == overshoot && heuristic.is_goal(&child.position);
            if is_goal && self.finish(heuristic, task, layers.trunk, kept) {
                return Some(Event::Found);
            }
        }
        None
    }

    /// Returns the limit on the heuristic's estimate for the successors of the layer being filled. A
    /// successor whose estimate is this or more cannot beat the best solution.
    fn estimate_limit(&self, heuristic: &impl Scored, task: &Task) -> u32 {
        let length = u32::from(task.problem.length_of(task.best));
        (length + heuristic.overshoot()).saturating_sub(u32::from(self.depth) + 1)
    }

    /// Adds a node to the layer, and scores each successor that could still beat the best solution. `last`
    /// is the direction in which the node was reached.
    #[inline(always)]
    fn keep<'a, H: Scored>(
        &mut self,
        heuristic: &H,
        estimate_limit: u32,
        node: &Node<H>,
        last: Option<Move>,
        children: &'a mut [u8],
    ) -> Option<&'a mut [u8]> {
        let kept = children.chunks_exact_mut(H::BYTES).nth(self.children)?;
        node.store(kept, NO_BUCKET);
        // Two pushes in a row along one line could be joined into one, so the next push must be at a right
        // angle to the last.
        let (ahead, back) = (last.filter(|_| H::PUSHES), last.map(Move::opposite));
        let moves = heuristic.legal_moves(&node.position);
        for direction in Moves(moves.without(ahead).without(back)) {
            let (mut at, mut push) = (Node::<H> { ..*node }, Push::from(direction));
            loop {
                let next = heuristic.successor(&at.position, direction as u32);
                let spread = at.spread.after(heuristic, &next);
                let score = Node::<H>::score(spread, H::excess_after(&next));
                let bucket = score.saturating_sub(self.base).min(LAST_BUCKET) as u8;
                let estimate = spread.manhattan + 2 * H::detours(&next).1;
                let is_hopeless =
                    if H::PUSHES { estimate.min(1) } else { estimate } >= estimate_limit;
                let bucket = bucket | (NO_BUCKET * u8::from(is_hopeless));
                let bucket_at = Node::<H>::BUCKETS_AT + usize::from(push.code());
                write(kept, bucket_at, [bucket]);
                self.counts[usize::from(bucket)] += 1;
                if !H::PUSHES {
                    break;
                }
                at.apply(heuristic, &next);
                if !heuristic.legal_moves(&at.position).contains(direction) {
                    break;
                }
                push.count += 1;
            }
        }
        let score = Node::<H>::score(node.spread, H::excess(&node.position));
        self.best_child = self.best_child.min((score, self.children));
        self.children += 1;
        Some(kept)
    }

    /// Completes the path of the node `stored` by table lookups, and returns whether that replaced the best
    /// solution. The node must be in the layer being filled.
    fn finish<H: Scored>(
        &self,
        heuristic: &H,
        task: &mut Task,
        trunk: &[u8],
        stored: &[u8],
    ) -> bool {
        let nth_move = |nth: u16| {
            let byte = match self.depth - nth > Node::<H>::RING_MOVES {
                true => trunk.get(usize::from(nth / Node::<H>::PER_BYTE)),
                false => stored.get(Node::<H>::ring_byte(nth)),
            };
            Node::<H>::move_in(*byte.unwrap_or(&0), nth)
        };
        finish(task, heuristic.orientation(), self.depth, nth_move)
    }

    /// Finds the cut-off that fills the next layer, and makes this layer the parents.
    fn start_next_layer(&mut self) {
        let mut room = self.width;
        (self.cut_off, self.ties) = (0, 0);
        for (bucket, &count) in (0..NO_BUCKET).zip(&self.counts).filter(|it| *it.1 > 0) {
            (self.cut_off, self.ties) = (bucket, room.min(count as usize));
            room -= self.ties;
            if room == 0 {
                break;
            }
        }
        self.base = (self.base + u32::from(self.cut_off)).saturating_sub(MIDDLE_BUCKET);
        self.parents = core::mem::take(&mut self.children);
        (self.taken, self.pending, self.best_child) = (0, 0, (u32::MAX, 0));
        (self.depth, self.counts) = (self.depth + 1, [0; 256]);
    }
}

/// Returns whether the duplicate filter holds this fingerprint, and stores it there in place of any other
/// in its slot. The filter is a lossy hash table: a wrong answer only drops one new node or keeps one
/// duplicate.
#[inline(always)]
fn is_duplicate(filter: &mut [u8], fingerprint: u32) -> bool {
    let place = (u64::from(fingerprint) * (filter.len() / 4) as u64) >> 32;
    let noted = filter
        .get_mut(4 * place as usize..)
        .and_then(<[u8]>::first_chunk_mut);
    let bytes = fingerprint.to_le_bytes();
    noted.is_some_and(|noted| core::mem::replace(noted, bytes) == bytes)
}

/// Plays `depth` moves or pushes, solves the rest by lookups, and returns whether that replaced the best
/// solution. It is not inlined, so that its path is on the stack only while it runs.
#[inline(never)]
fn finish(
    task: &mut Task,
    orientation: Orientation,
    depth: u16,
    nth: impl Fn(u16) -> Push,
) -> bool {
    let (mut there, mut path) = (*task.problem, SolutionPath::NONE);
    let moves = || (0..depth).flat_map(&nth).map(|it| orientation.name(it));
    if orientation.is_reversed {
        core::mem::swap(&mut there.board, &mut there.goal);
    }
    // The moves can be illegal if this pass is over a segment, and `offer` has since replaced the solution
    // that the segment is part of.
    if !moves().all(|direction| there.slide(direction)) {
        return false;
    }
    there.solve_by_lookups(&mut path);
    // Build the solution backwards, so that the beam's moves can be appended and no second path is needed.
    // `extend` also cancels any moves of the beam that the lookups start by undoing.
    path.reverse();
    if !path.extend(moves().rev().map(Move::opposite)) {
        return false;
    }
    if !orientation.is_reversed {
        path.reverse();
    }
    task.problem.keep_shorter(task.best, &path)
}
