//! The stored forms, through the crates of many formats.

#[cfg(feature = "pushes")]
mod pushes;
mod version_1;
mod version_2;
