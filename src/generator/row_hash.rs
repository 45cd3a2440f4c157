//! Writes the row hash, for up to six cells, and the quad hash, for eight.

use super::formats::{quad_hash, row_hash::row_codes};
use super::generated::Generated;
use super::puzzle::Tiles;

pub(super) fn write<const ROWS: usize, const COLUMNS: usize>(generated: &mut Generated) -> String {
    // Ranks are below 1024, which leaves six bits of an entry for a set of tiles.
    let entries = entries::<ROWS, COLUMNS>(256, 3, 10, |word| row_codes(word).map(usize::from));
    let [top, bottom]: [Vec<u16>; 2] =
        entries.map(|row| row.iter().map(|&entry| entry as u16).collect());
    let hash = format!("RowHash {{ top: {top:?}, bottom: {bottom:?} }}");
    generated.add_static(&format!("ROW_HASH_{ROWS}X{COLUMNS}"), "RowHash", hash)
}

pub(super) fn write_quad<const ROWS: usize, const COLUMNS: usize>(
    generated: &mut Generated,
) -> String {
    let [top, bottom] = entries::<ROWS, COLUMNS>(4096, 4, 16, quad_hash::codes);
    let hash = format!("QuadHash {{ top: {top:?}, bottom: {bottom:?} }}");
    generated.add_static(&format!("QUAD_HASH_{ROWS}X{COLUMNS}"), "QuadHash", hash)
}

/// Returns the two tables of a hash, of `length` entries each: one for the first `top_cells` cells,
/// and one for the rest. The lowest `rank_bits` bits of an entry are its share of the rank, and the
/// bits above are a set of tiles. `codes` gives a board's index in each table.
fn entries<const ROWS: usize, const COLUMNS: usize>(
    length: usize,
    top_cells: usize,
    rank_bits: u32,
    codes: fn(u64) -> [usize; 2],
) -> [Vec<u32>; 2] {
    // A row that repeats a tile keeps these initial entries, which no entry of the other table
    // cancels: the empty set in `top`, and the full set in `bottom`.
    let full_set: u32 = (1 << (2 * top_cells)) - 1;
    let (mut top, mut bottom) = (
        vec![0; length],
        vec![(full_set << rank_bits).wrapping_neg(); length],
    );
    let bottom_orders: u32 = (1..=(ROWS * COLUMNS - top_cells) as u32).product();
    for rank in 0..Tiles::<ROWS, COLUMNS>::COUNT {
        let tiles = Tiles::<ROWS, COLUMNS>::from_rank(rank);
        let top_set: u32 = (0..top_cells).map(|cell| 1 << tiles.get(cell)).sum();
        let (tag, bottom_order) = (top_set << rank_bits, rank % bottom_orders);
        let [top_code, bottom_code] = codes(tiles.word);
        top[top_code] = (rank - bottom_order) + tag;
        bottom[bottom_code] = bottom_order.wrapping_sub(tag);
    }
    [top, bottom]
}
