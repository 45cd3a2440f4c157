//! Which moves bring a board closer. Once its distance is proven, each neighbour is one move closer
//! or one further, and a search of one length tells which.

use super::{Search, Subject};
use crate::board::Moves;
use crate::puzzle::{Move, MoveSet};
use crate::staged::{LongPath, ShortSolution};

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
    /// search.run_while(Search::is_quick);
    /// assert!(search.optimal_moves_while(Search::is_quick).unwrap().eq([Move::Right]));
    /// # Ok::<(), sliding_puzzle_lut::ParseBoardError>(())
    /// ```
    pub fn optimal_moves_while(&self, mut keep_going: impl FnMut(&Self) -> bool) -> Option<Moves> {
        if let Subject::Small(moves) = self.subject {
            return Some(Moves(moves));
        }
        let (distance, mut meter, mut is_closer) = (self.distance()?, self.meter, [false; 4]);
        for direction in Move::ALL {
            if let Some(mut next) = self.after(direction) {
                next.meter = meter;
                is_closer[direction as usize] = next.run_while(&mut keep_going)? < distance;
                meter = next.meter;
            }
        }
        Some(Moves(MoveSet::of(is_closer)))
    }

    /// The place of the first of these legal moves that leads no closer, if that can be proven.
    pub(crate) fn first_wasted(
        mut self,
        moves: &LongPath,
        mut keep_going: impl FnMut(&Self) -> bool,
    ) -> Option<usize> {
        let mut distance = self.distance()?;
        for (index, direction) in moves.moves().enumerate() {
            self = self.after(direction)?;
            // The rest of the moves may be a shortest solution, which needs no search.
            self.offer(moves.moves().skip(index + 1));
            let before = core::mem::replace(&mut distance, self.run_while(&mut keep_going)?);
            if distance > before {
                return Some(index);
            }
        }
        None
    }

    /// The search of a large board's neighbour, or `None` at that edge. This one must be finished.
    pub(super) fn after(&self, direction: Move) -> Option<Self> {
        debug_assert!(self.distance().is_some());
        let Subject::Large(problem) = self.subject else {
            return None;
        };
        let (back, mut path) = (direction.opposite(), LongPath::EMPTY);
        path.push(back);
        self.best
            .path
            .moves()
            .for_each(|direction| path.push_or_cancel(direction));
        let mut best = ShortSolution::shortest(path);
        best.lower_bound = self.best.lower_bound.abs_diff(1);
        let mut next = Self::new(problem.after(direction)?, best, Some(back));
        next.meter = self.meter;
        Some(next)
    }
}
