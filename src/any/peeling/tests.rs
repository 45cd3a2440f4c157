//! Checks the peeling tables from every placement of the tiles, on every size that is peeled.

extern crate std;

use std::collections::VecDeque;
use std::vec;
use std::vec::Vec;

use super::*;
use crate::Board5x5;

/// The cells of the blank and then of the tiles being placed, numbered in the board's own reading
/// order.
type Pieces<const N: usize> = [usize; N];

/// A board whose top row is already solved to the left of column `home`.
#[derive(Clone, Copy)]
struct Row {
    rows: usize,
    columns: usize,
    home: usize,
}

impl Row {
    fn on_canvas(self, cell: usize) -> WideCell {
        Cell::at(
            10 - self.rows + cell / self.columns,
            10 - self.columns + cell % self.columns,
        )
    }

    fn key<const N: usize>(self, pieces: Pieces<N>) -> usize {
        pieces
            .iter()
            .fold(0, |key, cell| key * self.rows * self.columns + cell)
    }

    /// Returns the placements after the blank goes up, down, left and right, where that is legal.
    fn after<const N: usize>(self, pieces: Pieces<N>) -> [Option<Pieces<N>>; 4] {
        let (blank, columns) = (pieces[0], self.columns);
        let beside = [
            blank.checked_sub(columns),
            (blank / columns + 1 < self.rows).then(|| blank + columns),
            (blank % columns > 0).then(|| blank - 1),
            (blank % columns + 1 < columns).then(|| blank + 1),
        ];
        beside.map(|target| {
            let target = target.filter(|&target| target >= self.home)?;
            let mut next = pieces.map(|cell| if cell == target { blank } else { cell });
            next[0] = target;
            Some(next)
        })
    }

    /// Returns every placement with its fewest moves, from a breadth-first search that respects
    /// this board's edges.
    fn placements<const N: usize>(self) -> Vec<(Pieces<N>, u8)> {
        let cells = self.rows * self.columns;
        let end = |blank| {
            (
                core::array::from_fn(|it| if it == 0 { blank } else { self.home + it - 1 }),
                0,
            )
        };
        let mut queue = VecDeque::from_iter((self.home + N - 1..cells).map(end));
        let (mut is_seen, mut all) = (vec![false; cells.pow(N as u32)], Vec::new());
        while let Some((pieces, moves)) = queue.pop_front() {
            if !core::mem::replace(&mut is_seen[self.key(pieces)], true) {
                all.push((pieces, moves));
                queue.extend(
                    self.after(pieces)
                        .into_iter()
                        .flatten()
                        .map(|next| (next, moves + 1)),
                );
            }
        }
        assert_eq!(
            all.len(),
            (0..N).map(|taken| cells - self.home - taken).product()
        );
        all
    }

    /// Returns the most moves that following `choose` can take from `pieces`, however its ties are
    /// broken.
    fn longest<const N: usize>(
        self,
        pieces: Pieces<N>,
        choose: &dyn Fn([WideCell; N]) -> Option<MoveSet>,
        known: &mut [Option<u8>],
    ) -> u8 {
        if let Some(moves) = known[self.key(pieces)] {
            assert!(moves != u8::MAX, "the moves go round from {pieces:?}");
            return moves;
        }
        known[self.key(pieces)] = Some(u8::MAX);
        let moves = choose(pieces.map(|cell| self.on_canvas(cell))).map_or(0, |moves| {
            let (after, legal) = (
                self.after(pieces),
                self.on_canvas(pieces[0])
                    .moves_within(self.on_canvas(0), LAST),
            );
            let chosen = Moves(MoveSet(moves.0 & legal.0))
                .map(|it| after[it as usize].expect("a settled tile stays"));
            1 + chosen
                .map(|next| self.longest(next, choose, known))
                .max()
                .expect("a legal move")
        });
        known[self.key(pieces)] = Some(moves);
        moves
    }

    /// Checks `choose` against the breadth-first search from every placement, and returns the most
    /// moves that it takes.
    fn check<const N: usize>(
        self,
        is_optimal: bool,
        choose: &dyn Fn([WideCell; N]) -> Option<MoveSet>,
    ) -> usize {
        let mut known = vec![None; (self.rows * self.columns).pow(N as u32)];
        let check = |(pieces, fewest)| {
            let moves = self.longest(pieces, choose, &mut known);
            assert!(
                moves == fewest || (!is_optimal && moves > fewest && fewest > 0),
                "{pieces:?}"
            );
            moves.into()
        };
        self.placements().into_iter().map(check).max().unwrap()
    }
}

/// Returns the most moves that peeling the top row of this size can take. It also checks that a
/// single tile always takes the fewest moves, and that the last two do when their window covers the
/// whole board.
fn longest_row(rows: usize, columns: usize) -> usize {
    let row = |home| Row {
        rows,
        columns,
        home,
    };
    let lone = |home| {
        row(home).check(true, &|pieces| {
            lone_moves(row(home).on_canvas(home), pieces)
        })
    };
    let pair = row(columns - 2).check(rows == 6, &|pieces| pair_moves(row(0).on_canvas(0), pieces));
    (0..columns - 2).map(lone).sum::<usize>() + pair
}

#[test]
fn a_board_of_six_rows_is_peeled_from_every_placement() {
    for columns in 2..=6 {
        // Measuring a row also checks each of its moves against the breadth-first search.
        longest_row(6, columns);
    }
}

#[test]
#[ignore = "a sweep"]
fn every_row_is_peeled_from_every_placement_and_the_longest_solution_fits_its_path() {
    // For each size, the most moves until at most 5x5 is left. The shorter side is peeled first.
    let mut peeled = [[0; 11]; 11];
    for (rows, columns) in (6..=10).flat_map(|rows| (2..=rows).map(move |it| (rows, it))) {
        peeled[rows][columns] = longest_row(rows, columns) + peeled[rows - 1][columns];
        peeled[columns][rows] = peeled[rows][columns];
    }
    // The goal's blank may be four moves further from a corner than on 5x5.
    let rest = usize::from(Board5x5::MAX_SOLUTION_LENGTH) + 4;
    let longest = peeled.as_flattened().iter().max().unwrap() + rest;
    assert_eq!(longest, 4050);
    // A player's move off the solution lengthens it by one, until peeling replaces it, so the path
    // needs room to spare.
    assert!(longest < SolutionPath::CAPACITY);
}

#[test]
fn the_tables_keep_their_sizes() {
    let pairs: usize = (2..=6).map(|cells| last_two(cells).moves.len()).sum();
    assert_eq!((LONE_TILE.moves.len(), pairs), (18_050, 47_520));
}
