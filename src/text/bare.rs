//! Decides whether each character of a text is a cell, as in `412/503`, or each number is.

use super::cell_value::{CellValue, Numbering};
use super::pieces::{Pieces, TokenKind};
use super::punctuation::Gap;
use crate::puzzle::{MAX_SIDE, MAX_STAGED_SIDE};

/// One letter may be the blank, and hexadecimal digits may be tiles. More letters make a word.
pub(super) fn is_prose(run: &str, numbering: Numbering<'_>) -> bool {
    let letters = numbering.parts_around_blank(run).flat_map(str::chars);
    let mut letters = letters.filter(|letter| letter.is_alphabetic());
    letters.clone().count() > 1
        && !letters.all(|letter| letter.is_ascii_hexdigit() || letter.eq_ignore_ascii_case(&'x'))
}

fn has_typo(run: &str, numbering: Numbering<'_>) -> bool {
    let mut characters = numbering.parts_around_blank(run).flat_map(str::chars);
    is_prose(run, numbering)
        || characters.any(|character| CellValue::of_character(character).is_none())
}

/// Whether each run is a row with a cell for each character. Such a board has no more than five
/// rows, since six runs could be a flat list.
pub(super) fn is_bare(pieces: Pieces<'_>) -> bool {
    let (numbering, mut runs, mut has_bar) = (pieces.numbering, Runs::default(), false);
    let (mut gap, mut weakest, mut strongest) = (Gap::Space, Gap::Bracket, Gap::Space);
    for piece in pieces {
        match piece.kind {
            TokenKind::Cell(_) => runs.add("0", numbering),
            TokenKind::Word => runs.add(piece.text, numbering),
            kind => {
                (gap, has_bar) = (gap.max(Gap::of(&piece)), has_bar || kind == TokenKind::Bar);
                continue;
            }
        }
        if runs.count > MAX_STAGED_SIDE {
            return false;
        } else if runs.count > 1 {
            (weakest, strongest) = (weakest.min(gap), strongest.max(gap));
        }
        gap = Gap::Space;
    }
    let has_cells_and_rows = weakest <= Gap::Quote && strongest > Gap::Quote;
    let are_all_long = runs.long == runs.count && !has_cells_and_rows;
    let has_only_rows = runs.long > 0 && weakest > Gap::Semicolon;
    let is_one_line = strongest <= Gap::Semicolon || (has_bar && strongest < Gap::LineEnd);
    let are_one_row = runs.are_one_row(has_bar || numbering.has_empty_blank())
        || (is_one_line && runs.are_row_of_tall_board());
    !are_one_row && (are_all_long || has_only_rows)
}

/// What the runs of a short text are like.
#[derive(Default)]
struct Runs {
    count: usize,
    /// Those of more than one character.
    long: usize,
    /// Those that are a tile from 10 up, and those that could be no cell at all.
    two_digit_tiles: usize,
    no_cells: usize,
    /// Those of them that have two digits, as a mistyped tile may.
    high_numbers: usize,
    highest: usize,
    /// Bit `n` is set once the digit `n` has come.
    digits: u16,
    has_digit_twice: bool,
}

impl Runs {
    #[inline]
    fn add(&mut self, run: &str, numbering: Numbering<'_>) {
        self.count += 1;
        if run.chars().nth(1).is_none() || numbering.is_blank(run) {
            return;
        }
        self.long += 1;
        let value = CellValue::of_word(run, numbering);
        if let Some(CellValue::Number(number @ 0..100)) = value {
            self.highest = self.highest.max(number as usize);
        }
        match value {
            Some(CellValue::Number(-1..10) | CellValue::Blank | CellValue::StandIn) => {}
            Some(CellValue::Number(10..25)) => self.two_digit_tiles += 1,
            Some(CellValue::Number(25..100)) => {
                (self.no_cells, self.high_numbers) = (self.no_cells + 1, self.high_numbers + 1);
            }
            // A typo among the numbers of a row says nothing about how the row is spelled.
            _ if has_typo(run, numbering) => {}
            _ => self.no_cells += 1,
        }
        for digit in run.chars().filter_map(|character| character.to_digit(10)) {
            self.has_digit_twice |= self.digits & (1 << digit) != 0;
            self.digits |= 1 << digit;
        }
    }

    /// Whether they are the cells of one row, as `10 11 12` are and `05 14 23` are not.
    fn are_one_row(&self, may_have_empty_cell: bool) -> bool {
        let are_no_rows = self.has_digit_twice || self.long < self.count;
        // With an empty cell, two numbers are a row of three.
        let is_wide = self.count > 2 || may_have_empty_cell;
        let has_one_typo = may_have_empty_cell && are_no_rows && self.high_numbers == 1;
        let are_cells = self.count > 1 && self.no_cells == usize::from(has_one_typo);
        self.two_digit_tiles > 2
            || (are_cells && (self.two_digit_tiles == 0 || (is_wide && are_no_rows)))
    }

    /// Whether they are a row of a tall board, as `12 13` is in ten rows of two, or of one that has a row
    /// too many. Their digits could be no board's.
    fn are_row_of_tall_board(&self) -> bool {
        let are_tiles =
            self.no_cells == self.high_numbers && self.highest <= (MAX_SIDE + 1) * self.count;
        let are_no_board =
            self.has_digit_twice || self.long < self.count || self.digits >> (2 * self.count) != 0;
        self.count > 1 && are_tiles && are_no_board
    }
}
