//! `Search`, the public type, with the methods that a game calls.

use core::fmt;
use core::marker::PhantomData;
use core::ops::RangeInclusive;

use super::algorithms::Algorithms;
use super::game::Game;
use super::problem::Problem;
use super::proof::Proof;
use super::state::State;
use super::unit::Unit;
use crate::board::PlayError;
use crate::puzzle::Move;
use crate::staged::{LongPath, ShortSolution, StagedBoard};

/// The steps of one [`think`](Search::think).
pub(super) const SLICE: u64 = 175_000;

/// A search for the shortest solution, which follows a game and gives its hints.
///
/// It has a solution from the start. As it [thinks](Self::think), it narrows the
/// [range](Self::distance_bounds) that the fewest moves are in. Tell it each move with
/// [`play`](Self::play), and it keeps what it knows.
///
/// ```
/// use sliding_puzzle_lut::{Board4x4, Search};
///
/// let board = Board4x4::shuffled(20261230);
/// let mut search = board.search().ok_or("unsolvable")?.with_workspace(vec![0; Search::WORKSPACE_BYTES]);
/// while search.think() {} // or once in each frame
/// let par = search.distance_bounds(); // the number of moves to measure the player against
/// while let Some(hint) = search.hint() {
///     search.play(hint)?; // or any move of the player's
/// }
/// assert!(par.contains(&(search.moves_played() as u16)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// A [workspace](Self::with_workspace) is memory that you lend the search, and it is optional. Without
/// one, a board whose distance cannot be proven keeps the solution that lookups gave it. With one the
/// type is [`BeamSearch`](crate::BeamSearch). A function takes either through [`SearchKind`].
///
/// It counts single moves. With the feature `pushes`, [`in_pushes`](Self::in_pushes) makes it count
/// pushes, and `U` is then `Push`.
///
/// [`run`](Self::run) and [`run_while`](Self::run_while) are for setting your own limit of steps or time.
/// Where a search is stopped and resumed makes no difference to what it finds.
#[derive(Clone)]
#[must_use = "a search does nothing until it thinks"]
pub struct Search<Kind = Game, U = Move>(pub(super) Kind, pub(super) PhantomData<U>);

/// A [`Search`] with no workspace that counts in the [`Unit`] `U`, such as `SearchIn<Push>`.
pub type SearchIn<U> = Search<Game, U>;

/// A bound that both kinds of [`Search`] meet, with a workspace and without, so that one generic function
/// can take either.
///
/// ```
/// use sliding_puzzle_lut::{Board4x4, Move, Search, SearchKind};
///
/// fn each_frame(search: &mut Search<impl SearchKind>) -> Option<Move> {
///     search.think();
///     search.hint()
/// }
///
/// let mut search = Board4x4::shuffled(7).search().unwrap();
/// assert!(each_frame(&mut search).is_some());
/// assert!(each_frame(&mut search.with_workspace([0; 50_000])).is_some());
/// ```
pub trait SearchKind<U = Move>: Advance<U> {}

impl<U, Kind: Advance<U>> SearchKind<U> for Kind {}

/// The operations in which the kinds of search differ. No other crate can name this trait.
pub trait Advance<U>: Sized {
    /// Returns a view of the search that leaves out its workspace, if it has one.
    fn without_workspace(search: &Search<Self, U>) -> &SearchIn<U>;

    fn game(&mut self) -> &mut Game;

    /// Searches until a shorter solution is found, or an iteration of IDA* or a pass of the beam search
    /// ends. Returns `false` if the steps ran out first.
    fn advance(&mut self) -> bool;

    /// Drops the work in progress, because the search has moved on to another board.
    fn start_over(&mut self) {}
}

impl<U> Advance<U> for Game {
    fn without_workspace(search: &SearchIn<U>) -> &SearchIn<U> {
        search
    }

    fn game(&mut self) -> &mut Self {
        self
    }

    fn advance(&mut self) -> bool {
        self.state.prove()
    }
}

impl<const ROWS: usize, const COLUMNS: usize> StagedBoard<ROWS, COLUMNS> {
    /// Starts a [`Search`] for the shortest solution, or returns `None` if the board is unsolvable.
    pub fn search(self) -> Option<Search> {
        self.search_to(Self::SOLVED)
    }

    /// Starts a [`Search`] for the shortest solution to `goal`, or returns `None` if there is none.
    // Not inlined, so that its own boards are off the stack while the game runs.
    #[inline(never)]
    pub fn search_to(self, goal: Self) -> Option<Search> {
        let (path, mut problem) = (self.path(goal)?, Problem::of_staged([&self, &goal]));
        problem.solver = |problem, best| {
            let [board, goal]: [Self; 2] = problem.to_staged();
            if let Some(path) = board.path(goal).filter(|path| path.length < best.length) {
                best.set(&path);
            }
        };
        let (at_least, algorithms) = (
            self.lower_bound(goal),
            Algorithms::of_staged::<ROWS, COLUMNS>(),
        );
        let proof =
            (at_least < path.length).then(|| algorithms.start_proof(&problem, at_least, None));
        start(&problem, algorithms, &path, proof)
    }
}

/// Builds a search from its parts, and always returns `Some`. The return type is the caller's own, so that
/// the large value is written in place and not copied. This is not inlined, so that its large parts are not
/// on the stack while the lookups run.
#[inline(never)]
pub(super) fn start(
    problem: &Problem,
    algorithms: Algorithms,
    solution: &LongPath,
    proof: Option<Proof>,
) -> Option<Search> {
    let state = State::new(problem, algorithms, solution, proof);
    Some(Search(Game::new(state), PhantomData))
}

/// # Following a game
impl<U: Unit, Kind: SearchKind<U>> Search<Kind, U> {
    /// Searches for a short time, which fits in one frame of a game, and returns whether another call is
    /// worthwhile. It returns `false` once the fewest moves are proven or look out of reach.
    /// `docs/performance.md` has the times.
    ///
    /// The work is counted in steps and not by a clock, so every machine gets the same results. Once this
    /// returns `false`, the bounds are no further apart than they would be with a smaller workspace or with
    /// none.
    pub fn think(&mut self) -> bool {
        let end = self.steps().saturating_add(SLICE);
        self.run_while(|search| search.steps() < end && search.is_worth_thinking());
        self.is_worth_thinking()
    }

    /// Plays a [`Move`] or a [`Step`](crate::Step) on the search's board, and carries the bounds and the
    /// solution over to the new board.
    ///
    /// After a [hint](Search::hint) the best solution is a move shorter, and a proven distance stays
    /// proven. After another move the solution is at most a move longer, and the lower bound at most
    /// one less. The new board gets a whole new budget to [`think`](Self::think) with.
    ///
    /// # Errors
    ///
    /// The step cannot be played. The search is then as it was.
    pub fn play(&mut self, step: impl Into<U::Step>) -> Result<(), PlayError> {
        self.0.game().play(step.into().into())?;
        self.0.start_over();
        Ok(())
    }

    /// Takes back the last move that was [played](Self::play), and returns it. Returns `None` if there is no
    /// move left to take back: the last 512 are remembered, or 1,024 with the feature `any-size`.
    ///
    /// The lower bound is then at least what it was before that move. The solution may be longer, so a
    /// distance that was proven may need another [`think`](Self::think). The count of
    /// [wasted moves](Self::moves_wasted) can be higher than it was, since more may have been proven in the
    /// meantime, but it is never above the truth.
    ///
    /// ```
    /// use sliding_puzzle_lut::{Board4x4, Move};
    ///
    /// let mut search = Board4x4::SOLVED.search().unwrap();
    /// search.play(Move::Left)?;
    /// assert_eq!((search.undo(), search.undo()), (Some(Move::Left), None));
    /// assert_eq!((search.moves_played(), search.moves_wasted()), (0, 0));
    /// # Ok::<(), sliding_puzzle_lut::PlayError>(())
    /// ```
    pub fn undo(&mut self) -> Option<U> {
        let push = self.0.game().undo()?;
        self.0.start_over();
        Some(U::from_push(push))
    }

    /// Starts a new game at the end of a random walk from the current board. The search knows the way back,
    /// so its solution is no longer than the walk plus the solution that it had.
    ///
    /// From the goal, the walk ends at the same board as a board type's own `walked` does, given the same
    /// `moves` and `random`.
    ///
    /// ```
    /// use sliding_puzzle_lut::Board4x4;
    ///
    /// let search = Board4x4::SOLVED.search().unwrap().walked(50, 2026);
    /// assert_eq!(search.cells(), &*Board4x4::walked(50, 2026).cells());
    /// assert!(search.solution().len() <= 50);
    /// ```
    pub fn walked(mut self, moves: u16, random: u128) -> Self {
        self.0.game().walk(moves, random);
        self.0.start_over();
        self
    }
}

/// # What it knows
impl<U: Unit, Kind: SearchKind<U>> Search<Kind, U> {
    pub(super) fn state(&self) -> &State {
        &Kind::without_workspace(self).0.state
    }

    /// Returns the tiles of the board that the moves have led to, row by row. `from_cells` makes a board of
    /// them, and with the feature `any-size` there is [`board`](Self::board).
    #[must_use]
    pub fn cells(&self) -> &[u8] {
        let problem = &self.state().problem;
        problem.cells(&problem.board)
    }

    /// Returns the first move of the best solution so far, or `None` at the goal.
    ///
    /// Hints that you [`play`](Self::play) reach the goal within the upper
    /// [bound](Self::distance_bounds), however often or seldom you think between them.
    #[must_use]
    pub fn hint(&self) -> Option<U> {
        Kind::without_workspace(self).0.hint().map(U::from_push)
    }

    /// Returns the range that the fewest moves from the current board are in. It runs from the lower bound
    /// that is proven so far to the length of the best solution.
    #[must_use]
    pub fn distance_bounds(&self) -> RangeInclusive<u16> {
        self.state().best.lower_bound..=self.state().at_most()
    }

    /// Returns the fewest moves from the current board, or `None` until they are proven.
    #[must_use]
    pub fn distance(&self) -> Option<u16> {
        self.state()
            .is_proven()
            .then_some(self.state().best.lower_bound)
    }

    /// Returns the best solution from the current board that has been found so far. In moves, that is a
    /// [`ShortSolution`].
    pub fn solution(&self) -> U::Sequence<ShortSolution> {
        U::from_moves(self.state().best.clone())
    }

    /// Returns how many moves have been [played](Self::play).
    #[must_use]
    pub fn moves_played(&self) -> usize {
        Kind::without_workspace(self).0.tally.played
    }

    /// Returns how many of the moves played are *proven* to have led away from the goal. Each needs another
    /// move to make up for it, so the game will take at least twice this many more than the fewest.
    ///
    /// The count is 0 while the player follows any shortest solution. It is exact if the distance was
    /// proven at the start and is proven now, and otherwise it may be too low.
    ///
    /// ```
    /// use sliding_puzzle_lut::{Board4x4, Move};
    ///
    /// let mut search = Board4x4::SOLVED.slide(Move::Up).unwrap().search().unwrap();
    /// search.play(Move::Left)?;
    /// while search.think() {}
    /// assert_eq!((search.moves_played(), search.moves_wasted()), (1, 1));
    /// # Ok::<(), sliding_puzzle_lut::PlayError>(())
    /// ```
    #[must_use]
    pub fn moves_wasted(&self) -> usize {
        let Game { state, tally } = &Kind::without_workspace(self).0;
        tally.wasted(state.best.lower_bound)
    }
}

impl<U: Unit, Kind: SearchKind<U>> fmt::Debug for Search<Kind, U> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search")
            .field("distance_bounds", &self.distance_bounds())
            .field("steps", &self.steps())
            .finish_non_exhaustive()
    }
}
