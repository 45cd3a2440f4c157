//! Answers found the slow, obvious way, with no code from the library or its build script.

// Each crate that includes the oracle uses a part of it.
#![allow(dead_code)]

use std::collections::{HashMap, HashSet, VecDeque};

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

/// The distance between `origin` and each board that it can reach. One search serves the sizes
/// where a search per board would take hours.
pub fn distances_from(origin: &[u8], columns: usize) -> HashMap<Cells, u8> {
    distances_within(origin, columns, u8::MAX)
}

/// The same, for the boards that are no more than so many moves away.
pub fn distances_within(origin: &[u8], columns: usize, limit: u8) -> HashMap<Cells, u8> {
    let mut distances = HashMap::new();
    let mut layer = vec![origin.to_vec()];
    let mut moves = 0;
    while !layer.is_empty() && moves <= limit {
        let mut next_layer = Vec::new();
        for cells in layer {
            distances.entry(cells).or_insert_with_key(|cells| {
                next_layer.extend(neighbours(cells, columns).into_iter().flatten());
                moves
            });
        }
        (layer, moves) = (next_layer, moves + 1);
    }
    distances
}

/// How many shortest paths lead from each board to the one at distance 0.
pub fn shortest_path_counts(
    distances: &HashMap<Cells, u8>,
    columns: usize,
) -> HashMap<Cells, usize> {
    let mut nearest_first: Vec<(&Cells, &u8)> = distances.iter().collect();
    nearest_first.sort_by_key(|&(_, &moves)| moves);
    let mut counts = HashMap::new();
    for (cells, &moves) in nearest_first {
        let next = neighbours(cells, columns).into_iter().flatten();
        let through_closer = next
            .filter(|next| distances[next] < moves)
            .map(|next| counts[&next]);
        let count = if moves == 0 { 1 } else { through_closer.sum() };
        counts.insert(cells.clone(), count);
    }
    counts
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

/// The steps that all tiles are from their places in `goal`.
pub fn manhattan(cells: &[u8], goal: &[u8], columns: usize) -> usize {
    let steps = |(at, tile): (usize, &u8)| {
        let home = goal.iter().position(|other| other == tile).unwrap();
        (at / columns).abs_diff(home / columns) + (at % columns).abs_diff(home % columns)
    };
    cells
        .iter()
        .enumerate()
        .filter(|(_, tile)| **tile != 0)
        .map(steps)
        .sum()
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
