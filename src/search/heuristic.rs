//! A board under search, with a lower bound on its moves that each slide keeps up to date.
//!
//! The board is no taller than wide, and a tile is named after its home cell. The bound is the
//! Manhattan distance, plus twice the excess that the pattern database gives. A square board is
//! looked up as it is and transposed, and the larger excess counts.

use crate::puzzle::{Move, MoveSet};
use crate::tables::patterns::{CELL_BITS, PatternDatabase, database};

/// More than any board has. As a power of two, it lets a remainder stand in for a bounds check.
pub(super) const CELLS: usize = 32;
/// The board as it is, and transposed.
const SIDES: usize = 2;

/// The tile in each cell.
pub(super) type TileByCell = [u8; CELLS];

/// What a slide needs to know about one size, worked out at compile time.
pub(super) struct Geometry {
    /// The row and column of each cell.
    positions: [(u8, u8); CELLS],
    pub(super) database: PatternDatabase,
    legal_moves: [MoveSet; CELLS],
    /// For each cell of the blank, and each move.
    edges: [[Edge; 4]; CELLS],
    transposed: [u8; CELLS],
    /// For each tile and each side, what its cell counts for in a placing.
    digits: [[u64; SIDES]; CELLS],
}

#[derive(Clone, Copy)]
struct Edge {
    /// A bit for each tile that this slide would take further from its home.
    leads_away: u32,
    target: u8,
    /// On each side, the exclusive or of the two cells.
    change: [u8; SIDES],
}

impl Geometry {
    pub(super) const fn new(rows: usize, columns: usize) -> Self {
        let no_edge = Edge {
            leads_away: 0,
            target: 0,
            change: [0; SIDES],
        };
        let mut geometry = Self {
            positions: [(0, 0); CELLS],
            database: database(rows, columns),
            legal_moves: [MoveSet(0); CELLS],
            edges: [[no_edge; 4]; CELLS],
            transposed: [0; CELLS],
            digits: [[0; SIDES]; CELLS],
        };
        let mut cell = 0;
        while cell < rows * columns {
            let (row, column) = (cell / columns, cell % columns);
            let transposed = if rows == columns {
                column * columns + row
            } else {
                cell
            };
            geometry.transposed[cell] = transposed as u8;
            geometry.positions[cell] = (row as u8, column as u8);
            cell += 1;
        }
        while cell > 0 {
            cell -= 1;
            let (row, column) = geometry.positions[cell];
            if row > 0 {
                geometry.join(cell, Move::Up, cell - columns);
                geometry.join(cell - columns, Move::Down, cell);
            }
            if column > 0 {
                geometry.join(cell, Move::Left, cell - 1);
                geometry.join(cell - 1, Move::Right, cell);
            }
        }
        let mut place = 0;
        while place < geometry.database.homes.len() {
            let home = geometry.database.homes[place] as usize;
            let digit = 1 << (CELL_BITS * place);
            geometry.digits[home][0] = digit;
            geometry.digits[geometry.transposed[home] as usize][1] = digit;
            place += 1;
        }
        geometry
    }

    fn cells(&self) -> impl Iterator<Item = usize> {
        (0..CELLS).take_while(|&cell| self.legal_moves[cell % CELLS].0 != 0)
    }

    const fn steps(&self, from: usize, to: usize) -> u8 {
        let (from, to) = (self.positions[from % CELLS], self.positions[to % CELLS]);
        from.0.abs_diff(to.0) + from.1.abs_diff(to.1)
    }

    const fn join(&mut self, blank: usize, direction: Move, target: usize) {
        let (mut leads_away, mut home) = (0, 0);
        while home < CELLS {
            let is_further = self.steps(blank, home) > self.steps(target, home);
            leads_away |= (is_further as u32) << home;
            home += 1;
        }
        self.legal_moves[blank].0 |= 1 << direction as u8;
        self.edges[blank][direction as usize] = Edge {
            leads_away,
            target: target as u8,
            change: [
                (blank ^ target) as u8,
                self.transposed[blank] ^ self.transposed[target],
            ],
        };
    }
}

/// All of a board but its tiles. It is small, so that the search can keep it in registers.
#[derive(Clone, Copy)]
pub(super) struct Node {
    geometry: &'static Geometry,
    blank: usize,
    /// On each side, the cell of every tile.
    placings: [u64; SIDES],
}

impl Node {
    /// The blank's tile is named after its home too.
    pub(super) fn new(geometry: &'static Geometry, tiles: &TileByCell, blank: usize) -> Self {
        let mut placings = [0; SIDES];
        for cell in geometry.cells() {
            let [plain, transposed] = geometry.digits[usize::from(tiles[cell]) % CELLS];
            placings[0] ^= plain * cell as u64;
            placings[1] ^= transposed * u64::from(geometry.transposed[cell]);
        }
        Self {
            geometry,
            blank,
            placings,
        }
    }

    #[inline(always)]
    pub(super) fn legal_moves(self) -> MoveSet {
        self.geometry.legal_moves[self.blank % CELLS]
    }

    /// The steps that all tiles are from their homes.
    pub(super) fn manhattan(self, tiles: &TileByCell) -> u8 {
        let cells = self.geometry.cells().filter(|&cell| cell != self.blank);
        let steps = |cell| self.geometry.steps(cell, tiles[cell % CELLS].into());
        cells.map(steps).sum()
    }

    /// The detours that every solution needs. A detour is a move that takes its tile further from
    /// home, and so costs two moves beyond the Manhattan distance.
    #[inline(always)]
    pub(super) fn detours(self) -> u32 {
        let (database, [plain, transposed]) = (self.geometry.database, self.placings);
        database.excess(plain).max(database.excess(transposed))
    }

    /// The node after a legal move, and 1 if that is a detour. The move is its place in `Move::ALL`.
    #[inline(always)]
    pub(super) fn after(self, tiles: &TileByCell, direction: u32) -> (Self, u32) {
        let edge = &self.geometry.edges[self.blank % CELLS][direction as usize % 4];
        let blank = usize::from(edge.target);
        let tile = usize::from(tiles[blank % CELLS]) % CELLS;
        let digits = &self.geometry.digits[tile];
        let placings = [
            self.placings[0] ^ digits[0].wrapping_mul(edge.change[0].into()),
            self.placings[1] ^ digits[1].wrapping_mul(edge.change[1].into()),
        ];
        let next = Self {
            blank,
            placings,
            ..self
        };
        (next, (edge.leads_away >> tile) & 1)
    }

    /// Makes that move.
    #[inline(always)]
    pub(super) fn slide(&mut self, tiles: &mut TileByCell, direction: u32) -> u32 {
        let (next, detour) = self.after(tiles, direction);
        tiles.swap(self.blank % CELLS, next.blank % CELLS);
        *self = next;
        detour
    }
}
