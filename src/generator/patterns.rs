//! Chooses the groups of each pattern database, and fills its tables.
//!
//! The loops here are plain ones, because an unoptimised build runs them millions of times.

use super::MAX_COLUMNS;
use super::formats::patterns::{CELL_BITS, GROUP_TILES, PLACINGS};
use super::generated::{Generated, pack};

/// A board that is no taller than wide, with each tile marked by its group.
const GROUPS: [&[&str]; 4] = [
    &["aabb", "aabb", "acb."],
    &["aaab", "caab", "ccbb", "ccb."],
    &["aaabb", "aabb."],
    &["aabbc", "aabcc", "abbc."],
];

/// Writes `DATABASES`, with that of each size that is enabled.
pub(super) fn write() -> Generated {
    let (mut generated, mut list) = (Generated::default(), String::new());
    for marks in GROUPS.iter().filter(|rows| rows[0].len() <= MAX_COLUMNS) {
        let (rows, columns) = (marks.len(), marks[0].len());
        let marks = marks.concat().into_bytes();
        let mut homes: Vec<usize> = (0..rows * columns - 1).collect();
        homes.sort_by_key(|&cell| marks[cell]);

        let mut excesses = Vec::new();
        // A tile that is alone in its group never has to give way.
        let groups = homes.chunks(GROUP_TILES).filter(|homes| homes.len() > 1);
        for (group, homes) in groups.enumerate() {
            let table = search(rows, columns, homes).into_iter();
            assert_eq!(
                4 * excesses.len(),
                group * PLACINGS,
                "only the last is short"
            );
            excesses.extend(pack(2, 1 << (CELL_BITS * homes.len()), table));
        }
        let excesses = generated.add_bytes(&format!("EXCESSES_{rows}X{columns}"), &excesses);
        list += &format!(
            "(({rows}, {columns}), PatternDatabase {{ homes: &{homes:?}, excesses: {excesses} }}),\n"
        );
    }
    generated.add(format_args!(
        "const DATABASES: &[((usize, usize), PatternDatabase)] = &[\n{list}];"
    ));
    generated
}

/// The sets of cells in this file have a bit for each cell.
struct Neighbours {
    columns: usize,
    /// The cells that have one to their left, and those that have one to their right.
    has_left: u32,
    has_right: u32,
}

impl Neighbours {
    #[inline(always)]
    fn of(&self, cells: u32) -> u32 {
        let across = (cells & self.has_left) >> 1 | (cells & self.has_right) << 1;
        across | cells >> self.columns | cells << self.columns
    }

    /// The `free` cells that the blank can reach from `cells`, and so without a move that counts.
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

/// Searches breadth first from the homes, over the placing and the blank's region. Gives each
/// placing that has an excess, for the region where that is least.
fn search(rows: usize, columns: usize, homes: &[usize]) -> Vec<(usize, u8)> {
    let (cells, tiles) = (rows * columns, homes.len());
    let all: u32 = (1 << cells) - 1;
    let first_column: u32 = (0..rows).map(|row| 1 << (row * columns)).sum();
    let neighbours = Neighbours {
        columns,
        has_left: all & !first_column,
        has_right: all & !(first_column << (columns - 1)),
    };
    // From each cell to each tile's home.
    let mut steps = [[0; 1 << CELL_BITS]; GROUP_TILES];
    for (steps, home) in steps.iter_mut().zip(homes) {
        *steps = std::array::from_fn(|cell| {
            let down = (cell / columns).abs_diff(home / columns);
            (down + (cell % columns).abs_diff(home % columns)) as u8
        });
    }

    let home = (homes.iter().rev()).fold(0, |placing, cell| placing << CELL_BITS | cell);
    let free = homes.iter().fold(all, |free, cell| free & !(1 << cell));
    let region = neighbours.region(1 << (cells - 1), free);
    // For each placing, the cells in which the search has met the blank.
    let mut met = vec![0_u32; 1 << (CELL_BITS * tiles)];
    let met = met.as_mut_slice();
    met[home] = region;
    let (mut layer, mut moves, mut found) = (vec![(home, free, region, 0)], 0, Vec::new());
    while !layer.is_empty() {
        moves += 1;
        for (placing, free, region, manhattan) in std::mem::take(&mut layer) {
            let mut tile = 0;
            while tile < tiles {
                let from = (placing >> (CELL_BITS * tile)) % (1 << CELL_BITS);
                let mut targets = neighbours.of(1 << from) & region;
                while targets != 0 {
                    let to = targets.trailing_zeros() as usize;
                    targets &= targets - 1;
                    let next = placing ^ (from ^ to) << (CELL_BITS * tile);
                    if met[next] >> from & 1 == 1 {
                        continue;
                    }
                    let manhattan = manhattan + steps[tile][to] - steps[tile][from];
                    if met[next] == 0 && moves > manhattan {
                        found.push((next, ((moves - manhattan) / 2).min(3)));
                    }
                    let free = free ^ 1 << from ^ 1 << to;
                    let region = neighbours.region(1 << from, free);
                    met[next] |= region;
                    layer.push((next, free, region, manhattan));
                }
                tile += 1;
            }
        }
    }
    found
}
