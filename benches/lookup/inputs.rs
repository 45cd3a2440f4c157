//! From the lists that callers hold, beside a map that checks and packs the same cells.

use std::any::type_name;
use std::hint::black_box;

use rustc_hash::FxHashMap;
use sliding_puzzle_lut::{AnyBoard, BoardOf, Size};

use crate::questions::{Pool, Rows};
use crate::race::Race;
use crate::{BOARDS, REFUSED, moves};

/// Adds so many cells to a key, four bits each. They are checked all at once, as the library does.
#[inline(always)]
fn pack<T: Copy + TryInto<i32>>(mut key: u64, cells: &[T], count: usize) -> Option<u64> {
    let (cells, mut all_bits) = ((cells.len() == count).then(|| &cells[..count])?, 0);
    for &cell in cells {
        let tile = cell.try_into().ok()? as u32;
        (key, all_bits) = (key << 4 | u64::from(tile), all_bits | tile);
    }
    (all_bits < 16).then_some(key)
}

pub fn race<const R: usize, const C: usize>(race: &mut Race, pool: &Pool<R, C>) {
    let entry = |&rows: &Rows<R, C>| {
        (
            pack(0, rows.as_flattened(), R * C).unwrap(),
            pool.distance(rows),
        )
    };
    let map = pool.boards.iter().map(entry).collect();
    lists::<u8, R, C>(race, pool, &map);
    lists::<i32, R, C>(race, pool, &map);
    lists::<usize, R, C>(race, pool, &map);
}

fn lists<T: Copy + TryInto<i32> + From<u8>, const R: usize, const C: usize>(
    race: &mut Race,
    pool: &Pool<R, C>,
    map: &FxHashMap<u64, i8>,
) {
    let name = |call: &str| &*format!("{R}x{C} {} {call}", type_name::<T>()).leak();
    let widen = |tiles: &[u8]| Vec::from_iter(tiles.iter().map(|&tile| T::from(tile)));
    let look_up = |key: Option<u64>| *key.and_then(|key| map.get(&key)).unwrap_or(&REFUSED);
    let count = if R * C > 6 {
        crate::LARGE_BOARDS
    } else {
        BOARDS
    };

    let nested = pool.ask(count, |rows| {
        (Vec::from(rows.map(|row| widen(&row))), pool.distance(rows))
    });
    let nested = nested.borrowed::<[Vec<T>]>();
    let from_rows = race.time_throughput(name("from_rows"), &nested, |rows| {
        BoardOf::<R, C>::from_rows(rows).map_or(REFUSED, |board| moves(board.distance()))
    });
    let peer = race.time_throughput(name("rows to FxHashMap"), &nested, |rows| {
        let rows = <&[Vec<T>; R]>::try_from(rows).ok();
        look_up(rows.and_then(|rows| rows.iter().try_fold(0, |key, row| pack(key, row, C))))
    });
    race.compare(from_rows, peer);

    let flat = pool.ask(count, |rows| {
        (widen(rows.as_flattened()), pool.distance(rows))
    });
    let flat = flat.borrowed::<[T]>();
    let from_cells = race.time_throughput(name("from_cells"), &flat, |cells| {
        BoardOf::<R, C>::from_cells(cells).map_or(REFUSED, |board| moves(board.distance()))
    });
    // The compiler must not see the size.
    let size = black_box(Size::new(R, C).unwrap());
    let any = race.time_throughput(name("AnyBoard"), &flat, |cells| {
        AnyBoard::from_cells(size, cells).map_or(REFUSED, |board| {
            board
                .distance_bounds()
                .map_or(-1, |bounds| *bounds.start() as i8)
        })
    });
    let peer = race.time_throughput(name("cells to FxHashMap"), &flat, |cells| {
        look_up(pack(0, cells, R * C))
    });
    race.compare(from_cells, peer);
    race.compare(any, peer);
}
