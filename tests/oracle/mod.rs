//! Answers found the slow, obvious way, with no code from the library or its build script.

// Each crate that includes the oracle uses a part of it.
#![allow(dead_code)]

pub mod patterned;
pub mod pushes;

use std::collections::{HashSet, VecDeque};

use rustc_hash::FxHashMap;

/// Tiles in reading order.
pub type Cells = Vec<u8>;

pub fn solved(length: usize) -> Cells {
    (1..length as u8).chain([0]).collect()
}

/// Every arrangement of `0..length`, in lexicographic order.
pub fn permutations(length: usize) -> Vec<Cells> {
    let mut prefixes = vec![Cells::new()];
    for _ in 0..length {
        let mut longer = Vec::new();
        for prefix in &prefixes {
            for tile in (0..length as u8).filter(|tile| !prefix.contains(tile)) {
                longer.push([prefix.as_slice(), &[tile]].concat());
            }
        }
        prefixes = longer;
    }
    prefixes
}

/// Returns the cells as the digits of a hexadecimal number, with the first cell highest.
pub fn packed(cells: &[u8]) -> u64 {
    (cells.iter()).fold(0, |number, &tile| 16 * number + u64::from(tile))
}

/// The blank's cell, and the cells above, below, left and right of it; `None` at an edge.
pub fn blank_and_beside(cells: &[u8], columns: usize) -> (usize, [Option<usize>; 4]) {
    let blank = cells.iter().position(|&tile| tile == 0).unwrap();
    let beside = [
        (blank >= columns).then(|| blank - columns),
        (blank + columns < cells.len()).then(|| blank + columns),
        (blank % columns > 0).then(|| blank - 1),
        (blank % columns + 1 < columns).then(|| blank + 1),
    ];
    (blank, beside)
}

/// The boards after the blank goes up, down, left and right; `None` at an edge.
pub fn neighbours(cells: &[u8], columns: usize) -> [Option<Cells>; 4] {
    let (blank, beside) = blank_and_beside(cells, columns);
    beside.map(|other| {
        let mut next = cells.to_vec();
        next.swap(blank, other?);
        Some(next)
    })
}

/// Searches forwards from `start` until it meets the standard goal.
pub fn distance(start: &[u8], columns: usize) -> Option<u8> {
    let goal = solved(start.len());
    let mut seen = HashSet::from([start.to_vec()]);
    let mut queue = VecDeque::from([(start.to_vec(), 0)]);
    while let Some((cells, moves)) = queue.pop_front() {
        if cells == goal {
            return Some(moves);
        }
        for next in neighbours(&cells, columns).into_iter().flatten() {
            if seen.insert(next.clone()) {
                queue.push_back((next, moves + 1));
            }
        }
    }
    None
}

/// What one search from a goal finds. It serves where a search for each board would take hours.
pub struct Distances {
    length: usize,
    /// The distance and the number of shortest solutions of each board, by its [`key`].
    found: FxHashMap<u128, (u8, u32)>,
    nearest_first: Vec<u128>,
}

/// The tiles as the digits of a number in base 32, which holds 25 of them.
fn key(cells: &[u8]) -> u128 {
    (cells.iter().rev()).fold(0, |key, &tile| (key << 5) | u128::from(tile))
}

fn cells_of(key: u128, length: usize) -> Cells {
    let tile = |cell| (key >> (5 * cell)) as u8 % 32;
    (0..length).map(tile).collect()
}

impl Distances {
    pub fn to(goal: &[u8], columns: usize) -> Self {
        Self::within(goal, columns, u8::MAX)
    }

    /// Only the boards that are no more than so many moves away.
    pub fn within(goal: &[u8], columns: usize, limit: u8) -> Self {
        let mut found = FxHashMap::from_iter([(key(goal), (0, 1))]);
        let (mut queue, mut done) = (vec![key(goal)], 0);
        while let Some(&board) = queue.get(done).filter(|board| found[board].0 < limit) {
            let ((moves, solutions), mut cells) = (found[&board], cells_of(board, goal.len()));
            let (blank, beside) = blank_and_beside(&cells, columns);
            for other in beside.into_iter().flatten() {
                cells.swap(blank, other);
                let next = found.entry(key(&cells)).or_insert_with_key(|&key| {
                    queue.push(key);
                    (moves + 1, 0)
                });
                if next.0 > moves {
                    next.1 += solutions;
                }
                cells.swap(blank, other);
            }
            done += 1;
        }
        Self {
            length: goal.len(),
            found,
            nearest_first: queue,
        }
    }

    pub fn get(&self, cells: &[u8]) -> Option<u8> {
        self.found.get(&key(cells)).map(|found| found.0)
    }

    pub fn solution_count(&self, cells: &[u8]) -> usize {
        (self.found.get(&key(cells))).map_or(0, |found| found.1 as usize)
    }

    pub fn len(&self) -> usize {
        self.found.len()
    }

    /// A board and its distance. The nearest come first.
    pub fn nth(&self, place: usize) -> (Cells, u8) {
        let key = self.nearest_first[place];
        (cells_of(key, self.length), self.found[&key].0)
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (Cells, u8)> {
        (0..self.len()).map(|place| self.nth(place))
    }

    /// Whether going up, down, left and right each leads closer.
    pub fn closer(&self, cells: &[u8], columns: usize) -> [bool; 4] {
        let ((blank, beside), mut next) = (blank_and_beside(cells, columns), cells.to_vec());
        let before = self.get(cells);
        beside.map(|other| {
            next.copy_from_slice(cells);
            next.swap(blank, other.unwrap_or(blank));
            self.get(&next).is_some_and(|after| Some(after) < before)
        })
    }
}

/// IDA* on the Manhattan distance alone. The goal must be within reach.
pub fn ida_star(start: &[u8], goal: &[u8], columns: usize) -> usize {
    fn has_solution(
        cells: &mut [u8],
        steps: &[Vec<usize>],
        columns: usize,
        (estimate, moves): (usize, usize),
        came_from: Option<usize>,
    ) -> bool {
        if estimate == 0 || estimate > moves {
            return estimate == 0;
        }
        let (blank, beside) = blank_and_beside(cells, columns);
        let mut onward = beside.into_iter().flatten();
        onward.any(|other| {
            let tile = usize::from(cells[other]);
            let after = (
                estimate + steps[tile][blank] - steps[tile][other],
                moves - 1,
            );
            cells.swap(blank, other);
            let is_found =
                Some(other) != came_from && has_solution(cells, steps, columns, after, Some(blank));
            cells.swap(blank, other);
            is_found
        })
    }
    let steps_home = |tile| (0..goal.len()).map(move |cell| steps(cell, tile as u8, goal, columns));
    let steps: Vec<Vec<usize>> = (0..goal.len())
        .map(|tile| steps_home(tile).collect())
        .collect();
    let estimate = manhattan(start, goal, columns);
    let solves = |&moves: &usize| {
        has_solution(
            &mut start.to_vec(),
            &steps,
            columns,
            (estimate, moves),
            None,
        )
    };
    (estimate..usize::MAX).step_by(2).find(solves).unwrap()
}

/// The textbook rule: count the pairs of tiles out of order, and in an even width the blank's row.
pub fn can_reach(cells: &[u8], goal: &[u8], columns: usize) -> bool {
    let parity = |cells: &[u8]| {
        let tiles: Cells = cells.iter().copied().filter(|&tile| tile != 0).collect();
        let later_and_lower =
            |at: usize| tiles[at..].iter().filter(|&&tile| tile < tiles[at]).count();
        let inversions: usize = (0..tiles.len()).map(later_and_lower).sum();
        (inversions + blank_and_beside(cells, columns).0 / columns * (columns + 1)) % 2
    };
    parity(cells) == parity(goal)
}

/// The steps from a cell to a tile's place in `goal`.
fn steps(cell: usize, tile: u8, goal: &[u8], columns: usize) -> usize {
    let home = goal.iter().position(|&other| other == tile).unwrap();
    (cell / columns).abs_diff(home / columns) + (cell % columns).abs_diff(home % columns)
}

/// The steps that all tiles are from their places in `goal`.
pub fn manhattan(cells: &[u8], goal: &[u8], columns: usize) -> usize {
    let tiles = cells.iter().enumerate().filter(|(_, tile)| **tile != 0);
    (tiles.map(|(cell, &tile)| steps(cell, tile, goal, columns))).sum()
}

/// The board after moves that are 0 to 3 for up, down, left and right; `None` if one hits an edge.
pub fn replay(
    cells: &[u8],
    columns: usize,
    moves: impl IntoIterator<Item = usize>,
) -> Option<Cells> {
    let mut cells = cells.to_vec();
    for direction in moves {
        let (blank, beside) = blank_and_beside(&cells, columns);
        cells.swap(blank, beside[direction]?);
    }
    Some(cells)
}

/// Korf's 4x4 boards (Artificial Intelligence 27, 1985), each with its published fewest moves to the
/// goal that has the blank first.
pub fn korf_boards() -> impl Iterator<Item = (Cells, u16)> {
    published(include_str!("../korf100.txt"))
}

/// Korf and Felner's 5x5 boards (Artificial Intelligence 134, 2002), each with its published fewest
/// moves to the goal that has the blank first.
pub fn korf_felner_boards() -> impl Iterator<Item = (Cells, u16)> {
    published(include_str!("../korf_felner50.txt"))
}

fn published(text: &str) -> impl Iterator<Item = (Cells, u16)> {
    text.lines().map(|line| {
        let mut numbers: Cells = line
            .split_whitespace()
            .map(|word| word.parse().unwrap())
            .collect();
        let fewest = numbers.pop().unwrap();
        (numbers, fewest.into())
    })
}
