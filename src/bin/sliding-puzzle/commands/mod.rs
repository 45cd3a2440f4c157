//! From records and options to output. Nothing here reads input.

mod answer;
mod check;
mod graded;
mod marking;
mod range;
mod scramble;
mod solve;
mod table;

pub use answer::{Answerer, Question};
pub use check::Checker;
pub use scramble::scramble;
pub use solve::Solver;
pub use table::table;
