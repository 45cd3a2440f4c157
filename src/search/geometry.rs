//! What the search needs to know about one size, worked out at compile time. A size that is taller
//! than wide is transposed, and a tile is named after its home cell.

use crate::puzzle::{MoveSet, in_bounds};
use crate::tables::patterns::{MAX_GROUPS, PatternDatabase, database, weight};

/// More than any board has, and a power of two.
pub(super) const CELLS: usize = 32;
/// A board is looked up in two ways: by two partitions, or as it is and transposed.
pub(super) const VIEWS: usize = 2;

pub(super) struct Geometry {
    pub(super) rows: u8,
    pub(super) columns: u8,
    pub(super) database: PatternDatabase,
    /// The key of each group of each view, were all its tiles in the first cell.
    pub(super) first_keys: [u32; VIEWS * MAX_GROUPS],
    cells: [Site; CELLS],
    /// For each move of the blank, and each tile.
    slides: [[Slide; CELLS]; 4],
    /// For each tile and each view, what its cell counts for in the key of its group.
    pub(super) weights: [[u32; VIEWS]; CELLS],
}

/// Where one cell is, and what is beside it.
#[derive(Clone, Copy)]
#[repr(align(8))]
pub(super) struct Site {
    pub(super) row: u8,
    pub(super) column: u8,
    /// Its number in the second view.
    pub(super) seen_as: u8,
    /// Of a blank that is here, with the cells that they lead to.
    pub(super) legal_moves: MoveSet,
    pub(super) beside: [u8; 4],
}

/// What it does to slide one tile in one direction.
#[derive(Clone, Copy)]
pub(super) struct Slide {
    /// A bit for each cell of the blank that takes the tile further from its home.
    pub(super) leads_away: u32,
    /// In each view, the tile's group and what is added to that group's key.
    pub(super) groups: [u8; VIEWS],
    pub(super) changes: [i32; VIEWS],
}

impl Geometry {
    pub(super) const fn new(rows: usize, columns: usize) -> Self {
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

    /// A cell's number in one view.
    pub(super) const fn seen(&self, view: usize, cell: u8) -> u8 {
        if view == 0 {
            cell
        } else {
            self.cell(cell).seen_as
        }
    }

    /// The number of cells.
    #[inline(always)]
    pub(super) const fn count(&self) -> u8 {
        self.rows * self.columns
    }

    #[inline(always)]
    pub(super) const fn cell(&self, index: u8) -> &Site {
        &self.cells[in_bounds(index, CELLS)]
    }

    #[inline(always)]
    pub(super) const fn slide(&self, tile: u8, direction: u32) -> &Slide {
        &self.slides[direction as usize % 4][in_bounds(tile, CELLS)]
    }

    /// The Manhattan distance.
    #[inline(always)]
    pub(super) const fn distance(&self, from: u8, to: u8) -> u8 {
        let (from, to) = (self.cell(from), self.cell(to));
        from.row.abs_diff(to.row) + from.column.abs_diff(to.column)
    }
}
