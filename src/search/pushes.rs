//! The public methods that search in pushes (the multi-tile metric) instead of in single moves.

use core::marker::PhantomData;
#[cfg(feature = "any-size")]
use core::ops::{RangeBounds, RangeInclusive};

use super::algorithms::Algorithms;
use super::handle::{Search, SearchIn, SearchKind};
use super::state::QUICK_PUSHES;
use super::unit::Unit;
use super::workspace::BeamSearch;
use crate::puzzle::{Metric, Push};
#[cfg(feature = "any-size")]
use {
    super::{deal, problem::Problem},
    crate::any::AnyBoard,
    crate::board::{BoardError, DealError, Goal},
    crate::dispatch::by_size,
};

/// # Counting pushes
impl Search {
    /// The number of pushes up to which a search in pushes [`is_quick`](Self::is_quick).
    pub const QUICK_PUSHES: u16 = QUICK_PUSHES;

    /// Starts a new game on the current board, in which a [`Push`] is one move. Every method then counts,
    /// hints, plays and takes back pushes, and a [`Step::Tile`](crate::Step::Tile) is a tap on any tile in the
    /// blank's row or column.
    ///
    /// A [wasted](Self::moves_wasted) push is one that leads no closer to the goal. It makes the game one
    /// push longer if it leaves the distance as it was, and two if it raises it. The count of wasted pushes
    /// is exact if every board on the way had its distance proven. [`undo`](Self::undo) remembers the last
    /// 128 pushes, or 256 with the feature `any-size`.
    ///
    /// ```
    /// use sliding_puzzle_lut::{Board4x4, Search};
    ///
    /// let search = Board4x4::shuffled(20270102).search().ok_or("unsolvable")?.in_pushes();
    /// let mut search = search.with_workspace(vec![0; Search::WORKSPACE_BYTES]);
    /// search.think();
    /// let par = search.distance_bounds();
    /// while let Some(push) = search.hint() {
    ///     search.play(push)?; // or `Step::Tile(tapped)`
    /// }
    /// assert!(par.contains(&(search.moves_played() as u16)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn in_pushes(mut self) -> SearchIn<Push> {
        let state = &mut self.0.state;
        (state.problem.metric, state.algorithms) = (Metric::MultiTile, Algorithms::PUSHES);
        self.0.restart();
        Search(self.0, PhantomData)
    }
}

impl<Workspace: AsMut<[u8]>> BeamSearch<Workspace> {
    /// Starts a new game on the current board, in which a [`Push`] is one move, and keeps the workspace.
    pub fn in_pushes(self) -> BeamSearch<Workspace, Push> {
        let (search, workspace) = self.into_parts();
        search.in_pushes().with_workspace(workspace)
    }
}

impl<Kind: SearchKind<U>, U: Unit> Search<Kind, U> {
    /// Returns every push that starts a shortest solution, by direction and then by length. It searches as
    /// [`optimal_moves_while`](Search::optimal_moves_while) does, and returns `None` if a search is unfinished.
    /// If this search counts single moves, each push is of one tile.
    pub fn optimal_pushes_while<KeepGoing: FnMut(&SearchIn<U>) -> bool>(
        &self,
        keep_going: KeepGoing,
    ) -> Option<impl Iterator<Item = Push> + use<Kind, U, KeepGoing>> {
        let codes = Kind::without_workspace(self).closer_codes(keep_going)?;
        let pushes = self.state().problem.legal_pushes();
        Some(pushes.filter(move |push| codes >> push.code() & 1 == 1))
    }
}

/// # Counting pushes
///
/// For hints and solutions in pushes, start a [`search`](Self::search) and call [`in_pushes`](Search::in_pushes).
#[cfg(feature = "any-size")]
impl AnyBoard {
    /// Returns the range that the fewest pushes to `goal` are in, or `None` if there is no solution. The
    /// range is a single number for every board of up to nine cells, and for every larger one within
    /// [`Search::QUICK_PUSHES`] of the goal.
    ///
    /// ```
    /// # use sliding_puzzle_lut::AnyBoard;
    /// let board: AnyBoard = "415/708/632".parse()?;
    /// assert_eq!(board.push_distance_bounds(AnyBoard::solved(board.size()))?, Some(10..=10));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The goal is of another size.
    pub fn push_distance_bounds(
        self,
        goal: Self,
    ) -> Result<Option<RangeInclusive<u16>>, BoardError> {
        goal.check_size(self.size)?;
        Ok(by_size!(self.size, Fixed,
            whole => Goal::new(Fixed::of(goal)).push_distance(Fixed::of(self)).map(|it| it.into()..=it.into()),
            large => self.search_of_same_size(goal).map(|search| {
                let mut search = search.in_pushes();
                search.run_while(Search::is_quick);
                search.distance_bounds()
            }),
        ))
    }

    /// Returns a board whose fewest pushes to `goal` are in the range, chosen by 128 random bits as by
    /// [`deal`](Self::deal).
    ///
    /// ```
    /// # use sliding_puzzle_lut::AnyBoard;
    /// let goal = AnyBoard::solved("4x4".parse()?);
    /// let board = AnyBoard::deal_in_pushes(goal, 8..=8, rand::random())?;
    /// assert_eq!(board.push_distance_bounds(goal)?, Some(8..=8));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// No board is in the range, or it goes past the limit of a size with more than nine cells. That is
    /// 20 pushes for up to 16 cells, and 10 beyond.
    pub fn deal_in_pushes(
        goal: Self,
        distances: impl RangeBounds<u16>,
        random: u128,
    ) -> Result<Self, DealError> {
        goal.deal_pushes_from_goal((distances.start_bound(), distances.end_bound()), random)
    }

    /// Deals a board in pushes, with this board as its goal. It is not generic, so that it is compiled once.
    fn deal_pushes_from_goal(
        self,
        distances: deal::Distances,
        random: u128,
    ) -> Result<Self, DealError> {
        by_size!(self.size, Fixed,
            whole => return Goal::new(Fixed::of(self)).deal_in_pushes(distances, random).map(Self::from),
            large => {},
        );
        let max = if self.size.cells() <= 16 {
            20
        } else {
            QUICK_PUSHES
        };
        let (mut problem, distances) =
            (Problem::of_any(&self, &self), deal::check(&distances, max)?);
        // Only distances matter to a deal, so it needs no solutions from lookups.
        problem.solver = |_, _| {};
        problem.metric = Metric::MultiTile;
        deal::deal(&mut problem, Algorithms::PUSHES, distances, random);
        Ok(problem.to_any()[0])
    }
}
