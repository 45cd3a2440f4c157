//! Arranges the tokens of a text into cells and rows. The weakest delimiter in use splits cells, and any
//! stronger one splits rows.

use super::bare;
use super::cell_value::{CellValue, Numbering};
use super::error::{Fault, ParseBoardErrorKind as Kind};
use super::lexer::{Token, lex};
use super::punctuation::{Delimiter, EmptyPlace, Punctuation};
use crate::puzzle::{MAX_CELLS, MAX_SIDE, MAX_STAGED_SIDE};

/// The cells of a text, with their size or the first error. The tiles are not checked yet.
#[derive(Clone, Debug)]
pub struct ParsedGrid {
    /// The cells, up to as many as the largest board has.
    first_cells: [Token; MAX_CELLS],
    /// The number of cells, including any that are unreadable or beyond `first_cells`.
    pub count: usize,
    /// The rows and columns, or `None` for a flat list.
    pub size: Option<(usize, usize)>,
    /// Whether the cells stand side by side, with nothing between them.
    pub is_bare: bool,
    /// The text's punctuation. Its `fault` is the first error of any kind in the text.
    pub punctuation: Punctuation,
    /// The error to report if a [`CellValue::StandIn`] turns out not to be the blank.
    pub(super) stand_in: Option<Fault>,
    /// The tile that `a` stands for, if the letters `a` to `f` are tiles.
    letters_from: Option<i32>,
}

impl ParsedGrid {
    /// Lexes `text` from the byte `start`, and arranges its tokens in rows. If `empty_cells` names a
    /// kind of empty place, each such place is a cell too.
    pub(super) fn arrange(
        text: &str,
        start: usize,
        numbering: Numbering<'_>,
        empty_cells: Option<EmptyPlace>,
    ) -> Self {
        let mut grid = Self {
            first_cells: [Token::default(); MAX_CELLS],
            count: 0,
            size: None,
            is_bare: false,
            punctuation: Punctuation::default(),
            stand_in: None,
            letters_from: None,
        };
        let mut word = None;
        let push = &mut |token| grid.push(token, &mut word);
        grid.punctuation = lex(text, start, numbering, empty_cells, push);
        grid.is_bare = bare::is_bare(text, grid.cells(), numbering);
        let tokens = grid.first_cells.first_chunk::<MAX_STAGED_SIDE>();
        if let Some(&tokens) = tokens.filter(|_| grid.is_bare) {
            word = None;
            for &token in &tokens[..core::mem::take(&mut grid.count)] {
                bare::split(token, text, numbering, |cell| grid.push(cell, &mut word));
            }
        }
        let faults = [
            word.map(|word| not_a_cell(word, text)),
            grid.punctuation.fault,
        ];
        grid.punctuation.fault = (faults.into_iter().flatten().min_by_key(|fault| fault.1))
            .or_else(|| grid.find_stand_in(numbering).err())
            .or_else(|| grid.find_rows(text).err());
        grid
    }

    #[inline]
    fn push(&mut self, cell: Token, first_word: &mut Option<Token>) {
        if cell.value == CellValue::Word {
            first_word.get_or_insert(cell);
        }
        if let Some(place) = self.first_cells.get_mut(self.count) {
            *place = cell;
        }
        self.count += 1;
    }

    /// Returns the cells, up to as many as the largest board has.
    pub fn cells(&self) -> &[Token] {
        &self.first_cells[..self.count.min(MAX_CELLS)]
    }

    /// Returns the tile in each cell. A stand-in for the blank is 0, unless it is a hexadecimal tile.
    pub(super) fn numbers(&self) -> impl Iterator<Item = i32> {
        self.cells().iter().map(|cell| match cell.value {
            CellValue::Number(number) => number,
            value => (self.letters_from.zip(value.as_letter())).map_or(0, |(a, nth)| a + nth),
        })
    }

    /// Decides what the letters are. A single one is the blank. Several are hexadecimal tiles if the
    /// board has more than ten cells, and otherwise an error.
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
        let (weakest, strongest) = Token::delimiter_range(self.cells()).unwrap_or_default();
        let flat = || self.split(|_| false);
        self.size = if weakest == Delimiter::Nothing {
            self.split(|delimiter| delimiter > weakest)
        } else if strongest <= Delimiter::Quote {
            // Spaces, tabs and commas mix freely, but a pattern such as `1,2 3,4 5,0` shows rows.
            (self.split(|delimiter| delimiter != self.first_cells[1].delimiter)).or_else(|_| flat())
        } else if weakest < strongest {
            // In one pair of brackets, long lines that make no board's rows are a flat list that wraps.
            let may_wrap = self.punctuation.depth == 1 && strongest == Delimiter::LineEnd;
            let rows = self.split(|delimiter| delimiter > weakest.max(Delimiter::Quote));
            let is_too_wide = match rows {
                Err(Fault(Kind::RaggedRows { expected, .. }, _)) => expected > MAX_STAGED_SIDE,
                _ => matches!(rows, Ok(Some((_, columns))) if columns > MAX_SIDE),
            };
            let is_flat = may_wrap && is_too_wide;
            if is_flat { flat() } else { rows }
        } else {
            // One delimiter throughout: a flat list if it can split cells, or else one column.
            let is_flat = match weakest {
                Delimiter::Semicolon => true,
                Delimiter::RowMark => !text[self.punctuation.start..].contains(['/', ':']),
                Delimiter::LineEnd => self.punctuation.depth > 0,
                _ => false,
            };
            self.split(|_| !is_flat)
        }?;
        Ok(())
    }

    /// Returns the size that results from ending a row at each delimiter that `ends_row` accepts, or
    /// `None` for a flat list.
    fn split(&self, ends_row: impl Fn(Delimiter) -> bool) -> Result<Option<(usize, usize)>, Fault> {
        let (mut columns, mut counted) = (None, 0);
        for row in self.cells().chunk_by(|_, next| !ends_row(next.delimiter)) {
            counted += row.len();
            // Cells beyond `first_cells` are assumed to continue the last row, and to fill more rows.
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
        let columns =
            columns.filter(|&columns| columns < self.count || self.punctuation.depth == 2);
        Ok(columns.map(|columns| (self.count / columns, columns)))
    }
}

/// Returns the error for a token that is no cell. It points to the first character that no cell can
/// have, or else to the first that is no digit.
#[cold]
fn not_a_cell(token: Token, text: &str) -> Fault {
    let word = token.spelling(text);
    let is_stray =
        |it: char| !matches!(it, '+' | '0'..='9') && CellValue::of_character(it) == CellValue::Word;
    let follows_prose = |&stray: &usize| word[..stray].matches(char::is_alphabetic).count() > 1;
    let stray = word.find(is_stray).filter(|stray| !follows_prose(stray));
    let index = (stray.or_else(|| word.find(|it: char| !it.is_ascii_digit()))).unwrap_or(0);
    let character = word[index..].chars().next().unwrap_or_default();
    Fault(Kind::UnexpectedCharacter(character), token.start() + index)
}
