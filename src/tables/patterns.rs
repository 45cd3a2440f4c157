//! The generated tables that steer the search.

pub(crate) use super::formats::patterns::{CELL_BITS, PatternDatabase};
use super::formats::pruning::Pruning;

// Defines `DATABASES` and `PRUNING`, and the statics that they refer to.
include!(concat!(env!("OUT_DIR"), "/patterns.rs"));

/// The database of a size that is no taller than wide. Call it only in constants: at run time it
/// would link every size's.
pub(crate) const fn database(rows: usize, columns: usize) -> PatternDatabase {
    let mut index = 0;
    while index < DATABASES.len() {
        let (shape, database) = DATABASES[index];
        if shape.0 == rows && shape.1 == columns {
            return database;
        }
        index += 1;
    }
    PatternDatabase::NONE
}
