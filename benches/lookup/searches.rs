//! The searches that a table replaces, as one would write them: states are arrays on the stack.

use std::collections::{HashSet, VecDeque};

use pathfinding::prelude::{astar, bfs};

use crate::questions::Rows;

fn goal<const R: usize, const C: usize>() -> Rows<R, C> {
    std::array::from_fn(|row| {
        std::array::from_fn(|column| ((row * C + column + 1) % (R * C)) as u8)
    })
}

fn neighbours<const R: usize, const C: usize>(
    rows: Rows<R, C>,
) -> impl Iterator<Item = Rows<R, C>> {
    let blank = rows
        .as_flattened()
        .iter()
        .position(|&tile| tile == 0)
        .unwrap();
    let targets = [
        blank.checked_sub(C),
        (blank / C + 1 < R).then_some(blank + C),
        (blank % C > 0).then(|| blank - 1),
        (blank % C + 1 < C).then_some(blank + 1),
    ];
    targets.into_iter().flatten().map(move |target| {
        let mut next = rows;
        next.as_flattened_mut().swap(blank, target);
        next
    })
}

fn manhattan<const R: usize, const C: usize>(rows: &Rows<R, C>) -> usize {
    let tiles = rows
        .as_flattened()
        .iter()
        .enumerate()
        .filter(|&(_, &tile)| tile != 0);
    tiles
        .map(|(cell, &tile)| {
            let home = usize::from(tile) - 1;
            (cell / C).abs_diff(home / C) + (cell % C).abs_diff(home % C)
        })
        .sum()
}

pub fn simple_bfs(start: Rows<2, 3>) -> i8 {
    let goal = goal();
    let mut seen = HashSet::from([start]);
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((rows, moves)) = queue.pop_front() {
        if rows == goal {
            return moves;
        }
        let unseen = neighbours(rows).filter(|&next| seen.insert(next));
        queue.extend(unseen.map(|next| (next, moves + 1)));
    }
    -1
}

pub fn pathfinding_bfs(start: Rows<2, 3>) -> i8 {
    let goal = goal();
    let path = bfs(&start, |&rows| neighbours(rows), |&rows| rows == goal);
    path.map_or(-1, |path| path.len() as i8 - 1)
}

pub fn pathfinding_astar<const R: usize, const C: usize>(start: Rows<R, C>) -> i8 {
    let goal = goal();
    let steps = |&rows: &Rows<R, C>| neighbours(rows).map(|next| (next, 1));
    let path = astar(&start, steps, manhattan, |&rows| rows == goal);
    path.map_or(-1, |(_, moves)| moves as i8)
}
