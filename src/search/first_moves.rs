//! Which moves bring a board closer. Once its distance is proven, each neighbour is one move closer
//! or one further, and a search of one length tells which.

use super::Search;
#[cfg(feature = "any-size")]
use super::state::Subject;
use crate::board::Moves;
use crate::puzzle::{Move, MoveSet};
use crate::staged::LongPath;

impl Search {
    /// Every move that starts a shortest solution, in the order up, down, left, right. Each neighbour
    /// takes a search that runs [while](Self::run_while) `keep_going` says, and counts its
    /// [`steps`](Self::steps) on from this one's. `None` if any of them, or this one, is unfinished.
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
    pub fn optimal_moves_while(&self, mut keep_going: impl FnMut(&Self) -> bool) -> Option<Moves> {
        #[cfg(feature = "any-size")]
        if let Subject::Small(small) = self.0.subject {
            return Some(Moves(small.optimal_moves));
        }
        let (distance, mut meter, mut is_closer) = (self.distance()?, self.0.meter, [false; 4]);
        for direction in Move::ALL {
            if let Some(mut next) = self.neighbour(direction) {
                next.0.meter = meter;
                is_closer[direction as usize] = next.run_while(&mut keep_going)? < distance;
                meter = next.0.meter;
            }
        }
        Some(Moves(MoveSet::of(is_closer)))
    }

    /// The place of the first of these legal moves that leads no closer, if there is one. The outer
    /// `None` means that a search was stopped before it could tell.
    pub(crate) fn first_wasted(
        mut self,
        moves: &LongPath,
        mut keep_going: impl FnMut(&Self) -> bool,
    ) -> Option<Option<usize>> {
        for (index, direction) in moves.moves().enumerate() {
            let before = self.distance()?;
            self = self.neighbour(direction)?;
            // The rest of the moves may be a shortest solution, which needs no search.
            self.offer(moves.moves().skip(index + 1));
            if self.run_while(&mut keep_going)? > before {
                return Some(Some(index));
            }
        }
        Some(None)
    }

    /// The search of a large board's neighbour, which counts its steps on from this one's. `None` at
    /// that edge.
    pub(super) fn neighbour(&self, direction: Move) -> Option<Self> {
        let mut next = self.0.after(direction)?;
        next.meter = self.0.meter;
        Some(Self(next))
    }
}
