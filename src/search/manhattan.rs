//! The bound of a board that has no pattern database: the Manhattan distance alone.

use super::ida_star::{Bound, IdaStar};
use crate::any::{AnyBoard, TILES};
use crate::puzzle::canvas::WideCell;
use crate::puzzle::{Move, MoveSet};
use crate::staged::cells::{homes, placed};

/// It holds the board's last cell.
pub(super) struct Manhattan(WideCell);

#[derive(Clone, Copy)]
pub(super) struct Position {
    /// For each cell but the blank's, where its tile belongs.
    homes: [WideCell; 256],
    blank: WideCell,
    manhattan: u32,
}

impl Manhattan {
    pub(super) fn of(board: &AnyBoard) -> Self {
        Self(WideCell::at(
            board.size.rows() - 1,
            board.size.columns() - 1,
        ))
    }

    /// No solution may be shorter than `at_least`, which is no less than the Manhattan distance, nor
    /// start with `ruled_out`.
    pub(super) fn proof(
        board: &AnyBoard,
        goal: &AnyBoard,
        at_least: u8,
        ruled_out: Option<Move>,
    ) -> IdaStar<Position> {
        let (columns, cell) = (board.size.columns(), |(row, column)| {
            WideCell::at(row, column)
        });
        let (home_of, blank) = (homes::<TILES>(goal.cells(), columns), cell(board.blank()));
        let mut position = Position {
            homes: [blank; 256],
            blank,
            manhattan: 0,
        };
        for (place, tile) in placed(board.cells(), columns).filter(|&(_, tile)| tile != 0) {
            let (place, home) = (cell(place), cell(home_of(tile)));
            position.homes[place.index()] = home;
            position.manhattan += u32::from(place.distance_to(home));
        }
        let spare = (u32::from(at_least) - position.manhattan) / 2;
        IdaStar::new(
            position,
            at_least,
            spare,
            board.legal_moves().0.without(ruled_out),
        )
    }
}

impl Bound for Manhattan {
    type Position = Position;
    /// The cell that the blank would go to, and 1 if that is a detour.
    type Neighbour = (WideCell, u32);

    #[inline(always)]
    fn legal_moves(&self, position: &Position) -> MoveSet {
        position.blank.moves_within(WideCell::at(0, 0), self.0)
    }

    #[inline(always)]
    fn look(&self, Position { homes, blank, .. }: &Position, direction: u32) -> Self::Neighbour {
        let target = blank.beside(Move::from_low_bits(direction as u8));
        let home = homes[target.index()];
        (
            target,
            (blank.distance_to(home) > target.distance_to(home)).into(),
        )
    }

    #[inline(always)]
    fn recall(&self, position: &Position, direction: u32, _: u32) -> Self::Neighbour {
        self.look(position, direction)
    }

    #[inline(always)]
    fn detours(&(_, detour): &Self::Neighbour) -> (u32, u32) {
        (detour, 0)
    }

    #[inline(always)]
    fn enter(position: &mut Position, &(target, detour): &Self::Neighbour) -> u32 {
        position.homes[position.blank.index()] = position.homes[target.index()];
        (position.blank, position.manhattan) = (target, position.manhattan + 2 * detour - 1);
        0
    }

    #[inline(always)]
    fn is_goal(&self, position: &Position) -> bool {
        position.manhattan == 0
    }
}
