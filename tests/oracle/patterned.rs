//! Boards of the kinds that people make by hand. They are much further from the goal than the
//! search's heuristics say.

use super::{Cells, can_reach, solved};

/// Returns a square goal turned by a quarter and by a half, transposed, and mirrored, each with its name.
/// Where that is unsolvable, tiles 1 and 2 are swapped too.
pub fn rearranged(side: usize) -> [(&'static str, Cells); 4] {
    let (goal, last) = (solved(side * side), side - 1);
    let board = |source: &dyn Fn(usize, usize) -> (usize, usize)| {
        let places = (0..goal.len()).map(|cell| source(cell / side, cell % side));
        let cells = Cells::from_iter(places.map(|(row, column)| goal[row * side + column]));
        let swap = |tile: &u8| {
            if matches!(tile, 1 | 2) {
                3 - tile
            } else {
                *tile
            }
        };
        match can_reach(&cells, &goal, side) {
            true => cells,
            false => cells.iter().map(swap).collect(),
        }
    };
    [
        ("quarter turn", board(&|row, column| (last - column, row))),
        (
            "half turn",
            board(&|row, column| (last - row, last - column)),
        ),
        ("transposed", board(&|row, column| (column, row))),
        ("mirrored", board(&|row, column| (row, last - column))),
    ]
}

/// Returns a goal with two pairs of tiles swapped, which keeps it solvable. `choose` returns a number
/// below its argument. The tiles of a pair are side by side if `are_neighbours`, and anywhere otherwise.
pub fn swapped(side: usize, are_neighbours: bool, mut choose: impl FnMut(usize) -> usize) -> Cells {
    let (mut cells, tiles) = (solved(side * side), side * side - 1);
    let mut pairs = 0;
    while pairs < 2 {
        let first = choose(tiles);
        let second = if are_neighbours {
            first + 1
        } else {
            choose(tiles)
        };
        let is_home = |cell: usize| usize::from(cells[cell]) == cell + 1;
        let wraps = are_neighbours && second % side == 0;
        if first != second && !wraps && is_home(first) && is_home(second) {
            cells.swap(first, second);
            pairs += 1;
        }
    }
    cells
}
