//! IDA* (Korf, 1985): tries every run of a given length that the lower bound does not rule out,
//! depth first, and then every run that is two moves longer. It can stop at any board.

use super::frame::Frame;
use super::meter::Meter;
use super::position::{Position, detours};
use crate::puzzle::{Move, MoveSet};
use crate::staged::LongPath;
use crate::tables::patterns::PRUNING;

#[derive(Clone)]
pub(super) struct IdaStar {
    pub(super) frame: Frame,
    position: Position,
    /// The length of the runs that are being tried. No solution is shorter.
    length: u8,
    /// The detours that such a run has left.
    spare: u32,
    depth: u8,
    /// For each depth, four bits for the moves still to be tried there, and four for the memo of its
    /// board. Above them is its history: two bits for the move taken there, and for each before it.
    /// No board is 256 moves away.
    path: [u32; 256],
    /// The moves that a run may start with, and those from `position` that are yet to be looked at.
    first_moves: MoveSet,
    unseen: MoveSet,
    /// The steps spent on this length so far, and on the one before.
    steps: u64,
    steps_before: u64,
}

/// Why a search gave way.
pub(super) enum Event {
    OutOfSteps,
    /// One length, or one width, is done with.
    PassEnded,
    /// In the caller's moves.
    Found(LongPath),
}

impl IdaStar {
    /// No solution may be shorter than `at_least`, nor start with `ruled_out`.
    pub(super) fn new(frame: Frame, at_least: u16, ruled_out: Option<Move>) -> Self {
        let position = Position::new(frame.geometry, frame.start);
        // The tables' goal is a walk beyond the true one, so their bound less that walk holds.
        let manhattan =
            i32::from(position.distances(frame.geometry).sum::<u8>()) - i32::from(frame.walk());
        let length = (manhattan + 2 * detours(position.excesses) as i32).max(at_least.into());
        // Off the corner, the bound can be 0 for a board that is not the goal.
        let length = if length == 0 && frame.start != frame.goal {
            2
        } else {
            length
        };
        let legal_moves = frame.geometry.cell(frame.start.blank).legal_moves;
        let ruled_out = ruled_out.and_then(|name| frame.first_move(name));
        let first_moves = legal_moves.without(ruled_out);
        Self {
            frame,
            position,
            length: length as u8,
            spare: (length - manhattan) as u32 / 2,
            depth: 0,
            path: [0; 256],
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

    /// A low guess at the steps of this many more lengths, counting this one whole.
    pub(super) fn estimate(&self, lengths: u16) -> u64 {
        (self.steps_before + 1).saturating_mul(self.growth().saturating_pow(lengths.into()))
    }

    /// Each length takes some times the steps of the one before, and more so on a larger board.
    fn growth(&self) -> u64 {
        if self.frame.geometry.count() <= 16 {
            4
        } else {
            7
        }
    }

    /// Takes over the estimate of the board before this one. A move that lowers the length by one
    /// about halves its steps.
    pub(super) fn follow(&mut self, before: &Self) {
        if self.length < before.length {
            self.steps_before = before.steps_before.max(before.steps / self.growth()) / 2;
        }
    }

    /// The steps that this length has taken so far.
    pub(super) fn steps(&self) -> u64 {
        self.steps
    }

    pub(super) fn run(&mut self, meter: &mut Meter) -> Event {
        if self.length == 0 {
            return Event::Found(LongPath::EMPTY);
        }
        let (geometry, mut position, mut budget) = (self.frame.geometry, self.position, *meter);
        let (mut unseen, mut depth, mut spare) = (self.unseen, self.depth, self.spare);
        let mut history = self.path[usize::from(depth.wrapping_sub(1))] >> 8;
        let event = 'search: loop {
            if !budget.spend(unseen.len() as u64) {
                break Event::OutOfSteps;
            }
            // Every neighbour is looked up before any is entered, so no branch waits for a lookup.
            let mut promising = 0;
            while unseen.0 != 0 {
                let direction = unseen.0.trailing_zeros();
                let next = position.look(geometry, direction);
                promising |= u32::from(next.detour + detours(next.excesses) <= spare) << direction;
                unseen.0 &= unseen.0 - 1;
            }
            while promising == 0 {
                if depth == 0 {
                    (self.length, spare) = (self.length.saturating_add(2), spare + 1);
                    unseen = self.first_moves;
                    break 'search Event::PassEnded;
                }
                depth -= 1;
                let fork = self.path[usize::from(depth)];
                let back = position.recall(geometry, (fork >> 8) ^ 1, fork >> 4);
                position.enter(&back);
                (spare, history, promising) = (spare + 1 - back.detour, fork >> 10, fork % 16);
            }
            let direction = promising.trailing_zeros();
            if depth == 0 {
                // A first move has no history, and zeros would read as moves up. So its opposite is
                // put before it: no duplicate holds such a pair, and so none can match across it.
                history = direction ^ 1;
            }
            history = history << 2 | direction;
            let next = position.look(geometry, direction);
            let memo = position.enter(&next);
            self.path[usize::from(depth)] = history << 8 | memo << 4 | promising & (promising - 1);
            (depth, spare) = (depth + 1, spare - next.detour);
            if depth < self.length {
                unseen = PRUNING.keep(geometry.cell(next.target).legal_moves, history);
            } else if position.arrangement == self.frame.goal {
                let forks = self.path.iter().take(depth.into());
                let path = LongPath::of(forks.map(|fork| Move::from_low_bits((fork >> 8) as u8)));
                break Event::Found(self.frame.solution(&path));
            }
        };
        (self.position, self.unseen, self.depth, self.spare) = (position, unseen, depth, spare);
        self.steps += budget.spent() - meter.spent();
        if matches!(event, Event::PassEnded) {
            self.steps_before = core::mem::take(&mut self.steps);
        }
        *meter = budget;
        event
    }
}
