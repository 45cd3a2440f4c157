//! Writes boards and tiles as the user numbers them. The library always counts tiles from 1.

use std::fmt::{self, Display};

use serde::{Serialize, Serializer};
use sliding_puzzle_lut::AnyBoard;

use crate::output::escape_controls;
use crate::spelling::Spelling;

#[derive(Clone, Copy)]
pub struct Shown<'a> {
    board: &'a AnyBoard,
    spelling: &'a Spelling,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum ShownCell<'a> {
    Number(i64),
    Text(&'a str),
}

impl Spelling {
    pub fn show<'a>(&'a self, board: &'a AnyBoard) -> Shown<'a> {
        let spelling = self;
        Shown { board, spelling }
    }

    /// Returns the user's number for `tile`, which must not be the blank.
    #[inline]
    pub fn number(&self, tile: u8) -> u8 {
        tile - u8::from(self.is_from_zero())
    }

    pub fn cell(&self, tile: u8) -> ShownCell<'_> {
        match self.blank().filter(|_| self.is_from_zero()) {
            // Between spaces, an empty cell would not show.
            Some("") if tile == 0 => ShownCell::Text("_"),
            Some(blank) if tile == 0 => blank
                .parse()
                .map_or(ShownCell::Text(blank), ShownCell::Number),
            _ => ShownCell::Number(self.number(tile).into()),
        }
    }
}

impl Display for ShownCell<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => f.pad(&escape_controls(text)),
        }
    }
}

impl<'a> Shown<'a> {
    fn rows(self) -> impl Iterator<Item = Vec<ShownCell<'a>>> {
        let cells = move |row: &[u8]| row.iter().map(|&tile| self.spelling.cell(tile)).collect();
        self.board.rows().map(cells)
    }
}

impl Display for Shown<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.spelling.is_from_zero() {
            return self.board.fmt(f);
        }
        let row = |cells: Vec<ShownCell<'_>>| {
            Vec::from_iter(cells.iter().map(ToString::to_string)).join(" ")
        };
        f.write_str(&Vec::from_iter(self.rows().map(row)).join("/"))
    }
}

impl Serialize for Shown<'_> {
    #[inline]
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.spelling.is_from_zero() {
            true => serializer.collect_seq(self.rows()),
            false => self.board.serialize(serializer),
        }
    }
}
