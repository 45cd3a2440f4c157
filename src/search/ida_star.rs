//! IDA* (Korf, 1985): tries every run of a given length that the lower bound does not rule out,
//! depth first, and then every run that is two moves longer. It can stop at any board.

use super::bound::Bound;
use super::meter::Meter;
use crate::board::Moves;
use crate::puzzle::{Move, MoveSet};
use crate::staged::SolutionPath;
use crate::tables::patterns::PRUNING;

/// No proof is of so many moves. No board of up to 4x4 takes more than 80.
pub(super) const FORKS: usize = if cfg!(feature = "5x5") { 256 } else { 128 };

/// For each depth, four bits for the moves still to be tried there, and four for the memo of its
/// board. Above them are the move taken there, and the move that this pushed out of the history.
///
/// This is most of a search's memory. It stands apart, so that a new search need not copy it.
pub(super) type Forks = [u16; FORKS];

#[derive(Clone)]
pub(super) struct IdaStar {
    /// The length of the runs that are being tried. No solution is shorter.
    length: u16,
    /// The detours that such a run has left.
    spare: u32,
    depth: u8,
    /// The last sixteen moves, two bits each. The latest is lowest.
    history: u32,
    /// The moves that a run may start with, and those from the board in hand that are yet to be looked at.
    first_moves: MoveSet,
    unseen: MoveSet,
    /// The steps spent on this length so far, and on the one before.
    pub(super) steps: u64,
    pub(super) steps_before: u64,
}

/// Why a search gave way.
#[derive(PartialEq)]
pub(super) enum Event {
    OutOfSteps,
    /// One length, or one width, is done with.
    PassEnded,
    /// The best solution has been replaced.
    Found,
}

impl IdaStar {
    /// No solution may be shorter than `at_least`, nor start with the caller's move `ruled_out`.
    pub(super) fn new<B: Bound>(
        bound: &B,
        start: &B::Position,
        at_least: u16,
        ruled_out: Option<Move>,
    ) -> Self {
        let ((manhattan, detours), orientation) = (bound.measure(start), bound.orientation());
        let manhattan = manhattan as i32 - bound.overshoot() as i32;
        let length = match (manhattan + 2 * detours as i32).max(at_least.into()) {
            // With an overshoot, the bound can be 0 for a board that is not the goal.
            0 if !bound.is_goal(start) => 2,
            length => length,
        };
        let legal_moves = bound.legal_moves(start);
        let is_ruled_out = |&it: &Move| Some(orientation.name(it)) == ruled_out;
        let ruled_out = Moves(legal_moves).find(is_ruled_out);
        let first_moves = legal_moves.without(ruled_out.filter(|_| !orientation.is_reversed));
        Self {
            length: length as u16,
            spare: (length - manhattan) as u32 / 2,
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
        self.length
    }

    pub(super) fn can_go_on(&self) -> bool {
        usize::from(self.length) < FORKS
    }

    /// `at` is the board in hand. A solution replaces `best`.
    #[inline(never)]
    pub(super) fn run<B: Bound>(
        &mut self,
        bound: &B,
        at: &mut B::Position,
        forks: &mut Forks,
        meter: &mut Meter,
        best: &mut SolutionPath,
    ) -> Event {
        if self.length == 0 {
            best.length = 0;
            return Event::Found;
        } else if !self.can_go_on() {
            return Event::OutOfSteps;
        }
        let (mut position, mut budget, length) = (*at, *meter, self.length as u8);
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
                    (self.length, spare) = (self.length + 2, spare + 1);
                    unseen = self.first_moves;
                    break 'search Event::PassEnded;
                }
                depth -= 1;
                let fork = u32::from(forks[usize::from(depth) % FORKS]);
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
            forks[usize::from(depth) % FORKS] =
                (moves << 8 | memo << 4 | promising & (promising - 1)) as u16;
            (depth, spare) = (depth + 1, spare - B::detours(&next).0);
            if depth < length {
                unseen = PRUNING.keep(bound.legal_moves(&position), history);
            } else if bound.is_goal(&position) {
                break Event::Found;
            }
        };
        (*at, self.unseen, self.depth, self.spare) = (position, unseen, depth, spare);
        self.history = history;
        self.steps += budget.spent() - meter.spent();
        if event == Event::PassEnded {
            self.steps_before = core::mem::take(&mut self.steps);
        } else if event == Event::Found {
            let (orientation, forks) = (bound.orientation(), forks.iter().take(depth.into()));
            let name = |fork: &u16| orientation.name(Move::from_low_bits((fork >> 8) as u8));
            orientation.record(forks.map(name), best);
        }
        *meter = budget;
        event
    }
}
