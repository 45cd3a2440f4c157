//! Where every format ends: `columns` and `keep` pick a row's fields, and the `sink` hands them on.

pub mod columns;
pub mod keep;
pub mod names;
pub mod sink;
