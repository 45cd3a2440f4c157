//! The tables that the pattern database heuristic needs for one size, computed at compile time. A size that
//! is taller than wide is transposed, and each tile is numbered by the index of its home cell.

use crate::puzzle::{MoveSet, in_bounds};
use crate::tables::patterns::{MAX_GROUPS, PatternDatabase, database, weight};

/// A power of two above the number of cells of any size that has a pattern database.
pub(crate) const CELLS: usize = 32;
/// The number of *views*, or ways in which a board is looked up in the database. A square board is looked
/// up as it is and transposed. Any other is looked up under two partitions of its tiles into groups.
pub(crate) const VIEWS: usize = 2;

/// The pattern database of one size, with tables of how each move changes a board's keys in it.
pub(crate) struct Geometry {
    pub(crate) rows: u8,
    pub(crate) columns: u8,
    pub(crate) database: PatternDatabase,
    /// The base key of each group of each view. A group's key, its index in the database, is this plus the
    /// sum of each of its tiles' weight times that tile's cell.
    pub(crate) first_keys: [u32; VIEWS * MAX_GROUPS],
    cells: [Site; CELLS],
    /// The effect of each move of the blank, by the tile that slides.
    slides: [[Slide; CELLS]; 4],
    /// For each tile and each view, the factor by which its cell is multiplied in the key of its group.
    pub(crate) weights: [[u32; VIEWS]; CELLS],
}

/// Where one cell is, and what is beside it.
#[derive(Clone, Copy)]
#[repr(align(8))]
pub(crate) struct Site {
    pub(crate) row: u8,
    pub(crate) column: u8,
    /// The cell's number in the second view.
    pub(crate) seen_as: u8,
    /// The moves that a blank in this cell can make.
    pub(crate) legal_moves: MoveSet,
    /// The cell that each move leads to, or this one if the move is illegal.
    pub(crate) beside: [u8; 4],
}

/// The effect of sliding one tile in one direction.
#[derive(Clone, Copy)]
pub(crate) struct Slide {
    /// A bit set of the blank's cells from which this move takes the tile further from its home.
    pub(crate) leads_away: u32,
    /// The tile's group in each view.
    pub(crate) groups: [u8; VIEWS],
    /// What the move adds to the key of the tile's group, in each view.
    pub(crate) changes: [i32; VIEWS],
}

impl Geometry {
    pub(crate) const fn new(rows: usize, columns: usize) -> Self {
        if rows > columns {
            return Self::new(columns, rows);
        }
        let cell = Site {
            row: 0,
            column: 0,
            seen_as: 0,
            legal_moves: MoveSet(0),
            beside: [0; 4],
        };
        let slide = Slide {
            leads_away: 0,
            groups: [0; VIEWS],
            changes: [0; VIEWS],
        };
        let mut geometry = Self {
            rows: rows as u8,
            columns: columns as u8,
            database: database(rows, columns),
            first_keys: [0; VIEWS * MAX_GROUPS],
            cells: [cell; CELLS],
            slides: [[slide; CELLS]; 4],
            weights: [[0; VIEWS]; CELLS],
        };
        let (rows, columns, mut index) = (rows as u8, columns as u8, 0);
        while index < rows * columns {
            let (row, column) = (index / columns, index % columns);
            let is_legal = [row > 0, row + 1 < rows, column > 0, column + 1 < columns];
            geometry.cells[index as usize] = Site {
                row,
                column,
                seen_as: if rows == columns {
                    column * columns + row
                } else {
                    index
                },
                legal_moves: MoveSet::of(is_legal),
                beside: [
                    index - columns * is_legal[0] as u8,
                    index + columns * is_legal[1] as u8,
                    index - is_legal[2] as u8,
                    index + is_legal[3] as u8,
                ],
            };
            index += 1;
        }
        geometry.add_view(0);
        geometry.add_view(1);
        geometry
    }

    /// Fills in the base keys, the weights and the slides of one view.
    const fn add_view(&mut self, view: usize) {
        let partitions = self.database.partitions;
        let (groups, mut index) = (partitions[view % partitions.len()], 0);
        while index < groups.len() {
            let (homes, group, mut nth) = (groups[index].homes, view * MAX_GROUPS + index, 0);
            self.first_keys[group] = groups[index].first_key;
            while nth < homes.len() {
                let tile = self.seen(view, homes[nth]);
                self.add_tile(view, tile, group as u8, weight(self.count() as usize, nth));
                nth += 1;
            }
            index += 1;
        }
    }

    /// Records a tile's weight in one view, and the effect of each move that slides it.
    const fn add_tile(&mut self, view: usize, tile: u8, group: u8, weight: u32) {
        self.weights[tile as usize][view] = weight;
        let mut index = 0;
        while index < 4 * self.count() {
            let (blank, direction) = (index / 4, index as usize % 4);
            let from = self.cell(blank).beside[direction];
            let is_further = self.distance(blank, tile) > self.distance(from, tile);
            let cells = self.seen(view, blank) as i32 - self.seen(view, from) as i32;
            let slide = &mut self.slides[direction][tile as usize];
            if from != blank {
                slide.leads_away |= (is_further as u32) << blank;
                (slide.groups[view], slide.changes[view]) = (group, cells * weight as i32);
            }
            index += 1;
        }
    }

    /// Returns a cell's number in one view.
    pub(crate) const fn seen(&self, view: usize, cell: u8) -> u8 {
        if view == 0 {
            cell
        } else {
            self.cell(cell).seen_as
        }
    }

    /// Returns the number of cells.
    #[inline(always)]
    pub(crate) const fn count(&self) -> u8 {
        self.rows * self.columns
    }

    #[inline(always)]
    pub(crate) const fn cell(&self, index: u8) -> &Site {
        &self.cells[in_bounds(index, CELLS)]
    }

    #[inline(always)]
    pub(crate) const fn slide(&self, tile: u8, direction: u32) -> &Slide {
        &self.slides[direction as usize % 4][in_bounds(tile, CELLS)]
    }

    /// Returns the Manhattan distance between two cells.
    #[inline(always)]
    pub(crate) const fn distance(&self, from: u8, to: u8) -> u8 {
        let (from, to) = (self.cell(from), self.cell(to));
        from.row.abs_diff(to.row) + from.column.abs_diff(to.column)
    }
}
