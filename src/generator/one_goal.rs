//! Writes the tables that both the standard goal and the other goals have.

use super::distances::{Distances, Slots};
use super::formats::{census::Census, halves};
use super::generated::Generated;
use super::puzzle::{Move, Path, Reflection, Tiles};

/// Writes the distances and the census of one goal, and returns a `GoalTables` expression.
pub(super) fn goal_tables<const ROWS: usize, const COLUMNS: usize>(
    generated: &mut Generated,
    distances: &Distances<ROWS, COLUMNS>,
    slots: &Slots<'_, ROWS, COLUMNS>,
) -> String {
    let entries = match ROWS * COLUMNS {
        9 if distances.metric.counts_pushes() => &slots.pack(8, distances, |_, distance| distance),
        9 => &slots.pack(halves::BITS, distances, |_, distance| distance / 2),
        _ => &distances.by_rank,
    };
    let (blank, max) = (distances.goal.blank(), distances.max());
    let (block, blocks) = (
        Census::<ROWS, COLUMNS>::BLOCK,
        Census::<ROWS, COLUMNS>::BLOCKS,
    );
    let mut counts = vec![0_u8; blocks * (usize::from(max) + 1)];
    for (rank, distance) in distances.ranks() {
        let count = &mut counts[usize::from(distance) * blocks + (rank / block) as usize];
        *count = count.checked_add(1).expect("a block's count fits a byte");
    }
    format!(
        "GoalTables {{ blank: {blank}, max_distance: {max}, distances: {}, census: {} }}",
        generated.add_bytes(&distances.name("DISTANCES"), entries),
        generated.add_bytes(&distances.name("CENSUS"), &counts),
    )
}

/// Writes every board's solution to the goal whose blank is in cell `blank`, and returns a `Paths`
/// expression.
///
/// `reflection` takes that goal to the canonical goal of `distances`. The table is indexed by the
/// rank of the reflected board, but holds moves on the original board, so that ties are broken as
/// the caller expects.
pub(super) fn paths<const ROWS: usize, const COLUMNS: usize>(
    generated: &mut Generated,
    distances: &Distances<ROWS, COLUMNS>,
    blank: usize,
    reflection: Reflection<ROWS, COLUMNS>,
) -> String {
    let hint = |tiles| {
        let closer = distances.closer_moves(tiles);
        (Move::ALL.into_iter()).find(|&direction| closer.contains(reflection.of_move(direction)))
    };
    let solve = |rank| {
        let (mut tiles, mut path) = (Tiles::from_rank(rank), Path::EMPTY);
        while let Some(direction) = hint(tiles) {
            path.push(direction);
            tiles = (tiles.slide(reflection.of_move(direction))).expect("a hint is legal");
        }
        u64::try_from(path.bits).expect("a solution fits 64 bits")
    };
    let paths: Vec<u64> = (0..Tiles::<ROWS, COLUMNS>::COUNT).map(solve).collect();
    let name = format!("PATHS_{ROWS}X{COLUMNS}_BLANK_{blank}");
    format!("Paths({})", generated.add_numbers(&name, &paths))
}
