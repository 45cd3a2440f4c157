//! Fills the tables that solve the top row of a board larger than 5x5.

use std::collections::VecDeque;

use super::formats::window::{BITS, Window};
use super::generated::{Generated, pack};
use super::puzzle::{MAX_SIDE, MAX_STAGED_SIDE, Move, UNREACHABLE};

/// The rows, and the most columns, of a window for two tiles. These tables are used only on a board
/// with at least this many rows left.
const PAIR_SIDE: u8 = MAX_STAGED_SIDE as u8 + 1;

/// Writes `LONE_TILE`, the window for one tile, and `LAST_TWO`, the windows for the last two tiles
/// of a row.
pub(super) fn write() -> Generated {
    let (mut generated, side) = (Generated::default(), MAX_SIDE as u8);
    let mut add = |name: &str, rows: u8, columns: u8, home: u8, tiles: u8| {
        let window = Window {
            rows,
            columns,
            home,
            moves: &[],
        };
        let moves = generated.add_bytes(name, &best_moves(window, tiles));
        format!("Window {{ rows: {rows}, columns: {columns}, home: {home}, moves: {moves} }}")
    };
    let lone = add("LONE_MOVES", side, 2 * side - 1, side - 1, 1);
    let pair = |width| {
        add(
            &format!("PAIR_MOVES_{width}"),
            PAIR_SIDE,
            width,
            width - 2,
            2,
        )
    };
    let pairs = Vec::from_iter((2..=PAIR_SIDE).map(pair));
    generated.add(format_args!("pub(crate) const LONE_TILE: Window = {lone};"));
    let (count, list) = (pairs.len(), pairs.join(", "));
    generated.add(format_args!(
        "const LAST_TWO: [Window; {count}] = [{list}];"
    ));
    generated
}

/// Returns the packed table of a window for one or two `tiles`. It searches breadth first from
/// every placement that has the tiles at home.
fn best_moves(window: Window, tiles: u8) -> Vec<u8> {
    let [rows, columns, home, tiles] =
        [window.rows, window.columns, window.home, tiles].map(usize::from);
    let places = rows * columns;
    // `pieces` holds the blank's cell, and then the cells of the one or two tiles.
    let key = |pieces: &[usize; 3]| {
        pieces[..=tiles]
            .iter()
            .fold(0, |key, &place| window.key(key, place))
    };
    let count = places.pow(tiles as u32 + 1);
    let (mut distances, mut moves) = (vec![UNREACHABLE; count], vec![0; count]);
    let ends = (home + tiles..places).map(|blank| [blank, home, home + 1]);
    let mut queue = VecDeque::from_iter(ends);
    queue.iter().for_each(|end| distances[key(end)] = 0);
    while let Some(pieces @ [blank, ..]) = queue.pop_front() {
        let further = distances[key(&pieces)] + 1;
        let beside = [
            blank.checked_sub(columns),
            Some(blank + columns),
            (blank % columns > 0).then(|| blank - 1),
            (blank % columns + 1 < columns).then_some(blank + 1),
        ];
        for (direction, target) in Move::ALL.into_iter().zip(beside) {
            let Some(target) = target.filter(|target| (home..places).contains(target)) else {
                continue;
            };
            let slid = |place| if place == target { blank } else { place };
            let next = [target, slid(pieces[1]), slid(pieces[2])];
            let next_key = key(&next);
            if distances[next_key] == UNREACHABLE {
                distances[next_key] = further;
                queue.push_back(next);
            }
            if distances[next_key] == further {
                moves[next_key] |= 1 << direction.opposite() as u8;
            }
        }
    }
    pack(BITS, count, moves.into_iter().enumerate())
}
