//! The stored forms, through the crates of many formats.

mod pushes;
mod version_1;
mod version_2;
