//! Boards listed by difficulty.

use core::iter::FusedIterator;

use super::BoardOf;
use crate::puzzle::Tiles;
use crate::tables::{Census, Tables};

impl<const ROWS: usize, const COLUMNS: usize> BoardOf<ROWS, COLUMNS> {
    /// Every board, solvable or not, in ascending order.
    ///
    /// ```
    /// # use sliding_puzzle_lut::Board;
    /// assert_eq!(Board::all().len(), 720);
    /// assert_eq!(Board::all().next().unwrap().rows(), [[0, 1, 2], [3, 4, 5]]);
    /// ```
    pub fn all() -> Boards<ROWS, COLUMNS> {
        Boards::new(Filter::All, Tiles::<ROWS, COLUMNS>::COUNT)
    }

    /// Every solvable board, in ascending order.
    ///
    /// ```
    /// # use sliding_puzzle_lut::Board;
    /// assert_eq!(Board::solvable().len(), 360);
    /// ```
    pub fn solvable() -> Boards<ROWS, COLUMNS> {
        Boards::new(Filter::Solvable, Tiles::<ROWS, COLUMNS>::COUNT / 2)
    }

    /// Every board that takes exactly `distance` moves, in ascending order. There are none past
    /// [`MAX_DISTANCE`](Self::MAX_DISTANCE).
    ///
    /// ```
    /// # use sliding_puzzle_lut::Board;
    /// assert_eq!(Board::at_distance(14).len(), 44);
    /// assert_eq!(Board::at_distance(22).len(), 0);
    /// ```
    pub fn at_distance(distance: u8) -> Boards<ROWS, COLUMNS> {
        let census = Tables::<ROWS, COLUMNS>::CENSUS.at(distance);
        let length = census.iter().copied().map(u32::from).sum();
        Boards::new(Filter::AtDistance(distance), length)
    }
}

/// Boards in ascending order, that is, by their cells in reading order with the blank as 0.
///
/// [`nth`](Iterator::nth) jumps rather than steps, so `rand` draws a uniform shuffle quickly:
///
/// ```
/// use rand::seq::IteratorRandom;
/// use sliding_puzzle_lut::Board;
///
/// let shuffle = Board::solvable().choose(&mut rand::rng()).unwrap();
/// assert!(shuffle.is_solvable());
///
/// let hard = Board::at_distance(18).choose(&mut rand::rng()).unwrap();
/// assert_eq!(hard.distance(), Some(18));
/// ```
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Boards<const ROWS: usize = 2, const COLUMNS: usize = 3> {
    filter: Filter,
    length: u32,
    /// The next board's place among those that pass the filter.
    next_index: u32,
    /// The rank after that of the board given last.
    next_rank: u32,
}

#[derive(Clone, Copy, Debug)]
enum Filter {
    All,
    Solvable,
    AtDistance(u8),
}

impl<const ROWS: usize, const COLUMNS: usize> Boards<ROWS, COLUMNS> {
    fn new(filter: Filter, length: u32) -> Self {
        Self {
            filter,
            length,
            next_index: 0,
            next_rank: 0,
        }
    }

    fn admits(&self, board: BoardOf<ROWS, COLUMNS>) -> bool {
        match self.filter {
            Filter::All => true,
            Filter::Solvable => board.is_solvable(),
            Filter::AtDistance(distance) => board.distance() == Some(distance),
        }
    }

    /// A rank shortly before the board at `index`, and how many boards lie between the two.
    fn landmark(&self, index: u32) -> (u32, u32) {
        match self.filter {
            Filter::All => (index, 0),
            // Three of the six orders of the last three cells are solvable.
            Filter::Solvable => (index / 3 * 6, index % 3),
            Filter::AtDistance(distance) => {
                let (mut rank, mut between) = (0, index);
                for &count in Tables::<ROWS, COLUMNS>::CENSUS.at(distance) {
                    let Some(beyond) = between.checked_sub(count.into()) else {
                        break;
                    };
                    (rank, between) = (rank + Census::<ROWS, COLUMNS>::BLOCK, beyond);
                }
                (rank, between)
            }
        }
    }
}

impl<const ROWS: usize, const COLUMNS: usize> Iterator for Boards<ROWS, COLUMNS> {
    type Item = BoardOf<ROWS, COLUMNS>;

    fn next(&mut self) -> Option<Self::Item> {
        self.nth(0)
    }

    fn nth(&mut self, n: usize) -> Option<Self::Item> {
        let skipped = u32::try_from(n).unwrap_or(u32::MAX);
        let index = self.next_index.saturating_add(skipped);
        if index >= self.length {
            self.next_index = self.length;
            return None;
        }
        // Scan from the landmark, or from the last board if that is further on.
        let (start, between) = self.landmark(index).max((self.next_rank, skipped));
        let (rank, board) = (start..Tiles::<ROWS, COLUMNS>::COUNT)
            .map(|rank| (rank, BoardOf::from_tiles(Tiles::from_rank(rank))))
            .filter(|&(_, board)| self.admits(board))
            .nth(between as usize)?;
        (self.next_index, self.next_rank) = (index + 1, rank + 1);
        Some(board)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let remaining = (self.length - self.next_index) as usize;
        (remaining, Some(remaining))
    }

    fn count(self) -> usize {
        self.len()
    }

    fn last(mut self) -> Option<Self::Item> {
        self.nth(self.len().checked_sub(1)?)
    }
}

impl<const ROWS: usize, const COLUMNS: usize> ExactSizeIterator for Boards<ROWS, COLUMNS> {}
impl<const ROWS: usize, const COLUMNS: usize> FusedIterator for Boards<ROWS, COLUMNS> {}
