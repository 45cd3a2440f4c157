//! Finds the moves that bring a board closer to the goal. Once its distance is proven, one iteration of
//! IDA* tells whether a neighbour is closer.

use super::handle::{Search, SearchIn, SearchKind};
use super::state::Arrival;
use super::unit::Unit;
use crate::board::Moves;
use crate::puzzle::MoveSet;
use crate::staged::SolutionPath;

impl<Kind: SearchKind> Search<Kind> {
    /// Returns every move that starts a shortest solution, in the order up, down, left, right. Each neighbour
    /// takes a search that runs [while](Self::run_while) `keep_going` says, and counts its
    /// [`steps`](Self::steps) on from this one's. Returns `None` if any of them, or this one, is unfinished.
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
    /// Returns a bit for the code of each move or push that leads closer, or `None` if a search was stopped
    /// before it could tell.
    pub(super) fn closer_codes(&self, mut keep_going: impl FnMut(&Self) -> bool) -> Option<u64> {
        let (distance, mut counter, mut codes) = (self.distance()?, self.0.state.counter, 0);
        for push in self.0.state.problem.legal_pushes() {
            let mut next = self.clone();
            next.0.state.counter = counter;
            next.0.state.step(push, 0, Arrival::Asking);
            codes |= u64::from(next.is_closer_than(distance, &mut keep_going)?) << push.code();
            counter = next.0.state.counter;
        }
        Some(codes)
    }

    /// Searches until it is known whether the board is closer than `distance`, or `keep_going` says no.
    fn is_closer_than(
        &mut self,
        distance: u16,
        mut keep_going: impl FnMut(&Self) -> bool,
    ) -> Option<bool> {
        let may_be = |search: &Self| search.0.state.best.lower_bound < distance;
        let found = self.run_while(|search| may_be(search) && keep_going(search));
        (found.is_some() || !may_be(self)).then(|| may_be(self))
    }

    /// Returns the index of the first of these legal moves or pushes that leads no closer, if there is one.
    /// The outer `None` means that a search was stopped before it could tell.
    pub(crate) fn first_wasted(
        &mut self,
        moves: &SolutionPath,
        mut keep_going: impl FnMut(&Self) -> bool,
    ) -> Option<Option<usize>> {
        for (index, unit) in U::from_moves(moves.moves()).enumerate() {
            let before = self.distance()?;
            self.0.state.step(unit.into(), 0, Arrival::Asking);
            // The rest of the moves may be a shortest solution, which needs no search.
            self.offer(U::from_moves(moves.moves()).skip(index + 1));
            if !self.is_closer_than(before, &mut keep_going)? {
                return Some(Some(index));
            }
        }
        Some(None)
    }
}
