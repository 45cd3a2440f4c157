//! Chooses the groups of each pattern database, and writes their tables.

use super::MAX_COLUMNS;
use super::formats::patterns::{BITS, MAX_GROUPS};
use super::generated::Generated;
use super::pattern_search::excesses;

/// The partitions of each size that has no more rows than columns. Each is a picture of the goal,
/// in which the tiles of one group share a letter and the dot is the blank. One more tile in a
/// group makes its table ten to twenty times as large, and as much slower to fill.
const PARTITIONS: [&[&[&str]]; 6] = [
    &[&["aabb", "aabb", "acb."], &["aaaa", "cabb", "bbb."]],
    &[&["aaab", "caab", "ccbb", "ccb."]],
    &[&["aaabb", "aabb."], &["aabbb", "aabb."]],
    &[&["aabbc", "aabcc", "abbc."], &["aaaaa", "bbbcc", "bbcc."]],
    &[
        &["aabbc", "aabbc", "ddeec", "ddec."],
        &["aaabb", "acdbb", "ccdee", "cdde."],
    ],
    &[&["aabbb", "aaccb", "ddcce", "ddfee", "fffe."]],
];

/// Writes `DATABASES`, for every size that is enabled.
pub(super) fn write() -> Generated {
    let (mut generated, mut list) = (Generated::default(), String::new());
    for size in PARTITIONS {
        let (rows, columns) = (size[0].len(), size[0][0].len());
        if columns > MAX_COLUMNS {
            continue;
        }
        let (mut bytes, mut partitions) = (Vec::new(), String::new());
        for marks in size {
            partitions += "&[";
            for homes in groups(marks.concat().as_bytes()) {
                let first_key = bytes.len() * 8 / BITS;
                partitions += &format!("Group {{ homes: &{homes:?}, first_key: {first_key} }}, ");
                bytes.extend(excesses((rows, columns), &homes));
            }
            partitions += "], ";
        }
        let excesses = generated.add_bytes(&format!("EXCESSES_{rows}X{columns}"), &bytes);
        let fields = format!("partitions: &[{partitions}], excesses: {excesses}");
        list += &format!("(({rows}, {columns}), PatternDatabase {{ {fields} }}),\n");
    }
    generated.add(format_args!(
        "const DATABASES: &[((usize, usize), PatternDatabase)] = &[\n{list}];"
    ));
    generated
}

/// Iterates over the groups in a partition's picture, yielding the home cells of each.
fn groups(marks: &[u8]) -> impl Iterator<Item = Vec<usize>> {
    let homes = |letter| Vec::from_iter((0..marks.len()).filter(|&cell| marks[cell] == letter));
    (b'a'..)
        .take(MAX_GROUPS)
        .map(homes)
        .filter(|homes| !homes.is_empty())
}
