//! The queries that need no table: whether a goal is reachable, and a lower bound on the distance.

use super::StagedBoard;
use crate::puzzle::lower_bound::lower_bound;
use crate::puzzle::parity::parity;

impl<const ROWS: usize, const COLUMNS: usize> StagedBoard<ROWS, COLUMNS> {
    /// Returns whether the board can reach [`SOLVED`](Self::SOLVED). Half of all boards can.
    ///
    /// ```
    /// # use sliding_puzzle_lut::Board4x4;
    /// let loyd: Board4x4 = "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0".parse()?;
    /// assert!(!loyd.is_solvable());
    /// # Ok::<(), sliding_puzzle_lut::ParseBoardError>(())
    /// ```
    #[must_use]
    pub fn is_solvable(self) -> bool {
        self.can_reach(Self::SOLVED)
    }

    /// Returns whether the board can reach `goal`. Neither board needs to be
    /// [solvable](Self::is_solvable).
    ///
    /// ```
    /// # use sliding_puzzle_lut::Board4x4;
    /// assert!(!Board4x4::SOLVED.can_reach(Board4x4::BLANK_FIRST));
    /// ```
    #[must_use]
    pub fn can_reach(self, goal: Self) -> bool {
        self.parity() == goal.parity()
    }

    fn parity(self) -> u32 {
        parity::<1>(self.rows.as_flattened(), self.blank())
    }

    /// Returns a lower bound on the moves to `goal`: the Manhattan distance plus linear conflicts.
    pub(crate) fn lower_bound(self, goal: Self) -> u16 {
        lower_bound::<32>(self.rows.as_flattened(), goal.rows.as_flattened(), COLUMNS)
    }
}
