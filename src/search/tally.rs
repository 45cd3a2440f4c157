//! Counts a game's moves, and how many more than the fewest it is proven to take.
//!
//! The moves played plus the distance left never fall, and each wasted move raises that sum by two.
//! So if the sum's lower bound now is above its upper bound at some earlier time, moves were wasted.

use core::ops::RangeInclusive;

use crate::puzzle::Move;
use crate::staged::LongPath;

#[derive(Clone, Copy)]
pub(super) struct Tally {
    pub(super) played: usize,
    /// The moves over the fewest that were proven before the last move.
    proven: usize,
    /// The least that the sum's upper bound has been, less what was proven to be over by then.
    par: usize,
    /// The moves played, without those that were taken back, and how many those were. They are
    /// waste that needs no search, and so shows even where the bounds are far apart.
    route: LongPath,
    undone: usize,
}

impl Tally {
    pub(super) const START: Self = Self {
        played: 0,
        proven: 0,
        par: usize::MAX,
        route: LongPath::EMPTY,
        undone: 0,
    };

    /// For a game that has at least so many moves to go.
    pub(super) fn over_fewest(&self, at_least: u16) -> usize {
        let over_par = (self.played.saturating_add(at_least.into())).saturating_sub(self.par);
        over_par.max(self.proven).max(self.undone)
    }

    /// Takes a move, and the bounds of the board that it leaves.
    pub(super) fn count(&mut self, direction: Move, bounds: RangeInclusive<u16>) {
        let (at_least, at_most) = bounds.into_inner();
        self.proven = self.over_fewest(at_least);
        let par = (self.played.saturating_add(at_most.into())).saturating_sub(self.proven);
        (self.par, self.played) = (self.par.min(par), self.played.saturating_add(1));

        if usize::from(self.route.length) == <LongPath>::CAPACITY {
            self.route = LongPath::EMPTY;
        }
        let length = self.route.length;
        self.route.push_or_cancel(direction);
        if self.route.length < length {
            self.undone = self.undone.saturating_add(2);
        }
    }
}
