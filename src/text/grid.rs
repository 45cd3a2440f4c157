//! Arranges words into cells and rows. The weakest separator in use splits cells, and any stronger
//! one splits rows.

use super::cell::Cell;
use super::error::{Fault, ParseBoardErrorKind as Kind};
use super::punctuation::{Gap, is_bar};
use super::words::{Word, Words, not_a_number};
use crate::puzzle::MAX_CELLS;

/// Numbers in rows of equal length, which may or may not be a board.
#[derive(Clone, Debug, Default)]
pub(super) struct Grid {
    /// `None` for a flat list.
    pub(super) size: Option<(usize, usize)>,
    pub(super) cell_count: usize,
    /// The first cells, and their offsets in the text. Any more are only counted.
    numbers: [i64; MAX_CELLS],
    pub(super) offsets: [usize; MAX_CELLS],
    /// If a [`Cell::StandIn`] was taken for the blank, the fault to report should it not be one.
    pub(super) stand_in: Option<Fault>,
}

/// What a first pass over the words shows about the spelling.
struct Survey<'a> {
    /// No board has more words than fit here, so its text is split only once.
    first_words: [Option<Word<'a>>; MAX_CELLS],
    words: usize,
    long_words: usize,
    /// The words that make sense as one cell, such as `4`, `04`, `4.0` and `None`.
    cell_words: usize,
    depth: usize,
    first: Gap,
    weakest: Gap,
    strongest: Gap,
}

impl<'a> Survey<'a> {
    fn new() -> Self {
        Self {
            first_words: [None; MAX_CELLS],
            words: 0,
            long_words: 0,
            cell_words: 0,
            depth: 0,
            first: Gap::Space,
            weakest: Gap::Space,
            strongest: Gap::Space,
        }
    }

    #[inline]
    fn add(&mut self, word: Word<'a>) {
        if let Some(place) = self.first_words.get_mut(self.words) {
            *place = Some(word);
        }
        if self.words == 1 {
            (self.first, self.weakest) = (word.gap, word.gap);
        }
        if self.words > 0 {
            self.weakest = self.weakest.min(word.gap);
            self.strongest = self.strongest.max(word.gap);
        }
        self.words += 1;
        self.long_words += usize::from(word.text.len() > 1 && word.text.chars().count() > 1);
        self.depth = word.depth;
        let is_cell = matches!(
            Cell::of_word(word.text),
            Some(Cell::Number(0..=9) | Cell::StandIn)
        );
        self.cell_words += usize::from(is_cell);
    }

    /// Whether each word is a row of one cell a character, as in `412/503`, and not a number.
    fn is_bare_digits(&self) -> bool {
        // As a row, each such long word would hold a blank.
        let are_cells = self.words > 1 && self.cell_words == self.words;
        let has_cells_and_rows = self.weakest <= Gap::Quote && self.strongest > Gap::Quote;
        let all_long = self.long_words == self.words && !has_cells_and_rows;
        let only_rows = self.long_words > 0 && self.weakest > Gap::Semicolon;
        self.words <= 4 && !are_cells && (all_long || only_rows)
    }
}

impl Grid {
    pub(super) fn read(text: &str, start: usize) -> Result<Self, Fault> {
        let read = |has_empty_cells| {
            Self::from_words(Words {
                text,
                start,
                has_empty_cells,
            })
        };
        let grid = read(false);
        // Bars also pad the ends of rows, so a gap between two is a cell only for want of a blank.
        if grid.as_ref().is_ok_and(|grid| grid.numbers().contains(&0)) || !text.contains(is_bar) {
            return grid;
        }
        read(true).or(grid)
    }

    pub(super) fn numbers(&self) -> &[i64] {
        &self.numbers[..self.cell_count.min(MAX_CELLS)]
    }

    fn from_words(words: Words<'_>) -> Result<Self, Fault> {
        let mut survey = Survey::new();
        words.for_each(|word| {
            survey.add(word);
            Ok(())
        })?;
        let Survey {
            first,
            weakest,
            strongest,
            ..
        } = survey;
        let split_where = |ends_row: &dyn Fn(Gap) -> bool| Self::split(words, &survey, ends_row);
        if survey.words == 0 {
            Err(Fault(Kind::Empty, words.start))
        } else if survey.is_bare_digits() {
            split_where(&|_| true)
        } else if strongest <= Gap::Quote {
            // Spaces, tabs and commas mix freely, but a pattern such as `1,2 3,4 5,0` shows rows.
            match split_where(&|gap| gap != first) {
                Err(Fault(Kind::RaggedRows { .. }, _)) => split_where(&|_| false),
                rows => rows,
            }
        } else if weakest < strongest {
            split_where(&|gap| gap > weakest.max(Gap::Quote))
        } else {
            // One separator throughout: a flat list if it can split cells, or else one column.
            let is_flat = match weakest {
                Gap::Semicolon => true,
                Gap::RowMark => !words.text[words.start..].contains(['/', ':']),
                Gap::LineEnd => survey.depth > 0,
                _ => false,
            };
            split_where(&|_| !is_flat)
        }
    }

    fn split(
        words: Words<'_>,
        survey: &Survey<'_>,
        ends_row: &dyn Fn(Gap) -> bool,
    ) -> Result<Self, Fault> {
        let mut grid = Self::default();
        let (mut row_start, mut row_offset) = (0, words.start);
        let bare_digits = survey.is_bare_digits();
        let mut add = |word: Word<'_>| {
            if grid.cell_count > 0 && ends_row(word.gap) {
                grid.end_row(row_start, row_offset)?;
                (row_start, row_offset) = (grid.cell_count, word.offset);
            }
            if !bare_digits {
                let cell =
                    Cell::of_word(word.text).ok_or_else(|| not_a_number(word.text, word.offset))?;
                return grid.push(cell, word.text.chars().next(), word.offset);
            }
            // A table of floats has `412503.0`. As two cells, that ending would be two blanks.
            let cells = word.text.strip_suffix(".0").filter(|_| survey.words == 1);
            cells
                .unwrap_or(word.text)
                .char_indices()
                .try_for_each(|(index, character)| {
                    let offset = word.offset + index;
                    let cell = Cell::of_character(character)
                        .ok_or(Fault(Kind::UnexpectedCharacter(character), offset))?;
                    grid.push(cell, Some(character), offset)
                })
        };
        if survey.words <= MAX_CELLS {
            survey
                .first_words
                .iter()
                .flatten()
                .try_for_each(|&word| add(word))?;
        } else {
            words.for_each(add)?;
        }
        // A single row is a flat list, unless brackets of its own say that it is a row.
        if grid.size.is_some() || survey.depth == 2 {
            grid.end_row(row_start, row_offset)?;
        }
        Ok(grid)
    }

    #[inline]
    fn push(
        &mut self,
        cell: Cell,
        first_character: Option<char>,
        offset: usize,
    ) -> Result<(), Fault> {
        let number = match cell {
            Cell::Number(number) => number,
            Cell::StandIn => {
                let cause = first_character.map_or(Kind::EmptyCell, Kind::UnexpectedCharacter);
                self.stand_in
                    .replace(Fault(cause, offset))
                    .map_or(Ok(0), Err)?
            }
        };
        if self.cell_count < MAX_CELLS {
            self.numbers[self.cell_count] = number;
            self.offsets[self.cell_count] = offset;
        }
        self.cell_count += 1;
        Ok(())
    }

    fn end_row(&mut self, first_cell: usize, offset: usize) -> Result<(), Fault> {
        let found = self.cell_count - first_cell;
        let (rows, expected) = self.size.unwrap_or((0, found));
        if found != expected {
            return Err(Fault(Kind::RaggedRows { expected, found }, offset));
        }
        self.size = Some((rows + 1, expected));
        Ok(())
    }
}
