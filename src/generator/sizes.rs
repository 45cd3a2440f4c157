//! The tables behind `BoardOf`, for each size of up to nine cells that is enabled.

use super::distances::{Distances, Slots};
use super::formats::{census::Census, halves, hints};
use super::generated::Generated;
use super::puzzle::{Move, Path, Reflection, Tiles, UNREACHABLE};
use super::triple_hash::TripleHashTables;
use super::{can_address, row_hash};

/// Writes `SIZES`, given the distances of 2x3.
pub(super) fn write(distances: impl Iterator<Item = i8>) -> Generated {
    let by_rank = distances.map(|moves| moves.try_into().unwrap_or(UNREACHABLE));
    let (goal, by_rank) = (Tiles::<2, 3>::SOLVED, by_rank.collect());
    let mut generated = Generated::default();
    let sizes = [
        size_tables(&mut generated, &Distances { goal, by_rank }),
        optional_size::<2, 2, { cfg!(feature = "2x2") }>(&mut generated),
        optional_size::<3, 2, { cfg!(feature = "3x2") }>(&mut generated),
        optional_size::<2, 4, { cfg!(feature = "2x4") }>(&mut generated),
        optional_size::<4, 2, { cfg!(feature = "4x2") }>(&mut generated),
        optional_size::<3, 3, { cfg!(feature = "3x3") }>(&mut generated),
    ];
    generated.add(format_args!(
        "const SIZES: &[SizeTables] = &[\n{}];",
        sizes.concat()
    ));
    generated
}

fn optional_size<const ROWS: usize, const COLUMNS: usize, const IS_ENABLED: bool>(
    generated: &mut Generated,
) -> String {
    if IS_ENABLED && (ROWS * COLUMNS <= 6 || can_address(&format!("{ROWS}x{COLUMNS}"))) {
        return size_tables(
            generated,
            &Distances::search(Tiles::<ROWS, COLUMNS>::SOLVED),
        );
    }
    String::new()
}

/// The number of cells decides the hash, and with it where the tables keep each board.
fn size_tables<const ROWS: usize, const COLUMNS: usize>(
    generated: &mut Generated,
    standard: &Distances<ROWS, COLUMNS>,
) -> String {
    let count = Tiles::<ROWS, COLUMNS>::COUNT as usize;
    if const { ROWS * COLUMNS == 9 } {
        let tables = TripleHashTables::<ROWS, COLUMNS>::new();
        let (hash, count) = (tables.hash(), count / 2);
        let of = &|tiles| hash.key(tiles).expect("a board").slot;
        let hashing = format!("Hashing::Triple({})", tables.write(generated));
        return list_tables(generated, standard, &hashing, &Slots { count, of });
    }
    let hashing = if const { ROWS * COLUMNS == 8 } {
        format!(
            "Hashing::Quad({})",
            row_hash::write_quad::<ROWS, COLUMNS>(generated)
        )
    } else {
        let hash = row_hash::write::<ROWS, COLUMNS>(generated);
        let paths = paths(generated, standard, standard.goal.blank(), Reflection::NONE);
        format!("Hashing::Row {{ hash: {hash}, paths: {paths} }}")
    };
    let of = &|tiles: Tiles<ROWS, COLUMNS>| tiles.rank() as usize;
    list_tables(generated, standard, &hashing, &Slots { count, of })
}

fn list_tables<const ROWS: usize, const COLUMNS: usize>(
    generated: &mut Generated,
    standard: &Distances<ROWS, COLUMNS>,
    hashing: &str,
    slots: &Slots<'_, ROWS, COLUMNS>,
) -> String {
    let hints = slots.pack(hints::BITS, standard, |tiles, _| {
        standard.closer_moves(tiles).first().map_or(0, u8::from)
    });
    let hints = generated.add_bytes(&standard.name("HINTS"), &hints);
    let tables = goal_tables(generated, standard, slots);
    let fields = [
        format!("shape: ({ROWS}, {COLUMNS}), hashing: {hashing}"),
        format!("hints: Hints({hints}), standard: {tables}"),
        #[cfg(feature = "any-goal")]
        format!(
            "any_goal: {}",
            super::goals::write(generated, standard, &tables, slots)
        ),
    ];
    format!("SizeTables {{ {} }},\n", fields.join(", "))
}

/// The distances and the census of one goal.
pub(super) fn goal_tables<const ROWS: usize, const COLUMNS: usize>(
    generated: &mut Generated,
    distances: &Distances<ROWS, COLUMNS>,
    slots: &Slots<'_, ROWS, COLUMNS>,
) -> String {
    let entries = match ROWS * COLUMNS {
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

/// The solutions of the goal with its blank in this cell, whose reflection has these `distances`.
/// The ranks are those of the reflected boards, but the moves are the goal's own.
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
