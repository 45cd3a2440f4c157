//! A game's last moves, and how many more than the fewest it is proven to take.
//!
//! The moves played plus the distance left is the game's *sum*. A good move leaves it as it is, and a
//! wasted one raises it by two. Say that par was at most 50, and that after 10 moves at least 44 are
//! left. The sum has risen by 4 or more, so two moves are proven to be wasted.

use core::ops::RangeInclusive;

use crate::puzzle::Move;

/// How many of the last moves are remembered. More would take too much of a microcontroller's stack.
const HISTORY: usize = if cfg!(feature = "any-size") {
    1024
} else {
    512
};

// A remembered move takes four bits. The lower two are its direction.
/// The move is the way back over an earlier one. That is waste which needs no search, and so shows even
/// where the bounds are far apart.
const RETURNS: u8 = 4;
/// The least that the sum can be rose with this move, so it falls if the move is taken back.
const RAISES: u8 = 8;

#[derive(Clone, Copy)]
pub(crate) struct Tally {
    pub(crate) played: usize,
    returns: usize,
    /// The least that the sum was before the last move, and the most that it was at the start.
    least_sum: usize,
    par: usize,
    /// A ring, in which this many moves before `played` are good.
    history: [u8; HISTORY / 2],
    remembered: usize,
}

impl Tally {
    /// A constant would take its whole size in flash.
    #[inline(always)]
    pub(crate) const fn new() -> Self {
        Self {
            played: 0,
            returns: 0,
            least_sum: 0,
            par: usize::MAX,
            history: [0; HISTORY / 2],
            remembered: 0,
        }
    }

    /// For a game that has at least so many moves to go.
    pub(crate) fn wasted(&self, at_least: u16) -> usize {
        (self.sum(at_least).saturating_sub(self.par) / 2).max(self.returns)
    }

    fn sum(&self, left: u16) -> usize {
        self.played.saturating_add(left.into())
    }

    /// The byte and the shift of a move, counted back from the last.
    fn slot(&self, back: usize) -> (usize, usize) {
        let number = self.played.wrapping_sub(back + 1);
        (number / 2 % (HISTORY / 2), number % 2 * 4)
    }

    fn entry(&self, back: usize) -> u8 {
        let (byte, shift) = self.slot(back);
        self.history[byte] >> shift & 15
    }

    fn set_entry(&mut self, back: usize, entry: u8) {
        let (byte, shift) = self.slot(back);
        self.history[byte] = self.history[byte] & !(15 << shift) | entry << shift;
    }

    /// Takes a move, and the bounds of the board that it leaves.
    pub(crate) fn count(&mut self, direction: Move, bounds: RangeInclusive<u16>) {
        let (at_least, at_most) = bounds.into_inner();
        let par = self.sum(at_most).saturating_sub(2 * self.wasted(at_least));
        self.par = self.par.min(par);
        self.raise(self.sum(at_least));
        let returns = self.last_step_out() == Some(direction.opposite());
        self.played = self.played.saturating_add(1);
        self.remembered = HISTORY.min(self.remembered + 1);
        self.returns += usize::from(returns);
        self.set_entry(0, direction as u8 | (RETURNS * u8::from(returns)));
    }

    /// It is not known which moves raised the sum. Blaming the latest keeps every earlier sum a true
    /// lower bound.
    fn raise(&mut self, sum: usize) {
        for back in 0..self.remembered {
            if self.least_sum < sum && self.entry(back) & RAISES == 0 {
                self.set_entry(back, self.entry(back) | RAISES);
                self.least_sum += 2;
            } else if self.least_sum >= sum {
                return;
            }
        }
        self.least_sum = self.least_sum.max(sum);
    }

    /// The last move that has not been walked back, and is no such move itself.
    fn last_step_out(&self) -> Option<Move> {
        let mut returns = 0_usize;
        for entry in (0..self.remembered).map(|back| self.entry(back)) {
            match (entry & RETURNS, returns) {
                (0, 0) => return Some(Move::from_low_bits(entry)),
                (0, _) => returns -= 1,
                _ => returns += 1,
            }
        }
        None
    }

    /// Forgets the last move. Gives it, and the least distance of the board before it.
    pub(crate) fn take_back(&mut self) -> Option<(Move, u16)> {
        self.remembered = self.remembered.checked_sub(1)?;
        let entry = self.entry(0);
        self.played -= 1;
        self.returns -= usize::from(entry & RETURNS != 0);
        self.least_sum -= 2 * usize::from(entry & RAISES != 0);
        let at_least = self.least_sum.saturating_sub(self.played);
        Some((Move::from_low_bits(entry), at_least as u16))
    }
}
