//! Writes the tables behind `Goal`. Every goal is a reflection of one of a few canonical goals,
//! with its tiles renamed, so only those few need tables.

use super::distances::{Distances, Slots};
use super::formats::move_sets;
use super::generated::Generated;
use super::one_goal::{goal_tables, paths};
use super::puzzle::{Metric, Reflection, Tiles};

/// Writes the tables of each class of goal, and returns an `AnyGoalTables` expression.
/// `standard_tables` is the expression for the standard goal's tables, which are already written.
pub(super) fn write<const ROWS: usize, const COLUMNS: usize>(
    generated: &mut Generated,
    standard: &Distances<ROWS, COLUMNS>,
    standard_tables: &str,
    slots: &Slots<'_, ROWS, COLUMNS>,
) -> String {
    let (last, has_row_hash) = (ROWS * COLUMNS - 1, ROWS * COLUMNS <= 6);
    let reflection = Reflection::<ROWS, COLUMNS>::normalising;
    let class_of = |blank| reflection(blank).of_cell(blank);
    let (mut classes, mut by_blank) = (String::new(), vec![String::new(); last]);
    let blanks = (0..=last).rev().filter(|&blank| class_of(blank) == blank);
    for class in blanks.clone() {
        let other =
            (class != last).then(|| Distances::search(Tiles::ordered(class), Metric::SingleTile));
        let distances = other.as_ref().unwrap_or(standard);
        let sets = slots.pack(move_sets::BITS, distances, |tiles, _| {
            distances.closer_moves(tiles).0
        });
        let sets = generated.add_bytes(&distances.name("MOVE_SETS"), &sets);
        let tables = match &other {
            Some(distances) => &goal_tables(generated, distances, slots),
            None => standard_tables,
        };
        classes += &format!("({tables}, MoveSets({sets})), ");
        for blank in (0..last).filter(|&blank| has_row_hash && class_of(blank) == class) {
            by_blank[blank] = paths(generated, distances, blank, reflection(blank)) + ", ";
        }
    }
    let symmetries = match has_row_hash {
        true => &rank_symmetries::<ROWS, COLUMNS>(generated),
        false => "RankSymmetries { renamings: &[], reflections: &[] }",
    };
    let paths = by_blank.concat();
    let fields = format!("classes: &[{classes}], paths: &[{paths}], symmetries: {symmetries}");
    #[cfg(feature = "pushes")]
    let fields = {
        let search = |class| Distances::search(Tiles::ordered(class), Metric::MultiTile);
        let tables = blanks.map(|class| goal_tables(generated, &search(class), slots) + ", ");
        format!("{fields}, pushes: &[{}]", String::from_iter(tables))
    };
    format!("AnyGoalTables {{ {fields} }}")
}

/// Writes the table of every renaming and every reflection, and returns a `RankSymmetries`
/// expression.
fn rank_symmetries<const ROWS: usize, const COLUMNS: usize>(generated: &mut Generated) -> String {
    let boards = || (0..Tiles::<ROWS, COLUMNS>::COUNT).map(Tiles::<ROWS, COLUMNS>::from_rank);
    let renaming = |names: Tiles<ROWS, COLUMNS>| {
        let name = |digit: usize| names.get(digit % 6);
        (0..256)
            .map(|code| 36 * name(code / 36) + 6 * name(code / 6) + name(code))
            .collect()
    };
    let renamings: Vec<Vec<u8>> = boards()
        .take_while(|names| names.get(0) == 0)
        .map(renaming)
        .collect();
    let renamings = generated.add_static(
        &format!("RENAMINGS_{ROWS}X{COLUMNS}"),
        &format!("[[u8; 256]; {}]", renamings.len()),
        format_args!("{renamings:?}"),
    );
    let reflections = (0..ROWS * COLUMNS).map(|blank| {
        let reflection = Reflection::<ROWS, COLUMNS>::normalising(blank);
        let reflect = |tiles: Tiles<ROWS, COLUMNS>| {
            let place = |reflected: Tiles<ROWS, COLUMNS>, cell| {
                reflected.place(reflection.of_cell(cell), tiles.get(cell))
            };
            (0..ROWS * COLUMNS).fold(Tiles::EMPTY, place).rank() as u16
        };
        let ranks: Vec<u16> = boards().map(reflect).collect();
        generated.add_numbers(
            &format!("REFLECTION_{ROWS}X{COLUMNS}_BLANK_{blank}"),
            &ranks,
        )
    });
    let reflections = reflections.collect::<Vec<_>>().join(", ");
    format!("RankSymmetries {{ renamings: {renamings}, reflections: &[{reflections}] }}")
}
