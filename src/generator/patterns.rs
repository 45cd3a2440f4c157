//! Chooses the groups of each pattern database, and shares out the filling of their tables.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::MAX_COLUMNS;
use super::formats::patterns::{BITS, MAX_GROUPS};
use super::generated::Generated;
use super::pattern_search::excesses;

/// The partitions of a board that is no taller than wide, with each tile marked by its group. Each
/// tile more in a group makes its table ten or twenty times as large, and as slow to fill.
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

struct Table {
    shape: (usize, usize),
    partition: usize,
    homes: Vec<usize>,
    bytes: OnceLock<Vec<u8>>,
}

/// The table of every group of every size that is enabled.
pub(super) struct Databases {
    tables: Vec<Table>,
    next: AtomicUsize,
}

impl Databases {
    pub(super) fn new() -> Self {
        let mut tables = Vec::new();
        for (partition, marks) in PARTITIONS.iter().flat_map(|size| size.iter().enumerate()) {
            let (shape, marks) = ((marks.len(), marks[0].len()), marks.concat().into_bytes());
            let groups = (b'a'..)
                .take(MAX_GROUPS)
                .filter(|letter| marks.contains(letter));
            tables.extend(groups.map(|letter| {
                Table {
                    shape,
                    partition,
                    homes: (0..marks.len())
                        .filter(|&cell| marks[cell] == letter)
                        .collect(),
                    bytes: OnceLock::new(),
                }
            }));
        }
        tables.retain(|table| table.shape.1 <= MAX_COLUMNS);
        let next = AtomicUsize::new(0);
        Self { tables, next }
    }

    /// Fills tables until none is left. Any number of threads may help.
    pub(super) fn fill(&self) {
        while let Some(table) = self.tables.get(self.next.fetch_add(1, Relaxed)) {
            table.bytes();
        }
    }

    /// Writes `DATABASES`.
    pub(super) fn write(&self) -> Generated {
        self.fill();
        let (mut generated, mut list) = (Generated::default(), String::new());
        for size in self.tables.chunk_by(|one, other| one.shape == other.shape) {
            let ((rows, columns), mut bytes, mut partitions) =
                (size[0].shape, Vec::new(), String::new());
            for groups in size.chunk_by(|one, other| one.partition == other.partition) {
                partitions += "&[";
                for table in groups {
                    let (homes, first_key) = (&table.homes, bytes.len() * 8 / BITS);
                    partitions +=
                        &format!("Group {{ homes: &{homes:?}, first_key: {first_key} }}, ");
                    bytes.extend_from_slice(table.bytes());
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
}

impl Table {
    fn bytes(&self) -> &[u8] {
        self.bytes.get_or_init(|| excesses(self.shape, &self.homes))
    }
}
