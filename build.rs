//! Searches every board once, and writes the answers out as Rust source.

#[path = "src/tables/formats/mod.rs"]
mod formats;
#[path = "src/min_moves.rs"]
mod min_moves;
#[allow(
    dead_code,
    unused_imports,
    reason = "the rules hold no writer, and more than the writers need"
)]
#[path = "src/puzzle/mod.rs"]
mod puzzle;

use std::collections::VecDeque;
use std::{env, io};

use formats::{
    Census, Distances, Generated, Halves, Hints, MoveSets, Paths, QuadHash, RankSymmetries,
    RowHash, Slots, TripleHashTables,
};
use puzzle::{Move, Reflection, Tiles};

/// Of the large boards.
#[cfg(feature = "4x4")]
const MAX_COLUMNS: usize = if cfg!(feature = "5x5") { 5 } else { 4 };

fn main() -> io::Result<()> {
    // Cargo also reruns the script whenever a shared module makes it recompile.
    println!("cargo::rerun-if-changed=build.rs");
    // The shared modules use this to leave their writers out of the library.
    println!("cargo::rustc-cfg=in_library");

    // These take as long as all the rest, so they are made beside it.
    #[cfg(feature = "search")]
    let databases = std::thread::spawn(|| formats::pattern_writer::write_databases(MAX_COLUMNS));

    let distances = search(Tiles::<2, 3>::SOLVED);
    phf_map(&distances).save("phf_map.rs")?;

    let mut generated = Generated::default();
    let sizes = [
        Some(size_tables(&mut generated, &distances)),
        #[cfg(feature = "2x2")]
        optional_size::<2, 2>(&mut generated),
        #[cfg(feature = "3x2")]
        optional_size::<3, 2>(&mut generated),
        #[cfg(feature = "2x4")]
        optional_size::<2, 4>(&mut generated),
        #[cfg(feature = "4x2")]
        optional_size::<4, 2>(&mut generated),
        #[cfg(feature = "3x3")]
        optional_size::<3, 3>(&mut generated),
    ];
    let sizes: String = sizes.into_iter().flatten().collect();
    generated.add(format_args!("const SIZES: &[SizeTables] = &[\n{sizes}];"));
    generated.save("tables.rs")?;

    #[cfg(feature = "4x4")]
    if can_address("4x4") {
        formats::write_plans(MAX_COLUMNS).save("plans.rs")?;
    }
    #[cfg(feature = "search")]
    {
        formats::pruning::Pruning::write().save("pruning.rs")?;
        databases.join().expect("no panic").save("databases.rs")?;
    }
    Ok(())
}

/// Searches breadth first from the goal. Moves are reversible, so from is as far as to.
fn search<const ROWS: usize, const COLUMNS: usize>(
    goal: Tiles<ROWS, COLUMNS>,
) -> Distances<ROWS, COLUMNS> {
    let mut distances = Distances::starting_at(goal);
    let mut queue = VecDeque::from([(goal, 0)]);
    while let Some((tiles, distance)) = queue.pop_front() {
        for next in Move::ALL.into_iter().filter_map(|step| tiles.slide(step)) {
            if distances.insert_if_new(next, distance + 1) {
                queue.push_back((next, distance + 1));
            }
        }
    }
    distances
}

/// The perfect hash that `min_moves` reads: all 720 boards, with -1 where the search never came.
fn phf_map(distances: &Distances<2, 3>) -> Generated {
    let mut map = phf_codegen::Map::new();
    for (tiles, distance) in distances.by_rank() {
        let moves = distance.map_or(-1, i16::from);
        map.entry(min_moves::key(tiles.unpack()), moves.to_string());
    }
    let (mut generated, map) = (Generated::default(), map.build());
    generated.add(format_args!("static DISTANCES: phf::Map<u16, i8> = {map};"));
    generated
}

/// The tables of a size that a feature adds, if the target can hold them.
#[allow(dead_code, reason = "no feature may be on")]
fn optional_size<const ROWS: usize, const COLUMNS: usize>(
    generated: &mut Generated,
) -> Option<String> {
    if ROWS * COLUMNS > 6 && !can_address(&format!("{ROWS}x{COLUMNS}")) {
        return None;
    }
    let distances = search(Tiles::<ROWS, COLUMNS>::SOLVED);
    Some(size_tables(generated, &distances))
}

/// Fails the build if the target cannot address a feature's large tables.
fn can_address(feature: &str) -> bool {
    let has_short_pointers =
        env::var("CARGO_CFG_TARGET_POINTER_WIDTH").is_ok_and(|bits| bits == "16");
    if has_short_pointers {
        println!(
            "cargo::error=the feature `{feature}` needs pointers of 32 bits or more: \
             this target's 16 bits cannot address its tables"
        );
    }
    !has_short_pointers
}

/// Writes the tables behind `BoardOf<ROWS, COLUMNS>`, and returns the `SizeTables` that lists them.
/// The number of cells decides the hash, and with it the format of the distances.
fn size_tables<const ROWS: usize, const COLUMNS: usize>(
    generated: &mut Generated,
    standard: &Distances<ROWS, COLUMNS>,
) -> String {
    let count = Tiles::<ROWS, COLUMNS>::COUNT as usize;
    let by_rank = Slots {
        count,
        of: &|tiles| tiles.rank() as usize,
    };
    if ROWS * COLUMNS <= 6 {
        let hash = RowHash::write::<ROWS, COLUMNS>(generated);
        let paths = Paths::write(generated, standard, standard.goal().blank());
        let hashing = format!("Hashing::Row {{ hash: {hash}, paths: {paths} }}");
        list_tables(generated, standard, &hashing, &by_rank, Distances::write)
    } else if ROWS * COLUMNS == 8 {
        let hashing = format!(
            "Hashing::Quad({})",
            QuadHash::write::<ROWS, COLUMNS>(generated)
        );
        list_tables(generated, standard, &hashing, &by_rank, Distances::write)
    } else {
        let tables = TripleHashTables::<ROWS, COLUMNS>::new();
        let hash = tables.hash();
        let slots = Slots {
            count: count / 2,
            of: &|tiles| hash.key(tiles).expect("a board").slot,
        };
        let hashing = format!("Hashing::Triple({})", tables.write(generated));
        list_tables(
            generated,
            standard,
            &hashing,
            &slots,
            |generated, distances| Halves::write(generated, distances, &slots),
        )
    }
}

/// Writes the tables that every size has.
fn list_tables<const ROWS: usize, const COLUMNS: usize>(
    generated: &mut Generated,
    standard: &Distances<ROWS, COLUMNS>,
    hashing: &str,
    slots: &Slots<'_, ROWS, COLUMNS>,
    write_distances: impl Fn(&mut Generated, &Distances<ROWS, COLUMNS>) -> String,
) -> String {
    let goal_tables = |generated: &mut Generated, distances: &Distances<ROWS, COLUMNS>| {
        format!(
            "GoalTables {{ blank: {}, max_distance: {}, distances: {}, census: {} }}",
            distances.goal().blank(),
            distances.max(),
            write_distances(generated, distances),
            Census::<ROWS, COLUMNS>::write(generated, distances),
        )
    };
    let (hints, tables) = (
        Hints::write(generated, standard, slots),
        goal_tables(generated, standard),
    );
    let mut fields = format!(
        "shape: ({ROWS}, {COLUMNS}), hashing: {hashing}, hints: {hints}, standard: {tables}"
    );
    if cfg!(feature = "any-goal") {
        let any_goal = any_goal_tables(generated, standard, slots, |generated, distances| {
            let is_standard = distances.goal() == standard.goal();
            if is_standard {
                tables.clone()
            } else {
                goal_tables(generated, distances)
            }
        });
        fields += &format!(", any_goal: {any_goal}");
    }
    format!("SizeTables {{ {fields} }},\n")
}

/// Every goal is a reflection of one of a few, with other names for the tiles.
fn any_goal_tables<const ROWS: usize, const COLUMNS: usize>(
    generated: &mut Generated,
    standard: &Distances<ROWS, COLUMNS>,
    slots: &Slots<'_, ROWS, COLUMNS>,
    goal_tables: impl Fn(&mut Generated, &Distances<ROWS, COLUMNS>) -> String,
) -> String {
    let (last, has_row_hash) = (ROWS * COLUMNS - 1, ROWS * COLUMNS <= 6);
    let class_of = |blank| Reflection::<ROWS, COLUMNS>::normalising(blank).of_cell(blank);
    let (mut classes, mut paths) = (String::new(), vec![String::new(); last]);
    for class in (0..=last).rev().filter(|&blank| class_of(blank) == blank) {
        let other = (class != last).then(|| search(Tiles::ordered(class)));
        let distances = other.as_ref().unwrap_or(standard);
        let move_sets = MoveSets::write(generated, distances, slots);
        classes += &format!("({}, {move_sets}), ", goal_tables(generated, distances));
        for blank in (0..last).filter(|&blank| has_row_hash && class_of(blank) == class) {
            paths[blank] = Paths::write(generated, distances, blank) + ", ";
        }
    }
    let symmetries = has_row_hash.then(|| RankSymmetries::write::<ROWS, COLUMNS>(generated));
    let (paths, symmetries) = (
        paths.concat(),
        symmetries.as_deref().unwrap_or("RankSymmetries::NONE"),
    );
    format!(
        "AnyGoalTables {{ classes: &[{classes}], paths: &[{paths}], symmetries: {symmetries} }}"
    )
}
