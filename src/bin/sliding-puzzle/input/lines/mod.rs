//! What one line is by itself, whatever the format: a comment, a title, tiles or a row of fields.

mod comments;
mod outline;
mod rows;
mod rules;
mod spreadsheet;
mod title;

pub use {comments::*, outline::*, rows::*, rules::*, spreadsheet::*, title::*};
