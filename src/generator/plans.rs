//! Which tiles each stage brings home.

use std::collections::HashMap;

use super::MAX_COLUMNS;
use super::generated::Generated;
use super::puzzle::canvas::Cell;
use super::puzzle::{MAX_STAGED_SIDE, MAX_WHOLE_CELLS};

/// A board that is no taller than wide, with each tile marked by the stage that brings it home.
/// Dots are left to the smaller board that they make, or else to parity. More tiles in a stage give
/// shorter solutions, but each one more makes its table some ten or twenty times as large.
const PEELS: [&[&str]; 8] = [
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
    // Sizes share a stage if it has the same cells in play, and the same homes.
    let mut written: HashMap<(u64, Vec<Cell>), String> = HashMap::new();
    let (mut generated, mut plans) = (Generated::default(), String::new());
    for peel in PEELS {
        let (rows, columns) = (peel.len(), peel[0].len());
        if rows * columns <= MAX_WHOLE_CELLS || columns > MAX_COLUMNS {
            continue;
        }
        let mut list = String::new();
        for stage in stages(rows, columns) {
            let name = format!("STAGE_{}", written.len());
            let reference = written.entry(stage).or_insert_with_key(|(in_play, homes)| {
                super::stage::write(&mut generated, &name, *in_play, homes.clone())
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

/// The cells in play and the homes of each stage, until no more than two tiles are left.
fn stages(rows: usize, columns: usize) -> Vec<(u64, Vec<Cell>)> {
    let peel = PEELS
        .iter()
        .find(|peel| (peel.len(), peel[0].len()) == (rows, columns));
    let peel = peel.expect("what is left has a peel too");
    let marked = |wanted: &dyn Fn(u8) -> bool| -> Vec<Cell> {
        let cells = (0..rows * columns).map(|cell| (cell / columns, cell % columns));
        let cells = cells.filter(|&(row, column)| wanted(peel[row].as_bytes()[column]));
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
        let in_play = marked(&|mark| mark == b'.' || mark >= letter);
        (
            in_play.iter().map(|cell| 1 << cell.0).sum(),
            marked(&|mark| mark == letter),
        )
    };
    let mut all: Vec<_> = (b'a'..)
        .map(stage)
        .take_while(|(_, homes)| !homes.is_empty())
        .collect();
    let left = marked(&|mark| mark == b'.');
    if left.len() > 3 {
        let rows_left = peel.iter().filter(|row| row.contains('.')).count();
        all.extend(stages(rows_left, left.len() / rows_left));
    }
    all
}
