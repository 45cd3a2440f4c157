//! From records and options to output. Nothing here reads input.

mod answer;
mod check;
mod draws;
mod effort;
mod listing;
mod problem;
mod reply;
mod scramble;
mod solve;
mod table;

pub use answer::{Answerer, Question};
pub use check::Checker;
pub use problem::Target;
pub use scramble::scramble;
pub use solve::Solver;
pub use table::table;
