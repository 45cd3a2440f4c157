//! Remembers a game's last moves, and counts those that are proven to be wasted.
//!
//! The moves played plus the distance left is the game's *sum*. A good move leaves the sum as it is, and a
//! wasted one raises it by two. Say that the distance was at most 50 at the start, and that after 10 moves
//! at least 44 are left. The sum has risen by 4 or more, so two moves are proven to be wasted.
//!
//! A wasted push raises the sum by one or by two, so the sum alone can miss half of the wasted pushes. They
//! are therefore also counted one by one, whenever the bounds before and after a push show that it led no
//! closer.

use crate::puzzle::{Metric, Push};

/// The bytes of the history. More would take too much of a microcontroller's stack.
const HISTORY_BYTES: usize = if cfg!(feature = "any-size") { 512 } else { 256 };

// An entry of the history takes four bits for a move, and sixteen for a push. Its lowest two bits are the
// direction, and the constants below mark its other fields.
/// The flag of a move that undoes an earlier one. That proves waste even where the bounds are far apart.
const RETURNS: u16 = 1 << 2;
/// The lowest bit of the field that says how many [strides](Metric::stride) this move added to `least_sum`.
/// That is at most one for a move, and two for a push.
const RISE: u16 = 1 << 3;
/// The flag of a push that is proven to have led no closer.
const NO_CLOSER: u16 = 1 << 5;
/// The lowest bit of the field that holds the number of tiles that a push slides, minus one.
const MORE_TILES: u16 = 1 << 8;

/// The last moves of a game, and the bounds and counts that prove how many of its moves were wasted.
#[derive(Clone, Copy)]
pub(crate) struct Tally {
    metric: Metric,
    pub(crate) played: usize,
    /// The number of moves with the flag `RETURNS`.
    returns: usize,
    /// The number of pushes with the flag `NO_CLOSER`.
    no_closer: usize,
    /// A lower bound on the game's sum (moves played plus distance left) before the last move.
    least_sum: usize,
    /// An upper bound on the distance at the start of the game.
    par: usize,
    /// An upper bound on the distance before the last push, or `u16::MAX` if none is kept.
    at_most_before: u16,
    /// A ring buffer that holds the entries of the last `remembered` moves.
    history: [u16; HISTORY_BYTES / 2],
    remembered: usize,
}

impl Tally {
    /// Makes the tally of a new game. It is a function because a constant would take its whole size in flash.
    #[inline(always)]
    pub(crate) const fn new(metric: Metric) -> Self {
        Self {
            metric,
            played: 0,
            returns: 0,
            no_closer: 0,
            least_sum: 0,
            par: usize::MAX,
            at_most_before: u16::MAX,
            history: [0; HISTORY_BYTES / 2],
            remembered: 0,
        }
    }

    /// Returns how many moves are proven to be wasted, given the lower bound `at_least` on the current
    /// distance.
    pub(crate) fn wasted(&self, at_least: u16) -> usize {
        let by_sum = self.sum(at_least).saturating_sub(self.par).div_ceil(2);
        let one_by_one = self.no_closer + usize::from(at_least >= self.at_most_before);
        by_sum.max(self.returns).max(one_by_one)
    }

    /// Returns the length of the whole game if it takes `left` more moves.
    fn sum(&self, left: u16) -> usize {
        self.played.saturating_add(left.into())
    }

    /// Returns the index in `history` and the bit offset of the entry that is `back` moves before the last.
    fn slot(&self, back: usize) -> (usize, usize) {
        let bit = (self.played.wrapping_sub(back + 1)).wrapping_mul(self.metric.choose(4, 16));
        (bit / 16 % self.history.len(), bit % 16)
    }

    fn entry(&self, back: usize) -> u16 {
        let (word, shift) = self.slot(back);
        self.history[word] >> shift & self.metric.choose(15, u16::MAX)
    }

    fn set_entry(&mut self, back: usize, entry: u16) {
        let (word, shift) = self.slot(back);
        self.history[word] ^= (self.entry(back) ^ entry) << shift;
    }

    /// Records a move or a push, given the bounds on the distance of the board that it leaves.
    pub(crate) fn record(&mut self, push: Push, at_least: u16, at_most: u16) {
        let lost = usize::from(self.metric.stride()) * self.wasted(at_least);
        self.par = self.par.min(self.sum(at_most).saturating_sub(lost));
        self.raise(self.sum(at_least));
        if at_least >= self.at_most_before {
            self.set_entry(0, self.entry(0) | NO_CLOSER);
            self.no_closer += 1;
        }
        self.at_most_before = self.metric.choose(u16::MAX, at_most);
        let returns = self.last_not_undone() == Some(push.opposite());
        self.played = self.played.saturating_add(1);
        self.remembered = (8 * HISTORY_BYTES / self.metric.choose(4, 16)).min(self.remembered + 1);
        self.returns += usize::from(returns);
        let entry = push.direction as u16 + MORE_TILES * u16::from(push.count - 1);
        self.set_entry(0, entry + RETURNS * u16::from(returns));
    }

    /// Raises `least_sum` to `sum`, and records the rise in the entries of the latest moves. It is not
    /// known which moves raised the true sum. Charging the latest ones keeps `least_sum` a valid lower
    /// bound when moves are taken back.
    fn raise(&mut self, sum: usize) {
        let (stride, mut back) = (self.metric.stride(), 0);
        while self.least_sum < sum && back < self.remembered {
            if self.entry(back) / RISE % 4 * stride < 2 {
                self.set_entry(back, self.entry(back) + RISE);
                self.least_sum += usize::from(stride);
            } else {
                back += 1;
            }
        }
        self.least_sum = self.least_sum.max(sum);
    }

    /// Returns the last move that the player has not undone by its opposite, and that undoes none itself.
    fn last_not_undone(&self) -> Option<Push> {
        let mut returns = 0_usize;
        for entry in (0..self.remembered).map(|back| self.entry(back)) {
            match (entry & RETURNS, returns) {
                (0, 0) => return Some(push_of(entry)),
                (0, _) => returns -= 1,
                _ => returns += 1,
            }
        }
        None
    }

    /// Forgets the last move. Returns it, and a lower bound on the distance of the board before it.
    pub(crate) fn take_back(&mut self) -> Option<(Push, u16)> {
        self.remembered = self.remembered.checked_sub(1)?;
        let entry = self.entry(0);
        (self.played, self.at_most_before) = (self.played - 1, u16::MAX);
        self.returns -= usize::from(entry & RETURNS != 0);
        self.no_closer -= usize::from(entry & NO_CLOSER != 0);
        self.least_sum -= usize::from(entry / RISE % 4 * self.metric.stride());
        Some((
            push_of(entry),
            self.least_sum.saturating_sub(self.played) as u16,
        ))
    }
}

/// Returns the move or push that an entry of the history records.
fn push_of(entry: u16) -> Push {
    Push::from_code((entry / MORE_TILES * 4 + entry % 4) as u8)
}
