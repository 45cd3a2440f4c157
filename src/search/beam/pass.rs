//! One beam search: breadth first, but each layer keeps only so many of its best boards.
//!
//! A board scores its neighbours as it is stored, and a count of the scores then gives the cut-off
//! for the next layer. So nothing is sorted, and no board is stored that is not kept.

use super::node::{self, MAX_DEPTH, Node, Stored};
use crate::puzzle::{Move, MoveSet, in_bounds};
use crate::search::frame::Frame;
use crate::search::ida_star::Event;
use crate::search::meter::Meter;
use crate::search::position::detours;
use crate::staged::LongPath;
use crate::tables::plans::Plan;

/// The filter of repeats has a fingerprint of four bytes for each board of eight layers.
const FILTER_BYTES: usize = 8 * 4;
pub(super) const BYTES_PER_BOARD: usize = FILTER_BYTES + 2 * node::BYTES;

// Neighbours are counted by score, in 256 buckets. Scores are too large for that, but those of one
// layer are close together. So bucket 0 stands for a `base` score, which moves with each layer.

/// For a move that is illegal, or that cannot beat the best solution.
const NO_BUCKET: u8 = u8::MAX;
/// The base is set so that the last layer's cut-off would fall in this bucket. One move changes a
/// score by less than 128, so the next cut-off cannot fall off either end.
const MIDDLE_BUCKET: u32 = 128;
/// A narrow beam can stall near the goal, so the stages finish the best board of every so many layers.
const LAYERS_PER_FINISH: u8 = 8;

// What work counts as, in steps of about the same time.
const STEPS_PER_BOARD: u64 = 3;
const STEPS_PER_FINISH: u64 = 512;
const BYTES_CLEARED_PER_STEP: usize = 256;

#[derive(Clone)]
pub(super) struct Pass {
    pub(super) width: usize,
    /// The bytes of the filter that have been cleared.
    cleared: usize,
    /// The moves that lead to the layer being filled.
    depth: u8,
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

    /// Looks for a solution of fewer moves than `to_beat`.
    pub(super) fn run(
        &mut self,
        frame: &Frame,
        plan: Option<Plan>,
        to_beat: u16,
        workspace: &mut [u8],
        meter: &mut Meter,
    ) -> Event {
        let Some((filter, mut layers)) = self.divide(workspace) else {
            return Event::PassEnded;
        };
        let uncleared = filter.get_mut(self.cleared..).unwrap_or_default();
        for bytes in uncleared.chunks_mut(BYTES_CLEARED_PER_STEP) {
            if !meter.spend(1) {
                return Event::OutOfSteps;
            }
            bytes.fill(0);
            self.cleared += bytes.len();
        }
        loop {
            let [even, odd] = &mut layers;
            let (parents, children) = if self.depth % 2 == 0 {
                (odd, even)
            } else {
                (even, odd)
            };
            if self.depth == 0 {
                let start = Node::new(frame.geometry, frame.start);
                self.base = start
                    .spread
                    .score(start.position.excesses)
                    .saturating_sub(MIDDLE_BUCKET);
                self.keep(frame, to_beat, &start, None, children);
            } else if let Some(event) =
                self.fill_layer(frame, to_beat, filter, parents, children, meter)
            {
                return event;
            }
            let Some(best) = stored(children, self.best.1).filter(|_| self.children > 0) else {
                return Event::PassEnded;
            };
            let plan = plan.filter(|_| self.depth > 0 && self.depth % LAYERS_PER_FINISH == 0);
            if plan.is_some() && !meter.spend(STEPS_PER_FINISH) {
                return Event::OutOfSteps;
            }
            let finished = plan.and_then(|plan| finish(frame, plan, best, self.depth, to_beat));
            self.start_next_layer();
            if let Some(path) = finished {
                return Event::Found(frame.solution(&path));
            }
        }
    }

    /// The filter and the two layers. A narrow pass touches only the start of the workspace.
    fn divide<'a>(&self, workspace: &'a mut [u8]) -> Option<(&'a mut [u8], [&'a mut [u8]; 2])> {
        let (filter, rest) = workspace.split_at_mut_checked(FILTER_BYTES * self.width)?;
        Some((
            filter,
            rest.split_at_mut_checked(node::BYTES * self.width)?.into(),
        ))
    }

    /// Stores the neighbours that make the cut. `None` once all have been seen.
    fn fill_layer(
        &mut self,
        frame: &Frame,
        to_beat: u16,
        filter: &mut [u8],
        parents: &[u8],
        children: &mut [u8],
        meter: &mut Meter,
    ) -> Option<Event> {
        while self.children < self.width {
            let Some(direction) = self.pending.first() else {
                let parent = stored(parents, self.taken).filter(|_| self.taken < self.parents)?;
                let limit = self.cut_off + u8::from(self.ties > 0);
                self.pending = MoveSet::of(node::buckets(parent).map(|bucket| bucket < limit));
                self.taken += 1;
                continue;
            };
            if !meter.spend(STEPS_PER_BOARD) {
                return Some(Event::OutOfSteps);
            }
            self.pending = self.pending.after(direction);
            let parent = stored(parents, self.taken - 1)?;
            let mut child = Node::load(parent);
            child.slide(frame.geometry, direction);
            if is_repeat(filter, child.fingerprint) {
                continue;
            }
            let is_tie = node::buckets(parent)[in_bounds(direction as u8, 4)] == self.cut_off;
            self.ties = self.ties.saturating_sub(is_tie.into());
            let kept = self.keep(frame, to_beat, &child, Some(direction.opposite()), children)?;
            node::extend_path(kept, parent, self.depth - 1, direction);
            let is_goal = child.spread.manhattan == frame.walk().into()
                && child.position.arrangement == frame.goal;
            if is_goal && u16::from(self.depth) < to_beat {
                return Some(Event::Found(frame.solution(&node::path(kept, self.depth))));
            }
        }
        None
    }

    /// Adds a board to the layer, and scores each neighbour that could still beat the best solution.
    #[inline(always)]
    fn keep<'a>(
        &mut self,
        frame: &Frame,
        to_beat: u16,
        node: &Node,
        back: Option<Move>,
        children: &'a mut [u8],
    ) -> Option<&'a mut Stored> {
        let (geometry, position) = (frame.geometry, &node.position);
        let legal_moves = geometry.cell(position.arrangement.blank).legal_moves;
        let mut moves = legal_moves.without(back);
        let moves_left =
            u32::from(to_beat + u16::from(frame.walk())).saturating_sub(u32::from(self.depth) + 1);
        let mut buckets = [NO_BUCKET; 4];
        while let Some(direction) = moves.first() {
            let next = position.look(geometry, direction as u32);
            let spread = node.spread.after(geometry, &next);
            let bucket = spread
                .score(next.excesses)
                .saturating_sub(self.base)
                .min(u32::from(NO_BUCKET - 1)) as u8;
            let is_hopeless = spread.manhattan + 2 * detours(next.excesses) >= moves_left;
            let bucket = bucket | (NO_BUCKET * u8::from(is_hopeless));
            buckets[in_bounds(direction as u8, 4)] = bucket;
            self.counts[usize::from(bucket)] += 1;
            moves = moves.after(direction);
        }
        let kept = children
            .get_mut(node::BYTES * self.children..)?
            .first_chunk_mut()?;
        node.store(kept, buckets);
        self.best = self
            .best
            .min((node.spread.score(position.excesses), self.children));
        self.children += 1;
        Some(kept)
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
        let children = core::mem::take(&mut self.children);
        self.parents = if self.depth < MAX_DEPTH { children } else { 0 };
        (self.taken, self.pending, self.best) = (0, MoveSet(0), (u32::MAX, 0));
        (self.depth, self.counts) = (self.depth + 1, [0; 256]);
    }
}

#[inline(always)]
fn stored(layer: &[u8], place: usize) -> Option<&Stored> {
    layer.get(node::BYTES * place..)?.first_chunk()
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

/// The path to a board and on through the stages, if that has fewer moves than `to_beat`.
fn finish(frame: &Frame, plan: Plan, stored: &Stored, depth: u8, to_beat: u16) -> Option<LongPath> {
    let rest = frame.staged_path(plan, &Node::load(stored).position.arrangement);
    let mut path = node::path(stored, depth);
    // Two long paths may not fit in one.
    if path.length + rest.length > to_beat + u16::from(frame.walk()) {
        return None;
    }
    rest.moves()
        .for_each(|direction| path.push_or_cancel(direction));
    (path.length < to_beat).then_some(path)
}
