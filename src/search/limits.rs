//! Methods that run a search under the caller's own limit of steps or time.

use super::handle::{Search, SearchIn, SearchKind};
use super::unit::Unit;

/// The most steps between two calls of the `keep_going` of `run_while`. They take a fraction of a
/// millisecond on a desktop.
const STEPS_BETWEEN_QUESTIONS: u64 = 10_000;

/// # Setting your own limit
impl<U: Unit, Kind: SearchKind<U>> Search<Kind, U> {
    /// Searches for at most `steps` steps, and returns the [`distance`](Search::distance). A step is the
    /// search's unit of work: the evaluation of one neighbour of a board.
    pub fn run(&mut self, steps: u64) -> Option<u16> {
        self.0.game().state.counter.allow(steps);
        while self.state().can_go_on() && self.0.advance() {}
        if !self.state().can_go_on() {
            self.0.game().state.counter.discard_unspent();
        }
        self.distance()
    }

    /// Searches while `keep_going` returns true, and returns the [`distance`](Search::distance).
    /// `keep_going` is called at the start, whenever the bounds narrow, and at least every 10,000 steps.
    ///
    /// No distance above 255 moves can be proven. For a board that is further from the goal, this returns
    /// `None` once the workspace can shorten the solution no further.
    ///
    /// ```
    /// # use std::time::{Duration, Instant};
    /// let board = sliding_puzzle_lut::Board4x4::shuffled(rand::random());
    /// let (mut search, start) = (board.search().unwrap(), Instant::now());
    /// search.run_while(|_| start.elapsed() < Duration::from_millis(50));
    /// assert!(board.grade(search.solution()).is_solved());
    /// ```
    pub fn run_while(&mut self, mut keep_going: impl FnMut(&SearchIn<U>) -> bool) -> Option<u16> {
        while self.state().can_go_on() && keep_going(Kind::without_workspace(self)) {
            self.0.game().state.counter.allow(STEPS_BETWEEN_QUESTIONS);
            self.0.advance();
            self.0.game().state.counter.discard_unspent();
        }
        self.distance()
    }

    /// Offers the search a solution of your own, such as a player's, and returns whether it was accepted.
    /// It is accepted if it solves the board and is shorter than the best so far. That can save most of the
    /// work of proving the distance.
    ///
    /// ```
    /// use sliding_puzzle_lut::{Board4x4, Move::*};
    ///
    /// let board: Board4x4 = "1 6 2 3/5 7 11 4/9 0 10 8/13 14 15 12".parse()?;
    /// let mut search = board.search().unwrap();
    /// assert!(!search.offer([Right, Up]));
    /// assert!(search.offer([Right, Up, Left, Up, Right, Right, Down, Down, Down]));
    /// assert_eq!(search.distance(), Some(9));
    /// # Ok::<(), sliding_puzzle_lut::ParseBoardError>(())
    /// ```
    pub fn offer(&mut self, moves: impl IntoIterator<Item = U>) -> bool {
        self.0
            .game()
            .state
            .offer(moves.into_iter().flat_map(U::moves))
    }

    /// Returns the steps taken since the last move was [played](Self::play).
    #[must_use]
    pub fn steps(&self) -> u64 {
        self.state().counter.allowed
    }
}
