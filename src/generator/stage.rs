//! Fills the table of one stage.

use super::formats::stage::{BITS, Placement, Stage};
use super::generated::{Generated, pack};
use super::puzzle::canvas::{self, Cell};
use super::puzzle::{Move, UNREACHABLE};

/// Writes a stage's table, and returns the expression that borrows the stage. The distances come
/// from a breadth-first search that starts at every placement which completes the stage.
pub(super) fn write(
    generated: &mut Generated,
    name: &str,
    unsolved: u64,
    homes: Vec<Cell>,
) -> String {
    let stage = Stage::new(unsolved, homes.leak(), 0, &[]);
    let cells: Vec<Cell> = (0..canvas::CELLS as u8)
        .map(Cell)
        .filter(|&cell| stage.place(cell).is_some())
        .collect();
    let beside = |cell: &Cell| {
        Move::ALL
            .iter()
            .filter_map(|&direction| stage.place(cell.beside(direction)))
            .collect()
    };
    let neighbours: Vec<Vec<u8>> = cells.iter().map(beside).collect();

    let home = stage.placement(canvas::LAST, |home| home);
    let free_cells = cells.iter().filter(|cell| !stage.homes.contains(cell));
    let ends = free_cells.map(|&blank| stage.placement(blank, |home| home));
    let mut layer: Vec<Placement> = ends.filter(|&end| stage.is_done(end, home)).collect();
    let count = (0..=stage.homes.len())
        .map(|taken| cells.len() - taken)
        .product();
    let (mut distances, mut moves) = (vec![UNREACHABLE; count], 0);
    layer
        .iter()
        .for_each(|&end| distances[stage.index(end)] = 0);
    while !layer.is_empty() {
        moves += 1;
        for placement in std::mem::take(&mut layer) {
            for &place in &neighbours[placement.0 as u8 as usize] {
                let next = stage.slide(placement, place);
                let known = &mut distances[stage.index(next)];
                if *known == UNREACHABLE {
                    *known = moves;
                    layer.push(next);
                }
            }
        }
    }
    assert!(!distances.contains(&UNREACHABLE), "{name} can get stuck");

    let remainders = distances.iter().map(|distance| distance % 3).enumerate();
    let remainders = pack(BITS, count, remainders);
    let remainders = generated.add_bytes(&format!("{name}_REMAINDERS"), &remainders);
    let (homes, max_moves) = (stage.homes, moves - 1);
    let value = format!("Stage::new({unsolved:#x}, &{homes:?}, {max_moves}, {remainders})");
    generated.add_static(name, "Stage", value)
}
