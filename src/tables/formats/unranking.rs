//! Tables that turn a rank into its tiles with two loads, instead of a division for each cell.
//!
//! The *head* of a board is the first half of its cells, and the *tail* is the rest. Boards with the
//! same head have consecutive ranks, one for each order of the tail. So dividing a rank by the number
//! of those orders gives the head's index, and the remainder is the tail's order. Heads that hold
//! the same set of tiles leave the same tiles for the tail, so they share one list of tails.
//!
//! A 2x3 tail has 6 orders, and rank 514 is 85 * 6 + 4. Head 85 is `4 1 2`, which leaves the tiles
//! 0, 3 and 5. Order 4 of those is `5 0 3`.

use super::get;
use super::puzzle::Tiles;

/// The low bits of a head's entry, which hold the index of its list of tails.
pub(crate) const LIST_BITS: u32 = 8;

/// The tables of one size. An entry holds its cells' bit fields from [`Tiles`], shifted down to fit
/// 32 bits.
#[derive(Clone, Copy)]
pub(crate) struct Unranking {
    /// Every head, in lexicographic order.
    pub(crate) heads: &'static [u32],
    /// The lists of tails, one after another. Each is in lexicographic order.
    pub(crate) tails: &'static [u32],
}

/// How the boards of one size divide into a head and a tail.
pub(crate) struct Division<const ROWS: usize, const COLUMNS: usize>;

impl<const ROWS: usize, const COLUMNS: usize> Division<ROWS, COLUMNS> {
    const CELLS: usize = Tiles::<ROWS, COLUMNS>::CELLS;
    pub(crate) const HEAD_CELLS: usize = Self::CELLS / 2;
    /// The number of orders of a tail, which is the length of each list of tails.
    pub(crate) const TAIL_ORDERS: u32 = super::puzzle::factorial(Self::CELLS - Self::HEAD_CELLS);
    /// The position of the head's lowest bit in a [`Tiles`].
    pub(crate) const HEAD_SHIFT: usize = Self::lowest_bit(0, Self::HEAD_CELLS - 1);
    /// The position of the tail's lowest bit in a [`Tiles`].
    pub(crate) const TAIL_SHIFT: usize = Self::lowest_bit(Self::HEAD_CELLS, Self::CELLS - 1);

    /// Returns the position of the lowest bit of a range of cells. Depending on the size, that is in
    /// the first cell's field or in the last's.
    const fn lowest_bit(first_cell: usize, last_cell: usize) -> usize {
        let first = Tiles::<ROWS, COLUMNS>::shift(first_cell);
        let last = Tiles::<ROWS, COLUMNS>::shift(last_cell);
        if first < last { first } else { last }
    }
}

impl Unranking {
    /// Returns the tiles that have this rank, which must be below [`Tiles::COUNT`].
    #[inline(always)]
    pub(crate) const fn tiles<const ROWS: usize, const COLUMNS: usize>(
        self,
        rank: u32,
    ) -> Tiles<ROWS, COLUMNS> {
        let orders = Division::<ROWS, COLUMNS>::TAIL_ORDERS;
        // Neither lookup can fail. Returning a value rather than `None` lets the compiler drop both
        // when the caller never reads the tiles.
        let Some(head) = get(self.heads, (rank / orders) as usize) else {
            return Tiles::EMPTY;
        };
        let list = head % (1 << LIST_BITS);
        let Some(tail) = get(self.tails, (list * orders + rank % orders) as usize) else {
            return Tiles::EMPTY;
        };
        let head = ((head >> LIST_BITS) as u64) << Division::<ROWS, COLUMNS>::HEAD_SHIFT;
        let tail = (tail as u64) << Division::<ROWS, COLUMNS>::TAIL_SHIFT;
        Tiles { word: head | tail }
    }
}
