//! Writes the tables behind `BoardOf`, for each enabled size of up to nine cells.

use super::distances::{Distances, Slots};
use super::formats::hints;
use super::generated::Generated;
use super::one_goal::{goal_tables, paths};
use super::puzzle::{Metric, Reflection, Tiles, UNREACHABLE};
use super::triple_hash::TripleHashTables;
use super::{can_address, numbers, row_hash};

/// Writes `SIZES`, given the distances of 2x3.
pub(super) fn write(distances: impl Iterator<Item = i8>) -> Generated {
    let by_rank = distances.map(|moves| moves.try_into().unwrap_or(UNREACHABLE));
    let (goal, by_rank) = (Tiles::<2, 3>::SOLVED, by_rank.collect());
    let mut generated = Generated::default();
    let sizes = [
        size_tables(
            &mut generated,
            &Distances {
                goal,
                metric: Metric::SingleTile,
                by_rank,
            },
        ),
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

/// Searches a size and writes its tables if its feature is enabled. Returns its element of `SIZES`,
/// or else an empty string.
fn optional_size<const ROWS: usize, const COLUMNS: usize, const IS_ENABLED: bool>(
    generated: &mut Generated,
) -> String {
    if IS_ENABLED && (ROWS * COLUMNS <= 6 || can_address(&format!("{ROWS}x{COLUMNS}"))) {
        return size_tables(
            generated,
            &Distances::search(Tiles::<ROWS, COLUMNS>::SOLVED, Metric::SingleTile),
        );
    }
    String::new()
}

/// Writes all the tables of one size, and returns its element of `SIZES`. The number of cells
/// decides which hash it gets, and so how its tables are indexed.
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
        return indexed_tables(generated, standard, &hashing, &Slots { count, of });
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
    indexed_tables(generated, standard, &hashing, &Slots { count, of })
}

/// Writes the tables that are indexed by `slots`, and returns a `SizeTables` expression. `hashing`
/// is the expression for the hash, which is already written.
fn indexed_tables<const ROWS: usize, const COLUMNS: usize>(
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
        format!("numbers: {}", numbers::write(generated, standard)),
        #[cfg(feature = "any-goal")]
        format!(
            "any_goal: {}",
            super::goals::write(generated, standard, &tables, slots)
        ),
    ];
    format!("SizeTables {{ {} }},\n", fields.join(", "))
}
