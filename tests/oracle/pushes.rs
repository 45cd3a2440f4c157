//! Distances in pushes, where sliding any run of tiles into the blank is one move.

use rustc_hash::FxHashMap;

use super::{Cells, blank_and_beside};

/// A direction, which is 0 to 3 for up, down, left and right, and the number of tiles that slide.
pub type Push = (usize, u8);

/// Returns every push with the board after it, by direction and then by length.
pub fn neighbours(cells: &[u8], columns: usize) -> Vec<(Push, Cells)> {
    let mut found = Vec::new();
    for direction in 0..4 {
        let mut next = cells.to_vec();
        for count in 1.. {
            let (blank, beside) = blank_and_beside(&next, columns);
            let Some(other) = beside[direction] else {
                break;
            };
            next.swap(blank, other);
            found.push(((direction, count), next.clone()));
        }
    }
    found
}

/// Returns the fewest pushes of every board that is within `limit` pushes of `goal`.
pub fn distances(goal: &[u8], columns: usize, limit: u8) -> FxHashMap<Cells, u8> {
    let (mut found, mut layer) = (
        FxHashMap::from_iter([(goal.to_vec(), 0)]),
        vec![goal.to_vec()],
    );
    for distance in 1..=limit {
        let boards = layer.iter().flat_map(|cells| neighbours(cells, columns));
        let mut further = Vec::new();
        for (_, next) in boards {
            found.entry(next).or_insert_with_key(|next| {
                further.push(next.clone());
                distance
            });
        }
        layer = further;
    }
    found
}

/// Returns the pushes that lead closer to the goal of `distances`, by direction and then by length.
pub fn closer(distances: &FxHashMap<Cells, u8>, cells: &[u8], columns: usize) -> Vec<Push> {
    let is_closer = |next: &Cells| {
        distances
            .get(next)
            .is_some_and(|after| *after < distances[cells])
    };
    let pushes = neighbours(cells, columns).into_iter();
    pushes
        .filter(|(_, next)| is_closer(next))
        .map(|(push, _)| push)
        .collect()
}
