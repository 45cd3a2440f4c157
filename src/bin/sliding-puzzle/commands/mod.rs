//! The subcommands, which turn records and options into pages of output. Nothing here reads input or
//! writes a stream.

mod allowance;
mod check;
mod dispatch;
mod draws;
mod effort;
mod listing;
mod memory;
mod query;
mod reply;
mod scramble;
mod solve;
mod table;
mod validator;

pub use dispatch::{Dispatcher, Question};
pub use query::Target;
pub use scramble::scramble;
pub use table::table;
pub use validator::Validator;
