//! Boards and tiles as the user numbers them. The library always counts tiles from 1.

use std::fmt::{self, Display};

use serde::{Serialize, Serializer};
use sliding_puzzle_lut::{AnyBoard, Size};

use crate::args::usage;
use crate::failure::Outcome;
use crate::input::board_text;
use crate::output::escape_controls;
use crate::record::echo;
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
        Shown {
            board,
            spelling: self,
        }
    }

    /// The number on a tile that is not the blank.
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

    /// Refuses a blank with which the boards that are written could not be read again. Without a
    /// size, any will do.
    pub fn check_blank(&self, size: Option<Size>, as_json: bool) -> Outcome {
        let Some(blank) = self.blank().filter(|_| self.is_from_zero()) else {
            return Ok(());
        };
        let is_tile = |size: Size| {
            let tiles = 0.0..size.cells() as f64 - 1.0;
            blank
                .parse::<f64>()
                .is_ok_and(|blank| tiles.contains(&blank))
        };
        if let Some(size) = size.filter(|&size| is_tile(size)) {
            return usage(format!(
                "--blank {blank} is also a tile of {size}, counted from 0"
            ));
        }
        let mut sizes = Size::ALL
            .into_iter()
            .filter(|&it| size.is_none_or(|size| size == it));
        if sizes.any(|size| self.reads_back(size, as_json)) {
            return Ok(());
        }
        usage(format!(
            "a board that is written with {} for its blank could not be read again",
            echo(blank)
        ))
    }

    /// Tries the blank in every cell.
    fn reads_back(&self, size: Size, as_json: bool) -> bool {
        let mut cells = AnyBoard::solved(size).cells().to_vec();
        (0..size.cells()).all(|_| {
            cells.rotate_left(1);
            let board = AnyBoard::from_cells(size, &cells).expect("it has the same tiles");
            let text = match as_json {
                true => board_text(&serde_json::json!(self.show(&board)).to_string()).into_owned(),
                false => self.show(&board).to_string(),
            };
            self.board(&text).is_some_and(|read| read.board == board)
        })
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
