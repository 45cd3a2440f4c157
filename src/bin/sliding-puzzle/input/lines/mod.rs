//! What one line is by itself, whatever the format: a comment, a title, tiles or a row of fields.

mod outline;
mod rows;
mod text_line;
mod title;

pub use {outline::*, rows::*, text_line::*, title::*};
