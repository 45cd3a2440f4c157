//! Boards and moves as text.

mod display;
