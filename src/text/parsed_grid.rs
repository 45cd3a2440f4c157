//! Arranges the runs of a text into cells and rows. The weakest separator in use splits cells, and any
//! stronger one splits rows.

use super::bare;
use super::cell_value::{CellValue, Numbering};
use super::error::{Fault, ParseBoardErrorKind as Kind};
use super::lexer::{Marks, Run};
use super::punctuation::Gap;
use crate::puzzle::{MAX_CELLS, MAX_SIDE, MAX_STAGED_SIDE};

/// The cells of any text, with their rows or with what is wrong. They may or may not be a board.
#[derive(Clone, Debug)]
pub struct ParsedGrid {
    /// Any more are only counted.
    first_cells: [Run; MAX_CELLS],
    /// Those that cannot be read count too.
    pub count: usize,
    /// `None` for a flat list.
    pub size: Option<(usize, usize)>,
    /// Whether the cells stand side by side, with nothing between them.
    pub is_bare: bool,
    /// Its fault is that of the whole text.
    pub marks: Marks,
    /// If a stand-in was taken for the blank, the fault to report should it not be one.
    pub(super) stand_in: Option<Fault>,
    /// What the letters a to f count from, if they are tiles.
    letters_from: Option<i32>,
}

impl ParsedGrid {
    /// Takes the runs that `lex` hands over.
    pub(super) fn arrange(
        text: &str,
        numbering: Numbering<'_>,
        lex: impl FnOnce(&mut dyn FnMut(Run)) -> Marks,
    ) -> Self {
        let mut grid = Self {
            first_cells: [Run::default(); MAX_CELLS],
            count: 0,
            size: None,
            is_bare: false,
            marks: Marks::default(),
            stand_in: None,
            letters_from: None,
        };
        let mut word = None;
        grid.marks = lex(&mut |run| grid.push(run, &mut word));
        grid.is_bare = bare::is_bare(text, grid.cells(), numbering);
        if let (true, Some(&runs)) = (
            grid.is_bare,
            grid.first_cells.first_chunk::<MAX_STAGED_SIDE>(),
        ) {
            word = None;
            for &run in &runs[..core::mem::take(&mut grid.count)] {
                bare::split(run, text, numbering, |cell| grid.push(cell, &mut word));
            }
        }
        let faults = [word.map(|word| not_a_cell(word, text)), grid.marks.fault];
        grid.marks.fault = (faults.into_iter().flatten().min_by_key(|fault| fault.1))
            .or_else(|| grid.find_stand_in(numbering).err())
            .or_else(|| grid.find_rows(text).err());
        grid
    }

    #[inline]
    fn push(&mut self, cell: Run, first_word: &mut Option<Run>) {
        if cell.value == CellValue::Word {
            first_word.get_or_insert(cell);
        }
        if let Some(place) = self.first_cells.get_mut(self.count) {
            *place = cell;
        }
        self.count += 1;
    }

    /// No more than the largest board has.
    pub fn cells(&self) -> &[Run] {
        &self.first_cells[..self.count.min(MAX_CELLS)]
    }

    /// The number of each of those. A stand-in is 0, unless it is a hexadecimal tile.
    pub(super) fn numbers(&self) -> impl Iterator<Item = i32> {
        self.cells().iter().map(|cell| match cell.value {
            CellValue::Number(number) => number,
            value => (self.letters_from.zip(value.as_letter())).map_or(0, |(a, nth)| a + nth),
        })
    }

    /// One letter is a blank. Several are tiles, if the board is too large for the ten digits.
    fn find_stand_in(&mut self, numbering: Numbering<'_>) -> Result<(), Fault> {
        let letters = self.cells().iter().filter_map(|it| it.value.as_letter());
        self.letters_from = (self.count > 10 && letters.count() > 1).then(|| numbering.tile(10));
        for cell in &self.first_cells[..self.count.min(MAX_CELLS)] {
            let is_tile = self.letters_from.and(cell.value.as_letter()).is_some();
            if let (CellValue::StandIn(first), false) = (cell.value, is_tile) {
                let cause = first.map_or(Kind::EmptyCell, Kind::UnexpectedCharacter);
                let earlier = self.stand_in.replace(Fault(cause, cell.start()));
                earlier.map_or(Ok(()), Err)?;
            }
        }
        Ok(())
    }

    fn find_rows(&mut self, text: &str) -> Result<(), Fault> {
        if self.count == 0 {
            return Err(Fault(Kind::Empty, text.len()));
        }
        let (weakest, strongest) = Gap::range(self.cells()).unwrap_or_default();
        let flat = || self.split(|_| false);
        self.size = if weakest == Gap::Nothing {
            self.split(|gap| gap > weakest)
        } else if strongest <= Gap::Quote {
            // Spaces, tabs and commas mix freely, but a pattern such as `1,2 3,4 5,0` shows rows.
            (self.split(|gap| gap != self.first_cells[1].gap)).or_else(|_| flat())
        } else if weakest < strongest {
            // In one pair of brackets, long lines that make no board's rows are a flat list that wraps.
            let may_wrap = self.marks.depth == 1 && strongest == Gap::LineEnd;
            let rows = self.split(|gap| gap > weakest.max(Gap::Quote));
            let is_too_wide = match rows {
                Err(Fault(Kind::RaggedRows { expected, .. }, _)) => expected > MAX_STAGED_SIDE,
                _ => matches!(rows, Ok(Some((_, columns))) if columns > MAX_SIDE),
            };
            if may_wrap && is_too_wide {
                flat()
            } else {
                rows
            }
        } else {
            // One separator throughout: a flat list if it can split cells, or else one column.
            let is_flat = match weakest {
                Gap::Semicolon => true,
                Gap::RowMark => !text[self.marks.start..].contains(['/', ':']),
                Gap::LineEnd => self.marks.depth > 0,
                _ => false,
            };
            self.split(|_| !is_flat)
        }?;
        Ok(())
    }

    /// The size that the cells have if these gaps end rows.
    fn split(&self, ends_row: impl Fn(Gap) -> bool) -> Result<Option<(usize, usize)>, Fault> {
        let (mut columns, mut counted) = (None, 0);
        for row in self.cells().chunk_by(|_, next| !ends_row(next.gap)) {
            counted += row.len();
            // The cells that were only counted go on from the last row, and fill rows like the others.
            let rest = usize::from(counted == MAX_CELLS) * (self.count - counted);
            let expected = *columns.get_or_insert(row.len() + rest);
            let found = match rest > 0 && row.len() <= expected {
                true => (row.len() + rest - 1) % expected + 1,
                false => row.len(),
            };
            if found != expected {
                return Err(Fault(Kind::RaggedRows { expected, found }, row[0].start()));
            }
        }
        // A single row is a flat list, unless brackets of its own say that it is a row.
        let columns = columns.filter(|&columns| columns < self.count || self.marks.depth == 2);
        Ok(columns.map(|columns| (self.count / columns, columns)))
    }
}

/// Blames the first character that no cell can have, or else the first that is no digit.
#[cold]
fn not_a_cell(run: Run, text: &str) -> Fault {
    let word = run.spelling(text);
    let is_stray =
        |it: char| !matches!(it, '+' | '0'..='9') && CellValue::of_character(it) == CellValue::Word;
    let follows_prose = |&stray: &usize| word[..stray].matches(char::is_alphabetic).count() > 1;
    let stray = word.find(is_stray).filter(|stray| !follows_prose(stray));
    let index = (stray.or_else(|| word.find(|it: char| !it.is_ascii_digit()))).unwrap_or(0);
    let character = word[index..].chars().next().unwrap_or_default();
    Fault(Kind::UnexpectedCharacter(character), run.start() + index)
}
