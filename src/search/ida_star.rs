//! IDA* (Korf, 1985): tries every run of a given length that the lower bound does not rule out,
//! depth first, and then every run that is two moves longer. It can stop at any board.

use super::meter::Meter;
use crate::puzzle::{Move, MoveSet};
use crate::staged::LongPath;
use crate::tables::patterns::PRUNING;

/// How boards slide, and how far from the goal they are at least. A direction is a move's place in
/// [`Move::ALL`].
///
/// A *detour* is a move that takes its tile further from home, and so costs two moves beyond the
/// Manhattan distance.
pub(super) trait Bound {
    type Position: Copy;
    type Neighbour;

    fn legal_moves(&self, position: &Self::Position) -> MoveSet;
    fn look(&self, position: &Self::Position, direction: u32) -> Self::Neighbour;
    /// The same for the neighbour that [`enter`](Self::enter) gave this memo of.
    fn recall(&self, position: &Self::Position, direction: u32, memo: u32) -> Self::Neighbour;
    /// 1 if the move is a detour, and the detours that any solution needs after it.
    fn detours(next: &Self::Neighbour) -> (u32, u32);
    /// Makes the move. Gives a *memo* of four bits, which saves a lookup on the way back.
    fn enter(position: &mut Self::Position, next: &Self::Neighbour) -> u32;
    fn is_goal(&self, position: &Self::Position) -> bool;
}

/// For each depth, four bits for the moves still to be tried there, and four for the memo of its
/// board. Above them are the move taken there, and the move that this pushed out of the history.
/// No search goes 256 moves deep.
///
/// This is most of a search's memory. It stands apart, so that a new search need not copy it.
pub(super) type Forks = [u16; 256];

#[derive(Clone)]
pub(super) struct IdaStar<Position> {
    position: Position,
    /// The length of the runs that are being tried. No solution is shorter.
    length: u8,
    /// The detours that such a run has left.
    spare: u32,
    depth: u8,
    /// The last sixteen moves, two bits each. The latest is lowest.
    history: u32,
    /// The moves that a run may start with, and those from `position` that are yet to be looked at.
    first_moves: MoveSet,
    unseen: MoveSet,
    /// The steps spent on this length so far, and on the one before.
    pub(super) steps: u64,
    pub(super) steps_before: u64,
}

/// Why a search gave way.
pub(super) enum Event {
    OutOfSteps,
    /// One length, or one width, is done with.
    PassEnded,
    Found(LongPath),
}

impl<Position: Copy> IdaStar<Position> {
    /// No solution may be shorter than `length`, which is the Manhattan distance and so many `spare`
    /// detours.
    pub(super) fn new(position: Position, length: u8, spare: u32, first_moves: MoveSet) -> Self {
        Self {
            position,
            length,
            spare,
            depth: 0,
            history: 0,
            first_moves,
            unseen: first_moves,
            steps: 0,
            steps_before: 0,
        }
    }

    /// No solution has fewer moves.
    pub(super) fn at_least(&self) -> u16 {
        self.length.into()
    }

    pub(super) fn run<B: Bound<Position = Position>>(
        &mut self,
        bound: &B,
        forks: &mut Forks,
        meter: &mut Meter,
    ) -> Event {
        if self.length == 0 {
            return Event::Found(LongPath::EMPTY);
        }
        let (mut position, mut budget) = (self.position, *meter);
        let (mut unseen, mut depth, mut spare) = (self.unseen, self.depth, self.spare);
        let mut history = self.history;
        let event = 'search: loop {
            if !budget.spend(unseen.len() as u64) {
                break Event::OutOfSteps;
            }
            // Every neighbour is looked up before any is entered, so no branch waits for a lookup.
            let mut promising = 0;
            while unseen.0 != 0 {
                let direction = unseen.0.trailing_zeros();
                let (detour, more) = B::detours(&bound.look(&position, direction));
                promising |= u32::from(detour + more <= spare) << direction;
                unseen.0 &= unseen.0 - 1;
            }
            while promising == 0 {
                if depth == 0 {
                    (self.length, spare) = (self.length.saturating_add(2), spare + 1);
                    unseen = self.first_moves;
                    break 'search Event::PassEnded;
                }
                depth -= 1;
                let fork = u32::from(forks[usize::from(depth)]);
                let back = bound.recall(&position, (fork >> 8) ^ 1, fork >> 4);
                B::enter(&mut position, &back);
                history = history >> 2 | fork >> 10 << 30;
                (spare, promising) = (spare + 1 - B::detours(&back).0, fork % 16);
            }
            let direction = promising.trailing_zeros();
            if depth == 0 {
                // A first move has no history, and zeros would read as moves up. So its opposite is
                // put before it: no duplicate holds such a pair, and so none can match across it.
                history = direction ^ 1;
            }
            let moves = history >> 30 << 2 | direction;
            history = history << 2 | direction;
            let next = bound.look(&position, direction);
            let memo = B::enter(&mut position, &next);
            forks[usize::from(depth)] =
                (moves << 8 | memo << 4 | promising & (promising - 1)) as u16;
            (depth, spare) = (depth + 1, spare - B::detours(&next).0);
            if depth < self.length {
                unseen = PRUNING.keep(bound.legal_moves(&position), history);
            } else if bound.is_goal(&position) {
                let forks = forks.iter().take(depth.into());
                let path = LongPath::of(forks.map(|fork| Move::from_low_bits((fork >> 8) as u8)));
                break Event::Found(path);
            }
        };
        (self.position, self.unseen, self.depth, self.spare) = (position, unseen, depth, spare);
        self.history = history;
        self.steps += budget.spent() - meter.spent();
        if matches!(event, Event::PassEnded) {
            self.steps_before = core::mem::take(&mut self.steps);
        }
        *meter = budget;
        event
    }
}
