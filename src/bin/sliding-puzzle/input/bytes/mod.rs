//! From bytes to text, which can be looked at before it is consumed.

mod feed;
mod source;

pub use feed::{Feed, READ_AHEAD};
pub use source::{Source, count_line_ends};
