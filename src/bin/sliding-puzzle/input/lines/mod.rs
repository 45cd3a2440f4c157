//! What one line is by itself, whatever the format: a comment, a title, tiles or a row of fields.

pub mod outline;
pub mod rows;
pub mod text_line;
pub mod title;
