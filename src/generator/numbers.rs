//! Writes the tables behind `from_index` and `from_packed`.

use super::distances::Distances;
use super::formats::rank_hash::{PAIR_SHIFT, TILE_SET_SHIFT};
use super::formats::unranking::{Division, LIST_BITS};
use super::generated::Generated;
use super::puzzle::Tiles;

/// Writes the tables of one size, and returns a `NumberTables` expression.
pub(super) fn write<const ROWS: usize, const COLUMNS: usize>(
    generated: &mut Generated,
    standard: &Distances<ROWS, COLUMNS>,
) -> String {
    let unranking = unranking::<ROWS, COLUMNS>(generated);
    let nine_cells = if ROWS * COLUMNS == 9 {
        let distances = generated.add_bytes(&standard.name("DISTANCES_BY_RANK"), &standard.by_rank);
        &format!("Some(({}, {distances}))", rank_hash(generated))
    } else {
        "None"
    };
    format!("NumberTables {{ unranking: {unranking}, nine_cells: {nine_cells} }}")
}

/// Writes every head and every list of tails, and returns an `Unranking` expression.
fn unranking<const ROWS: usize, const COLUMNS: usize>(generated: &mut Generated) -> String {
    let head_cells = 0..Division::<ROWS, COLUMNS>::HEAD_CELLS;
    let orders = Division::<ROWS, COLUMNS>::TAIL_ORDERS;
    // `sets` holds the set of tiles in the heads of each list of tails.
    let (mut heads, mut tails, mut sets) = (Vec::new(), Vec::new(), Vec::new());
    for first_rank in (0..Tiles::<ROWS, COLUMNS>::COUNT).step_by(orders as usize) {
        let first = Tiles::<ROWS, COLUMNS>::from_rank(first_rank);
        let (mut head, mut set) = (Tiles::<ROWS, COLUMNS>::EMPTY, 0);
        for cell in head_cells.clone() {
            (head, set) = (
                head.place(cell, first.get(cell)),
                set | 1 << first.get(cell),
            );
        }
        let list = sets.iter().position(|&other| other == set);
        let list = list.unwrap_or_else(|| {
            tails.extend((first_rank..first_rank + orders).map(|rank| {
                let tail = Tiles::<ROWS, COLUMNS>::from_rank(rank).word - head.word;
                (tail >> Division::<ROWS, COLUMNS>::TAIL_SHIFT) as u32
            }));
            sets.push(set);
            sets.len() - 1
        });
        let head = (head.word >> Division::<ROWS, COLUMNS>::HEAD_SHIFT) as u32;
        heads.push(head << LIST_BITS | list as u32);
    }
    let heads = generated.add_numbers(&format!("HEADS_{ROWS}X{COLUMNS}"), &heads);
    let tails = generated.add_numbers(&format!("TAILS_{ROWS}X{COLUMNS}"), &tails);
    format!("Unranking {{ heads: {heads}, tails: {tails} }}")
}

/// Writes the hash from a 3x3 board's digits to its rank, and returns a `RankHash` expression.
fn rank_hash(generated: &mut Generated) -> String {
    const FULL_SET: u64 = (1 << 9) - 1;
    let set_of = |row: usize| 1_u64 << (row >> 8) | 1 << (row >> 4 & 0xf) | 1 << (row & 0xf);
    let is_valid = |&set: &u64| set <= FULL_SET && set.count_ones() == 3;
    let rows = Vec::from_iter((0..=0x876).filter(|&row| is_valid(&set_of(row))));
    let sets = Vec::from_iter((0..FULL_SET).filter(is_valid));

    // An invalid row adds no tiles, so the other two cannot make up the full set.
    let minus_full_set = (FULL_SET << TILE_SET_SHIFT).wrapping_neg();
    let [mut top, mut middle] = [0x877, 0x1000].map(|length| vec![0; length]);
    let mut bottom = vec![minus_full_set; 0x1000];
    for (index, &row) in rows.iter().enumerate() {
        let (set, earlier_rows) = (set_of(row), rows[..index].iter());
        let tiles = set << TILE_SET_SHIFT;
        let first_pair = sets.partition_point(|&other| other < set) * rows.len();
        let order = earlier_rows.filter(|&&other| set_of(other) == set).count();
        top[row] = 720 * index as u64 + tiles + ((first_pair as u64) << PAIR_SHIFT);
        middle[row] = tiles + ((index as u64) << PAIR_SHIFT);
        bottom[row] = minus_full_set + tiles + order as u64;
    }
    let mut middle_indices = Vec::new();
    for top_set in sets {
        let mut index = 0;
        for &row in &rows {
            middle_indices.push(index);
            index += u8::from(set_of(row) & top_set == 0);
        }
    }
    format!(
        "RankHash {{ rows: [{}, {}, {}], middle_indices: {} }}",
        generated.add_numbers("RANK_HASH_TOP", &top),
        generated.add_numbers("RANK_HASH_MIDDLE", &middle),
        generated.add_numbers("RANK_HASH_BOTTOM", &bottom),
        generated.add_bytes("RANK_HASH_MIDDLE_INDICES", &middle_indices),
    )
}
