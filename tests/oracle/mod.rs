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
    let mut distances = HashMap::new();
    let mut layer = vec![origin.to_vec()];
    let mut moves = 0;
    while !layer.is_empty() {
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
