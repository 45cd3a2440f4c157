//! From a size chosen at run time to the code compiled for it.

use super::AnyBoard;
use crate::board::BoardOf;
use crate::staged::StagedBoard;

/// Work that is generic over the size, as a closure cannot be.
pub(super) trait Query {
    type Answer;

    /// `goal` is `None` for the standard one, whose tables are the quickest.
    fn whole<const ROWS: usize, const COLUMNS: usize>(
        self,
        board: BoardOf<ROWS, COLUMNS>,
        goal: Option<BoardOf<ROWS, COLUMNS>>,
    ) -> Self::Answer;

    fn staged<const ROWS: usize, const COLUMNS: usize>(
        self,
        board: StagedBoard<ROWS, COLUMNS>,
        goal: StagedBoard<ROWS, COLUMNS>,
    ) -> Self::Answer;
}

impl AnyBoard {
    /// The goal must be of this board's size.
    #[inline]
    pub(super) fn ask<Q: Query>(&self, goal: Option<&Self>, query: Q) -> Q::Answer {
        match self.size.into() {
            (2, 2) => self.ask_whole::<2, 2, Q>(goal, query),
            (2, 3) => self.ask_whole::<2, 3, Q>(goal, query),
            (3, 2) => self.ask_whole::<3, 2, Q>(goal, query),
            (2, 4) => self.ask_whole::<2, 4, Q>(goal, query),
            (4, 2) => self.ask_whole::<4, 2, Q>(goal, query),
            (3, 3) => self.ask_whole::<3, 3, Q>(goal, query),
            (2, 5) => self.ask_staged::<2, 5, Q>(goal, query),
            (5, 2) => self.ask_staged::<5, 2, Q>(goal, query),
            (3, 4) => self.ask_staged::<3, 4, Q>(goal, query),
            (4, 3) => self.ask_staged::<4, 3, Q>(goal, query),
            (3, 5) => self.ask_staged::<3, 5, Q>(goal, query),
            (5, 3) => self.ask_staged::<5, 3, Q>(goal, query),
            (4, 4) => self.ask_staged::<4, 4, Q>(goal, query),
            (4, 5) => self.ask_staged::<4, 5, Q>(goal, query),
            (5, 4) => self.ask_staged::<5, 4, Q>(goal, query),
            _ => self.ask_staged::<5, 5, Q>(goal, query),
        }
    }

    #[inline]
    fn ask_whole<const ROWS: usize, const COLUMNS: usize, Q: Query>(
        &self,
        goal: Option<&Self>,
        query: Q,
    ) -> Q::Answer {
        let goal = goal.map(Self::fixed::<BoardOf<ROWS, COLUMNS>>);
        query.whole(self.fixed(), goal.filter(|&goal| goal != BoardOf::SOLVED))
    }

    // Apart, so that the quick lookups do not pay for the stack of a search.
    #[inline(never)]
    fn ask_staged<const ROWS: usize, const COLUMNS: usize, Q: Query>(
        &self,
        goal: Option<&Self>,
        query: Q,
    ) -> Q::Answer {
        let goal = goal.map_or(StagedBoard::<ROWS, COLUMNS>::SOLVED, Self::fixed);
        query.staged(self.fixed(), goal)
    }

    /// The size and the tiles are checked already. The default only keeps a panic path out.
    #[inline]
    fn fixed<Board: TryFrom<Self> + Default>(&self) -> Board {
        Board::try_from(*self).unwrap_or_default()
    }
}
