//! A large board and its goal, of a size that is known only at run time.

use super::geometry::{CELLS, Geometry};
use crate::board::taps;
use crate::puzzle::{Mirror, Move, in_bounds};
use crate::staged::StagedBoard;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Arrangement {
    /// The tile in each cell.
    pub(super) tiles: [u8; CELLS],
    pub(super) blank: u8,
}

impl Arrangement {
    pub(super) fn new(cells: impl Iterator<Item = (u8, u8)>, blank: u8) -> Self {
        let mut tiles = [0; CELLS];
        cells.for_each(|(cell, tile)| tiles[in_bounds(cell, CELLS)] = tile);
        Self { tiles, blank }
    }

    /// Each cell, and its tile.
    pub(super) fn cells(&self, geometry: &Geometry) -> impl Iterator<Item = (u8, u8)> {
        (0..geometry.count()).zip(self.tiles)
    }

    #[inline(always)]
    pub(super) fn tile(&self, cell: u8) -> u8 {
        self.tiles[in_bounds(cell, CELLS)]
    }

    #[inline(always)]
    pub(super) fn move_blank(&mut self, target: u8) {
        (self.tiles).swap(in_bounds(self.blank, CELLS), in_bounds(target, CELLS));
        self.blank = target;
    }

    /// Whether the move could be made.
    pub(super) fn slide(&mut self, geometry: &Geometry, direction: Move) -> bool {
        let is_legal = geometry.cell(self.blank).legal_moves.contains(direction);
        if is_legal {
            self.move_blank(geometry.cell(self.blank).beside[in_bounds(direction as u8, 4)]);
        }
        is_legal
    }
}

#[derive(Clone, Copy)]
pub(super) struct Problem {
    pub(super) geometry: &'static Geometry,
    /// A board that is taller than wide is kept transposed. This turns moves either way.
    pub(super) transposition: Mirror,
    pub(super) board: Arrangement,
    pub(super) goal: Arrangement,
}

impl Problem {
    pub(super) fn new<const ROWS: usize, const COLUMNS: usize>(
        board: StagedBoard<ROWS, COLUMNS>,
        goal: StagedBoard<ROWS, COLUMNS>,
    ) -> Self {
        let geometry = const {
            &if ROWS > COLUMNS {
                Geometry::new(COLUMNS, ROWS)
            } else {
                Geometry::new(ROWS, COLUMNS)
            }
        };
        let transposition = Mirror::transposing(ROWS > COLUMNS);
        let place = |cell: u8| {
            let cell = usize::from(cell);
            transposition.of_place((cell / COLUMNS, cell % COLUMNS), (ROWS, COLUMNS)) as u8
        };
        let arrangement = |board: StagedBoard<ROWS, COLUMNS>| {
            Arrangement::new(
                (0..geometry.count()).map(place).zip(board.cells()),
                place(board.blank),
            )
        };
        Self {
            geometry,
            transposition,
            board: arrangement(board),
            goal: arrangement(goal),
        }
    }

    /// Whether the move could be made.
    pub(super) fn slide(&mut self, direction: Move) -> bool {
        (self.board).slide(self.geometry, self.transposition.of_move(direction))
    }

    /// The move that slides `tile`, if it is beside the blank.
    pub(super) fn move_for_tile(&self, tile: u8) -> Option<Move> {
        let moved_by = |direction| {
            let mut next = *self;
            next.slide(direction)
                .then(|| next.board.tile(self.board.blank))
        };
        taps::move_for_tile(tile, Move::ALL.map(moved_by))
    }
}
