//! The search at run time: the true distance of a large board, or a solution near it.
//!
//! This file has what a game calls, and `steps` the calls that count steps. Both drive a `state`, which
//! holds one `problem`. `ida_star` raises its lower bound, and `beam` lowers the upper one. Both are
//! steered by a `bound`: a pattern database in its `frame`, or else `conflicts`.

// Each of these uses only those above it, but for `steering`, which points to those below.
mod arrangement;
mod geometry;
mod meter;
mod tally;

mod position;
mod problem;
mod steering;

mod bound;

#[cfg(feature = "any-size")]
mod conflicts;
mod frame;
mod ida_star;

mod proof;

mod state;

mod effort;
mod steps;

// These add calls to `Search` and to the boards.
#[cfg(feature = "any-size")]
mod any_board;
mod beam;
mod deal;
mod first_moves;
mod shortest;

use core::fmt;
use core::ops::RangeInclusive;

pub use beam::BeamSearch;
use meter::Meter;
use problem::Problem;
use proof::Proof;
pub use shortest::OutOfReach;
use state::{Arrival, State};
use tally::Tally;

use crate::board::{PlayError, Step, walk_at_random};
use crate::puzzle::Move;
use crate::staged::{LongPath, ShortSolution, SolutionPath, StagedBoard};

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
/// let par = search.distance_bounds();
/// while let Some(hint) = search.hint() {
///     search.play(hint)?; // or any move of the player's
/// }
/// assert!(par.contains(&(search.moves_played() as u16)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// The [workspace](Self::with_workspace) is optional. Without one, a board that cannot be proven keeps
/// the solution that lookups gave it. With one it is a [`BeamSearch`]. A function takes either through
/// [`SearchKind`].
///
/// [`run`](Self::run) and [`run_while`](Self::run_while) are for setting your own limit of steps or time.
/// Where a search is stopped and resumed makes no difference to what it finds.
#[derive(Clone)]
#[must_use = "a search does nothing until it thinks"]
pub struct Search<Kind = State>(Kind);

/// Stands for both kinds of [`Search`], with a workspace and without, so that one function can drive
/// either.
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
pub trait SearchKind: Advance {}

impl<Kind: Advance> SearchKind for Kind {}

/// What each kind does in its own way. No other crate can name this trait.
pub trait Advance: Sized {
    fn without_workspace(search: &Search<Self>) -> &Search;

    fn state(&mut self) -> &mut State;

    /// Works until the range narrows or the steps run out. Gives whether there may be steps left.
    fn advance(&mut self) -> bool;

    /// The search has moved on to another board.
    fn start_over(&mut self) {}
}

impl Advance for State {
    fn without_workspace(search: &Search) -> &Search {
        search
    }

    fn state(&mut self) -> &mut Self {
        self
    }

    fn advance(&mut self) -> bool {
        self.prove()
    }
}

impl<const ROWS: usize, const COLUMNS: usize> StagedBoard<ROWS, COLUMNS> {
    /// A [`Search`] for the shortest solution, or `None` if the board is unsolvable.
    pub fn search(self) -> Option<Search> {
        self.search_to(Self::SOLVED)
    }

    /// The same for any goal, or `None` if it is out of reach.
    // Out of line, so that its own boards are off the stack while the game runs.
    #[inline(never)]
    pub fn search_to(self, goal: Self) -> Option<Search> {
        let (path, mut problem) = (self.path(goal)?, Problem::of_staged(&self, &goal));
        problem.solver = |problem, best| {
            let [board, goal]: [Self; 2] = problem.to_staged();
            if let Some(path) = board.path(goal).filter(|path| path.length < best.length) {
                best.set(&path);
            }
        };
        let at_least = self.lower_bound(goal);
        let proof = (at_least < path.length).then(|| Proof::new(&problem, at_least, None));
        Search::some(&problem, &path, proof)
    }
}

impl Search {
    /// Out of line, so that its large parts are not on the stack while the stages run.
    #[inline(never)]
    fn some(problem: &Problem, solution: &LongPath, proof: Option<Proof>) -> Option<Self> {
        Some(Self(State::new(*problem, solution, proof)))
    }

    /// Starts a new game at the end of a random walk from this board. From the goal, that is the board
    /// which `walked` makes of the same numbers. The search knows the way back, so its solution has no
    /// more moves than the walk.
    ///
    /// ```
    /// use sliding_puzzle_lut::Board4x4;
    ///
    /// let search = Board4x4::SOLVED.search().unwrap().walked(50, 2026);
    /// assert_eq!(search.cells(), &*Board4x4::walked(50, 2026).cells());
    /// assert!(search.solution().len() <= 50);
    /// ```
    pub fn walked(mut self, moves: u16, random: u128) -> Self {
        let state = &mut self.0;
        let slide = |mut problem: Problem, direction| problem.slide(direction).then_some(problem);
        walk_at_random(state.problem, moves, random, slide, |direction| {
            state.slide(direction);
            if usize::from(state.best.path.length) == SolutionPath::CAPACITY - 1 {
                state.problem.look_up(&mut state.best.path);
            }
        });
        (state.tally, state.meter, state.proof) = (Tally::new(), Meter::default(), None);
        state.best.lower_bound = state.problem.lower_bound();
        state.arrive(None, Arrival::Strayed);
        self
    }
}

/// # Following a game
impl<Kind: SearchKind> Search<Kind> {
    /// Searches for one slice of 5 to 10 milliseconds on a desktop, and gives whether another
    /// is worth it. It is not, once the fewest moves are proven or look out of reach. All the slices
    /// for one board take up to about a second.
    ///
    /// A slice is counted in steps and not by a clock, so every machine finds the same.
    pub fn think(&mut self) -> bool {
        let end = self.steps().saturating_add(effort::SLICE);
        self.run_while(|search| search.steps() < end && search.is_worth_thinking());
        self.is_worth_thinking()
    }

    /// Moves the search on by a [`Move`] or a [`Step`], and keeps what it knows.
    ///
    /// After a [hint](Search::hint) the best solution is a move shorter, and a proven distance stays
    /// proven. After another move the solution is at most a move longer, and the lower bound at most
    /// one less. The new board gets a whole new budget to [`think`](Self::think) with.
    ///
    /// # Errors
    ///
    /// The step cannot be played. The search is then as it was.
    pub fn play(&mut self, step: impl Into<Step>) -> Result<(), PlayError> {
        self.0.state().play(step.into())?;
        self.0.start_over();
        Ok(())
    }

    /// Takes back the last move that was [played](Self::play), and gives it. The counts of moves
    /// played and wasted are then as they were before it, and a proven distance is proven again.
    ///
    /// `None` if there is no move left to take back. The last 512 are remembered, or 1,024 with the
    /// feature `any-size`.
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
    pub fn undo(&mut self) -> Option<Move> {
        let direction = self.0.state().undo()?;
        self.0.start_over();
        Some(direction)
    }
}

/// # What it knows
impl<Kind: SearchKind> Search<Kind> {
    fn state(&self) -> &State {
        &Kind::without_workspace(self).0
    }

    /// The tiles of the board that the moves have led to, row by row. `from_cells` makes a board of
    /// them, and with the feature `any-size` there is [`board`](Self::board).
    #[must_use]
    pub fn cells(&self) -> &[u8] {
        let problem = &self.state().problem;
        problem.cells(&problem.board)
    }

    /// The first move of the best solution so far. It is `None` only at the goal.
    ///
    /// Hints that you [`play`](Self::play) reach the goal within the upper
    /// [bound](Self::distance_bounds), however often or seldom you think between them.
    #[must_use]
    pub fn hint(&self) -> Option<Move> {
        self.state().best.path.get(0)
    }

    /// The range that the fewest moves from here are in. It runs from the lower bound that is
    /// proven so far to the length of the best solution.
    #[must_use]
    pub fn distance_bounds(&self) -> RangeInclusive<u16> {
        self.state().best.distance_bounds()
    }

    /// The fewest moves from here, once they are proven.
    #[must_use]
    pub fn distance(&self) -> Option<u16> {
        let best = &self.state().best;
        best.is_known_shortest().then_some(best.lower_bound)
    }

    /// The best solution from here that has been found so far.
    pub fn solution(&self) -> ShortSolution {
        self.state().best.clone()
    }

    /// How many moves have been [played](Self::play).
    #[must_use]
    pub fn moves_played(&self) -> usize {
        self.state().tally.played
    }

    /// How many of those are *proven* to have led away from the goal. Each needs another move to make
    /// up for it, so the game will take at least twice this many more than the fewest.
    ///
    /// It is 0 for a player of any shortest solution. It is exact if the distance was proven at the
    /// start and is proven now, and otherwise it may be too low.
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
        self.state().tally.wasted(self.state().best.lower_bound)
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search")
            .field("distance_bounds", &self.distance_bounds())
            .field("steps", &self.steps())
            .finish_non_exhaustive()
    }
}
