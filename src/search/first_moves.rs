//! Finds the moves that bring a board closer to the goal. Once its distance is proven, one iteration of
//! IDA* tells whether a neighbour is closer.

use super::handle::{Search, SearchIn, SearchKind};
use super::state::Arrival;
use super::unit::Unit;
use crate::board::Moves;
use crate::puzzle::MoveSet;
use crate::staged::SolutionPath;

impl<Kind: SearchKind> Search<Kind> {
    /// Returns every move that starts a shortest solution, in the order up, down, left, right. Returns
    /// `None` if this board's distance is not proven yet, or if `keep_going` stops the work early.
    ///
    /// Each neighbouring board gets a search of its own, which runs [while](Self::run_while) `keep_going`
    /// returns true. Their [`steps`](Self::steps) add up, starting from this search's count, so one limit
    /// covers them all.
    ///
    /// ```
    /// use sliding_puzzle_lut::{Board4x4, Move, Search};
    ///
    /// let board: Board4x4 = "1 6 2 3/5 7 11 4/9 0 10 8/13 14 15 12".parse()?;
    /// let mut search = board.search().unwrap();
    /// while search.think() {}
    /// assert!(search.optimal_moves_while(Search::is_worth_thinking).unwrap().eq([Move::Right]));
    /// # Ok::<(), sliding_puzzle_lut::ParseBoardError>(())
    /// ```
    pub fn optimal_moves_while(&self, keep_going: impl FnMut(&Search) -> bool) -> Option<Moves> {
        let codes = Kind::without_workspace(self).closer_codes(keep_going)?;
        Some(Moves(MoveSet(codes as u8)))
    }
}

impl<U: Unit> SearchIn<U> {
    /// Returns the moves or pushes that lead closer to the goal, as a bit set indexed by `Push::code`.
    /// Returns `None` if this board's distance is not proven, or if `keep_going` stopped a search before it
    /// could tell.
    pub(super) fn closer_codes(&self, mut keep_going: impl FnMut(&Self) -> bool) -> Option<u64> {
        let (distance, mut counter, mut codes) = (self.distance()?, self.0.state.counter, 0);
        for push in self.0.state.problem.legal_pushes() {
            let mut next = self.clone();
            next.0.state.counter = counter;
            next.0.state.make_move(push, 0, Arrival::Asking);
            codes |= u64::from(next.is_closer_than(distance, &mut keep_going)?) << push.code();
            counter = next.0.state.counter;
        }
        Some(codes)
    }

    /// Returns whether the board's distance is less than `distance`, or `None` if the search stopped before
    /// it could tell. The board must be at least `distance - 1` from the goal.
    fn is_closer_than(
        &mut self,
        distance: u16,
        mut keep_going: impl FnMut(&Self) -> bool,
    ) -> Option<bool> {
        let may_be = |search: &Self| search.0.state.best.lower_bound < distance;
        let found = self.run_while(|search| may_be(search) && keep_going(search));
        (found.is_some() || !may_be(self)).then(|| may_be(self))
    }

    /// Plays the legal `moves`, and returns the index of the first move or push that leads no closer to the
    /// goal. Returns `Some(None)` if they all lead closer, and `None` if a search stopped before it could
    /// tell.
    pub(crate) fn first_wasted(
        &mut self,
        moves: &SolutionPath,
        mut keep_going: impl FnMut(&Self) -> bool,
    ) -> Option<Option<usize>> {
        for (index, unit) in U::from_moves(moves.moves()).enumerate() {
            let before = self.distance()?;
            self.0.state.make_move(unit.into(), 0, Arrival::Asking);
            // The rest of the moves may be a shortest solution, which needs no search.
            self.offer(U::from_moves(moves.moves()).skip(index + 1));
            if !self.is_closer_than(before, &mut keep_going)? {
                return Some(Some(index));
            }
        }
        Some(None)
    }
}
