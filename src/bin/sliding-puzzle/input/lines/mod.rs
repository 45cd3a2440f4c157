//! Classifies a single line, whatever the format: a border, a comment, words, tiles or a row of fields.

mod borders;
mod comments;
mod numbered;
mod outline;
mod rows;
mod spreadsheet;
mod words;

pub use {borders::*, comments::*, numbered::*, outline::*, rows::*, spreadsheet::*, words::*};
