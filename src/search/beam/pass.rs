//! One beam search: breadth first, but each layer keeps only so many of its best boards.
//!
//! A board scores its neighbours as it is stored, and a count of the scores then gives the cut-off
//! for the next layer. So nothing is sorted, and no board is stored that is not kept.
//!
//! Each board carries its last moves, so only two layers are stored. Far enough back, nearly all boards
//! have the same moves. Those of the best board go to the *trunk*, and a board that differs is dropped.

use super::node::{self, Node, Scored, read, write};
use crate::puzzle::{Move, MoveSet, in_bounds};
use crate::search::bound::Orientation;
use crate::search::ida_star::Event;
use crate::search::meter::Meter;
use crate::search::problem::Problem;
use crate::staged::SolutionPath;

/// The filter of repeats has a fingerprint of four bytes for each board of eight layers.
const FILTER_BYTES: usize = 8 * 4;

pub(super) const fn bytes_per_board<B: Scored>() -> usize {
    FILTER_BYTES + 2 * B::BYTES
}

/// The greatest width that a workspace holds.
pub(super) fn widest<B: Scored>(_: &B, workspace: &[u8]) -> usize {
    workspace.len().saturating_sub(B::TRUNK_BYTES) / bytes_per_board::<B>()
}

// Neighbours are counted by score, in 256 buckets. Scores are too large for that, but those of one
// layer are close together. So bucket 0 stands for a `base` score, which moves with each layer.

/// For a move that is illegal, or that cannot beat the best solution.
const NO_BUCKET: u8 = u8::MAX;
/// The base is set so that the last layer's cut-off would fall in this bucket. One move changes a
/// score by less than 128, so the next cut-off cannot fall off either end.
const MIDDLE_BUCKET: u32 = 128;
/// A narrow beam can stall near the goal, so lookups finish the best board of every so many layers.
const LAYERS_PER_FINISH: u16 = 8;

// What work counts as, in steps of about the same time.
const STEPS_PER_BOARD: u64 = 3;
const BYTES_CLEARED_PER_STEP: usize = 256;

/// What a pass takes from its search.
pub(crate) struct Task<'a> {
    pub(super) problem: &'a Problem,
    /// The solution to beat.
    pub(super) best: &'a mut SolutionPath,
    pub(super) meter: &'a mut Meter,
}

/// The parts of the workspace. A narrow pass touches only its start.
struct Layers<'a> {
    trunk: &'a mut [u8],
    filter: &'a mut [u8],
    parents: &'a mut [u8],
    children: &'a mut [u8],
}

#[derive(Clone)]
pub(crate) struct Pass {
    pub(super) width: usize,
    /// The bytes of the filter that have been cleared.
    cleared: usize,
    /// The moves that lead to the layer being filled.
    depth: u16,
    /// The boards in the layer before it, and how many of those have been taken up.
    parents: usize,
    taken: usize,
    /// The moves from the last of those that are still to be made.
    pending: MoveSet,
    /// A neighbour is kept if its bucket is lower than this, or equal while there is room for `ties`.
    cut_off: u8,
    ties: usize,
    children: usize,
    /// The score and the place of the best child.
    best: (u32, usize),
    /// The score that has bucket 0, and how many of the children's neighbours have each bucket.
    base: u32,
    counts: [u32; 256],
}

impl Pass {
    pub(super) const fn new(width: usize) -> Self {
        Self {
            width,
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

    /// The steps of a whole pass that goes so deep.
    pub(super) fn estimate(&self, depth: u16) -> u64 {
        STEPS_PER_BOARD * self.width as u64 * u64::from(depth)
    }

    /// Looks for a shorter solution.
    #[inline(never)]
    pub(in crate::search) fn run<B: Scored>(
        &mut self,
        bound: &B,
        mut task: Task,
        space: &mut [u8],
    ) -> Event {
        let Some(mut layers) = self.divide::<B>(space) else {
            return Event::PassEnded;
        };
        let uncleared = layers.filter.get_mut(self.cleared..).unwrap_or_default();
        for bytes in uncleared.chunks_mut(BYTES_CLEARED_PER_STEP) {
            if !task.meter.spend(1) {
                return Event::OutOfSteps;
            }
            bytes.fill(0);
            self.cleared += bytes.len();
        }
        loop {
            if self.depth == 0 {
                let start = Node::new(bound, bound.start(task.problem));
                self.base = start.score().saturating_sub(MIDDLE_BUCKET);
                let moves_left = self.moves_left(bound, task.best);
                self.keep(bound, moves_left, &start, None, layers.children);
            } else if let Some(event) = self.fill_layer(bound, &mut task, &mut layers) {
                return event;
            }
            let best = stored::<B>(layers.children, self.best.1);
            let Some(best) = best.filter(|_| self.children > 0) else {
                return Event::PassEnded;
            };
            let finishes = self.depth > 0 && self.depth % LAYERS_PER_FINISH == 0;
            if finishes && !task.meter.spend(B::STEPS_PER_FINISH) {
                return Event::OutOfSteps;
            }
            let is_found = finishes && self.finish(bound, &mut task, layers.trunk, best);
            // The next move is about to take the place of the ring's oldest.
            if let Some(oldest) = self.depth.checked_sub(Node::<B>::RING_MOVES) {
                if usize::from(oldest / 4) >= B::TRUNK_BYTES {
                    self.children = 0;
                } else if oldest % 4 == 0 {
                    let moves: [u8; 1] = read(best, Node::<B>::ring_byte(oldest));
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

    fn divide<'a, B: Scored>(&self, workspace: &'a mut [u8]) -> Option<Layers<'a>> {
        let (trunk, rest) = workspace.split_at_mut_checked(B::TRUNK_BYTES)?;
        let (filter, rest) = rest.split_at_mut_checked(FILTER_BYTES * self.width)?;
        let (even, odd) = rest.split_at_mut_checked(B::BYTES * self.width)?;
        let (parents, children) = if self.depth % 2 == 0 {
            (odd, even)
        } else {
            (even, odd)
        };
        Some(Layers {
            trunk,
            filter,
            parents,
            children,
        })
    }

    /// Stores the neighbours that make the cut. `None` once all have been seen.
    fn fill_layer<B: Scored>(
        &mut self,
        bound: &B,
        task: &mut Task,
        layers: &mut Layers,
    ) -> Option<Event> {
        let (moves_left, overshoot) = (self.moves_left(bound, task.best), bound.overshoot());
        let oldest = (self.depth - 1).checked_sub(Node::<B>::RING_MOVES);
        let oldest = oldest.filter(|oldest| B::TRUNK_BYTES > 0 && oldest % 4 == 0);
        while self.children < self.width {
            let Some(direction) = self.pending.first() else {
                let parent = stored::<B>(layers.parents, self.taken);
                let parent = parent.filter(|_| self.taken < self.parents)?;
                let is_on_trunk = oldest.is_none_or(|oldest| {
                    parent.get(Node::<B>::ring_byte(oldest))
                        == layers.trunk.get(usize::from(oldest / 4))
                });
                let limit = (self.cut_off + u8::from(self.ties > 0)) * u8::from(is_on_trunk);
                self.pending = MoveSet::of(node::buckets(parent).map(|bucket| bucket < limit));
                self.taken += 1;
                continue;
            };
            if !task.meter.spend(STEPS_PER_BOARD) {
                return Some(Event::OutOfSteps);
            }
            self.pending = self.pending.after(direction);
            let parent = stored::<B>(layers.parents, self.taken - 1)?;
            let mut child = Node::<B>::load(parent);
            child.slide(bound, direction);
            if is_repeat(layers.filter, child.fingerprint) {
                continue;
            }
            let is_tie = node::buckets(parent)[in_bounds(direction as u8, 4)] == self.cut_off;
            self.ties = self.ties.saturating_sub(is_tie.into());
            let back = Some(direction.opposite());
            let kept = self.keep(bound, moves_left, &child, back, layers.children)?;
            Node::<B>::extend_path(kept, parent, self.depth - 1, direction);
            let is_goal = child.spread.manhattan == overshoot && bound.is_goal(&child.position);
            if is_goal && self.finish(bound, task, layers.trunk, kept) {
                return Some(Event::Found);
            }
        }
        None
    }

    /// A neighbour of this layer's boards can beat `best` only if its bound is lower than this.
    fn moves_left(&self, bound: &impl Scored, best: &SolutionPath) -> u32 {
        (u32::from(best.length) + bound.overshoot()).saturating_sub(u32::from(self.depth) + 1)
    }

    /// Adds a board to the layer, and scores each neighbour that could still beat the best solution.
    #[inline(always)]
    fn keep<'a, B: Scored>(
        &mut self,
        bound: &B,
        moves_left: u32,
        node: &Node<B>,
        back: Option<Move>,
        children: &'a mut [u8],
    ) -> Option<&'a mut [u8]> {
        let mut moves = bound.legal_moves(&node.position).without(back);
        let mut buckets = [NO_BUCKET; 4];
        while let Some(direction) = moves.first() {
            let next = bound.look(&node.position, direction as u32);
            let spread = node.spread.after(bound, &next);
            let score = spread.score::<B>(B::excess_after(&next));
            let bucket = score
                .saturating_sub(self.base)
                .min(u32::from(NO_BUCKET - 1)) as u8;
            let is_hopeless = spread.manhattan + 2 * B::detours(&next).1 >= moves_left;
            let bucket = bucket | (NO_BUCKET * u8::from(is_hopeless));
            buckets[in_bounds(direction as u8, 4)] = bucket;
            self.counts[usize::from(bucket)] += 1;
            moves = moves.after(direction);
        }
        let kept = children
            .get_mut(B::BYTES * self.children..)?
            .get_mut(..B::BYTES)?;
        node.store(kept, buckets);
        self.best = self.best.min((node.score(), self.children));
        self.children += 1;
        Some(kept)
    }

    /// Goes to a board of this layer, and on by lookups. Gives whether that beat the best solution.
    fn finish<B: Scored>(&self, bound: &B, task: &mut Task, trunk: &[u8], stored: &[u8]) -> bool {
        let nth_move = |nth: u16| {
            let byte = match self.depth - nth > Node::<B>::RING_MOVES {
                true => trunk.get(usize::from(nth / 4)),
                false => stored.get(Node::<B>::ring_byte(nth)),
            };
            Move::from_low_bits(byte.map_or(0, |byte| byte >> (nth % 4 * 2)))
        };
        finish(task, bound.orientation(), self.depth, nth_move)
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
fn stored<B: Scored>(layer: &[u8], place: usize) -> Option<&[u8]> {
    layer.get(B::BYTES * place..)?.get(..B::BYTES)
}

/// Notes a board, in place of an older one. A mistake either way costs the beam just one board.
#[inline(always)]
fn is_repeat(filter: &mut [u8], fingerprint: u32) -> bool {
    let place = (u64::from(fingerprint) * (filter.len() / 4) as u64) >> 32;
    let noted = filter
        .get_mut(4 * place as usize..)
        .and_then(<[u8]>::first_chunk_mut);
    let bytes = fingerprint.to_le_bytes();
    noted.is_some_and(|noted| core::mem::replace(noted, bytes) == bytes)
}

/// Out of line, so that its path is on the stack only while it runs.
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
    for nth in 0..depth {
        there.slide(named(nth));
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
