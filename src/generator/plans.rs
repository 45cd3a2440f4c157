//! Chooses the tiles that each stage brings home, and writes each size's list of stages.

use std::collections::HashMap;

use super::MAX_COLUMNS;
use super::generated::Generated;
use super::puzzle::canvas::Cell;
use super::puzzle::{MAX_STAGED_SIDE, MAX_WHOLE_CELLS};

/// A picture of each size that has no more rows than columns. Stage `a` brings home the tiles
/// marked `a`, then stage `b` those marked `b`, and so on.
///
/// The dots form a smaller board, which is solved by its own picture. If only three are left, they
/// are the blank and two tiles that parity puts right. More tiles in a stage give shorter
/// solutions, but each one makes its table ten to twenty times as large.
const PICTURES: [&[&str]; 8] = [
    &["aaa", "aaa", "..."],
    &["aaaa", "a..."],
    &["a...", "a...", "a..."],
    &["aaaa", "....", "....", "...."],
    &["a....", "a...."],
    &["a....", "a....", "a...."],
    &["a....", "b....", "b....", "b...."],
    &["aaabb", "b....", "c....", "c....", "c...."],
];

/// Writes `PLANS`, with the stages of each size that is enabled.
pub(super) fn write() -> Generated {
    // Two sizes share a stage's table if it has the same unsolved cells and the same homes.
    let mut written: HashMap<(u64, Vec<Cell>), String> = HashMap::new();
    let (mut generated, mut plans) = (Generated::default(), String::new());
    for picture in PICTURES {
        let (rows, columns) = (picture.len(), picture[0].len());
        if rows * columns <= MAX_WHOLE_CELLS || columns > MAX_COLUMNS {
            continue;
        }
        let mut list = String::new();
        for stage in stages(rows, columns) {
            let name = format!("STAGE_{}", written.len());
            let reference = written
                .entry(stage)
                .or_insert_with_key(|(unsolved, homes)| {
                    super::stage::write(&mut generated, &name, *unsolved, homes.clone())
                });
            list += &format!("{reference}, ");
        }
        plans += &format!("(({rows}, {columns}), &[{list}]),\n");
    }
    generated.add(format_args!(
        "const PLANS: &[((usize, usize), Plan)] = &[\n{plans}];"
    ));
    generated
}

/// Returns the stages of a size, until at most two tiles are left. Each is the set of unsolved
/// cells of the canvas, as a bit mask, and the homes of its tiles.
fn stages(rows: usize, columns: usize) -> Vec<(u64, Vec<Cell>)> {
    let picture = PICTURES
        .iter()
        .find(|picture| (picture.len(), picture[0].len()) == (rows, columns));
    let picture = picture.expect("what is left has a picture too");
    let marked = |wanted: &dyn Fn(u8) -> bool| -> Vec<Cell> {
        let cells = (0..rows * columns).map(|cell| (cell / columns, cell % columns));
        let cells = cells.filter(|&(row, column)| wanted(picture[row].as_bytes()[column]));
        cells
            .map(|(row, column)| {
                Cell::at(
                    MAX_STAGED_SIDE - rows + row,
                    MAX_STAGED_SIDE - columns + column,
                )
            })
            .collect()
    };
    let stage = |letter: u8| {
        let unsolved = marked(&|mark| mark == b'.' || mark >= letter);
        (
            unsolved.iter().map(|cell| 1 << cell.0).sum(),
            marked(&|mark| mark == letter),
        )
    };
    let mut all: Vec<_> = (b'a'..)
        .map(stage)
        .take_while(|(_, homes)| !homes.is_empty())
        .collect();
    let left = marked(&|mark| mark == b'.');
    if left.len() > 3 {
        let rows_left = picture.iter().filter(|row| row.contains('.')).count();
        all.extend(stages(rows_left, left.len() / rows_left));
    }
    all
}
