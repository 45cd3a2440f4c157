//! Makes records of what the formats find. `columns` and `keep` pick the fields of a `row`, and the
//! `sink` hands the records on.

mod columns;
mod keep;
mod names;
mod row;
mod sink;

pub use {columns::*, keep::*, names::*, row::*, sink::*};
