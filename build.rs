//! Searches every board once, and writes the answers out as Rust source.

// The modules shared with the library hold more than the writers need.
#![allow(dead_code, unused_imports)]

#[path = "src/tables/formats/mod.rs"]
mod formats;
#[path = "src/min_moves.rs"]
mod min_moves;
#[path = "src/puzzle/mod.rs"]
mod puzzle;

use std::collections::VecDeque;
use std::{env, io};

use formats::{
    Census, Distances, Halves, Hints, MoveSets, Paths, QuadHash, RankViews, RowHash, Slots, Source,
    TripleHashTables,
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

    let mut source = Source::default();
    let sizes = [
        Some(size_tables(&mut source, &distances)),
        #[cfg(feature = "2x2")]
        optional_size::<2, 2>(&mut source),
        #[cfg(feature = "3x2")]
        optional_size::<3, 2>(&mut source),
        #[cfg(feature = "2x4")]
        optional_size::<2, 4>(&mut source),
        #[cfg(feature = "4x2")]
        optional_size::<4, 2>(&mut source),
        #[cfg(feature = "3x3")]
        optional_size::<3, 3>(&mut source),
    ];
    let sizes: String = sizes.into_iter().flatten().collect();
    source.add(format_args!("const SIZES: &[SizeTables] = &[\n{sizes}];"));
    source.save("tables.rs")?;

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
fn phf_map(distances: &Distances<2, 3>) -> Source {
    let mut map = phf_codegen::Map::new();
    for (tiles, distance) in distances.by_rank() {
        let moves = distance.map_or(-1, i16::from);
        map.entry(min_moves::key(tiles.unpack()), moves.to_string());
    }
    let (mut source, map) = (Source::default(), map.build());
    source.add(format_args!("static DISTANCES: phf::Map<u16, i8> = {map};"));
    source
}

/// The tables of a size that a feature adds, if the target can hold them.
fn optional_size<const ROWS: usize, const COLUMNS: usize>(source: &mut Source) -> Option<String> {
    if ROWS * COLUMNS > 6 && !can_address(&format!("{ROWS}x{COLUMNS}")) {
        return None;
    }
    let distances = search(Tiles::<ROWS, COLUMNS>::SOLVED);
    Some(size_tables(source, &distances))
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
/// This is the one place that chooses a format by size.
fn size_tables<const ROWS: usize, const COLUMNS: usize>(
    source: &mut Source,
    standard: &Distances<ROWS, COLUMNS>,
) -> String {
    let count = Tiles::<ROWS, COLUMNS>::COUNT as usize;
    let by_rank = Slots {
        count,
        of: &|tiles| tiles.rank() as usize,
    };
    if ROWS * COLUMNS <= 6 {
        let hash = RowHash::write::<ROWS, COLUMNS>(source);
        let paths = Paths::write(source, standard, standard.goal().blank());
        let format = format!("Format::Small {{ hash: {hash}, paths: {paths} }}");
        list_tables(source, standard, &format, &by_rank, Distances::write)
    } else if ROWS * COLUMNS == 8 {
        let format = format!(
            "Format::Medium({})",
            QuadHash::write::<ROWS, COLUMNS>(source)
        );
        list_tables(source, standard, &format, &by_rank, Distances::write)
    } else {
        let tables = TripleHashTables::<ROWS, COLUMNS>::new();
        let hash = tables.hash();
        let slots = Slots {
            count: count / 2,
            of: &|tiles| hash.key(tiles).expect("a board").slot,
        };
        let format = format!("Format::Large({})", tables.write(source));
        list_tables(source, standard, &format, &slots, |source, distances| {
            Halves::write(source, distances, &slots)
        })
    }
}

/// Writes the tables that every size has.
fn list_tables<const ROWS: usize, const COLUMNS: usize>(
    source: &mut Source,
    standard: &Distances<ROWS, COLUMNS>,
    format: &str,
    slots: &Slots<'_, ROWS, COLUMNS>,
    write_distances: impl Fn(&mut Source, &Distances<ROWS, COLUMNS>) -> String,
) -> String {
    let goal_tables = |source: &mut Source, distances: &Distances<ROWS, COLUMNS>| {
        format!(
            "GoalTables {{ blank: {}, max_distance: {}, distances: {}, census: {} }}",
            distances.goal().blank(),
            distances.max(),
            write_distances(source, distances),
            Census::<ROWS, COLUMNS>::write(source, distances),
        )
    };
    let (hints, tables) = (
        Hints::write(source, standard, slots),
        goal_tables(source, standard),
    );
    let mut fields =
        format!("shape: ({ROWS}, {COLUMNS}), format: {format}, hints: {hints}, standard: {tables}");
    if cfg!(feature = "any-goal") {
        let any_goal = any_goal_tables(source, standard, slots, |source, distances| {
            let is_standard = distances.goal() == standard.goal();
            if is_standard {
                tables.clone()
            } else {
                goal_tables(source, distances)
            }
        });
        fields += &format!(", any_goal: {any_goal}");
    }
    format!("SizeTables {{ {fields} }},\n")
}

/// Every goal is a reflection of one of a few, with other names for the tiles.
fn any_goal_tables<const ROWS: usize, const COLUMNS: usize>(
    source: &mut Source,
    standard: &Distances<ROWS, COLUMNS>,
    slots: &Slots<'_, ROWS, COLUMNS>,
    goal_tables: impl Fn(&mut Source, &Distances<ROWS, COLUMNS>) -> String,
) -> String {
    let (last, is_small) = (ROWS * COLUMNS - 1, ROWS * COLUMNS <= 6);
    let class_of = |blank| Reflection::<ROWS, COLUMNS>::normalising(blank).of_cell(blank);
    let (mut classes, mut paths) = (String::new(), vec![String::new(); last]);
    for class in (0..=last).rev().filter(|&blank| class_of(blank) == blank) {
        let other = (class != last).then(|| search(Tiles::ordered(class)));
        let distances = other.as_ref().unwrap_or(standard);
        let move_sets = MoveSets::write(source, distances, slots);
        classes += &format!("({}, {move_sets}), ", goal_tables(source, distances));
        for blank in (0..last).filter(|&blank| is_small && class_of(blank) == class) {
            paths[blank] = Paths::write(source, distances, blank) + ", ";
        }
    }
    let views = is_small.then(|| RankViews::write::<ROWS, COLUMNS>(source));
    let (paths, views) = (
        paths.concat(),
        views.as_deref().unwrap_or("RankViews::NONE"),
    );
    format!("AnyGoalTables {{ classes: &[{classes}], paths: &[{paths}], views: {views} }}")
}
