//! A board as a user would write it without the library: an array of cells, and the blank's index.

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use sliding_puzzle_lut::Move;

#[derive(Clone, Copy)]
pub struct Plain<const CELLS: usize, const COLUMNS: usize> {
    pub cells: [u8; CELLS],
    blank: usize,
}

impl<const CELLS: usize, const COLUMNS: usize> Plain<CELLS, COLUMNS> {
    pub fn solved() -> Self {
        let cells = std::array::from_fn(|cell| ((cell + 1) % CELLS) as u8);
        let blank = CELLS - 1;
        Self { cells, blank }
    }

    pub fn from_cells(cells: &[u8]) -> Option<Self> {
        let (cells, mut seen) = (<[u8; CELLS]>::try_from(cells).ok()?, [false; CELLS]);
        for tile in cells {
            *seen.get_mut(usize::from(tile)).filter(|seen| !**seen)? = true;
        }
        let blank = cells.iter().position(|&tile| tile == 0)?;
        Some(Self { cells, blank })
    }

    /// Counts the pairs of tiles that are out of order.
    pub fn is_solvable(&self) -> bool {
        let lower_later = |cell: usize| {
            let later = self.cells[cell..].iter();
            later.filter(move |&&tile| tile != 0 && tile < self.cells[cell])
        };
        let inversions: usize = (0..CELLS).map(|cell| lower_later(cell).count()).sum();
        let rows_below = (CELLS - 1 - self.blank) / COLUMNS;
        (inversions + rows_below * (COLUMNS + 1)) % 2 == 0
    }

    pub fn position(&self, tile: u8) -> Option<(usize, usize)> {
        let cell = self.cells.iter().position(|&other| other == tile)?;
        Some((cell / COLUMNS, cell % COLUMNS))
    }

    pub fn target(&self, direction: Move) -> Option<usize> {
        let blank = self.blank;
        match direction {
            Move::Up => blank.checked_sub(COLUMNS),
            Move::Down => (blank + COLUMNS < CELLS).then(|| blank + COLUMNS),
            Move::Left => (blank % COLUMNS > 0).then(|| blank - 1),
            Move::Right => (blank % COLUMNS + 1 < COLUMNS).then(|| blank + 1),
        }
    }

    pub fn move_for_tile(&self, tile: u8) -> Option<Move> {
        let holds_tile = |cell: usize| self.cells[cell] == tile;
        (Move::ALL.into_iter()).find(|&direction| self.target(direction).is_some_and(holds_tile))
    }

    fn slide(&mut self, direction: Move) -> Option<()> {
        let target = self.target(direction)?;
        self.cells.swap(self.blank, target);
        self.blank = target;
        Some(())
    }

    pub fn play(mut self, moves: &[Move]) -> Option<Self> {
        moves
            .iter()
            .try_for_each(|&direction| self.slide(direction))?;
        Some(self)
    }

    /// Shuffles the cells, and swaps two tiles if that leaves no solution.
    pub fn shuffled(seed: u64) -> Self {
        let mut board = Self::solved();
        (board.cells).shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
        board.blank = board.cells.iter().position(|&tile| tile == 0).unwrap();
        if !board.is_solvable() {
            let first = if board.blank < 2 { 2 } else { 0 };
            board.cells.swap(first, first + 1);
        }
        board
    }

    /// Makes random moves, none of which undoes the one before, and reports each to `watch`.
    pub fn walk(mut self, mut moves: u16, seed: u64, mut watch: impl FnMut(Move)) -> Self {
        let (mut random, mut back) = (Xoshiro256PlusPlus::seed_from_u64(seed), None);
        while moves > 0 {
            let direction = Move::ALL[random.random_range(0..4)];
            if Some(direction) != back && self.slide(direction).is_some() {
                (back, moves) = (Some(direction.opposite()), moves - 1);
                watch(direction);
            }
        }
        self
    }

    /// Steps to the next arrangement in lexicographic order, or returns `None` after the last.
    pub fn next_permutation(mut self) -> Option<Self> {
        let pivot = self.cells.windows(2).rposition(|two| two[0] < two[1])?;
        let higher = (self.cells.iter()).rposition(|&tile| tile > self.cells[pivot])?;
        self.cells.swap(pivot, higher);
        self.cells[pivot + 1..].reverse();
        self.blank = self.cells.iter().position(|&tile| tile == 0)?;
        Some(self)
    }

    pub fn write(&self, text: &mut String) {
        use std::fmt::Write;
        for (cell, tile) in self.cells.iter().enumerate() {
            if cell > 0 {
                text.push(if cell % COLUMNS == 0 { '/' } else { ' ' });
            }
            write!(text, "{tile}").unwrap();
        }
    }
}
