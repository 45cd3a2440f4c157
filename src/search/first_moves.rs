//! Finds the moves that bring a board closer to the goal. Once its distance is proven, each neighbour is
//! one move closer or one further, and one iteration of IDA* tells which.

use super::handle::{Search, SearchKind};
use super::state::Arrival;
use crate::board::Moves;
use crate::puzzle::{Move, MoveSet};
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
    pub fn optimal_moves_while(
        &self,
        mut keep_going: impl FnMut(&Search) -> bool,
    ) -> Option<Moves> {
        let (distance, state, mut is_closer) = (self.distance()?, self.state(), [false; 4]);
        let mut counter = state.counter;
        for direction in (Move::ALL.into_iter()).filter(|&it| state.problem.target(it).is_some()) {
            let mut next = Kind::without_workspace(self).clone();
            next.0.state.counter = counter;
            next.0.state.step(direction, 0, Arrival::Asking);
            is_closer[direction as usize] = next.run_while(&mut keep_going)? < distance;
            counter = next.0.state.counter;
        }
        Some(Moves(MoveSet::of(is_closer)))
    }
}

impl Search {
    /// Returns the index of the first of these legal moves that leads no closer, if there is one. The outer
    /// `None` means that a search was stopped before it could tell.
    pub(crate) fn first_wasted(
        &mut self,
        moves: &SolutionPath,
        mut keep_going: impl FnMut(&Self) -> bool,
    ) -> Option<Option<usize>> {
        for (index, direction) in moves.moves().enumerate() {
            let before = self.distance()?;
            self.0.state.step(direction, 0, Arrival::Asking);
            // The rest of the moves may be a shortest solution, which needs no search.
            self.offer(moves.moves().skip(index + 1));
            if self.run_while(&mut keep_going)? > before {
                return Some(Some(index));
            }
        }
        Some(None)
    }
}
