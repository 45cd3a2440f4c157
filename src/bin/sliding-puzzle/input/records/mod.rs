//! Where every format ends: `columns` and `keep` pick a row's fields, and the `sink` hands them on.

mod columns;
mod keep;
mod names;
mod sink;

pub use {columns::*, keep::*, names::find, sink::*};
