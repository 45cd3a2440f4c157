//! Fills the table of one group of a pattern database.
//!
//! The loops here avoid iterator chains, because an unoptimised build runs them millions of times.

use super::formats::packed::locate;
use super::formats::patterns::{BITS, weight};

/// Finds the cells that are adjacent to a set of cells. Throughout this file, a set of cells is a
/// `u32` with one bit for each cell.
struct Neighbours {
    columns: usize,
    /// The cells that are not in the first column.
    has_left: u32,
    /// The cells that are not in the last column.
    has_right: u32,
}

impl Neighbours {
    #[inline(always)]
    fn of(&self, cells: u32) -> u32 {
        let across = (cells & self.has_left) >> 1 | (cells & self.has_right) << 1;
        across | cells >> self.columns | cells << self.columns
    }

    /// Flood-fills from `cells` through the `free` cells, which hold none of the group's tiles. The
    /// result is the blank's *region*: where it can go without a move that counts.
    #[inline(always)]
    fn region(&self, mut cells: u32, free: u32) -> u32 {
        loop {
            let grown = cells | self.of(cells) & free;
            if grown == cells {
                return cells;
            }
            cells = grown;
        }
    }
}

/// Returns the packed table of the group whose tiles belong in `homes`.
///
/// It searches breadth first from the goal. A node is a placement of the tiles together with the
/// blank's region. The table ignores the blank, so a placement gets its least excess over all
/// regions, which is the one that the search finds first.
pub(super) fn excesses((rows, columns): (usize, usize), homes: &[usize]) -> Vec<u8> {
    let cells = rows * columns;
    let all: u32 = (1 << cells) - 1;
    let first_column: u32 = (0..rows).map(|row| 1 << (row * columns)).sum();
    let neighbours = Neighbours {
        columns,
        has_left: all & !first_column,
        has_right: all & !(first_column << (columns - 1)),
    };
    let beside: [u32; 32] = std::array::from_fn(|cell| neighbours.of(1 << cell));
    let tile = |(nth, home): (usize, &usize)| GroupTile {
        weight: weight(cells, nth) as usize,
        distances: std::array::from_fn(|cell| {
            ((cell / columns).abs_diff(home / columns) + (cell % columns).abs_diff(home % columns))
                as u8
        }),
    };
    let tiles: &[GroupTile] = &Vec::from_iter(homes.iter().enumerate().map(tile));

    let keys = weight(cells, homes.len()) as usize;
    let home: usize = tiles
        .iter()
        .zip(homes)
        .map(|(tile, home)| tile.weight * home)
        .sum();
    let free = homes.iter().fold(all, |free, cell| free & !(1 << cell));
    let region = neighbours.region(1 << (cells - 1), free);
    // For each placement, the cells in which the search has already seen the blank.
    let visited: &mut [u32] = &mut vec![0; keys];
    visited[home] = region;
    let mut table = vec![0; (keys * BITS).div_ceil(8)];
    let (bytes, mut layer, mut moves) = (&mut *table, vec![(home, free, region, 0)], 0);
    while !layer.is_empty() {
        moves += 1;
        for (key, free, region, manhattan) in std::mem::take(&mut layer) {
            let mut tiles = tiles;
            while let [GroupTile { weight, distances }, later @ ..] = tiles {
                let from = key / *weight % cells;
                let (lifted, left) = (key - from * *weight, 1 << from);
                let mut targets = beside[from] & region;
                while targets != 0 {
                    let to = targets.trailing_zeros() as usize;
                    targets &= targets - 1;
                    let next = lifted + to * *weight;
                    if visited[next] & left != 0 {
                        continue;
                    }
                    let manhattan = manhattan + distances[to] - distances[from];
                    if visited[next] == 0 && moves > manhattan {
                        let (byte, shift) = locate(BITS, next);
                        bytes[byte] |= ((moves - manhattan) / 2).min(3) << shift;
                    }
                    let free = free ^ left ^ 1 << to;
                    let region = neighbours.region(left, free);
                    visited[next] |= region;
                    layer.push((next, free, region, manhattan));
                }
                tiles = later;
            }
        }
    }
    table
}

/// The values that the breadth-first search precomputes for one tile of a group.
struct GroupTile {
    /// The place value of this tile's cell in a key.
    weight: usize,
    /// The Manhattan distance from each cell to this tile's home.
    distances: [u8; 32],
}
